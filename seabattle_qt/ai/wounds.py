"""The ways in which ships afloat can cover the hits of a chart. Each is an unfinished fleet."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai.berths import NOWHERE
from seabattle_qt.ai.masks import Floats, Integers, Words, apart, sizes, words_of
from seabattle_qt.ai.placements import Placements
from seabattle_qt.ai.sampling import resample
from seabattle_qt.core.square import squares_in

_WORTH_PRUNING = 2000
# When there are too many explanations, those that have covered more hits are likelier to be finished.
_PROMISE_PER_HIT = 6.0


@dataclass(frozen=True)
class Unfinished:
    """Fleets, one in each column. ``missing`` has a row for each of ``lengths``, longest first."""

    table: Placements
    lengths: Integers
    missing: Integers
    places: Integers
    weights: Floats

    def __len__(self) -> int:
        return len(self.weights)

    def pick(self, columns: Integers) -> "Unfinished":
        missing, places = self.missing.take(columns, 1), self.places.take(columns, 1)
        return Unfinished(self.table, self.lengths, missing, places, self.weights[columns])

    def grown(self, parents: Integers, places: Integers, weights: Floats, kept: Integers) -> "Unfinished":
        """Each of ``parents`` with a ship on its place, which has that weight, and ``kept`` as they are."""
        grown, new = self.pick(np.concatenate([parents, kept])), np.arange(len(places))
        rows = self.rows_of(places)
        # Any of the missing ships of that length could be the one.
        grown.weights[new] *= weights * grown.missing[rows, new]
        grown.missing[rows, new] -= 1
        added = np.concatenate([places, np.full(len(kept), NOWHERE)])
        return replace(grown, places=np.vstack([grown.places, added]))

    def rows_of(self, places: Integers) -> Integers:
        return (-self.lengths).searchsorted(-self.table.lengths[places])

    def taken(self) -> Words:
        rooms = self.table.rooms.take(self.places, 1) * (self.places != NOWHERE)
        taken: Words = np.bitwise_or.reduce(rooms, 1)
        return taken


def explain(
    hits: int, fleets: Unfinished, weights: Floats, limit: int, rng: Generator
) -> tuple[Unfinished, bool]:
    """Add ships, on places that have ``weights``, until the hits are covered.

    Also says whether these are all the ways. Beyond ``limit`` they are thinned at random, without bias.
    """
    complete = True
    for hit in squares_in(hits):
        fleets = _cover(fleets, hit.bit, weights)
        if len(fleets) > _WORTH_PRUNING:
            fleets = _prune(fleets, hits, fleets.table.hulls[:, weights > 0])
        if len(fleets) > limit:
            promise = _PROMISE_PER_HIT ** sizes(fleets.taken() & words_of([hits]))
            columns, weight = resample(fleets.weights * promise, limit, rng)
            fleets, complete = replace(fleets.pick(columns), weights=weight / promise[columns]), False
    return fleets, complete


def _cover(fleets: Unfinished, hit: int, weights: Floats) -> Unfinished:
    """Every way to put a ship on this hit, in the fleets that have none there yet."""
    hulls, bit, taken = fleets.table.hulls, words_of([hit]), fleets.taken()
    through = np.flatnonzero(~apart(hulls, bit) & (weights > 0))
    spare = fleets.missing[fleets.rows_of(through)].T > 0
    parents, chosen = np.nonzero(apart(taken[:, :, np.newaxis], hulls[:, np.newaxis, through]) & spare)
    places = through[chosen]
    return fleets.grown(parents, places, weights[places], kept=np.flatnonzero(~apart(taken, bit)))


def _prune(fleets: Unfinished, hits: int, hulls: Words) -> Unfinished:
    """Drop the fleets whose missing ships are too few or too short for the hits that they leave."""
    left = words_of([hits]) & ~fleets.taken()
    long_enough = (fleets.missing.T * (fleets.lengths - 1)).sum(1) >= sizes(left)
    spare = fleets.missing.sum(0)
    for hit in squares_in(hits):
        # This hit takes a ship. At best, that ship covers every other hit within its reach.
        bit = words_of([hit.bit])
        needs_one = ~apart(left, bit)
        spare -= needs_one
        left &= ~(np.bitwise_or.reduce(hulls[:, ~apart(hulls, bit)], 1, keepdims=True) * needs_one)
    return fleets.pick(np.flatnonzero(long_enough & (spare >= 0)))
