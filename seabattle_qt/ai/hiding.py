"""How Hard, Crazy and the Admiral hide a fleet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from seabattle_qt.core import Chart, Fleet, Rules, Square
from seabattle_qt.match import Hider, Level, Memory
from seabattle_qt.odds import (
    RULE_SETS_KEPT,
    Flags,
    Floats,
    Integers,
    count_places,
    draw_layouts,
    fleet_of,
    placements,
)

_WEIGHTED_CHOICES = 256
# Beyond this distance from the rim, all places are alike to a long ship that keeps aside.
_DEEPEST = 3
# No opening lowers a place's weight further, or a player could teach the Admiral where not to hide.
_LEAST_OPENING_WEIGHT = 1 / 3


class HidingStyle(NamedTuple):
    """How far a level strays from a random fleet. Any further, and its style could be learned.

    The shortest ship's places weigh their search score to minus the ``exponent``, which falls off with the
    length of other ships by ``fall``. Where long ships keep aside instead, each step from the rim multiplies
    a place's weight by ``per_step``, and the tightest of ``compared`` layouts is kept.
    """

    exponent: float
    fall: float
    per_step: float
    compared: int


STYLES: dict[Level | None, HidingStyle] = {
    # Ships lean to where a counting shooter looks last, but any of them may lie anywhere.
    Level.CRAZY: HidingStyle(exponent=2.3, fall=2, per_step=0.25, compared=12),
    # Only the ships that matter most are hidden with care. The rest lie at random.
    Level.ADMIRAL: HidingStyle(exponent=4.6, fall=8, per_step=0.3, compared=40),
}


def hard_fleet(rules: Rules, rng: Generator) -> Fleet:
    """Ships longer than two squares and than the fleet's average lie along an edge, and the rest anywhere."""
    table = placements(rules)
    allowed = edge_places(rules)
    choices = [places[allowed[places]] for places in map(table.places_for, rules.ships)]
    return fleet_of(rules, draw_layouts(rules, choices, 1, rng)[0])


def styled_fleet(rules: Rules, hider: Hider, rng: Generator) -> Fleet:
    """A fleet of a level that has one of the `STYLES`."""
    table, weights = placements(rules), place_weights(rules, hider)
    choices = [by_weight(table.places_for(kind), weights, _WEIGHTED_CHOICES, rng) for kind in rules.ships]
    if long_ships_keep_aside(rules):
        long_ships, compared = rules.lengths.index(1), STYLES[hider.level].compared
        choices[:long_ships] = _tightest(rules, choices[:long_ships], compared, rng)[:, np.newaxis]
    return fleet_of(rules, _tightest(rules, choices, 1, rng))


def place_weights(rules: Rules, hider: Hider) -> Floats:
    """The weight with which `styled_fleet` draws each place."""
    return _style_weights(rules, STYLES[hider.level]) * opening_weights(hider.openings, rules)


@lru_cache(RULE_SETS_KEPT)
def _style_weights(rules: Rules, style: HidingStyle) -> Floats:
    table = placements(rules)
    if long_ships_keep_aside(rules):
        weights: Floats = style.per_step ** (np.minimum(table.depths, _DEEPEST) * (table.lengths > 1))
        return weights
    # The battle lasts until the last ship is found, so one ship that is hard to find is enough.
    exponents = style.exponent * (rules.lengths[-1] / table.lengths) ** style.fall
    # For each place, how highly a count on the empty sea rates its squares.
    search_scores = table.by_place(count_places(Chart(rules), rules.ships))
    return search_scores**-exponents


@lru_cache(RULE_SETS_KEPT)
def edge_places(rules: Rules) -> Flags:
    """The places that `hard_fleet` uses."""
    table, short = placements(rules), max(2, sum(rules.lengths) / len(rules.ships))
    allowed: Flags = (table.lengths <= short) | (table.depths == 0)
    return allowed


def long_ships_keep_aside(rules: Rules) -> bool:
    """Their wrecks then clear little, which leaves the most water to search for the ships of one square."""
    return not rules.may_touch and rules.lengths[0] > rules.lengths[-1] == 1


def opening_weights(openings: Sequence[Sequence[Square]], rules: Rules) -> Floats:
    """For each place, a weight that falls with how often the opponent has opened on its squares."""
    fired = np.zeros(rules.grid.index_count)
    for opening in openings:
        fired[[square.index for square in opening[: Memory.OPENING] if square.bit & rules.sea]] += 1
    # Counting one game more keeps every place possible, and a single game from meaning too much.
    spared = 1 - fired / (len(openings) + 1)
    return np.maximum(np.exp(placements(rules).by_place(2 * np.log(spared))), _LEAST_OPENING_WEIGHT)


def by_weight(places: Integers, weights: Floats, count: int, rng: Generator) -> Integers:
    """``count`` of the places, each repeated in rough proportion to its weight."""
    if not places.size:
        return places
    return rng.choice(places, count, p=weights[places] / weights[places].sum())


def _tightest(rules: Rules, choices: Sequence[Integers], compared: int, rng: Generator) -> Integers:
    """Of some random layouts, the one whose wrecks would give away the least water."""
    # Even where ships may touch they are kept apart, or the shots round one would find the next.
    layouts = draw_layouts(replace(rules, may_touch=False), choices, compared, rng)
    tightest: Integers = layouts[placements(rules).room_sizes(layouts).argmin()]
    return tightest
