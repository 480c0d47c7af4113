"""The chance that each place, and each square, holds a ship, over whole fleets."""

from functools import lru_cache

import numpy as np
from numpy.random import Generator, default_rng

from seabattle_qt.core import Chart, Rules
from seabattle_qt.odds.counting import weigh_places
from seabattle_qt.odds.fleets import STARTS_PER_SAMPLE, Correction, FleetCount, Fleets
from seabattle_qt.odds.masks import Floats, Integers, flags_of, square_indices
from seabattle_qt.odds.places import RULE_SETS_KEPT, placements
from seabattle_qt.odds.sampling import NoRoomError
from seabattle_qt.odds.sonar import squares_in_box, tilt, with_sonar
from seabattle_qt.odds.sweep import sweep

_MOST_COUNTED = 20_000
# A narrow sweep takes less time than the fewest samples. A wide one is for charts on which they fail.
_NARROW_SWEEP = 4000
_WIDE_SWEEP = 80_000
# With more places left, a narrow sweep seldom gets through.
_PLACES_WORTH_A_SWEEP = 200
_SAMPLES_PER_SHIP = 25
_QUICK_EFFORTS = 1, 4
# Small enough that no step holds the interpreter for long.
_BATCH = 1000
_FEWEST_BATCHES = 5
_BATCHES_WORTH_A_SWEEP = 40
_MOST_BATCHES = 200
_STANDARD_ERROR = 0.005
# Corrected samples are worth less, and this keeps their time about the same.
_CORRECTED_STANDARD_ERROR = 0.008
# A place that the samples missed, though no rule bars it, gets this chance in place of zero.
_LEAST_CHANCE = 1e-9
_ROUNDING = 1e-12


def careful_odds(
    chart: Chart,
    weights: Floats,
    rng: Generator,
    correction: Correction | None = None,
    *,
    must_fit: bool = False,
    effort: float = 1,
) -> Floats:
    """The chance of each place. Exact if that is quick, or if samples do not agree on each square.

    A chart that no fleet fits gets the odds of each ship on its own or, with ``must_fit``, a `NoRoomError`.
    The ``correction`` is left out on a chart so tight that only a sweep can count it.
    An ``effort`` below 1 lowers the limits on the work in that proportion.
    """

    def from_count(counted: FleetCount) -> Floats:
        if must_fit and not counted.total:
            raise NoRoomError("there are no odds: no fleet agrees with the chart")
        return counted.by_place / counted.total if counted.total else odds_ship_by_ship(chart, weights)

    sounded = bool(chart.unfound[1])
    if sounded:
        weights, correction = _held_to_sonar(chart, weights, correction)
    fleets = Fleets(chart, weights, round(effort * _MOST_COUNTED), rng, correction)
    exact = fleets.count()
    if not (exact or correction) and np.count_nonzero(fleets.scaled) <= _PLACES_WORTH_A_SWEEP:
        exact = sweep(chart, fleets.scaled, _NARROW_SWEEP)
    if exact:
        return from_count(exact)
    table = placements(chart.rules)
    batches = [fleets.sample(_BATCH, rng) for _ in range(_FEWEST_BATCHES)]
    by_square = [table.by_square(batch.by_place) for batch in batches]
    allowed = _CORRECTED_STANDARD_ERROR if correction else _STANDARD_ERROR
    may_sweep = not sounded  # A sweep cannot keep to the count.
    while (error := _standard_error(batches, by_square)) > allowed and len(batches) < effort * _MOST_BATCHES:
        batches_needed = len(batches) * (error / allowed) ** 2
        if batches_needed > _BATCHES_WORTH_A_SWEEP and may_sweep:
            if exact := sweep(chart, fleets.scaled, _WIDE_SWEEP):
                return from_count(exact)
            may_sweep = False
        batches.append(fleets.sample(_BATCH, rng))
        by_square.append(table.by_square(batches[-1].by_place))
    if not (total := sum(batch.total for batch in batches)):
        raise NoRoomError("there are no odds: no fleet was found that agrees with the chart")
    by_place: Floats = np.sum([batch.by_place for batch in batches], 0)
    return (by_place / total).clip(_LEAST_CHANCE * (fleets.scaled > 0))


def _held_to_sonar(chart: Chart, weights: Floats, correction: Correction | None) -> tuple[Floats, Correction]:
    """The weights and the correction that leave only the fleets which give the sonar's count."""
    inside = np.append(squares_in_box(chart), 0)  # The last stands for a ship that a fleet does not need.

    def agreeing(places: Integers) -> Floats:
        agrees: Floats = (inside[places].sum(0) == chart.unfound[1]) * 1.0
        return agrees * correction(places) if correction else agrees

    return weights * tilt(chart, weights * weigh_places(chart, chart.afloat)), agreeing


def quick_odds(chart: Chart, weights: Floats, rng: Generator) -> Floats:
    """The chance of each place, good enough to choose a shot by. Its time has a limit on any chart."""
    for effort in _QUICK_EFFORTS:
        size = effort * _SAMPLES_PER_SHIP * len(chart.afloat)
        fleets = Fleets(chart, weights, STARTS_PER_SAMPLE * size, rng)
        # Ships that may touch are seldom in one another's way, and the last ship is in nobody's.
        loosely = chart.rules.may_touch or len(chart.afloat) == 1
        counted = fleets.count_loosely() if loosely else fleets.sample(size, rng)
        # So small a sample can die out, or shrink to one fleet and show too few squares for the ships afloat.
        squares = np.count_nonzero(placements(chart.rules).by_square(counted.by_place))
        if squares >= sum(kind.length for kind in chart.afloat):
            return with_sonar(chart, counted.by_place / counted.total)
    return odds_ship_by_ship(chart, weights)


def odds_ship_by_ship(chart: Chart, weights: Floats | float = 1.0) -> Floats:
    """A rough chance of each place, which every chart has: no ship takes heed of another."""
    lengths, likely = placements(chart.rules).lengths, weights * weigh_places(chart, chart.afloat)
    ships = np.bincount([kind.length for kind in chart.afloat], minlength=lengths[-1] + 1)
    totals = np.bincount(lengths, likely)
    chances: Floats = likely * (ships / np.where(totals, totals, 1))[lengths]
    return with_sonar(chart, chances)


@lru_cache(RULE_SETS_KEPT)
def usual_chances(rules: Rules) -> Floats:
    """How often a random fleet uses each place. Ships that may not touch lean to the rim by chance alone."""
    plain, size, rng = np.ones(len(placements(rules).ships)), 2000, default_rng(0)
    counted = Fleets(Chart(rules), plain, size, rng).sample(size, rng)
    # The floor is for crowded home-made seas, on which the samples can miss a place.
    return np.maximum(counted.by_place / (counted.total or 1), 1e-4)


def square_chances(chart: Chart, by_place: Floats) -> Floats:
    """The chance of each square, by row and column."""
    chances = placements(chart.rules).by_square(by_place)
    chances[flags_of(chart.hit_mask | chart.sunk_mask, chart.rules.grid)] = 1
    return _capped(chances)[square_indices(chart.rules.grid)]


def _capped(chances: Floats) -> Floats:
    """Limit each square's chance to 1, and give the excess to the squares in doubt."""
    capped = np.minimum(chances, 1)
    excess = (chances - capped).sum()
    while excess > _ROUNDING and (doubt := capped * (1 - capped)).any():
        moved = min(excess, doubt.sum())
        capped += doubt * (moved / doubt.sum())
        excess -= moved
    return capped


def _standard_error(batches: list[FleetCount], by_square: list[Floats]) -> float:
    """The standard error of the least certain square, judged by how far the batches differ."""
    totals = np.array([[batch.total] for batch in batches])
    if np.count_nonzero(totals) < _FEWEST_BATCHES:
        return 1
    counts = np.array(by_square)
    residuals = (counts - totals * counts.sum(0) / totals.sum()) / totals.sum()
    return float(np.sqrt((residuals**2).sum(0).max() * len(batches) / (len(batches) - 1)))
