"""How the odds allow for a hider who packs the long ships tightly, which no weight of a single place says."""

from functools import lru_cache

import numpy as np
from numpy.random import default_rng

from seabattle_qt.ai.hiding import STYLES, by_weight, opening_weights, place_weights
from seabattle_qt.core import Chart, Rules
from seabattle_qt.match import Hider
from seabattle_qt.odds import Correction, Floats, Integers, draw_layouts, placements, sizes

# Samples lean to tight fleets by this factor for each square of room, so that few of them are wasted.
_PER_SQUARE = 0.72
_LAYOUTS = 4000
_WEIGHT_STEPS = 6
# About how many squares one boat denies to the next, in the broken water that the long ships leave.
_ROOM_OF_A_BOAT = 4
# A loose fleet stays possible, so that every legal position has odds.
_LEAST_WEIGHT = 1e-6


def packing(chart: Chart, hider: Hider) -> tuple[Floats, Correction]:
    """Rough weights for the places, and the correction that turns them into each fleet's true weight.

    A fleet's room is the squares that its long ships, sunk or afloat, deny to others.
    """
    rules, table = chart.rules, placements(chart.rules)
    sunk = table.column(rules.room_taken(sum(wreck.mask for wreck in chart.wrecks if wreck.length > 1)))
    # The last column stands for a ship that a fleet does not need.
    rooms = np.pad(table.rooms * (table.lengths > 1) & ~sunk, ((0, 0), (0, 1)))
    rough = _PER_SQUARE ** sizes(rooms).astype(float)
    kept = _chances_of_being_kept(rules, hider)
    # Row n has the squares at which a boat's weight is above n steps.
    boats, steps = table.lengths == 1, (np.arange(_WEIGHT_STEPS) + 0.5) / _WEIGHT_STEPS
    weights = opening_weights(hider.openings, rules)[boats]
    favoured = [
        np.bitwise_or.reduce(table.hulls[:, boats] * (weights > step), 1, keepdims=True) for step in steps
    ]
    taken_by_boats = _ROOM_OF_A_BOAT * weights.mean() * np.arange(rules.lengths.count(1))[:, np.newaxis]

    def correction(places: Integers) -> Floats:
        room = np.bitwise_or.reduce(rooms[:, places], axis=1) | sunk
        free = np.mean([sizes(squares & ~room) for squares in favoured], 0)
        # The boats are placed afterwards, so a layout is no likelier for leaving them more ways to lie.
        ways_for_boats = np.maximum(free - taken_by_boats, 1).prod(0)
        true: Floats = kept[sizes(room)] / ways_for_boats / rough[places].prod(0)
        return true

    return rough[:-1], correction


@lru_cache(maxsize=8)
def _chances_of_being_kept(rules: Rules, hider: Hider) -> Floats:
    """By the size of its room, the chance that a layout of long ships is the tightest of those compared."""
    table, rng, squares = placements(rules), default_rng(0), rules.sea.bit_count()
    weights, style = place_weights(rules, hider), STYLES[hider.level]
    long_ships = (table.places_for(kind) for kind in rules.ships if kind.length > 1)
    choices = [by_weight(each, weights, _LAYOUTS, rng) for each in long_ships]
    drawn = np.bincount(table.room_sizes(draw_layouts(rules, choices, _LAYOUTS, rng)), minlength=squares + 1)
    # A trace of each size keeps the division defined. A tie is shared among those in it.
    shares = (drawn + 0.01) / (drawn + 0.01).sum()
    none_tighter = np.append(shares[::-1].cumsum()[::-1], 0) ** style.compared
    kept: Floats = np.maximum(-np.diff(none_tighter) / shares / style.compared, _LEAST_WEIGHT)
    return kept
