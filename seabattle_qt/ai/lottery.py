"""Drawing one place from each of many rows of bits. The caller brings the chance, as fractions of a row."""

import numpy as np

from seabattle_qt.ai.masks import Floats, Integers, Words

_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, np.newaxis], 1).astype(np.float64)


class EvenLottery:
    """For ``width`` places of equal weight. ``totals`` holds the weight of each row."""

    def __init__(self, room: Words, width: int, weight: float) -> None:
        self._width = width
        self._counts = np.einsum("fw->f", np.bitwise_count(room).astype(np.int64))
        self._free = np.unpackbits(room.view(np.uint8), 1, width).view(np.bool_).ravel().nonzero()[0]
        self.totals: Floats = self._counts * weight

    def draw(self, rows: Integers, fractions: Floats) -> Integers:
        """Each of ``rows`` must have room."""
        ends, counts = self._counts.cumsum()[rows], self._counts[rows]
        picks = np.minimum(ends - counts + (fractions * counts).astype(np.int64), ends - 1)
        places: Integers = self._free[picks] % self._width
        return places


class WeightedLottery:
    """The same for any weights. It draws a byte and then a bit of it, which keeps its arrays small."""

    def __init__(self, room: Words, weights: Floats) -> None:
        self._weights = np.append(weights, np.zeros(-len(weights) % 8)).reshape(-1, 8)
        self._bytes = room.view(np.uint8)[:, : len(self._weights)]
        by_value = np.einsum("bi,vi->bv", self._weights, _BITS)
        self._by_byte = by_value.take(self._bytes + 256 * np.arange(len(by_value)))
        self.totals: Floats = np.einsum("fb->f", self._by_byte)

    def draw(self, rows: Integers, fractions: Floats) -> Integers:
        byte, fractions = _locate(self._by_byte.take(rows, 0), fractions)
        bit, _ = _locate(_BITS.take(self._bytes[rows, byte], 0) * self._weights.take(byte, 0), fractions)
        return 8 * byte + bit


def _locate(weights: Floats, fractions: Floats) -> tuple[Integers, Floats]:
    """In each row, the entry in which that fraction of the row's weight falls, and how far through it."""
    running = weights.cumsum(1)
    totals = running[:, -1]
    # Rounding must not carry a mark past the last entry that has weight.
    marks = np.minimum(fractions * totals, np.nextafter(totals, 0))
    rows, found = np.arange(len(weights)), (running > marks[:, np.newaxis]).argmax(1)
    return found, (1 - (running[rows, found] - marks) / weights[rows, found]).clip(0)
