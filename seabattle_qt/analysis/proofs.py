"""What is certain. The odds are sampled and weighted, so they cannot say "must" or "cannot"."""

from collections.abc import Collection
from functools import cache

from seabattle_qt.core import Chart, Rules, Square
from seabattle_qt.core.ship import ShipClass

# After trying so many places, a search gives up and proves nothing.
_PATIENCE = 1000

# By length, the hull of each place and the room that it takes.
_Places = dict[int, list[tuple[int, int]]]


def must_be_ship(chart: Chart, square: Square) -> bool:
    return _no_fleet(chart, _places(chart, square, lengths_allowed=()), chart.hit_mask)


def must_be_water(chart: Chart, square: Square) -> bool:
    return not ships_that_fit(chart, square)


def ships_that_fit(chart: Chart, square: Square) -> list[ShipClass]:
    """The kinds of ship afloat that could lie on this square and leave room for the rest, longest first."""
    return [
        kind
        for kind in dict.fromkeys(chart.afloat)
        if not _no_fleet(chart, _places(chart, square, [kind.length]), chart.hit_mask | square.bit)
    ]


def _places(chart: Chart, square: Square, lengths_allowed: Collection[int]) -> _Places:
    """Where each ship afloat could lie on its own, if only ships of these lengths may cover the square."""
    taken, hits = chart.miss_mask | chart.cleared_mask | chart.sunk_mask, chart.hit_mask
    places = {}
    for length in {kind.length for kind in chart.afloat}:
        barred = taken if length in lengths_allowed else taken | square.bit
        places[length] = [
            (hull, room)
            for hull, room in _on_an_empty_sea(chart.rules, length)
            if not hull & barred and hull & ~hits and not room & hits & ~hull
        ]
    return places


@cache
def _on_an_empty_sea(rules: Rules, length: int) -> list[tuple[int, int]]:
    return [(ship.mask, rules.room_taken(ship.mask)) for ship in rules.placements(ShipClass("", length))]


def _no_fleet(chart: Chart, places: _Places, to_cover: int) -> bool:
    """Whether it is proved that the ships afloat cannot all take such places and cover these squares."""
    tries = 0

    def may_finish(lengths: list[int], places: _Places, to_cover: int) -> bool:
        nonlocal tries
        if to_cover.bit_count() > sum(lengths) or not all(places[length] for length in lengths):
            return False
        if not lengths or tries > _PATIENCE:
            return True
        if first := to_cover & -to_cover:
            choices = [(length, place) for length in places for place in places[length] if place[0] & first]
        else:
            tightest = min(lengths, key=lambda length: len(places[length]))
            choices = [(tightest, place) for place in places[tightest]]
        for length, (hull, room) in choices:
            tries += 1
            rest = lengths.copy()
            rest.remove(length)
            left = {each: [place for place in places[each] if not place[0] & room] for each in set(rest)}
            if may_finish(rest, left, to_cover & ~hull):
                return True
        return False

    return not may_finish([kind.length for kind in chart.afloat], places, to_cover)
