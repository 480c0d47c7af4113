"""How Hard, Crazy and the Admiral hide a fleet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.random import Generator

from seabattle_qt.core import Chart, Fleet, Rules, Ship, Square
from seabattle_qt.core.square import SQUARES
from seabattle_qt.odds import Flags, Floats, Integers, count_places, draw_layouts, fleet_of, placements

# The share of a ship's places, least searched first, in which it may hide.
LEAST_SEARCHED_SHARE = 0.3
# Comparing more packs the ships tighter, but puts one in the corners so often that a player could learn it.
LAYOUTS_COMPARED = 12
# The Admiral can compare more, because its ships start from all over the sea.
ADMIRAL_LAYOUTS_COMPARED = 40
OPENING_SHOTS = 20

# A place's weight is its search score to minus this power. Any higher, and the style could be learned.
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
    """Ships lie where a counting shooter looks last, never touch, and share the water that a wreck clears."""
    table = placements(rules)
    long_ships = [table.places_for(kind) for kind in rules.ships if kind.length > 1]
    chosen = [places[least_searched_places(rules)[places]] for places in long_ships]
    settled = _tightest(rules, chosen, LAYOUTS_COMPARED, rng)
    # To a ship of one square all squares are alike, so these go last, into whatever water is left.
    boats = [table.places_for(kind) for kind in rules.ships if kind.length == 1]
    return fleet_of(rules, _tightest(rules, [*settled[:, np.newaxis], *boats], LAYOUTS_COMPARED, rng))


def admiral_fleet(rules: Rules, rng: Generator, openings: Sequence[Sequence[Square]]) -> Fleet:
    """Only what pays most is hidden with care, so that the rest teaches an opponent nothing."""
    table = placements(rules)
    weights = admiral_weights(rules) * _opening_weights(openings, rules)
    choices = [_repeated_by_weight(table.places_for(kind), weights, rng) for kind in rules.ships]
    long_ships = sum(kind.length > 1 for kind in rules.ships)
    # Packing saves water only where wrecks clear it.
    compared = 1 if rules.may_touch else ADMIRAL_LAYOUTS_COMPARED
    settled = _tightest(rules, choices[:long_ships], compared, rng)
    return fleet_of(rules, _tightest(rules, [*settled[:, np.newaxis], *choices[long_ships:]], 1, rng))


@cache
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


@cache
def edge_places(rules: Rules) -> Flags:
    """The places that `hard_fleet` uses."""
    average = sum(kind.length for kind in rules.ships) / len(rules.ships)
    return np.array(
        [ship.length <= average or _lies_along_an_edge(ship, rules) for ship in placements(rules).ships]
    )


@cache
def least_searched_places(rules: Rules) -> Flags:
    """The places that `crazy_fleet` uses."""
    table, scores = placements(rules), _search_scores(rules)
    chosen: Flags = table.lengths == 1
    for places in map(table.places_for, rules.ships):
        if places.size:
            chosen[places] |= scores[places] <= np.quantile(scores[places], LEAST_SEARCHED_SHARE)
    return chosen


def _search_scores(rules: Rules) -> Floats:
    """For each place, how highly a count on the empty sea rates its squares."""
    return placements(rules).by_place(count_places(Chart(rules), rules.ships))


def _opening_weights(openings: Sequence[Sequence[Square]], rules: Rules) -> Floats:
    """For each place, a weight that falls with how often the opponent has opened on its squares."""
    fired = np.zeros(len(SQUARES))
    for opening in openings:
        fired[[square.index for square in opening[:OPENING_SHOTS]]] += 1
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
