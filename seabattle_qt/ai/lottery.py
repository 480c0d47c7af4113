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
        """Some row must have room. What is drawn from an empty one means nothing."""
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
    width = weights.shape[1]
    running = np.zeros(weights.size + 1)
    weights.cumsum(out=running[1:])
    starts = np.arange(0, weights.size, width)
    low, high = running[starts], running[starts + width]
    # Rounding must not carry a mark on to the next row.
    marks = np.minimum(low + fractions * (high - low), np.nextafter(high, 0))
    found = np.maximum(running.searchsorted(marks, "right") - 1, starts)
    return found - starts, (marks - running[found]).clip(0) / weights.take(found).clip(1e-300)
