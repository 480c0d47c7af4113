"""The ways in which ships afloat can cover the hits of a chart. Each is a partial fleet."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from seabattle_qt.core.square import squares_in
from seabattle_qt.odds.masks import Floats, Integers, Words, apart, sizes
from seabattle_qt.odds.places import Placements
from seabattle_qt.odds.unhurt import NOWHERE
from seabattle_qt.odds.weighted_choice import resample

_WORTH_PRUNING = 2000
# When there are too many fleets, those that have covered more hits are likelier to be finished.
_PRIORITY_PER_HIT = 6.0


@dataclass(frozen=True)
class PartialFleets:
    """Partial fleets, one to a column. ``missing`` counts the ships yet to place of each of ``lengths``."""

    table: Placements
    lengths: Integers
    missing: Integers
    places: Integers
    weights: Floats

    def __len__(self) -> int:
        return len(self.weights)

    def pick(self, columns: Integers) -> "PartialFleets":
        missing, places = self.missing.take(columns, 1), self.places.take(columns, 1)
        return PartialFleets(self.table, self.lengths, missing, places, self.weights[columns])

    def grown(self, parents: Integers, places: Integers, weights: Floats, kept: Integers) -> "PartialFleets":
        """Each of ``parents`` with a ship on its place, which has that weight, and ``kept`` as they are."""
        grown, new = self.pick(np.concatenate([parents, kept])), np.arange(len(places))
        rows = self.rows_of(places)
        # Any of the missing ships of that length could be the one.
        grown.weights[new] *= weights * grown.missing[rows, new]
        grown.missing[rows, new] -= 1
        added = np.concatenate([places, np.full(len(kept), NOWHERE)])
        places = np.concatenate([grown.places, added[np.newaxis]])
        return PartialFleets(self.table, self.lengths, grown.missing, places, grown.weights)

    def rows_of(self, places: Integers) -> Integers:
        """The row of ``missing`` for each place. ``lengths`` runs from longest to shortest."""
        return (-self.lengths).searchsorted(-self.table.lengths[places])

    def taken(self) -> Words:
        rooms = self.table.rooms.take(self.places, 1) * (self.places != NOWHERE)
        taken: Words = np.bitwise_or.reduce(rooms, 1)
        return taken


def cover_hits(
    hits: int, fleets: PartialFleets, weights: Floats, limit: int, rng: Generator
) -> tuple[PartialFleets, bool]:
    """Add ships, on places that have ``weights``, until the hits are covered.

    Also says whether these are all the ways. Beyond ``limit`` they are thinned at random, without bias.
    """
    complete = True
    for hit in squares_in(hits):
        fleets = _cover_hit(fleets, hit.bit, weights)
        if len(fleets) > _WORTH_PRUNING:
            fleets = _prune(fleets, hits, fleets.table.hulls[:, weights > 0])
        if len(fleets) > limit:
            priority = _PRIORITY_PER_HIT ** sizes(fleets.taken() & fleets.table.column(hits))
            columns, weight = resample(fleets.weights * priority, limit, rng)
            fleets, complete = replace(fleets.pick(columns), weights=weight / priority[columns]), False
    return fleets, complete


def _cover_hit(fleets: PartialFleets, hit: int, weights: Floats) -> PartialFleets:
    """Every way to put a ship on this hit, in the fleets that have none there yet."""
    hulls, bit, taken = fleets.table.hulls, fleets.table.column(hit), fleets.taken()
    through = np.flatnonzero(~apart(hulls, bit) & (weights > 0))
    spare = fleets.missing[fleets.rows_of(through)].T > 0
    parents, chosen = np.nonzero(apart(taken[:, :, np.newaxis], hulls[:, np.newaxis, through]) & spare)
    places = through[chosen]
    return fleets.grown(parents, places, weights[places], kept=np.flatnonzero(~apart(taken, bit)))


def _prune(fleets: PartialFleets, hits: int, hulls: Words) -> PartialFleets:
    """Drop the fleets whose missing ships are too few or too short for the hits that they leave."""
    left = fleets.table.column(hits) & ~fleets.taken()
    long_enough = (fleets.missing.T * (fleets.lengths - 1)).sum(1) >= sizes(left)
    spare = fleets.missing.sum(0)
    for hit in squares_in(hits):
        # This hit takes a ship. At best, that ship covers every other hit within its reach.
        bit = fleets.table.column(hit.bit)
        needs_one = ~apart(left, bit)
        spare -= needs_one
        left &= ~(np.bitwise_or.reduce(hulls[:, ~apart(hulls, bit)], 1, keepdims=True) * needs_one)
    return fleets.pick(np.flatnonzero(long_enough & (spare >= 0)))
