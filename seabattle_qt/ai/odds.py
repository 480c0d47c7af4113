"""The chance that each square holds a ship, over whole fleets."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai.counting import count_places
from seabattle_qt.ai.fleets import Fleets, Tally
from seabattle_qt.ai.masks import Floats, flags_of
from seabattle_qt.ai.placements import placements
from seabattle_qt.core import Chart
from seabattle_qt.core.square import SEA_SIZE


class Effort(NamedTuple):
    """Up to ``counted`` fleets are counted exactly. Otherwise ``batches`` of ``size`` fleets are sampled."""

    counted: int
    size: int
    batches: int


CAREFUL = Effort(counted=10_000, size=1000, batches=6)

# A square that the samples missed, though no rule bars it, gets this chance in place of zero.
_LEAST_CHANCE = 1e-6
_MOST_RETRIES = 20


def odds(chart: Chart, liking: Floats, effort: Effort, rng: Generator) -> Floats:
    """By row and column. ``liking`` weights each place, and a fleet by the product over its ships."""
    chances = np.zeros(SEA_SIZE * SEA_SIZE) if chart.all_sunk else _afloat(chart, liking, effort, rng)
    chances[flags_of(chart.hit_mask | chart.sunk_mask)] = 1
    return np.minimum(chances, 1).reshape(SEA_SIZE, SEA_SIZE)


def _afloat(chart: Chart, liking: Floats, effort: Effort, rng: Generator) -> Floats:
    table, fleets = placements(chart.rules), Fleets(chart, liking)
    exact = fleets.count(effort.counted) if effort.counted else None
    tally = exact or _sampled(fleets, effort, rng)
    if not tally.total:
        counts = count_places(chart, chart.afloat)
        return counts / max(counts.max(), 1)
    chances = table.by_square(tally.by_place / tally.total)
    return chances if exact else np.maximum(chances, _LEAST_CHANCE * fleets.within_reach)


def _sampled(fleets: Fleets, effort: Effort, rng: Generator) -> Tally:
    tallies = [fleets.sample(effort.size, rng) for _ in range(effort.batches)]
    while not any(tally.total for tally in tallies) and len(tallies) < _MOST_RETRIES:
        tallies.append(fleets.sample(CAREFUL.size, rng))
    return Tally(sum(tally.total for tally in tallies), np.sum([tally.by_place for tally in tallies], 0))
