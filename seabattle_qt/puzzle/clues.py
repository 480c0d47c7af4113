"""What a puzzle states: the rules, a count for each line, and the given squares."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from seabattle_qt.core import Rules, Square
from seabattle_qt.core.grid import Grid


class Shape(StrEnum):
    WATER = auto()
    BOAT = auto()
    MIDDLE = auto()
    TOP = auto()
    BOTTOM = auto()
    LEFT = auto()
    RIGHT = auto()
    SHIP = auto()  # Any part of one.


# The way, down and across, in which a ship goes on from each end.
ONWARD = {Shape.TOP: (1, 0), Shape.BOTTOM: (-1, 0), Shape.LEFT: (0, 1), Shape.RIGHT: (0, -1)}


class Given(NamedTuple):
    square: Square
    shape: Shape

    @staticmethod
    def on(square: Square, ships: int, grid: Grid) -> "Given":
        """What the square shows when the mask's squares are ship."""
        if not square.bit & ships:
            return Given(square, Shape.WATER)
        ends = [shape for shape, way in ONWARD.items() if grid.beside(square, *way) & ships]
        return Given(square, Shape.MIDDLE if ends[1:] else ends[0] if ends else Shape.BOAT)

    def allows(self, hull: int, room: int, grid: Grid) -> bool:
        """Whether a ship may lie on the hull."""
        if self.square.bit & hull:
            return self.shape is Shape.SHIP or Given.on(self.square, hull, grid) == self
        return self.shape is Shape.WATER or not self.square.bit & room

    def __str__(self) -> str:
        return f"{self.square} {self.shape}"


class RowOrColumn(NamedTuple):
    """A row or, if ``down``, a column, counted from zero. ``total`` is its count of ship squares.

    ``mask`` leaves out land. If the count is ``hidden``, ``total`` is only the most that the line can hold.
    """

    down: bool
    number: int
    mask: int
    total: int
    hidden: bool = False


class Marks(NamedTuple):
    """The masks of the squares that are taken for ship and for water."""

    ships: int = 0
    water: int = 0

    def changed(self, ships: int = 0, water: int = 0, emptied: int = 0) -> "Marks":
        return Marks(self.ships & ~(water | emptied) | ships, self.water & ~(ships | emptied) | water)

    def differences(self, other: "Marks") -> int:
        return (self.ships ^ other.ships) | (self.water ^ other.water)


@dataclass(frozen=True)
class Clues:
    """Unchecked. `Puzzle` is the checked form. A hidden count is None."""

    rules: Rules
    rows: tuple[int | None, ...]
    columns: tuple[int | None, ...]
    givens: tuple[Given, ...] = ()

    @staticmethod
    def counting(rules: Rules, ships: int) -> "Clues":
        """The counts of the mask's squares, with no givens."""
        rows, columns = (
            tuple((mask & ships).bit_count() for mask in masks)
            for masks in (rules.grid.rows, rules.grid.columns)
        )
        return Clues(rules, rows, columns)

    @cached_property
    def grid(self) -> Grid:
        return self.rules.grid

    @cached_property
    def lengths(self) -> tuple[int, ...]:
        return self.rules.lengths

    @cached_property
    def every_line(self) -> tuple[RowOrColumn, ...]:
        """The rows, then the columns."""
        grid = self.grid
        return tuple(
            RowOrColumn(down, number, mask & grid.water, grid.size if total is None else total, total is None)
            for down, masks, totals in ((False, grid.rows, self.rows), (True, grid.columns, self.columns))
            for number, (mask, total) in enumerate(zip(masks, totals, strict=True))
        )

    @cached_property
    def lines(self) -> tuple[RowOrColumn, ...]:
        """Those whose counts are shown."""
        return tuple(line for line in self.every_line if not line.hidden)

    def line_through(self, square: Square, *, down: bool) -> RowOrColumn:
        return self.every_line[len(self.rows) + square.column if down else square.row]

    @cached_property
    def start(self) -> Marks:
        """The given squares themselves."""
        water = sum(each.square.bit for each in self.givens if each.shape is Shape.WATER)
        return Marks(self.given_mask & ~water, water)

    @cached_property
    def given_mask(self) -> int:
        return sum(each.square.bit for each in self.givens)

    @cached_property
    def middles(self) -> int:
        return sum(each.square.bit for each in self.givens if each.shape is Shape.MIDDLE)
