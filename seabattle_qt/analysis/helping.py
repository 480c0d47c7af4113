"""What the helping hand shows. It follows from the chart alone, and needs no numpy."""

from functools import lru_cache, reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

from seabattle_qt.core import Chart, Square
from seabattle_qt.core.grid import SIDES
from seabattle_qt.core.square import squares_in


class Help(NamedTuple):
    """The masks of the open squares where no ship fits, and of the others that lie next to a hit."""

    hopeless: int = 0
    promising: int = 0


@lru_cache(maxsize=4)
def help_for(chart: Chart) -> Help:
    coverable, grid = reduce(or_, _hulls(chart), 0), chart.rules.grid
    beside_hits = sum({grid.beside(hit, *step) for hit in squares_in(chart.hit_mask) for step in SIDES})
    return Help(chart.open_mask & ~coverable, chart.open_mask & coverable & beside_hits)


def likeliest(chart: Chart) -> Square:
    """The square on which most ships could lie. A place through hits counts for far more."""
    hulls = _hulls(chart)

    def promise(square: Square) -> int:
        return sum(10 ** (hull & chart.hit_mask).bit_count() for hull in hulls if hull & square.bit)

    return max(squares_in(help_for(chart).promising or chart.open_mask), key=promise)


def _hulls(chart: Chart) -> list[int]:
    """The places of the ships afloat, without those that would touch a ship that has been hit."""
    places = chart.rules.free_places({kind.length for kind in chart.afloat}, chart.barred_mask)
    return [hull for hull, room in chain(*places.values()) if not room & ~hull & chart.hit_mask]
