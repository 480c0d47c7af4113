"""The squares of a sea: which of them are water, and which are next to which."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from seabattle_qt.core.square import Square

_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))


@dataclass(frozen=True)
class Grid:
    """A square sea, with the mask of its ``land``. `grid_of` and `Rules.grid` make its tables only once."""

    size: int
    land: int = 0

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """Every square, in reading order."""
        lines = range(self.size)
        return tuple(Square(row, column, size=self.size) for row in lines for column in lines)

    @cached_property
    def water(self) -> int:
        """The mask of the squares on which a ship may lie and a shot may fall."""
        return sum(square.bit for square in self.squares) & ~self.land

    @cached_property
    def extent(self) -> tuple[int, int]:
        """How many rows and columns are left without those of land alone at the bottom and on the right."""
        water = [square for square in self.squares if square.bit & self.water] or self.squares
        return max(at.row for at in water) + 1, max(at.column for at in water) + 1

    @property
    def index_count(self) -> int:
        """The length of an array by `Square.index`."""
        return self.squares[-1].index + 1

    @cached_property
    def rows(self) -> tuple[int, ...]:
        """The mask of each row's squares, from the top."""
        return tuple(sum(at.bit for at in self.squares if at.row == row) for row in range(self.size))

    @cached_property
    def columns(self) -> tuple[int, ...]:
        """The mask of each column's squares, from the left."""
        return tuple(sum(at.bit for at in self.squares if at.column == column) for column in range(self.size))

    def parse(self, name: str) -> Square:
        return Square.parse(name, self.size)

    def at(self, row: int, column: int) -> Square | None:
        """The square in this row and column, or None beyond the edge."""
        return self.squares[row * self.size + column] if 0 <= row < self.size > column >= 0 else None

    def beside(self, square: Square, down: int, across: int) -> int:
        """The bit of the square that lies this far away, or 0 if there is no water there."""
        neighbour = self.at(square.row + down, square.column + across)
        return neighbour.bit & self.water if neighbour else 0

    def steps_to_edges(self, square: Square) -> tuple[int, int]:
        """How far the square is from the first or last row, and from the first or last column."""
        last = self.size - 1
        return min(square.row, last - square.row), min(square.column, last - square.column)

    def starts(self, length: int, down: bool) -> list[Square]:
        """The top or left end of each straight run of so many squares of water."""
        steps = [(along, 0) if down else (0, along) for along in range(length)]
        return [square for square in self.squares if all(self.beside(square, *step) for step in steps)]

    def with_ring(self, mask: int) -> int:
        """The squares of a mask and all the water that touches them, corners included."""
        return _union(self._rings, mask)

    def corners_of(self, mask: int) -> int:
        """The water that lies diagonally next to a square of the mask."""
        return _union(self._corners, mask)

    def run_beyond(self, mask: int, start: Square, down: int, across: int) -> list[Square]:
        """The unbroken run of the mask's squares that follows ``start`` in one direction."""
        run, square = [], self.at(start.row + down, start.column + across)
        while square and square.bit & mask:
            run.append(square)
            square = self.at(square.row + down, square.column + across)
        return run

    @cached_property
    def _rings(self) -> dict[int, int]:
        return self._neighbours(((0, 0), *SIDES, *_CORNERS))

    @cached_property
    def _corners(self) -> dict[int, int]:
        return self._neighbours(_CORNERS)

    def _neighbours(self, steps: tuple[tuple[int, int], ...]) -> dict[int, int]:
        """By each square's bit, the mask of the water that these steps lead to."""
        return {at.bit: sum(self.beside(at, *step) for step in steps) for at in self.squares}


grid_of = lru_cache(maxsize=64)(Grid)


def _union(masks_by_bit: dict[int, int], mask: int) -> int:
    union = 0
    while mask:
        lowest = mask & -mask
        union |= masks_by_bit[lowest]
        mask ^= lowest
    return union
