"""How the Admiral turns the odds into a shot."""

from functools import cache, partial

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai import salvos
from seabattle_qt.ai.habits import rim_bias
from seabattle_qt.ai.hiding import place_weights
from seabattle_qt.ai.patterns import patterns
from seabattle_qt.core import Chart, Square
from seabattle_qt.core.grid import Grid
from seabattle_qt.match import Hider, Level
from seabattle_qt.odds import (
    Flags,
    Floats,
    by_index,
    flags_of,
    odds_ship_by_ship,
    placements,
    quick_odds,
    square_indices,
)

# In a search, each place's chance is raised at random by up to this share, so that no order can be learned.
_NOISE = 0.2
_PATTERN_BONUS = 1.15
# On a checkerboard, and only while searching.
_CHECKERBOARD_BONUS = 1.3
_SHORTEST_SHIP_BONUS = 3.5
# What a miss costs even where no wreck would have cleared it, beside the chances at its corners.
_COST_OF_ANY_MISS = 0.3
# Weapons sweep the middle cheaply, so a good hider keeps out of it. This power of its own style is expected.
_LEAN_UNDER_WEAPONS = 0.25


def admiral_shots(chart: Chart, count: int, rng: Generator, weights: Floats) -> list[Square]:
    """The Admiral's next shots. ``weights`` says how much the opponent is thought to favour each place."""
    return shots_by_odds(chart, count, rng, admiral_odds(chart, rng, weights))


def admiral_odds(chart: Chart, rng: Generator, weights: Floats) -> Floats:
    if chart.rules.turn_kind.weapons:
        weights = weights * place_weights(chart.rules, Hider(Level.ADMIRAL)) ** _LEAN_UNDER_WEAPONS
    return rim_bias(chart, weights, quick_odds(chart, weights, rng))


def shots_by_odds(chart: Chart, count: int, rng: Generator, by_place: Floats) -> list[Square]:
    if chart.rules.may_touch and not chart.hit_mask:  # Other odds are sampled, which is noise enough.
        by_place = by_place * (1 + _NOISE * rng.random(len(by_place)))
    return salvos.by_worth(partial(square_values, chart), chart, by_place, count, rng)


def shot_values(chart: Chart, chances: Floats) -> Floats:
    """By row and column, what a shot is worth: its chance, with a bonus for the shots that it saves later."""
    grid = chart.rules.grid
    if chart.all_sunk:
        return np.zeros_like(chances)
    return _with_bonuses(chart, by_index(chances, grid), odds_ship_by_ship(chart))[square_indices(grid)]


def square_values(chart: Chart, by_place: Floats) -> Floats:
    """As `shot_values`, but by `Square.index` and from the chance of each place."""
    return _with_bonuses(chart, placements(chart.rules).by_square(by_place), by_place)


def _with_bonuses(chart: Chart, chances: Floats, by_place: Floats) -> Floats:
    grid, shortest = chart.rules.grid, chart.afloat[-1].length
    values = chances = chances * flags_of(chart.open_mask, grid)
    if shortest > 1:
        values = values * _shortest_ship_bonus(chart, by_place)
    if not chart.rules.may_touch and not chart.hit_mask:
        values = values * by_index(_corner_penalty(chances[square_indices(grid)]), grid)
    return values


def _shortest_ship_bonus(chart: Chart, by_place: Floats) -> Floats:
    """Favours the search for the shortest ship, which is usually found last. It finds longer ones too."""
    table, shortest = placements(chart.rules), chart.afloat[-1].length
    own = table.by_square(by_place * (table.lengths == shortest)) * flags_of(chart.open_mask, table.grid)
    stripes = _stripes(table.grid, shortest)
    # The pattern to keep to is the one whose chance is packed into the fewest squares.
    density = (stripes * own**2).sum(1) / np.maximum((stripes * own).sum(1), 1e-9)
    on_pattern = _CHECKERBOARD_BONUS if shortest == 2 and not chart.hit_mask else _PATTERN_BONUS
    bonus: Floats = np.where(stripes[density.argmax()], on_pattern, 1)
    if not chart.hit_mask:
        bonus *= 1 + _SHORTEST_SHIP_BONUS * own / np.maximum(table.by_square(by_place), 1e-9)
    return bonus


@cache
def _stripes(grid: Grid, spacing: int) -> Flags:
    return np.array([flags_of(pattern, grid) for pattern in patterns(grid, spacing)])


def _corner_penalty(chances: Floats) -> Floats:
    """A miss at the corner of a ship is wasted, since sinking that ship would have cleared the square."""
    padded = np.zeros(np.add(chances.shape, 2))
    padded[1:-1, 1:-1] = chances
    at_the_corners = padded[:-2, :-2] + padded[:-2, 2:] + padded[2:, :-2] + padded[2:, 2:]
    return np.sqrt(_COST_OF_ANY_MISS / (_COST_OF_ANY_MISS + at_the_corners))
