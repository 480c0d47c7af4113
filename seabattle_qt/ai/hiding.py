"""How Hard, Crazy and the Admiral hide a fleet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from seabattle_qt.core import Chart, Fleet, Rules, Ship, Square
from seabattle_qt.match import Memory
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

# Where ships may not touch, a level keeps the tightest of so many layouts of its long ships.
_CRAZY_LAYOUTS_COMPARED = 4
_ADMIRAL_LAYOUTS_COMPARED = 40
# A place's weight is its search score to minus such a power. Any higher, and the style could be learned.
_CRAZY_EXPONENT = 2.5
_EXPONENT_FOR_THE_SHORTEST = 5
_EXPONENT_FOR_THE_LONG = 3
_WEIGHTED_CHOICES = 256


def hard_fleet(rules: Rules, rng: Generator) -> Fleet:
    """Ships longer than the fleet's average lie along an edge, and the rest anywhere."""
    table = placements(rules)
    allowed = edge_places(rules)
    choices = [places[allowed[places]] for places in map(table.places_for, rules.ships)]
    return fleet_of(rules, draw_layouts(rules, choices, 1, rng)[0])


def crazy_fleet(rules: Rules, rng: Generator) -> Fleet:
    """Ships lean to where a counting shooter looks last, but any of them may lie anywhere."""
    return _weighted_fleet(rules, crazy_weights(rules), _CRAZY_LAYOUTS_COMPARED, rng)


def admiral_fleet(rules: Rules, rng: Generator, openings: Sequence[Sequence[Square]]) -> Fleet:
    """Only what pays most is hidden with care, so that the rest teaches an opponent nothing."""
    weights = admiral_weights(rules) * _opening_weights(openings, rules)
    return _weighted_fleet(rules, weights, _ADMIRAL_LAYOUTS_COMPARED, rng)


@lru_cache(RULE_SETS_KEPT)
def crazy_weights(rules: Rules) -> Floats:
    """The weight with which `crazy_fleet` draws each place."""
    lengths = placements(rules).lengths
    shares = (rules.lengths[-1] / lengths) ** 2 if rules.may_touch else lengths > 1
    weights: Floats = _search_scores(rules) ** (-_CRAZY_EXPONENT * shares)
    return weights


@lru_cache(RULE_SETS_KEPT)
def admiral_weights(rules: Rules) -> Floats:
    """The weight with which `admiral_fleet` draws each place, knowing nothing of its opponent."""
    lengths = placements(rules).lengths
    if rules.may_touch:
        # The battle lasts until the last ship is found, so one ship that is hard to find is enough.
        exponent = _EXPONENT_FOR_THE_SHORTEST * (lengths == rules.ships[-1].length)
    else:
        # The long ships keep aside, which leaves the most water to search for the ships of one square.
        exponent = _EXPONENT_FOR_THE_LONG * (lengths > 1)
    weights: Floats = _search_scores(rules) ** -exponent
    return weights


@lru_cache(RULE_SETS_KEPT)
def edge_places(rules: Rules) -> Flags:
    """The places that `hard_fleet` uses."""
    average = sum(kind.length for kind in rules.ships) / len(rules.ships)
    return np.array(
        [ship.length <= average or _lies_along_an_edge(ship, rules) for ship in placements(rules).ships]
    )


def _weighted_fleet(rules: Rules, weights: Floats, compared: int, rng: Generator) -> Fleet:
    table = placements(rules)
    choices = [_repeated_by_weight(table.places_for(kind), weights, rng) for kind in rules.ships]
    long_ships = sum(length > 1 for length in rules.lengths)
    # Packing saves water only where wrecks clear it. Ships of one square go anywhere in what is left.
    if long_ships and not rules.may_touch:
        choices[:long_ships] = _tightest(rules, choices[:long_ships], compared, rng)[:, np.newaxis]
    return fleet_of(rules, _tightest(rules, choices, 1, rng))


def _search_scores(rules: Rules) -> Floats:
    """For each place, how highly a count on the empty sea rates its squares."""
    return placements(rules).by_place(count_places(Chart(rules), rules.ships))


def _opening_weights(openings: Sequence[Sequence[Square]], rules: Rules) -> Floats:
    """For each place, a weight that falls with how often the opponent has opened on its squares."""
    fired = np.zeros(rules.grid.array_side**2)
    for opening in openings:
        fired[[square.index for square in opening[: Memory.OPENING] if square.bit & rules.sea]] += 1
    # Counting one game more keeps every place possible, and a single game from meaning too much.
    spared = 1 - fired / (len(openings) + 1)
    return np.exp(placements(rules).by_place(2 * np.log(spared)))


def _repeated_by_weight(places: Integers, weights: Floats, rng: Generator) -> Integers:
    """The places, each repeated in rough proportion to its weight."""
    if not places.size:
        return places
    return rng.choice(places, _WEIGHTED_CHOICES, p=weights[places] / weights[places].sum())


def _lies_along_an_edge(ship: Ship, rules: Rules) -> bool:
    return (ship.start.column if ship.down else ship.start.row) in (0, rules.size - 1)


def _tightest(rules: Rules, choices: Sequence[Integers], compared: int, rng: Generator) -> Integers:
    """Of some random layouts, the one whose wrecks would give away the least water."""
    # Even where ships may touch they are kept apart, or the shots round one would find the next.
    layouts = draw_layouts(replace(rules, may_touch=False), choices, compared, rng)
    tightest: Integers = layouts[placements(rules).room_sizes(layouts).argmin()]
    return tightest
