"""Bit masks as numpy arrays. A sea's 100 bits take two 64-bit words, which run along the first axis."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seabattle_qt.core.square import SQUARES

Words = NDArray[np.uint64]
Flags = NDArray[np.bool_]
Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

_WORD_BITS = 64
_LOW_WORD = (1 << _WORD_BITS) - 1


def words_of(masks: Sequence[int]) -> Words:
    """One column for each mask."""
    return np.array([[mask & _LOW_WORD for mask in masks], [mask >> _WORD_BITS for mask in masks]], np.uint64)


def mask_of(flags: Flags) -> int:
    """The mask of the squares that are flagged, by `Square.index`."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def flags_of(mask: int) -> Flags:
    """By `Square.index`, whether the mask holds each square."""
    packed = np.frombuffer(mask.to_bytes(2 * _WORD_BITS // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=len(SQUARES), bitorder="little").view(np.bool_)


def apart(some: Words, others: Words) -> Flags:
    """For each column, whether the two masks have no square in common."""
    shared = some & others
    disjoint: Flags = (shared[0] | shared[1]) == 0
    return disjoint


def sizes(words: Words) -> Integers:
    """The number of squares in each column."""
    bits = np.bitwise_count(words)
    counts: Integers = np.add(bits[0], bits[1], dtype=np.int64)
    return counts
