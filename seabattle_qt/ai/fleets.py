"""The whole fleets that agree with a chart, built ship by ship, many at a time.

The hits are explained first, in every way, by *wounded* ships. The *unhurt* ships then go into the water
that is left: in every way if there are few, and otherwise at random, with weights that undo the bias of
placing one ship after another.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng

from seabattle_qt.ai.berths import NOWHERE, Berths, Lottery
from seabattle_qt.ai.counting import possible_places
from seabattle_qt.ai.masks import Floats, Integers, Words, apart, sizes, words_of
from seabattle_qt.ai.placements import placements
from seabattle_qt.core import Chart, Rules
from seabattle_qt.core.square import squares_in

EXPLANATIONS_PER_SAMPLE = 4
_WORTH_PRUNING = 2000
# When there are too many explanations, those that have covered more hits are likelier to be finished.
_PROMISE_PER_HIT = 6.0


class Tally(NamedTuple):
    """The weight of some fleets: all together, and of those with a ship on each place."""

    total: float
    by_place: Floats


@dataclass(frozen=True)
class _Partial:
    """Unfinished fleets, one in each column. ``missing`` has a row for each length afloat."""

    places: Integers
    missing: Integers
    weights: Floats

    def pick(self, columns: Integers) -> "_Partial":
        return _Partial(self.places.take(columns, 1), self.missing.take(columns, 1), self.weights[columns])


class Fleets:
    """A fleet's weight is the product of ``liking``, which is positive, over the places of its ships.

    ``weights`` is that liking on one scale for each length, and zero where no ship afloat could lie. At most
    ``limit`` fleets are kept at once: beyond that, the explanations of the hits are thinned at random.
    """

    def __init__(self, chart: Chart, liking: Floats, limit: int, rng: Generator) -> None:
        self._table = table = placements(chart.rules)
        self._limit = limit
        possible = possible_places(chart)
        unhurt = possible & apart(table.hulls, words_of([chart.hit_mask]))
        afloat = Counter(kind.length for kind in chart.afloat)
        self._lengths = np.array(list(afloat), np.int64)[:, np.newaxis]
        self._berths = [Berths(chart.rules, length, unhurt, liking) for length in afloat]
        self._rows = np.zeros(len(liking), np.int64)
        self.weights = np.zeros(len(liking))
        for row, berths in enumerate(self._berths):
            self._rows[berths.span] = row
            self.weights[berths.span] = liking[berths.span] * possible[berths.span] / berths.scale
        missing = np.array(list(afloat.values()), np.int64)[:, np.newaxis]
        self._wounded, self._thinned = _Partial(np.full((1, 1), NOWHERE), missing, np.ones(1)), False
        for hit in squares_in(chart.hit_mask):
            self._wounded = self._cover(self._wounded, hit.bit)
            if len(self._wounded.weights) > _WORTH_PRUNING:
                self._wounded = self._prune(self._wounded, chart.hit_mask)
            if len(self._wounded.weights) > limit:
                self._wounded, self._thinned = self._thin(self._wounded, chart.hit_mask, rng), True

    def count(self) -> Tally | None:
        """Tally every fleet, unless there are too many."""
        if self._thinned:
            return None
        fleets = self._wounded
        for row, berths in enumerate(self._berths):
            for number in range(fleets.missing[row].max(initial=0)):
                needed = fleets.missing[row] > 0
                room = berths.room(fleets.places) * needed[:, np.newaxis]
                if np.bitwise_count(room).sum() / (number + 1) + np.count_nonzero(~needed) > self._limit:
                    return None
                fits = berths.unpacked(room)
                if number:
                    # Ships of one length go in rising order, and the factor below stands for the others.
                    fits &= np.arange(fits.shape[1]) > (fleets.places[-1] - berths.span.start)[:, np.newaxis]
                parents, chosen = np.divmod(np.flatnonzero(fits), fits.shape[1])
                factors = berths.weights[chosen] * fleets.missing[row, parents]
                fleets = self._grow(
                    fleets, np.flatnonzero(~needed), parents, berths.span.start + chosen, factors
                )
        return Tally(float(fleets.weights.sum()), self._tally(fleets.places, fleets.weights))

    def sample(self, size: int, rng: Generator) -> Tally:
        """An unbiased estimate of `count` from ``size`` fleets. Its total is zero if none was finished."""
        fleets = self._wounded
        if len(fleets.weights) > (most := EXPLANATIONS_PER_SAMPLE * size):
            columns, weight = _resample(fleets.weights, most, rng)
            fleets = replace(fleets.pick(columns), weights=np.full(most, weight))
        wounded, missing = len(fleets.places), fleets.missing
        places, weights, roots = fleets.places, fleets.weights, np.arange(len(fleets.weights))
        last_rows = {}
        for row, berths in enumerate(self._berths):
            for number in reversed(range(missing[row].max(initial=0))):
                needed = missing[row, roots] > number
                lottery = Lottery(berths, berths.room(places))
                parents, weight = _resample(weights * np.where(needed, lottery.totals, 1), size, rng)
                if not weight:
                    return Tally(0, np.zeros(len(self.weights)))
                added = np.where(needed[parents], lottery.draw(parents, rng), NOWHERE)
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

    def _covered(self, fleets: _Partial) -> Words:
        rooms = self._table.rooms.take(fleets.places, 1) * (fleets.places != NOWHERE)
        covered: Words = np.bitwise_or.reduce(rooms, 1)
        return covered

    def _cover(self, fleets: _Partial, hit: int) -> _Partial:
        """Every way to put a ship on this hit, in the fleets that have none there yet."""
        hulls, bit, taken = self._table.hulls, words_of([hit]), self._covered(fleets)
        through = np.flatnonzero(~apart(hulls, bit) & (self.weights > 0))
        ships = fleets.missing[self._rows[through]].T
        fits = apart(taken[:, :, np.newaxis], hulls[:, np.newaxis, through]) & (ships > 0)
        parents, chosen = np.nonzero(fits)
        factors = self.weights[through[chosen]] * ships[parents, chosen]
        return self._grow(fleets, np.flatnonzero(~apart(taken, bit)), parents, through[chosen], factors)

    def _grow(
        self, fleets: _Partial, kept: Integers, parents: Integers, places: Integers, factors: Floats
    ) -> _Partial:
        """The ``kept`` fleets as they are, and each of ``parents`` with one more ship."""
        grown = fleets.pick(np.concatenate([parents, kept]))
        grown.missing[self._rows[places], np.arange(len(places))] -= 1
        grown.weights[: len(places)] *= factors
        added = np.concatenate([places, np.full(len(kept), NOWHERE)])
        return replace(grown, places=np.vstack([grown.places, added]))

    def _prune(self, fleets: _Partial, hits: int) -> _Partial:
        """Drop the fleets whose missing ships are too few or too short for the hits that they leave."""
        hulls = self._table.hulls[:, self.weights > 0]
        left = words_of([hits]) & ~self._covered(fleets)
        can_take = (fleets.missing * (self._lengths - 1)).sum(0) >= sizes(left)
        spare = fleets.missing.sum(0)
        for hit in squares_in(hits):
            # This hit takes a ship. At best, that ship covers every other hit within its reach.
            bit = words_of([hit.bit])
            needs_one = ~apart(left, bit)
            spare -= needs_one
            left &= ~(np.bitwise_or.reduce(hulls[:, ~apart(hulls, bit)], 1, keepdims=True) * needs_one)
        return fleets.pick(np.flatnonzero(can_take & (spare >= 0)))

    def _thin(self, fleets: _Partial, hits: int, rng: Generator) -> _Partial:
        promise = _PROMISE_PER_HIT ** sizes(self._covered(fleets) & words_of([hits]))
        columns, weight = _resample(fleets.weights * promise, self._limit, rng)
        return replace(fleets.pick(columns), weights=weight / promise[columns])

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


def _resample(weights: Floats, size: int, rng: Generator) -> tuple[Integers, float]:
    """``size`` indices, each about as often as its weight deserves, and the weight that each then carries."""
    running = weights.cumsum()
    if not len(running) or not running[-1]:
        return np.empty(0, np.int64), 0.0
    step = float(running[-1]) / size
    return running[:-1].searchsorted((np.arange(size) + rng.random()) * step, "right"), step
