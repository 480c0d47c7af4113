"""Where the ships afloat could lie, each taken on its own."""

from collections.abc import Sequence

import numpy as np

from seabattle_qt.core import Chart
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.square import SEA_SIZE
from seabattle_qt.odds.masks import Flags, Floats, apart, flags_of, sizes, words_of
from seabattle_qt.odds.places import placements

# One ship that explains two hits is far likelier than two ships that happen to touch.
WEIGHT_PER_HIT = 30


def possible_places(chart: Chart) -> Flags:
    """For each place, whether the chart allows a ship afloat of that length to lie there."""
    table = placements(chart.rules)
    possible = apart(table.hulls, words_of([chart.barred_mask]))
    if chart.hit_mask:
        hits = words_of([chart.hit_mask])
        covered = sizes(table.hulls & hits)
        # A ship with every square hit would have sunk.
        possible &= covered < table.lengths
        # The hits that it leaves are on other ships, so it must keep its distance from them,
        possible &= sizes(table.rooms & hits) == covered
        # and those ships must be able to take them all and stay afloat.
        others_can_take = sum(kind.length - 1 for kind in chart.afloat) - (table.lengths - 1)
        possible &= chart.hit_mask.bit_count() - covered <= others_can_take
    return possible


def count_places(chart: Chart, kinds: Sequence[ShipClass]) -> Floats:
    """By `Square.index`, how many possible places of these ships cover each open square.

    While a ship is wounded, only places through a hit count, and each hit multiplies their weight.
    """
    table = placements(chart.rules)
    ships_by_length = np.bincount([kind.length for kind in kinds], minlength=SEA_SIZE + 1)
    weights = ships_by_length[table.lengths] * possible_places(chart)
    if chart.hit_mask:
        covered = sizes(table.hulls & words_of([chart.hit_mask]))
        weights *= (covered > 0) * WEIGHT_PER_HIT**covered
    counts = table.by_square(weights)
    counts[flags_of(chart.hit_mask)] = 0
    return counts
