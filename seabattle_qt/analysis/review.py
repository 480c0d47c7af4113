"""Judges a shot by what was known when it was fired."""

from collections.abc import Sequence

from seabattle_qt.ai import Level
from seabattle_qt.analysis.findings import Fault, Odds, Verdict
from seabattle_qt.analysis.hints import odds
from seabattle_qt.analysis.patterns import on_a_pattern
from seabattle_qt.analysis.proofs import must_be_water
from seabattle_qt.core import Chart, Shot, Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.odds import count_places

_MUCH_LIKELIER = 3
# A shot with this share of the best one's chance, or of its places, is good enough.
_FAIR_SHARE = 0.5
_WORTH_A_PROOF = 0.001


def judge(chart: Chart, shot: Shot, hider: Level | None, salvo: Sequence[Square] = ()) -> Verdict:
    """``chart`` is the one before the turn. A shot of a ``salvo`` is judged by what it adds to the others."""
    others = [square for square in salvo if square != shot.square]
    found = odds(chart, hider, others)
    near = chart.rules.grid.with_ring(shot.square.bit) & chart.open_mask
    beside = max((square for square in squares_in(near) if square not in others), key=found.of)
    fault = _fault(chart, shot.square, others, found, beside)
    return Verdict(shot, found, fault, beside if fault is Fault.BETTER_BESIDE else None)


def may_be_fault(chart: Chart, square: Square) -> bool:
    """A quick test that every fault passes."""
    places = count_places(chart, chart.afloat)
    return bool(places[square.index] < _FAIR_SHARE * places.max())


def _fault(chart: Chart, square: Square, others: list[Square], found: Odds, beside: Square) -> Fault | None:
    chance = found.of(square)
    if chance >= _FAIR_SHARE * found.of(found.best):
        return None
    # Counting ship by ship is what a careful person can do, knowing neither whole fleets nor the opponent.
    places = count_places(chart, chart.afloat)
    if places[square.index] >= _FAIR_SHARE * places.max():
        return None
    near_hits = chart.rules.grid.with_ring(chart.hit_mask)
    if chart.hit_mask and not any(places[at.index] or at.bit & near_hits for at in (square, *others)):
        return Fault.LEFT_WOUNDED
    if not chart.hit_mask and places[square.index] and on_a_pattern(chart, square):
        return None
    if chance < _WORTH_A_PROOF and must_be_water(chart, square):
        return Fault.IMPOSSIBLE
    if 0 < _MUCH_LIKELIER * chance <= found.of(beside):
        return Fault.BETTER_BESIDE
    return None
