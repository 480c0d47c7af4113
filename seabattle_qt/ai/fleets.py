"""The whole fleets that agree with a chart, built ship by ship, many at a time.

The hits are explained first, in every way, by *wounded* ships. The *unhurt* ships then go into the water
that is left: in every way if there are few, and otherwise at random, with weights that undo the bias of
placing one ship after another.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng

from seabattle_qt.ai.berths import NOWHERE, Berths
from seabattle_qt.ai.counting import possible_places
from seabattle_qt.ai.masks import Floats, Integers, apart, words_of
from seabattle_qt.ai.placements import placements
from seabattle_qt.ai.sampling import resample
from seabattle_qt.ai.wounds import Unfinished, explain
from seabattle_qt.core import Chart, Rules

# A sample starts from at most this many explanations of the hits for each fleet in it.
EXPLANATIONS_PER_SAMPLE = 4


class Tally(NamedTuple):
    """The weight of some fleets: all together, and of those with a ship on each place."""

    total: float
    by_place: Floats


class Fleets:
    """A fleet's weight is the product of ``liking``, which is positive, over the places of its ships.

    ``weights`` is that liking on one scale for each length, and zero where no ship afloat could lie. At most
    ``limit`` fleets are kept at once: beyond that, the explanations of the hits are thinned at random.
    """

    def __init__(self, chart: Chart, liking: Floats, limit: int, rng: Generator) -> None:
        table, possible = placements(chart.rules), possible_places(chart)
        unhurt = possible & apart(table.hulls, words_of([chart.hit_mask]))
        afloat = Counter(kind.length for kind in chart.afloat)
        self._limit = limit
        self._berths = [Berths(chart.rules, length, unhurt, liking) for length in afloat]
        self.weights = np.zeros(len(liking))
        for berths in self._berths:
            self.weights[berths.span] = liking[berths.span] * possible[berths.span] / berths.scale
        lengths, counts = (np.array(list(part), np.int64) for part in (afloat.keys(), afloat.values()))
        empty = Unfinished(table, lengths, counts[:, np.newaxis], np.full((1, 1), NOWHERE), np.ones(1))
        self._wounded, self._complete = explain(chart.hit_mask, empty, self.weights, limit, rng)

    def count(self) -> Tally | None:
        """Tally every fleet, unless there are too many."""
        if not self._complete:
            return None
        fleets = self._wounded
        for row, berths in enumerate(self._berths):
            for number in range(fleets.missing[row].max(initial=0)):
                needed = fleets.missing[row] > 0
                room = berths.room(fleets.places) * needed[:, np.newaxis]
                # Each set of ships of one length is reached from every one of its members.
                if np.bitwise_count(room).sum() / (number + 1) + np.count_nonzero(~needed) > self._limit:
                    return None
                fits = berths.unpacked(room)
                if number:
                    # Ships of one length go in rising order; their weight stands for the other orders.
                    fits &= np.arange(fits.shape[1]) > (fleets.places[-1] - berths.span.start)[:, np.newaxis]
                parents, chosen = np.divmod(np.flatnonzero(fits), fits.shape[1])
                places, kept = berths.span.start + chosen, np.flatnonzero(~needed)
                fleets = fleets.grown(parents, places, berths.weights[chosen], kept)
        return Tally(float(fleets.weights.sum()), self._tally(fleets.places, fleets.weights))

    def sample(self, size: int, rng: Generator) -> Tally:
        """An unbiased estimate of `count` from ``size`` fleets. Its total is zero if none was finished."""
        fleets = self._wounded
        if len(fleets) > (most := EXPLANATIONS_PER_SAMPLE * size):
            columns, weight = resample(fleets.weights, most, rng)
            fleets = replace(fleets.pick(columns), weights=np.full(most, weight))
        wounded, missing = len(fleets.places), fleets.missing
        places, weights, roots = fleets.places, fleets.weights, np.arange(len(fleets))
        last_rows = {}
        for row, berths in enumerate(self._berths):
            for number in reversed(range(missing[row].max(initial=0))):
                needed = missing[row, roots] > number
                lottery = berths.lottery(berths.room(places))
                parents, weight = resample(weights * np.where(needed, lottery.totals, 1), size, rng)
                if not weight:
                    return Tally(0, np.zeros(len(self.weights)))
                added = np.full(size, NOWHERE)
                if lottery.totals.any():
                    # Evenly spread fractions use each place about as often as it deserves.
                    fractions = (rng.permutation(size) + rng.random()) / size
                    # A fleet that needs no such ship may have no room for one.
                    drawing = needed[parents]
                    added[drawing] = berths.span.start + lottery.draw(parents[drawing], fractions[drawing])
                places = np.concatenate([places.take(parents, 1), added[np.newaxis]])
                weights, roots = np.full(size, weight), roots[parents]
                last_rows[row] = len(places) - 1
        by_place = self._tally(places[:wounded], weights)
        # Counting every place that the rest of its fleet leaves to a ship is far steadier than counting
        # the one that was drawn. One ship stands for all the unhurt ones of its length.
        for row, last in last_rows.items():
            berths, others = self._berths[row], places.copy()
            others[last] = NOWHERE
            by_place[berths.span] += berths.spread(berths.room(others), weights * missing[row, roots])
        return Tally(float(weights.sum()), by_place)

    def _tally(self, places: Integers, weights: Floats) -> Floats:
        counts = np.bincount(places.ravel() - NOWHERE, np.tile(weights, len(places)), len(self.weights) + 1)
        return counts[1:].astype(np.float64)


@cache
def usual_use(rules: Rules) -> Floats:
    """How often a random fleet uses each place. Ships that may not touch lean to the rim by chance alone."""
    plain, size, rng = np.ones(len(placements(rules).ships)), 2000, default_rng(0)
    tally = Fleets(Chart(rules), plain, size, rng).sample(size, rng)
    # The floor is for crowded home-made seas, on which the samples can miss a place.
    return np.maximum(tally.by_place / (tally.total or 1), 1e-4)
