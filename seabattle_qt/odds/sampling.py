"""Random layouts, drawn in bulk.

Every ship is drawn on its own, and a layout with any clash is thrown away whole. That leaves all legal
layouts equally likely, which placing each ship in the room left by the others would not. A crowded sea
seldom gives a layout that way, so there copies of the layouts that are still legal replace those thrown away.
That comes very close to equal chances.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from seabattle_qt.core import Fleet, RuleError, Rules
from seabattle_qt.odds.masks import Integers, apart
from seabattle_qt.odds.places import Placements, placements

_BATCH = 4096
# A sea counts as crowded once it has used up these batches, and two more for each layout. Classic needs one.
_SPARE_BATCHES = 20
_MOST_CROWDED_BATCHES = 100


class NoRoomError(RuleError):
    """Ships for which no legal layout was found."""


def random_fleet(rules: Rules, rng: Generator) -> Fleet:
    """Any legal fleet, with equal chances: exactly, or very nearly on a crowded sea."""
    choices = [placements(rules).places_for(kind) for kind in rules.ships]
    return fleet_of(rules, draw_layouts(rules, choices, 1, rng)[0])


def draw_layouts(rules: Rules, choices: Sequence[Integers], count: int, rng: Generator) -> Integers:
    """``count`` legal layouts, each a row that takes one place from each of ``choices``."""
    layouts = np.empty((0, len(choices)), np.int64)
    if all(places.size for places in choices):
        table, batches = placements(rules), 0
        while len(layouts) < count and batches < _SPARE_BATCHES + 2 * len(layouts):
            layouts = np.concatenate([layouts, _legal_in_a_batch(table, choices, rng, refill=False)])
            batches += 1
        for _ in range(_MOST_CROWDED_BATCHES):
            if len(layouts) >= count:
                break
            found = _legal_in_a_batch(table, choices, rng, refill=True)
            layouts = np.concatenate([layouts, rng.permutation(found)])
        if len(layouts):
            return np.resize(layouts, (count, len(choices)))
    raise NoRoomError(f"no room was found for these ships on a sea of {rules.size} × {rules.size}")


def fleet_of(rules: Rules, layout: Integers) -> Fleet:
    nameless = (placements(rules).ships[place] for place in layout)
    named = (replace(ship, name=kind.name) for ship, kind in zip(nameless, rules.ships, strict=True))
    return Fleet(rules, tuple(named))


def _legal_in_a_batch(
    table: Placements, choices: Sequence[Integers], rng: Generator, *, refill: bool
) -> Integers:
    layouts = np.empty((_BATCH, len(choices)), np.int64)
    legal = np.arange(_BATCH)
    taken = np.zeros((len(table.hulls), _BATCH), np.uint64)
    for slot, places in enumerate(choices):
        if refill and len(legal):
            copies = np.resize(rng.permutation(len(legal)), _BATCH)
            layouts, legal, taken = layouts[legal[copies]], np.arange(_BATCH), taken.take(copies, axis=1)
        drawn = rng.choice(places, len(legal))
        fits = np.flatnonzero(apart(table.hulls.take(drawn, axis=1), taken))
        legal, drawn = legal[fits], drawn[fits]
        layouts[legal, slot] = drawn
        taken = taken.take(fits, axis=1) | table.rooms.take(drawn, axis=1)
    return layouts[legal]
