"""Two ways to hide a fleet better than at random."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai.counting import count_places
from seabattle_qt.ai.masks import Integers, sizes
from seabattle_qt.ai.placements import placements
from seabattle_qt.ai.sampling import draw_layouts, fleet_of
from seabattle_qt.core import Chart, Fleet, Rules, Ship

# The share of a ship's places, least searched first, in which it may hide.
QUIET_SHARE = 0.3
# Comparing more packs the ships tighter, but puts one in the corners so often that a player could learn it.
LAYOUTS_COMPARED = 12


def along_the_edges(rules: Rules, rng: Generator) -> Fleet:
    """Ships longer than the fleet's average lie along an edge, and the rest anywhere."""
    table = placements(rules)
    average = sum(kind.length for kind in rules.ships) / len(rules.ships)
    allowed = np.array([ship.length <= average or _hugs_an_edge(ship, rules) for ship in table.ships])
    choices = [places[allowed[places]] for places in map(table.places_for, rules.ships)]
    return fleet_of(rules, draw_layouts(rules, choices, 1, rng)[0])


def out_of_the_way(rules: Rules, rng: Generator) -> Fleet:
    """Ships lie where a counting shooter looks last, never touch, and share the water that a wreck clears."""
    table = placements(rules)
    exposure = np.bincount(table.owners, count_places(Chart(rules), rules.ships)[table.squares])
    long_ships = [table.places_for(kind) for kind in rules.ships if kind.length > 1]
    quiet = [places[exposure[places] <= np.quantile(exposure[places], QUIET_SHARE)] for places in long_ships]
    settled = _tightest(rules, quiet, rng)
    # To a ship of one square all squares are alike, so these go last, into whatever water is left.
    boats = [table.places_for(kind) for kind in rules.ships if kind.length == 1]
    return fleet_of(rules, _tightest(rules, [*settled[:, np.newaxis], *boats], rng))


def _hugs_an_edge(ship: Ship, rules: Rules) -> bool:
    return (ship.start.column if ship.down else ship.start.row) in (0, rules.size - 1)


def _tightest(rules: Rules, choices: Sequence[Integers], rng: Generator) -> Integers:
    """Of some random layouts, the one whose wrecks would give away the least water."""
    # Even where ships may touch they are kept apart, or the shots round one would find the next.
    layouts = draw_layouts(replace(rules, may_touch=False), choices, LAYOUTS_COMPARED, rng)
    rooms = np.bitwise_or.reduce(placements(rules).rooms[:, layouts], axis=2)
    tightest: Integers = layouts[sizes(rooms).argmin()]
    return tightest
