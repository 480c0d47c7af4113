"""Noticing, within one game, that a fleet keeps to the rim, where the plain odds look last."""

import numpy as np

from seabattle_qt.ai.fleets import usual_use
from seabattle_qt.ai.masks import Floats
from seabattle_qt.ai.placements import Placements, placements
from seabattle_qt.core import Chart

# Before the first shot, the odds that a fleet is shy. So low, they cost next to nothing against the others.
_ODDS_OF_A_SHY_FLEET = 0.003
# What each step away from the rim does to a shy fleet's liking for a place.
_LIKING_PER_STEP = 0.15


def wary(chart: Chart, liking: Floats, by_place: Floats) -> Floats:
    """Chances ``by_place`` under ``liking``, moved towards the rim as far as the chart points to a shy fleet.

    Each ship is reweighted on its own, which needs no second sample.
    """
    table = placements(chart.rules)

    shyness = np.power(_LIKING_PER_STEP, table.depths, dtype=np.float64)
    shyness /= _means_by_length(table, shyness, liking * usual_use(chart.rules))[table.lengths]
    expected = _means_by_length(table, shyness, by_place)
    evidence = shyness[[table.place_of(wreck) for wreck in chart.wrecks]].prod()
    evidence *= expected[[kind.length for kind in chart.afloat]].prod()
    odds = _ODDS_OF_A_SHY_FLEET * evidence
    blended: Floats = by_place * (1 + odds * shyness / expected[table.lengths]) / (1 + odds)
    return blended


def _means_by_length(table: Placements, values: Floats, weights: Floats) -> Floats:
    # A length with no ship afloat has no weight.
    totals = np.bincount(table.lengths, weights).clip(1e-12)
    means: Floats = np.bincount(table.lengths, values * weights).clip(1e-12) / totals
    return means
