"""Random choices by weight, many at a time: a set bit from each row of bits, or indices from a list."""

import numpy as np
from numpy.random import Generator

from seabattle_qt.odds.masks import Floats, Integers, Words

_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[np.newaxis], 0).astype(np.float64)
# Numbers whose multiples spread evenly between whole numbers, and independently of one another.
_STRIDES = (np.sqrt([2, 3, 5, 7, 11, 13, 19, 23, 29, 31, 41, 43]) % 1 * 2**32).astype(np.uint32)


class EvenChoice:
    """A choice among ``width`` bits of equal weight. ``totals`` is the share of them set in each row."""

    def __init__(self, free: Words, width: int) -> None:
        self._width = width
        self._counts = sum(np.bitwise_count(free).T, np.zeros(len(free), np.int64))
        self._set_bits = np.unpackbits(free.view(np.uint8), 1, width).view(np.bool_).ravel().nonzero()[0]
        self.totals: Floats = self._counts / max(width, 1)

    def draw(self, rows: Integers, fractions: Floats) -> Integers:
        """``fractions`` are uniform random numbers, one for each of ``rows``. No such row may be empty."""
        from_the_end = (fractions * self._counts[rows]).astype(np.int64)
        bits: Integers = self._set_bits[self._counts.cumsum()[rows] - 1 - from_the_end] - rows * self._width
        return bits


class WeightedChoice:
    """As `EvenChoice`, for any weights. It draws a byte and then a bit of it, to keep its arrays small."""

    def __init__(self, free: Words, by_byte: Floats) -> None:
        self._by_byte, width = by_byte, by_byte.shape[1] // 256
        self._codes = np.add(free.view(np.uint8).T[:width], 256 * np.arange(width)[:, np.newaxis], order="C")
        self._running = np.zeros((width + 1, len(free)))
        # Several times quicker than `cumsum`.
        for byte, weights in enumerate(by_byte[-1].take(self._codes)):
            np.add(self._running[byte], weights, self._running[byte + 1])
        self.totals: Floats = self._running[-1]

    def draw(self, rows: Integers, fractions: Floats) -> Integers:
        running = self._running.take(rows, 1)
        targets = fractions * running[-1]
        byte = _locate(running[1:], targets)
        at = byte * len(self.totals) + rows
        return 8 * byte + _locate(
            self._by_byte.take(self._codes.take(at), 1), targets - self._running.take(at)
        )


def byte_weights(weights: Floats) -> Floats:
    """For `WeightedChoice`. Row n, column 256 × byte + value: the weight of that value's bits 0 to n."""
    by_bit = np.append(weights, np.zeros(-len(weights) % 8)).reshape(-1, 8).T
    running = (by_bit[:, :, np.newaxis] * _BITS[:, np.newaxis]).reshape(8, -1)
    for bit in range(1, 8):
        running[bit] += running[bit - 1]
    return running


def spread_fractions(count: int, size: int, rng: Generator) -> Floats:
    """``count`` rows of uniform random numbers, spread more evenly than independent ones would be."""
    strides = _STRIDES.take(np.arange(count), mode="wrap")[:, np.newaxis]
    starts = (rng.random((count, 1)) * 2**32).astype(np.uint32)
    fractions: Floats = (starts + strides * np.arange(size, dtype=np.uint32)) * 2.0**-32
    return fractions


def resample(weights: Floats, size: int, rng: Generator) -> tuple[Integers, float]:
    """``size`` indices, each about as often as its weight deserves, and the weight that each then carries."""
    running = weights.cumsum()
    if not len(running) or not running[-1]:
        return np.empty(0, np.int64), 0.0
    step = float(running[-1]) / size
    # Rounding must not carry a target past the last index that has weight.
    last = running.searchsorted(running[-1])
    return running[:last].searchsorted((np.arange(size) + rng.random()) * step, "right"), step


def _locate(running: Floats, targets: Floats) -> Integers:
    """In each column of running totals, the row in which its target falls."""
    # Rounding must not carry a target past the last row that has weight.
    passed = running <= np.minimum(targets, running[-1] * (1 - 2**-52))
    rows: Integers = passed.view(np.uint8).sum(0, np.uint8).astype(np.int64)
    return rows
