"""How the Admiral turns the odds into a shot."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai.habits import habit_weights, rim_bias
from seabattle_qt.ai.patterns import patterns
from seabattle_qt.core import Chart, Fleet, Square
from seabattle_qt.core.square import SQUARES
from seabattle_qt.odds import Flags, Floats, flags_of, placements, possible_places, quick_odds, square_chances

_PATTERN_BONUS = 1.15
# On a checkerboard, and only while searching.
_CHECKERBOARD_BONUS = 1.3
_SHORTEST_SHIP_BONUS = 3.5
# What a miss costs even where no wreck would have cleared it, beside the chances at its corners.
_COST_OF_ANY_MISS = 0.3


def admiral_shot(chart: Chart, rng: Generator, seen: Sequence[Fleet]) -> Square:
    weights = habit_weights(chart.rules, seen)
    chances = square_chances(chart, rim_bias(chart, weights, quick_odds(chart, weights, rng)))
    values = shot_values(chart, chances).ravel()
    best = np.flatnonzero((values == values.max()) & flags_of(chart.open_mask))
    return SQUARES[best[rng.integers(len(best))]]


def shot_values(chart: Chart, chances: Floats) -> Floats:
    """By row and column, what a shot is worth: its chance, with a bonus for the shots that it saves later."""
    values: Floats = chances * flags_of(chart.open_mask).reshape(chances.shape)
    if chart.all_sunk:
        return values
    if chart.rules.may_touch:
        return values * _shortest_ship_bonus(chart, values.ravel()).reshape(values.shape)
    return values if chart.hit_mask else values * _corner_penalty(values)


def _shortest_ship_bonus(chart: Chart, chances: Floats) -> Floats:
    """Favours the search for the shortest ship, which is usually found last and turns up the others."""
    shortest = chart.afloat[-1].length
    stripes = _stripes(shortest)
    # The pattern to keep to is the one whose chance is packed into the fewest squares.
    density = (stripes * chances**2).sum(1) / np.maximum((stripes * chances).sum(1), 1e-9)
    on_pattern = _CHECKERBOARD_BONUS if shortest == 2 and not chart.hit_mask else _PATTERN_BONUS
    bonus: Floats = np.where(stripes[density.argmax()], on_pattern, 1)
    if not chart.hit_mask:
        table, possible = placements(chart.rules), possible_places(chart)
        ships = np.bincount([kind.length for kind in chart.afloat], minlength=table.lengths[-1] + 1)
        likely = possible * (ships / np.maximum(np.bincount(table.lengths, possible), 1))[table.lengths]
        share = table.by_square(likely * (table.lengths == shortest)) / np.maximum(
            table.by_square(likely), 1e-9
        )
        bonus *= 1 + _SHORTEST_SHIP_BONUS * share
    return bonus


@cache
def _stripes(spacing: int) -> Flags:
    return np.array([flags_of(pattern) for pattern in patterns(spacing)])


def _corner_penalty(chances: Floats) -> Floats:
    """A miss at the corner of a ship is wasted, since sinking that ship would have cleared the square."""
    padded = np.zeros(np.add(chances.shape, 2))
    padded[1:-1, 1:-1] = chances
    at_the_corners = padded[:-2, :-2] + padded[:-2, 2:] + padded[2:, :-2] + padded[2:, 2:]
    return np.sqrt(_COST_OF_ANY_MISS / (_COST_OF_ANY_MISS + at_the_corners))
