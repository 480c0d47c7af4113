"""Bit masks as numpy arrays. A sea's bits take one to four 64-bit words, which run along the first axis."""

from collections.abc import Sequence
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray

from seabattle_qt.core.grid import Grid

Words = NDArray[np.uint64]
Flags = NDArray[np.bool_]
Integers = NDArray[np.int64]
Floats = NDArray[np.float64]


def words_of(masks: Sequence[int], grid: Grid) -> Words:
    """One column for each mask."""
    packed = b"".join(_bytes_of(mask, grid) for mask in masks)
    return np.frombuffer(packed, "<u8").reshape(-1, _word_count(grid)).T.astype(np.uint64, order="C")


def mask_of(flags: Flags) -> int:
    """The mask of the squares that are flagged, by `Square.index`."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def flags_of(mask: int, grid: Grid) -> Flags:
    """By `Square.index`, whether the mask holds each square."""
    packed = np.frombuffer(_bytes_of(mask, grid), np.uint8)
    return np.unpackbits(packed, count=grid.index_count, bitorder="little").view(np.bool_)


@cache
def square_indices(grid: Grid) -> Integers:
    """By row and column, each `Square.index`. Indexing with it turns an array by index into one by row."""
    return np.array([square.index for square in grid.squares], np.int64).reshape(grid.size, grid.size)


def by_index(by_row: Floats, grid: Grid) -> Floats:
    """An array by row and column, as one by `Square.index`."""
    flat = np.zeros(grid.index_count)
    flat[square_indices(grid)] = by_row
    return flat


def apart(some: Words, others: Words) -> Flags:
    """For each pair of masks, whether they have no square in common."""
    disjoint: Flags = reduce(np.bitwise_or, some & others) == 0
    return disjoint


def sizes(words: Words) -> Integers:
    """The number of squares in each mask."""
    # A byte holds the count of the largest sea.
    counts: Integers = reduce(np.add, np.bitwise_count(words)).astype(np.int64)
    return counts


def _bytes_of(mask: int, grid: Grid) -> bytes:
    return mask.to_bytes(8 * _word_count(grid), "little")


def _word_count(grid: Grid) -> int:
    return grid.index_count // 64 + 1
