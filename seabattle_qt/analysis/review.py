"""Judges a shot by what was known when it was fired. The one measure is the shots that it loses."""

from collections.abc import Sequence

from numpy.random import Generator

from seabattle_qt.analysis.findings import WEAK_FROM, Fault, Odds, Verdict
from seabattle_qt.analysis.hints import odds
from seabattle_qt.analysis.proofs import must_be_water
from seabattle_qt.core import Chart, Rules, Shot, Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.match import Hider, Level
from seabattle_qt.odds import count_places

_MUCH_LIKELIER = 3
# Below this, a chance only says that no fleet was found with a ship there.
_NO_CHANCE = 1e-6
# What a shot with a tiny chance loses. Its miss still narrows the search, and more so where ships keep apart.
_MOST_LOST_IF_SHIPS_TOUCH, _MOST_LOST_IF_SHIPS_KEEP_APART = 0.45, 0.25
# The shots of a salvo are fired blind, so a better one would often have been wasted too.
_SHARE_LOST_IN_A_SALVO = 0.8


def shots_lost(
    chart: Chart,
    square: Square,
    rng: Generator,
    hider: Level | None = None,
    openings: Sequence[Sequence[Square]] = (),
    marked: Sequence[Square] = (),
) -> float:
    """How much longer, in shots, a game gets by firing at this square instead of the hint's: from 0 to 1.

    ``hider`` and ``openings`` are as for `hit_chances`. ``marked`` holds the rest of a salvo.
    """
    others = [each for each in marked if each != square]
    for each in square, *others:
        chart.check_shot(each)
    return costs_of(chart, [square], Hider.of(hider, openings), others, rng)[square]


def costs_of(
    chart: Chart,
    squares: Sequence[Square],
    hider: Hider,
    others: Sequence[Square],
    rng: Generator | None = None,
) -> dict[Square, float]:
    """The shots lost at each square by the hider's odds or, if that is less, by the plain ones.

    So a sound shot is never blamed for a style of hiding that the shooter did not know.
    """
    costs = dict.fromkeys(squares, 1.0)
    for each in dict.fromkeys((hider, Hider())):
        if any(costs.values()):
            found = odds(chart, each, others, rng)
            for at in squares:
                costs[at] = min(costs[at], cost_by_chance(chart.rules, found.of(at), found.of(found.best)))
    return costs


def cost_by_chance(rules: Rules, chance: float, best_chance: float) -> float:
    """A square on which no ship can lie loses a whole shot, and any other by the chance that it gives up."""
    if chance >= best_chance or best_chance < _NO_CHANCE:
        return 0.0
    if chance < _NO_CHANCE:
        return 1.0
    most = _MOST_LOST_IF_SHIPS_TOUCH if rules.may_touch else _MOST_LOST_IF_SHIPS_KEEP_APART
    return most * (_SHARE_LOST_IN_A_SALVO if rules.salvo else 1) * (1 - chance / best_chance)


def judge(chart: Chart, shot: Shot, hider: Hider, salvo: Sequence[Square] = ()) -> Verdict:
    """The verdict on a shot, from the chart before its turn. ``salvo`` has the squares fired with it."""
    others = [square for square in salvo if square != shot.square]
    found, cost = odds(chart, hider, others), costs_of(chart, [shot.square], hider, others)[shot.square]
    if cost < WEAK_FROM:
        return Verdict(shot, found, cost)
    near = chart.rules.grid.with_ring(shot.square.bit) & chart.open_mask
    beside = max((square for square in squares_in(near) if square not in others), key=found.of)
    fault = _fault(chart, shot.square, others, found, beside)
    return Verdict(shot, found, cost, fault, beside if fault is Fault.BETTER_BESIDE else None)


def _fault(chart: Chart, square: Square, others: list[Square], found: Odds, beside: Square) -> Fault:
    chance = found.of(square)
    if chance < _NO_CHANCE and must_be_water(chart, square):
        return Fault.IMPOSSIBLE
    if chart.hit_mask:
        places, near_hits = count_places(chart, chart.afloat), chart.rules.grid.with_ring(chart.hit_mask)
        if not any(places[at.index] or at.bit & near_hits for at in (square, *others)):
            return Fault.LEFT_WOUNDED
    return Fault.BETTER_BESIDE if _MUCH_LIKELIER * chance < found.of(beside) else Fault.BETTER_ELSEWHERE
