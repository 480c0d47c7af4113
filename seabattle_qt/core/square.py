"""Squares, and sets of squares as bit masks."""

import re
from collections.abc import Iterator
from dataclasses import KW_ONLY, InitVar, dataclass, field
from typing import Self

from seabattle_qt.core.arguments import whole_number
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import NotationError, OffTheSeaError, quoted

USUAL_SIZE, LARGEST_SIZE = 10, 15
LETTERS = "ABCDEFGHIJKLMNO"

_NAME = re.compile(r"\s*([A-Za-z])\s*([0-9]{1,3})\s*")
_CYRILLIC_NAME = re.compile(r"\s*([\u0400-\u052f])\s*[0-9]{1,3}\s*")


@dataclass(frozen=True, order=True, slots=True)
class Square:
    """A square, counted from zero: B7 is row 6, column 1. ``size`` only bounds it.

    ``index`` is the same on every sea: ``row * 10 + column`` up to J10, then a row and a column at a time.
    """

    row: int
    column: int
    _: KW_ONLY
    size: InitVar[int] = USUAL_SIZE
    index: int = field(init=False, repr=False, compare=False)
    bit: int = field(init=False, repr=False, compare=False)

    def __post_init__(self, size: int) -> None:
        row, column = whole_number("row", self.row), whole_number("column", self.column)
        if not (0 <= row < size and 0 <= column < size):
            raise OffTheSeaError(Cause.NUMBERS_OFF_THE_SEA.message(row=row, column=column, last=size - 1))
        beyond = column * column + row if row < column else row * row + row + column
        index = row * USUAL_SIZE + column if row < USUAL_SIZE > column else beyond
        for name, value in ("row", row), ("column", column), ("index", index), ("bit", 1 << index):
            object.__setattr__(self, name, value)

    @classmethod
    def parse(cls, text: str, size: int = USUAL_SIZE) -> Self:
        name, letters = _NAME.fullmatch(text), LETTERS[:size]
        if not name:
            # Never read as its Latin twin: В and Е are also the third and sixth columns of a Russian sea.
            if cyrillic := _CYRILLIC_NAME.fullmatch(text):
                raise NotationError(
                    Cause.CYRILLIC_LETTER.message(text=quoted(text), letter=cyrillic[1], last=letters[-1])
                )
            raise NotationError(Cause.NOT_A_SQUARE.message(text=quoted(text)))
        letter, number = name[1].upper(), int(name[2])
        if letter not in letters or not 1 <= number <= size:
            raise OffTheSeaError(
                Cause.NAME_OFF_THE_SEA.message(name=f"{letter}{number}", last=f"{letters[-1]}{size}")
            )
        return cls(number - 1, letters.index(letter), size=size)

    def __str__(self) -> str:
        return f"{LETTERS[self.column]}{self.row + 1}"


_EVERY = (
    Square(row, column, size=LARGEST_SIZE) for row in range(LARGEST_SIZE) for column in range(LARGEST_SIZE)
)
BY_INDEX = tuple(sorted(_EVERY, key=lambda square: square.index))


def squares_in(mask: int) -> Iterator[Square]:
    """The squares of a mask, by index."""
    while mask:
        lowest = mask & -mask
        yield BY_INDEX[lowest.bit_length() - 1]
        mask ^= lowest
