"""An exact count of the fleets that agree with a chart, taken square by square.

Fleets that leave the same ships to place, and the same squares ahead taken, are finished in the same ways, so
they are carried on as one *state*. The tighter the chart, the fewer the states: this is quick just where
samples are poor.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from seabattle_qt.core import Chart
from seabattle_qt.core.square import squares_in
from seabattle_qt.odds.fleets import FleetCount
from seabattle_qt.odds.masks import Flags, Floats, Integers
from seabattle_qt.odds.places import placements
from seabattle_qt.odds.unhurt import NOWHERE

_STATE_BITS = 63


class _Step(NamedTuple):
    """The ways past one square. Each starts a ship on a place, or `NOWHERE`, and leads to another state."""

    weights_before: Floats
    sources: Integers
    places: Integers
    targets: Integers


def sweep(chart: Chart, weights: Floats, most_states: int) -> FleetCount | None:
    """Count the fleets on the places that have ``weights``, unless some square has too many states."""
    states = _States(chart, weights > 0)
    if not states.fit:
        return None
    # `NOWHERE` indexes the last factor.
    factors, steps = np.append(weights, 1), []
    current, reached = states.first, np.ones(1)
    for square, following in zip(states.squares, [*states.squares[1:], chart.rules.size**2], strict=False):
        sources, places, moved = states.past(current, square, following)
        current, targets = np.unique(moved, return_inverse=True)
        if len(current) > most_states:
            return None
        steps.append(_Step(reached, sources, places, targets))
        reached = _sums(targets, reached[sources] * factors[places], len(current))
    # On the way back, each state learns the weight of all the ways to finish it.
    ahead, by_place = (current == 0).astype(np.float64), np.zeros(len(factors))
    for before, sources, places, targets in reversed(steps):
        onward = factors[places] * ahead[targets]
        by_place += _sums(places - NOWHERE, before[sources] * onward, len(factors))
        ahead = _sums(sources, onward, len(before))
    return FleetCount(float(ahead[0]), by_place[1:])


def _sums(indices: Integers, amounts: Floats, size: int) -> Floats:
    return np.bincount(indices, amounts, size).astype(np.float64, copy=False)


@lru_cache(maxsize=4096)
def _in_reading_order(mask: int, size: int) -> int:
    return sum(1 << square.row * size + square.column for square in squares_in(mask))


class _States:
    """A sweep's states. The low bits count the missing ships by length; the rest flag squares taken ahead.

    Here squares are numbered in reading order, so that a ship's bits lie close together on any sea.
    """

    def __init__(self, chart: Chart, allowed: Flags) -> None:
        table, afloat = placements(chart.rules), Counter(kind.length for kind in chart.afloat)
        size = chart.rules.size
        self._hits = _in_reading_order(chart.hit_mask, size)
        self._count_bits = 0
        units, fields = {}, {}
        for length, count in afloat.items():
            units[length] = 1 << self._count_bits
            self._count_bits += count.bit_length()
            fields[length] = (1 << self._count_bits) - units[length]
        self.first = np.array([sum(units[length] * count for length, count in afloat.items())], np.int64)
        codes = np.arange(1 << self._count_bits)
        missing = {length: (codes & fields[length]) // units[length] for length in afloat}
        self._squares_needed = sum((length * missing[length] for length in afloat), 0 * codes)
        # A ship with every square hit would have sunk.
        self._most_hits = self._squares_needed - sum(missing.values())

        self._starts: list[list[tuple[int, int, int, int, int]]] = [[] for _ in range(size**2)]
        self._usable = [self._hits] * (size**2 + 1)
        reach = 0
        for place in np.flatnonzero(allowed).tolist():
            ship = table.ships[place]
            start = ship.start.row * size + ship.start.column
            masks = [_in_reading_order(mask, size) for mask in (ship.mask, chart.rules.room_taken(ship.mask))]
            hull, room = (mask >> start << self._count_bits for mask in masks)
            self._starts[start].append((place, hull, room, fields[ship.length], units[ship.length]))
            self._usable[start] |= masks[0]
            reach |= room
        for square in reversed(range(size**2)):
            self._usable[square] |= self._usable[square + 1]
        self.squares = [square for square in range(size**2) if self._usable[0] >> square & 1]
        # A long ship on a wide sea reaches too far for a state to hold.
        self.fit = reach.bit_length() <= _STATE_BITS

    def past(self, states: Integers, square: int, following: int) -> tuple[Integers, Integers, Integers]:
        """The ways on to the ``following`` square: from which state, by which place, and to what state."""
        # No ship starts here, which will do for a hit only if an earlier ship lies on it.
        is_hit = self._hits >> square & 1
        idle = np.flatnonzero(states >> self._count_bits & 1) if is_hit else np.arange(len(states))
        sources, places, moved = [idle], [NOWHERE], [states[idle]]
        for place, hull, room, field, unit in self._starts[square]:
            fitting = np.flatnonzero((states & hull == 0) & (states & field != 0))
            sources.append(fitting)
            places.append(place)
            moved.append((states[fitting] | room) - unit)
        after, viable = self._seen_from(np.concatenate(moved), square, following)
        by_way = np.repeat(places, [len(part) for part in sources])
        return np.concatenate(sources)[viable], by_way[viable], after[viable]

    def _seen_from(self, states: Integers, square: int, following: int) -> tuple[Integers, Flags]:
        """The same states at a later square, and whether their missing ships suit what is left."""
        usable, hits = self._usable[following] >> following, self._hits >> following
        in_reach = (1 << _STATE_BITS) - 1
        counts = states & (1 << self._count_bits) - 1
        # States that differ only on squares which no later ship can use are the same.
        taken = states >> self._count_bits >> following - square & (usable & in_reach)
        viable = self._squares_needed[counts] + np.bitwise_count(taken) <= usable.bit_count()
        if hits:
            viable &= (
                self._most_hits[counts] + np.bitwise_count(taken & (hits & in_reach)) >= hits.bit_count()
            )
        return taken << self._count_bits | counts, viable
