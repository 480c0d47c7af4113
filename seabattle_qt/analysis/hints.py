"""The best shot, and why."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from numpy.random import Generator, default_rng

from seabattle_qt.ai import shot_values
from seabattle_qt.ai.aiming import square_values
from seabattle_qt.ai.hiders import place_chances, style_weights
from seabattle_qt.ai.salvos import left_after
from seabattle_qt.ai.weapons import well_timed
from seabattle_qt.analysis.findings import Hint, Odds, Reason
from seabattle_qt.analysis.proofs import must_be_ship, ships_that_fit
from seabattle_qt.core import Chart, Square
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.weapons import NO_RACK, Rack, Strike
from seabattle_qt.match import Hider
from seabattle_qt.odds import Floats, NoRoomError, by_index, placements, possible_places, square_chances

# So much likelier must an opponent's style make a square, for that to be given as the reason.
_FAVOURED = 1.3
_WORTH_A_PROOF = 0.999
# Squares times ships afloat, as in Classic. Beyond that, the odds get rougher so that they come as soon.
_FULL_EFFORT_UP_TO = 1000


def odds(chart: Chart, hider: Hider, marked: Sequence[Square] = (), rng: Generator | None = None) -> Odds:
    """The chance of each square, and the best shot to add to the ``marked`` squares of a salvo.

    With no ``rng``, a position always gets the same odds, so a review agrees with the hints that were given.
    """
    by_place = place_chances(chart, hider, rng) if rng else _repeatable_chances(chart, hider)
    grid, chances = chart.rules.grid, square_chances(chart, by_place)
    choices = [square for square in chart.open_squares if square not in marked]
    if chart.rules.salvo:
        values = square_values(chart, left_after(chart, by_place, marked))
    elif leads := [square for square in choices if _hits_in_line(chart, square)]:
        # Round a hit the chance alone decides, so that "the likeliest side" is what the numbers show.
        choices, values = leads, by_index(chances, grid)
    else:
        values = by_index(shot_values(chart, chances), grid)
    best = max(choices or marked, key=lambda square: values[square.index])
    return Odds(tuple(by_index(chances, grid).tolist()), best)


def hint(chart: Chart, hider: Hider, marked: Sequence[Square] = (), rack: Rack = NO_RACK) -> Hint:
    found = odds(chart, hider, marked)
    fitting = ships_that_fit(chart, found.best)
    reason, strike = _reason(chart, found, fitting, hider), advised_strike(chart, hider, rack)
    return Hint(found, reason, (fitting or chart.afloat)[0], strike)


def advised_strike(chart: Chart, hider: Hider, rack: Rack) -> Strike | None:
    if not rack.affordable:
        return None
    return well_timed(chart, rack, _repeatable_chances(chart, hider), default_rng(0))


# Every shot of a salvo asks about the same chart, with and without its hider.
@lru_cache(maxsize=4)
def _repeatable_chances(chart: Chart, hider: Hider) -> Floats:
    effort = min(1, _FULL_EFFORT_UP_TO / (chart.rules.size**2 * len(chart.afloat)))
    if effort < 1:
        with suppress(NoRoomError):  # The few samples may all die out on a crowded sea.
            return place_chances(chart, hider, default_rng(len(chart.shots)), effort)
    return place_chances(chart, hider, default_rng(len(chart.shots)), 1)


def _reason(chart: Chart, found: Odds, fitting: list[ShipClass], hider: Hider) -> Reason:
    best = found.best
    if run := _hits_in_line(chart, best):
        return Reason.CONTINUES_LINE if run > 1 else Reason.BESIDE_HIT
    if found.of(best) > _WORTH_A_PROOF and must_be_ship(chart, best):
        return Reason.CERTAIN
    if len(fitting) == 1:
        return Reason.ONLY_ONE_FITS
    if hider.level and _is_favoured(chart, best, hider):
        return Reason.FAVOURITE_HIDEOUT
    return Reason.OPEN_WATER


def _is_favoured(chart: Chart, square: Square, hider: Hider) -> bool:
    """Judged ship by ship: over whole fleets, a style also raises squares that it is indifferent to."""
    table, possible = placements(chart.rules), possible_places(chart)

    def ships_expected(weights: Floats) -> float:
        by_ship = (weights * possible * (table.lengths == kind.length) for kind in chart.afloat)
        return float(sum(table.by_square(each)[square.index] / each.sum() for each in by_ship if each.any()))

    styled, plain = (ships_expected(style_weights(chart, each)) for each in (hider, Hider()))
    return styled > _FAVOURED * plain


def _hits_in_line(chart: Chart, square: Square) -> int:
    """How many hits a shot here would join in one row or column."""
    lines = ((0, 1), (0, -1)), ((1, 0), (-1, 0))
    return max(
        sum(len(chart.rules.grid.run_beyond(chart.hit_mask, square, *step)) for step in line)
        for line in lines
    )
