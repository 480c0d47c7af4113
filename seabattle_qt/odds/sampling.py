"""Random layouts, drawn in bulk.

Every ship is drawn on its own, and a layout with any clash is thrown away whole. That leaves all legal
layouts equally likely, which placing each ship in the room left by the others would not.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from seabattle_qt.core import Fleet, RuleError, Rules
from seabattle_qt.odds.masks import Integers, apart
from seabattle_qt.odds.places import Placements, placements

_BATCH = 4096
# Classic needs one or two batches. The limit is for home-made rules whose ships do not fit their sea.
_MOST_BATCHES = 1000


class NoRoomError(RuleError):
    """Ships for which no legal layout was found."""


def random_fleet(rules: Rules, rng: Generator) -> Fleet:
    """A fleet of which every legal one is equally likely."""
    choices = [placements(rules).places_for(kind) for kind in rules.ships]
    return fleet_of(rules, draw_layouts(rules, choices, 1, rng)[0])


def draw_layouts(rules: Rules, choices: Sequence[Integers], count: int, rng: Generator) -> Integers:
    """``count`` legal layouts, each a row that takes one place from each of ``choices``."""
    layouts = np.empty((0, len(choices)), np.int64)
    if all(places.size for places in choices):
        for _ in range(_MOST_BATCHES):
            layouts = np.concatenate([layouts, _legal_in_a_batch(placements(rules), choices, rng)])
            if len(layouts) >= count:
                return layouts[:count]
    raise NoRoomError(f"no room was found for these ships on a sea of {rules.size} × {rules.size}")


def fleet_of(rules: Rules, layout: Integers) -> Fleet:
    nameless = (placements(rules).ships[place] for place in layout)
    named = (replace(ship, name=kind.name) for ship, kind in zip(nameless, rules.ships, strict=True))
    return Fleet(rules, tuple(named))


def _legal_in_a_batch(table: Placements, choices: Sequence[Integers], rng: Generator) -> Integers:
    layouts = np.empty((_BATCH, len(choices)), np.int64)
    legal = np.arange(_BATCH)
    taken = np.zeros((2, _BATCH), np.uint64)
    for slot, places in enumerate(choices):
        drawn = rng.choice(places, len(legal))
        fits = np.flatnonzero(apart(table.hulls.take(drawn, axis=1), taken))
        legal, drawn = legal[fits], drawn[fits]
        layouts[legal, slot] = drawn
        taken = taken.take(fits, axis=1) | table.rooms.take(drawn, axis=1)
    return layouts[legal]
