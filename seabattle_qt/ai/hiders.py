"""The odds against a particular opponent, from all that is public about the way in which they hide."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai import hiding
from seabattle_qt.ai.habits import believed_weights
from seabattle_qt.ai.packing import packing
from seabattle_qt.core import Chart, Square
from seabattle_qt.match import Hider, Level
from seabattle_qt.odds import Floats, NoRoomError, careful_odds, possible_places, square_chances

# The weight of a place that Hard never uses. Above zero, so that every legal position has odds.
_UNUSED_PLACE_WEIGHT = 1e-4
# The chance of a place that only the hider's style rules out, so that zero still means impossible.
_LEAST_CHANCE = 1e-9


def hit_chances(
    chart: Chart, rng: Generator, *, hider: Level | None = None, openings: Sequence[Sequence[Square]] = ()
) -> Floats:
    """By row and column, the chance that each square holds a ship, if ``hider`` knew these ``openings``."""
    return square_chances(chart, place_chances(chart, Hider.of(hider, openings), rng))


def place_chances(chart: Chart, hider: Hider, rng: Generator, effort: float = 1) -> Floats:
    """The chance that each place holds a ship. ``effort`` is as for `careful_odds`."""
    weights, styled = style_weights(chart, hider), hider.level in hiding.STYLES
    long_ship_afloat = any(kind.length > 1 for kind in chart.afloat)
    # On a crowded sea, or if the chart contradicts the style, the weights of the places are all there is.
    with suppress(NoRoomError):
        if styled and hiding.long_ships_keep_aside(chart.rules) and long_ship_afloat:
            rough, correction = packing(chart, hider)
            return careful_odds(chart, weights * rough, rng, correction, effort=effort)
        if styled and (apart := _with_ships_apart(chart)):
            found = careful_odds(apart, weights, rng, must_fit=True, effort=effort)
            return found + _LEAST_CHANCE * possible_places(chart)
    return careful_odds(chart, weights, rng, effort=effort)


def style_weights(chart: Chart, hider: Hider) -> Floats:
    """For each place, how much this hider favours it over the others of its length."""
    if hider.level in hiding.STYLES:
        return hiding.place_weights(chart.rules, hider)
    if hider.level is Level.HARD:
        return np.where(hiding.edge_places(chart.rules), 1, _UNUSED_PLACE_WEIGHT)
    return believed_weights(chart, hider.earlier_fleets)


def _with_ships_apart(chart: Chart) -> Chart | None:
    """The chart as if ships could not touch. None if they already cannot, or if a wreck touches a ship."""
    if not chart.rules.may_touch:
        return None
    grid, struck = chart.rules.grid, chart.hit_mask | chart.sunk_mask
    if any(grid.with_ring(wreck.mask) & struck & ~wreck.mask for wreck in chart.wrecks):
        return None
    cleared = grid.with_ring(chart.sunk_mask) & chart.open_mask
    return replace(
        chart, rules=replace(chart.rules, may_touch=False), cleared_mask=chart.cleared_mask | cleared
    )
