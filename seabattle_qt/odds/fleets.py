"""The whole fleets that agree with a chart, built ship by ship, many at a time.

The hits are covered first, in every way, by *wounded* ships. The *unhurt* ships then go into the water
that is left: in every way if there are few, and otherwise at random, with weights that undo the bias of
placing one ship after another.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from seabattle_qt.core import Chart
from seabattle_qt.odds.counting import possible_places
from seabattle_qt.odds.masks import Floats, Integers, apart, words_of
from seabattle_qt.odds.places import placements
from seabattle_qt.odds.unhurt import NOWHERE, UnhurtPlaces
from seabattle_qt.odds.weighted_choice import resample
from seabattle_qt.odds.wounded import PartialFleets, cover_hits

# For each fleet in it, a sample starts from at most this many ways to cover the hits.
STARTS_PER_SAMPLE = 4


class FleetCount(NamedTuple):
    """A count of fleets, each by its weight: all together, and those with a ship on each place."""

    total: float
    by_place: Floats


class Fleets:
    """The fleets that agree with a chart. Each weighs the product of the positive ``weights`` of its places.

    ``scaled`` is those weights on one scale for each length, and zero where no ship afloat could lie. At most
    ``limit`` fleets are kept at once: beyond that, the ways to cover the hits are thinned at random.
    """

    def __init__(self, chart: Chart, weights: Floats, limit: int, rng: Generator) -> None:
        table, possible = placements(chart.rules), possible_places(chart)
        off_the_hits = possible & apart(table.hulls, words_of([chart.hit_mask]))
        afloat = Counter(kind.length for kind in chart.afloat)
        self._limit = limit
        self._unhurt = [UnhurtPlaces(chart.rules, length, off_the_hits, weights) for length in afloat]
        self.scaled = np.zeros(len(weights))
        for unhurt in self._unhurt:
            self.scaled[unhurt.span] = weights[unhurt.span] * possible[unhurt.span] / unhurt.scale
        lengths, counts = (np.array(list(part), np.int64) for part in (afloat.keys(), afloat.values()))
        empty = PartialFleets(table, lengths, counts[:, np.newaxis], np.full((1, 1), NOWHERE), np.ones(1))
        self._wounded, self._complete = cover_hits(chart.hit_mask, empty, self.scaled, limit, rng)

    def count(self) -> FleetCount | None:
        """Count every fleet, unless there are too many."""
        if not self._complete:
            return None
        fleets = self._wounded
        for row, unhurt in enumerate(self._unhurt):
            for number in range(fleets.missing[row].max(initial=0)):
                needed = fleets.missing[row] > 0
                free = unhurt.free(fleets.places) * needed[:, np.newaxis]
                # Each set of ships of one length is reached from every one of its members.
                if np.bitwise_count(free).sum() / (number + 1) + np.count_nonzero(~needed) > self._limit:
                    return None
                fits = unhurt.unpacked(free)
                if number:
                    # Ships of one length go in rising order; their weight stands for the other orders.
                    fits &= np.arange(fits.shape[1]) > (fleets.places[-1] - unhurt.span.start)[:, np.newaxis]
                parents, chosen = np.divmod(np.flatnonzero(fits), fits.shape[1])
                places, kept = unhurt.span.start + chosen, np.flatnonzero(~needed)
                fleets = fleets.grown(parents, places, unhurt.weights[chosen], kept)
        return FleetCount(float(fleets.weights.sum()), self._by_place(fleets.places, fleets.weights))

    def sample(self, size: int, rng: Generator) -> FleetCount:
        """An unbiased estimate of `count` from ``size`` fleets. Its total is zero if none was finished."""
        fleets = self._wounded
        if len(fleets) > (most := STARTS_PER_SAMPLE * size):
            columns, weight = resample(fleets.weights, most, rng)
            fleets = replace(fleets.pick(columns), weights=np.full(most, weight))
        wounded, missing = len(fleets.places), fleets.missing
        places, weights, roots = fleets.places, fleets.weights, np.arange(len(fleets))
        last_rows = {}
        for row, unhurt in enumerate(self._unhurt):
            for number in reversed(range(missing[row].max(initial=0))):
                needed = missing[row, roots] > number
                choice = unhurt.choice(unhurt.free(places))
                parents, weight = resample(weights * np.where(needed, choice.totals, 1), size, rng)
                if not weight:
                    return FleetCount(0, np.zeros(len(self.scaled)))
                added = np.full(size, NOWHERE)
                if choice.totals.any():
                    # Evenly spread fractions use each place about as often as it deserves.
                    fractions = (rng.permutation(size) + rng.random()) / size
                    # A fleet that needs no such ship may have no room for one.
                    drawing = needed[parents]
                    added[drawing] = unhurt.span.start + choice.draw(parents[drawing], fractions[drawing])
                places = np.concatenate([places.take(parents, 1), added[np.newaxis]])
                weights, roots = np.full(size, weight), roots[parents]
                last_rows[row] = len(places) - 1
        by_place = self._by_place(places[:wounded], weights)
        # Counting every place that the rest of its fleet leaves to a ship is far steadier than counting
        # the one that was drawn. One ship stands for all the unhurt ones of its length.
        for row, last in last_rows.items():
            unhurt, others = self._unhurt[row], places.copy()
            others[last] = NOWHERE
            by_place[unhurt.span] += unhurt.spread(unhurt.free(others), weights * missing[row, roots])
        return FleetCount(float(weights.sum()), by_place)

    def _by_place(self, places: Integers, weights: Floats) -> Floats:
        counts = np.bincount(places.ravel() - NOWHERE, np.tile(weights, len(places)), len(self.scaled) + 1)
        return counts[1:].astype(np.float64)
