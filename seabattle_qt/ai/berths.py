"""Where one more unhurt ship fits, in many unfinished fleets at once."""

from functools import cache

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai.masks import Flags, Floats, Integers, Words, apart, words_of
from seabattle_qt.ai.placements import placements
from seabattle_qt.core import Rules

# The place of a ship that a fleet does not need. It indexes a last row of the tables, which bars nothing.
NOWHERE = -1

# A ship has at most 180 places, and numpy copies rows of four words faster than rows of three.
_ROW_BITS = 256


class Berths:
    """The places of one length that ``unhurt`` allows. Their ``weights`` are ``liking`` over ``scale``.

    A fleet's *room* is a row of bits, one for each of these places, set if the fleet leaves it free.
    """

    def __init__(self, rules: Rules, length: int, unhurt: Flags, liking: Floats) -> None:
        self.span, self._room_beside = _room_beside(rules, length)
        self._unhurt = _packed(unhurt[self.span])
        liked = liking[self.span] * unhurt[self.span]
        # With weights that add up to 1, an unfinished fleet weighs about as much as all its completions.
        self.scale = float(liked.sum() or 1e-6 * liking[self.span].min())
        self.weights: Floats = liked / self.scale
        self.alike = bool((liking[self.span] == liking[self.span.start]).all())

    def room(self, places: Integers) -> Words:
        """A row for each column of ``places``."""
        room: Words = np.bitwise_and.reduce(self._room_beside.take(places, 0), 0) & self._unhurt
        return room

    def unpacked(self, room: Words) -> Flags:
        return np.unpackbits(room.view(np.uint8), 1, count=len(self.weights)).view(np.bool_)

    def spread(self, room: Words, amounts: Floats) -> Floats:
        """Share out each row's amount among its places, by weight, and add up the rows."""
        free = self.unpacked(room).astype(np.float32)
        # Not matrix products, which would wake BLAS's threads.
        totals = np.einsum("fp,p->f", free, self.weights.astype(np.float32))
        shares = (amounts / np.where(totals > 0, totals, 1)).astype(np.float32)
        spread: Floats = np.einsum("fp,f->p", free, shares) * self.weights
        return spread


class Lottery:
    """Draws places from rows of room, by weight. ``totals`` holds the weight of each row."""

    def __init__(self, berths: Berths, room: Words) -> None:
        self._berths = berths
        self._counts = np.einsum("fw->f", np.bitwise_count(room).astype(np.int64))
        self._starts = self._counts.cumsum() - self._counts
        self._free = berths.unpacked(room).ravel().nonzero()[0]
        if berths.alike:
            self.totals: Floats = self._counts * berths.weights.max()
        else:
            self._running = np.zeros(len(self._free) + 1)
            np.tile(berths.weights, len(room)).take(self._free).cumsum(out=self._running[1:])
            self.totals = self._running[self._starts + self._counts] - self._running[self._starts]

    def draw(self, rows: Integers, rng: Generator) -> Integers:
        """A place for each of these rows. That of a row with no room means nothing."""
        if not len(self._free):
            return np.full(len(rows), NOWHERE)
        # Evenly spread fractions use each place about as often as it deserves.
        fractions = (rng.permutation(len(rows)) + rng.random()) / len(rows)
        starts, counts = self._starts[rows], self._counts[rows]
        if self._berths.alike:
            picks = starts + (fractions * counts).astype(np.int64)
        else:
            picks = (
                self._running.searchsorted(self._running[starts] + fractions * self.totals[rows], "right") - 1
            )
        cells = self._free[np.minimum(picks, starts + counts - 1)]
        places: Integers = self._berths.span.start + cells % len(self._berths.weights)
        return places


def _packed(flags: Flags) -> Words:
    padded = np.zeros((*flags.shape[:-1], _ROW_BITS), np.bool_)
    padded[..., : flags.shape[-1]] = flags
    return np.packbits(padded, -1).view(np.uint64)


@cache
def _room_beside(rules: Rules, length: int) -> tuple[slice, Words]:
    """The places of this length, and the room that a ship on each place of any length leaves of them."""
    table = placements(rules)
    span = slice(*map(int, table.lengths.searchsorted([length, length + 1])))
    rooms = np.hstack([table.rooms, words_of([0])])
    return span, _packed(apart(rooms[:, :, np.newaxis], table.hulls[:, np.newaxis, span]))
