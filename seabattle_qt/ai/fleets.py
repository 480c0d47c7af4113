"""The whole fleets that agree with a chart, built ship by ship, many at a time.

The hits are explained first, in every way, by *wounded* ships. The *unhurt* ships then go into the water
that is left: in every way if there are few, and otherwise at random, with weights that undo the bias of
placing one ship after another.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from seabattle_qt.ai.counting import possible_places
from seabattle_qt.ai.masks import Flags, Floats, Integers, apart, sizes, words_of
from seabattle_qt.ai.placements import placements
from seabattle_qt.core import Chart, Rules
from seabattle_qt.core.square import squares_in

Packed = NDArray[np.uint8]

# The place of a ship that a fleet does not need. It indexes the last row of each table, which fits anything.
_NOWHERE = -1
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


class _Length(NamedTuple):
    """The places of one length, from ``first`` on. Only ``unhurt`` ones have weights; these add up to 1."""

    first: int
    unhurt: Packed
    weights: Floats
    alike: bool
    fits_beside: Packed

    def room(self, places: Integers) -> Packed:
        """For each column of ``places``, a row of bits: where an unhurt ship of this length still fits."""
        room: Packed = np.bitwise_and.reduce(self.fits_beside.take(places, 0), 0) & self.unhurt
        return room


class Fleets:
    """A fleet's weight is the product of ``liking``, which is positive, over the places of its ships."""

    def __init__(self, chart: Chart, liking: Floats) -> None:
        self._table = table = placements(chart.rules)
        self._hits = chart.hit_mask
        possible = possible_places(chart)
        unhurt = possible & apart(table.hulls, words_of([chart.hit_mask]))
        afloat = [kind.length for kind in chart.afloat]
        lengths = sorted(set(afloat), reverse=True)
        self._counts = np.array([[afloat.count(length)] for length in lengths], np.int64)
        self._rows = np.zeros(len(liking), np.int64)
        self._weights = np.zeros(len(liking))
        self._lengths = []
        for row, length in enumerate(lengths):
            span, fits_beside = _fits_beside(chart.rules, length)
            choices = liking[span][unhurt[span]]
            # With this scale an unfinished fleet weighs about as much as all its completions together.
            scale = choices.sum() if len(choices) else 1e-6 * liking[span].min()
            self._rows[span] = row
            self._weights[span] = weights = liking[span] * possible[span] / scale
            alike = bool((choices == choices[:1]).all())
            self._lengths.append(
                _Length(span.start, np.packbits(unhurt[span]), weights * unhurt[span], alike, fits_beside)
            )

    def count(self, limit: int) -> Tally | None:
        """Tally every fleet, unless more than ``limit`` would have to be held at once."""
        fleets = self._start()
        for hit in squares_in(self._hits):
            fleets = self._cover(fleets, hit.bit)
            if len(fleets.weights) > limit:
                return None
        for row, length in enumerate(self._lengths):
            for number in range(fleets.missing[row].max(initial=0)):
                needed = fleets.missing[row] > 0
                fits = _unpacked(length.room(fleets.places), length) & needed[:, np.newaxis]
                if number:
                    # Ships of one length go in rising order, and the factor below stands for the others.
                    fits &= np.arange(fits.shape[1]) > (fleets.places[-1] - length.first)[:, np.newaxis]
                if np.count_nonzero(fits) + np.count_nonzero(~needed) > limit:
                    return None
                parents, chosen = np.nonzero(fits)
                factors = length.weights[chosen] * fleets.missing[row, parents]
                fleets = self._grow(fleets, np.flatnonzero(~needed), parents, length.first + chosen, factors)
        return Tally(float(fleets.weights.sum()), self._tally(fleets.places, fleets.weights))

    def sample(self, size: int, rng: Generator) -> Tally:
        """An unbiased estimate of `count` from ``size`` fleets. Its total is zero if none was finished."""
        fleets = self._start()
        for hit in squares_in(self._hits):
            fleets = self._thin(self._cover(fleets, hit.bit), 4 * size, rng)
        wounded, missing = len(fleets.places), fleets.missing
        places, weights, roots = fleets.places, fleets.weights, np.arange(len(fleets.weights))
        last_rows = {}
        for row, length in enumerate(self._lengths):
            for number in reversed(range(missing[row].max(initial=0))):
                needed = missing[row, roots] > number
                parents, weights, chosen = _draw(length, places, weights, needed, size, rng)
                places, roots = np.vstack([places.take(parents, 1), chosen]), roots[parents]
                last_rows[row] = len(places) - 1
        by_place = self._tally(places[:wounded], weights)
        # Counting every place that the rest of its fleet leaves to a ship is far steadier than counting
        # the one that was drawn. One ship stands for all the unhurt ones of its length.
        for row, last in last_rows.items():
            length, others = self._lengths[row], places.copy()
            others[last] = _NOWHERE
            fits = _unpacked(length.room(others), length).astype(np.float32)
            room = np.einsum("fp,p->f", fits, length.weights.astype(np.float32))
            shares = missing[row, roots] / np.where(room > 0, room, 1)
            # Every draw leaves all fleets with the same weight.
            counted = np.einsum("fp,f->p", fits, shares.astype(np.float32)) * length.weights
            by_place[length.first : length.first + len(counted)] += counted * weights.sum() / size
        return Tally(float(weights.sum()), by_place)

    def _start(self) -> _Partial:
        return _Partial(np.full((1, 1), _NOWHERE), self._counts, np.ones(1))

    def _covered(self, fleets: _Partial) -> NDArray[np.uint64]:
        rooms = self._table.rooms.take(fleets.places, 1) * (fleets.places != _NOWHERE)
        covered: NDArray[np.uint64] = np.bitwise_or.reduce(rooms, 1)
        return covered

    def _cover(self, fleets: _Partial, hit: int) -> _Partial:
        """Every way to put a ship on this hit, in the fleets that have none there yet."""
        hulls, bit, taken = self._table.hulls, words_of([hit]), self._covered(fleets)
        through = np.flatnonzero(~apart(hulls, bit) & (self._weights > 0))
        ships = fleets.missing[self._rows[through]].T
        fits = apart(taken[:, :, np.newaxis], hulls[:, np.newaxis, through]) & (ships > 0)
        parents, chosen = np.nonzero(fits)
        factors = self._weights[through[chosen]] * ships[parents, chosen]
        return self._grow(fleets, np.flatnonzero(~apart(taken, bit)), parents, through[chosen], factors)

    def _grow(
        self, fleets: _Partial, kept: Integers, parents: Integers, places: Integers, factors: Floats
    ) -> _Partial:
        """The ``kept`` fleets as they are, and each of ``parents`` with one more ship."""
        grown = fleets.pick(np.concatenate([parents, kept]))
        grown.missing[self._rows[places], np.arange(len(places))] -= 1
        grown.weights[: len(places)] *= factors
        added = np.concatenate([places, np.full(len(kept), _NOWHERE)])
        return replace(grown, places=np.vstack([grown.places, added]))

    def _thin(self, fleets: _Partial, size: int, rng: Generator) -> _Partial:
        if len(fleets.weights) <= size:
            return fleets
        promise = _PROMISE_PER_HIT ** sizes(self._covered(fleets) & words_of([self._hits]))
        columns, weight = _resample(fleets.weights * promise, size, rng)
        return replace(fleets.pick(columns), weights=weight / promise[columns])

    def _tally(self, places: Integers, weights: Floats) -> Floats:
        counts = np.bincount(places.ravel() - _NOWHERE, np.tile(weights, len(places)), len(self._weights) + 1)
        return counts[1:].astype(np.float64)


def _draw(
    length: _Length, places: Integers, weights: Floats, needed: Flags, size: int, rng: Generator
) -> tuple[Integers, Floats, Integers]:
    """Resample the fleets by the room that they leave, and add a ship to those that need one."""
    room = length.room(places)
    counts = np.bitwise_count(room).sum(1, dtype=np.int64)
    ends = counts.cumsum()
    width = 8 * room.shape[1]
    free = np.flatnonzero(np.unpackbits(room).view(np.bool_))
    if length.alike:
        totals = counts * length.weights.max()
    else:
        running = np.concatenate([[0], length.weights[free - free // width * width].cumsum()])
        totals = running[ends] - running[ends - counts]
    parents, weight = _resample(weights * np.where(needed, totals, 1), size, rng)
    if not len(free):
        return parents, np.full(len(parents), weight), np.full(len(parents), _NOWHERE)
    # Evenly spread fractions use each place about as often as it deserves.
    fractions = (rng.permutation(len(parents)) + rng.random()) / size
    starts = (ends - counts)[parents]
    if length.alike:
        picks = starts + (fractions * counts[parents]).astype(np.int64)
    else:
        picks = running.searchsorted(running[starts] + fractions * totals[parents], "right") - 1
    chosen = length.first + free[np.minimum(picks, ends[parents] - 1)] % width
    return parents, np.full(len(parents), weight), np.where(needed[parents], chosen, _NOWHERE)


def _resample(weights: Floats, size: int, rng: Generator) -> tuple[Integers, float]:
    """``size`` indices, each about as often as its weight deserves, and the weight that each then carries."""
    running = weights.cumsum()
    if not len(running) or not running[-1]:
        return np.empty(0, np.int64), 0.0
    step = float(running[-1]) / size
    return running[:-1].searchsorted((np.arange(size) + rng.random()) * step, "right"), step


def _unpacked(room: Packed, length: _Length) -> Flags:
    return np.unpackbits(room, 1, count=len(length.weights)).view(np.bool_)


@cache
def _fits_beside(rules: Rules, length: int) -> tuple[slice, Packed]:
    """The places of this length, and for each place of any length a row of bits: which of them it allows."""
    table = placements(rules)
    span = slice(*map(int, table.lengths.searchsorted([length, length + 1])))
    rooms = np.hstack([table.rooms, words_of([0])])
    return span, np.packbits(apart(rooms[:, :, np.newaxis], table.hulls[:, np.newaxis, span]), 1)
