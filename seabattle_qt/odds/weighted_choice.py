"""Random choices by weight, many at a time: a set bit from each row of bits, or indices from a list."""

import numpy as np
from numpy.random import Generator

from seabattle_qt.odds.masks import Floats, Integers, Words

_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, np.newaxis], 1).astype(np.float64)


class EvenChoice:
    """A choice among ``width`` places of equal weight. ``totals`` holds the weight of each row."""

    def __init__(self, free: Words, width: int, weight: float) -> None:
        self._width = width
        self._counts = np.einsum("fw->f", np.bitwise_count(free).astype(np.int64))
        self._set_bits = np.unpackbits(free.view(np.uint8), 1, width).view(np.bool_).ravel().nonzero()[0]
        self.totals: Floats = self._counts * weight

    def draw(self, rows: Integers, fractions: Floats) -> Integers:
        """``fractions`` are uniform random numbers, one for each of ``rows``. No such row may be empty."""
        ends, counts = self._counts.cumsum()[rows], self._counts[rows]
        picks = np.minimum(ends - counts + (fractions * counts).astype(np.int64), ends - 1)
        places: Integers = self._set_bits[picks] % self._width
        return places


class WeightedChoice:
    """As `EvenChoice`, for any weights. It draws a byte and then a bit of it, to keep its arrays small."""

    def __init__(self, free: Words, weights: Floats) -> None:
        self._weights = np.append(weights, np.zeros(-len(weights) % 8)).reshape(-1, 8)
        self._bytes = free.view(np.uint8)[:, : len(self._weights)]
        by_value = np.einsum("bi,vi->bv", self._weights, _BITS)
        self._by_byte = by_value.take(self._bytes + 256 * np.arange(len(by_value)))
        self.totals: Floats = np.einsum("fb->f", self._by_byte)

    def draw(self, rows: Integers, fractions: Floats) -> Integers:
        byte, fractions = _locate(self._by_byte.take(rows, 0), fractions)
        bit, _ = _locate(_BITS.take(self._bytes[rows, byte], 0) * self._weights.take(byte, 0), fractions)
        return 8 * byte + bit


def resample(weights: Floats, size: int, rng: Generator) -> tuple[Integers, float]:
    """``size`` indices, each about as often as its weight deserves, and the weight that each then carries."""
    running = weights.cumsum()
    if not len(running) or not running[-1]:
        return np.empty(0, np.int64), 0.0
    step = float(running[-1]) / size
    # Rounding must not carry a target past the last index that has weight.
    last = running.searchsorted(running[-1])
    return running[:last].searchsorted((np.arange(size) + rng.random()) * step, "right"), step


def _locate(weights: Floats, fractions: Floats) -> tuple[Integers, Floats]:
    """In each row, the entry in which that fraction of the row's weight falls, and how far through it."""
    running = weights.cumsum(1)
    totals = running[:, -1]
    # Rounding must not carry a target past the last entry that has weight.
    targets = np.minimum(fractions * totals, np.nextafter(totals, 0))
    rows, found = np.arange(len(weights)), (running > targets[:, np.newaxis]).argmax(1)
    return found, (1 - (running[rows, found] - targets) / weights[rows, found]).clip(0)
