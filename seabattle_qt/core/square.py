"""Squares, and sets of squares as bit masks (bit ``row * 10 + column``)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from seabattle_qt.core.errors import NotationError, OffTheSeaError, quoted

SEA_SIZE = 10
COLUMN_NAMES = "ABCDEFGHIJ"

_NAME = re.compile(r"\s*([A-Za-z])\s*([0-9]{1,3})\s*")
_WHOLE_SEA = (1 << SEA_SIZE * SEA_SIZE) - 1
_FIRST_COLUMN = sum(1 << row * SEA_SIZE for row in range(SEA_SIZE))
_LAST_COLUMN = _FIRST_COLUMN << SEA_SIZE - 1


@dataclass(frozen=True, order=True, slots=True)
class Square:
    """A square of the sea, counted from zero: B7 is row 6, column 1."""

    row: int
    column: int

    def __post_init__(self) -> None:
        if not (0 <= self.row < SEA_SIZE and 0 <= self.column < SEA_SIZE):
            raise OffTheSeaError(f"row {self.row}, column {self.column} is off the sea: both run from 0 to 9")
        # A numpy integer would overflow in a bit mask.
        object.__setattr__(self, "row", int(self.row))
        object.__setattr__(self, "column", int(self.column))

    @classmethod
    def parse(cls, text: str) -> Self:
        name = _NAME.fullmatch(text)
        if not name:
            raise NotationError(f"{quoted(text)} is not a square: write a letter and a number, such as B7")
        letter, number = name[1].upper(), int(name[2])
        if letter not in COLUMN_NAMES or not 1 <= number <= SEA_SIZE:
            raise OffTheSeaError(f"{letter}{number} is off the sea, which runs from A1 to J10")
        return cls(number - 1, COLUMN_NAMES.index(letter))

    @property
    def index(self) -> int:
        return self.row * SEA_SIZE + self.column

    @property
    def bit(self) -> int:
        return 1 << self.index

    def __str__(self) -> str:
        return f"{COLUMN_NAMES[self.column]}{self.row + 1}"


SQUARES = tuple(Square(row, column) for row in range(SEA_SIZE) for column in range(SEA_SIZE))


def squares_in(mask: int) -> Iterator[Square]:
    """The squares of a mask, in reading order."""
    while mask:
        lowest = mask & -mask
        yield SQUARES[lowest.bit_length() - 1]
        mask ^= lowest


def with_ring(mask: int) -> int:
    """The squares of a mask and all that touch them, corners included."""
    wide = _sideways(mask) | mask
    return _up_and_down(wide) | wide


def corners_of(mask: int) -> int:
    """The squares that lie diagonally next to a square of the mask."""
    return _up_and_down(_sideways(mask))


def _sideways(mask: int) -> int:
    return (mask & ~_LAST_COLUMN) << 1 | (mask & ~_FIRST_COLUMN) >> 1


def _up_and_down(mask: int) -> int:
    return (mask << SEA_SIZE | mask >> SEA_SIZE) & _WHOLE_SEA
