"""The open squares next to a hit."""

from collections.abc import Iterator
from typing import NamedTuple

from seabattle_qt.core import Chart, Square
from seabattle_qt.core.square import SEA_SIZE, squares_in

_DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Lead(NamedTuple):
    """``stretch`` counts the open squares from this one onward, away from the hit."""

    square: Square
    continues_line: bool
    stretch: int


def leads(chart: Chart) -> Iterator[Lead]:
    """One lead for each hit and each direction in which its neighbour is open."""
    open_mask = chart.open_mask
    for hit in squares_in(chart.hit_mask):
        for down, across in _DIRECTIONS:
            if ahead := _run(open_mask, hit, down, across):
                yield Lead(ahead[0], bool(_run(chart.hit_mask, hit, -down, -across)), len(ahead))


def _run(mask: int, start: Square, down: int, across: int) -> list[Square]:
    """The unbroken run of the mask's squares beyond ``start``."""
    run = []
    row, column = start.row + down, start.column + across
    while 0 <= row < SEA_SIZE and 0 <= column < SEA_SIZE and (square := Square(row, column)).bit & mask:
        run.append(square)
        row, column = row + down, column + across
    return run
