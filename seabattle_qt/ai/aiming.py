"""How the Admiral turns the odds into a shot."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai.masks import Floats, flags_of
from seabattle_qt.ai.odds import Effort, odds
from seabattle_qt.ai.patterns import patterns_begun
from seabattle_qt.ai.placements import placements
from seabattle_qt.core import Chart, Fleet, Square
from seabattle_qt.core.square import SQUARES

_QUICK = Effort(counted=0, size=300, batches=1)
_PATTERN_BONUS = 1.2


def shot_values(chart: Chart, chances: Floats) -> Floats:
    """By row and column, what a shot is worth: its chance, with a bonus for what it saves later."""
    values = chances.ravel() * flags_of(chart.open_mask)
    if chart.afloat and not chart.hit_mask:
        values[flags_of(patterns_begun(chart, chart.afloat[-1].length)[0])] *= _PATTERN_BONUS
    return values.reshape(chances.shape)


def by_the_odds(chart: Chart, rng: Generator, seen: Sequence[Fleet]) -> Square:
    liking = np.ones(len(placements(chart.rules).ships))
    values = shot_values(chart, odds(chart, liking, _QUICK, rng)).ravel()
    best = np.flatnonzero((values == values.max()) & flags_of(chart.open_mask))
    return SQUARES[best[rng.integers(len(best))]]
