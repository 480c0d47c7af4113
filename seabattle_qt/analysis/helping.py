"""What the helping hand shows. It follows from the chart alone, and needs no numpy."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from seabattle_qt.core import Chart
from seabattle_qt.core.grid import SIDES
from seabattle_qt.core.square import squares_in


class Help(NamedTuple):
    """The masks of the open squares where no ship fits, and of the others that lie next to a hit."""

    hopeless: int = 0
    promising: int = 0


@lru_cache(maxsize=4)
def help_for(chart: Chart) -> Help:
    rules, coverable, beside_hits = chart.rules, 0, 0
    places = rules.free_places({kind.length for kind in chart.afloat}, chart.barred_mask)
    for hull, room in chain.from_iterable(places.values()):
        if not room & ~hull & chart.hit_mask:  # Or it would touch a ship that has been hit.
            coverable |= hull
    for hit in squares_in(chart.hit_mask):
        beside_hits |= sum(rules.grid.beside(hit, *step) for step in SIDES)
    return Help(chart.open_mask & ~coverable, chart.open_mask & coverable & beside_hits)
