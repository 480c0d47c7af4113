"""Where the ships afloat could lie, each taken on its own."""

from collections.abc import Sequence

import numpy as np

from seabattle_qt.core import Chart
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.odds.masks import Flags, Floats, Integers, apart, flags_of, sizes
from seabattle_qt.odds.places import placements
from seabattle_qt.odds.sonar import squares_in_box, with_sonar

# One ship that explains two hits is far likelier than two ships that happen to touch.
WEIGHT_PER_HIT = 30


def possible_places(chart: Chart) -> Flags:
    """For each place, whether the chart allows a ship afloat of that length to lie there."""
    table = placements(chart.rules)
    possible = apart(table.hulls, table.column(chart.barred_mask))
    if chart.hit_mask:
        hits = table.column(chart.hit_mask)
        covered = sizes(table.hulls & hits)
        # A ship with every square hit would have sunk.
        possible &= covered < table.lengths
        # The hits that it leaves are on other ships, so it must keep its distance from them,
        possible &= sizes(table.rooms & hits) == covered
        # and those ships must be able to take them all and stay afloat.
        others_can_take = sum(kind.length - 1 for kind in chart.afloat) - (table.lengths - 1)
        possible &= chart.hit_mask.bit_count() - covered <= others_can_take
    if chart.unfound[1]:
        possible &= squares_in_box(chart) <= chart.unfound[1]
    return possible


def count_places(chart: Chart, kinds: Sequence[ShipClass]) -> Floats:
    """By `Square.index`, how many possible places of these ships cover each open square.

    While a ship is wounded, only places through a hit count.
    """
    table, weights = placements(chart.rules), weigh_places(chart, kinds).astype(np.float64)
    if kinds == chart.afloat:
        weights = with_sonar(chart, weights)
    if chart.hit_mask:
        weights *= through_hits(chart)
    return table.by_square(weights) * ~flags_of(chart.hit_mask, table.grid)


def weigh_places(chart: Chart, kinds: Sequence[ShipClass]) -> Integers:
    """For each place, how many of these ships fit there, times `WEIGHT_PER_HIT` for each hit in it."""
    table = placements(chart.rules)
    ships_by_length = np.bincount([kind.length for kind in kinds], minlength=chart.rules.size + 1)
    weights: Integers = ships_by_length[table.lengths] * possible_places(chart)
    if chart.hit_mask:
        weights *= WEIGHT_PER_HIT ** sizes(table.hulls & table.column(chart.hit_mask))
    return weights


def through_hits(chart: Chart) -> Flags:
    """For each place, whether it covers a hit."""
    table = placements(chart.rules)
    return ~apart(table.hulls, table.column(chart.hit_mask))
