"""What is certain. The odds are sampled and weighted, so they cannot say "must" or "cannot"."""

from seabattle_qt.core import Chart, Square
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.solver import SearchTooLongError, solutions

# After trying so many places, a search gives up and proves nothing.
_MOST_TRIES = 1000


def must_be_ship(chart: Chart, square: Square) -> bool:
    return not _may_hold(chart, square, None)


def must_be_water(chart: Chart, square: Square) -> bool:
    return not ships_that_fit(chart, square)


def ships_that_fit(chart: Chart, square: Square) -> list[ShipClass]:
    """The kinds of ship afloat that could lie on this square and leave room for the rest, longest first."""
    return [kind for kind in dict.fromkeys(chart.afloat) if _may_hold(chart, square, kind.length)]


def _may_hold(chart: Chart, square: Square, length: int | None) -> bool:
    """False if it is proved that no fleet has such a ship on the square. A length of None means water."""
    hits, lengths = chart.hit_mask, [kind.length for kind in chart.afloat]
    places = chart.rules.free_places(set(lengths), chart.barred_mask | square.bit)
    if length:
        places |= chart.rules.free_places([length], chart.barred_mask)
    # A ship with every square hit would have sunk, and it must keep its distance from the other hits.
    for each, free in places.items():
        places[each] = [(hull, room) for hull, room in free if hull & ~hits and not room & hits & ~hull]
    try:
        counts = [chart.unfound] if chart.unfound[1] else []
        return any(
            solutions(lengths, places, hits | square.bit if length else hits, _MOST_TRIES, counts=counts)
        )
    except SearchTooLongError:
        return True
