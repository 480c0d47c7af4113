"""Squares, and sets of squares as bit masks (bit ``row * 10 + column``)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from seabattle_qt.core.arguments import whole_number
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import NotationError, OffTheSeaError, quoted

SEA_SIZE = 10
COLUMN_NAMES = "ABCDEFGHIJ"

_NAME = re.compile(r"\s*([A-Za-z])\s*([0-9]{1,3})\s*")
_CYRILLIC_NAME = re.compile(r"\s*([\u0400-\u052f])\s*[0-9]{1,3}\s*")
_WHOLE_SEA = (1 << SEA_SIZE * SEA_SIZE) - 1
_FIRST_COLUMN = sum(1 << row * SEA_SIZE for row in range(SEA_SIZE))
_LAST_COLUMN = _FIRST_COLUMN << SEA_SIZE - 1


@dataclass(frozen=True, order=True, slots=True)
class Square:
    """A square of the sea, counted from zero: B7 is row 6, column 1."""

    row: int
    column: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "row", whole_number("row", self.row))
        object.__setattr__(self, "column", whole_number("column", self.column))
        if not (0 <= self.row < SEA_SIZE and 0 <= self.column < SEA_SIZE):
            raise OffTheSeaError(Cause.NUMBERS_OFF_THE_SEA.message(row=self.row, column=self.column))

    @classmethod
    def parse(cls, text: str) -> Self:
        name = _NAME.fullmatch(text)
        if not name:
            # Never read as its Latin twin: В and Е are also the third and sixth columns of a Russian sea.
            if cyrillic := _CYRILLIC_NAME.fullmatch(text):
                raise NotationError(Cause.CYRILLIC_LETTER.message(text=quoted(text), letter=cyrillic[1]))
            raise NotationError(Cause.NOT_A_SQUARE.message(text=quoted(text)))
        letter, number = name[1].upper(), int(name[2])
        if letter not in COLUMN_NAMES or not 1 <= number <= SEA_SIZE:
            raise OffTheSeaError(Cause.NAME_OFF_THE_SEA.message(name=f"{letter}{number}"))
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


def run_beyond(mask: int, start: Square, down: int, across: int) -> list[Square]:
    """The unbroken run of the mask's squares that follows ``start`` in one direction."""
    run = []
    row, column = start.row + down, start.column + across
    while 0 <= row < SEA_SIZE and 0 <= column < SEA_SIZE and mask >> row * SEA_SIZE + column & 1:
        run.append(SQUARES[row * SEA_SIZE + column])
        row, column = row + down, column + across
    return run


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
