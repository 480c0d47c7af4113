"""Where one more unhurt ship fits, in many unfinished fleets at once."""

from functools import cache

import numpy as np

from seabattle_qt.ai.lottery import EvenLottery, WeightedLottery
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
        self._alike = bool((liking[self.span] == liking[self.span][:1]).all())

    def room(self, places: Integers) -> Words:
        """A row for each column of ``places``."""
        room: Words = np.bitwise_and.reduce(self._room_beside.take(places, 0), 0) & self._unhurt
        return room

    def unpacked(self, room: Words) -> Flags:
        return np.unpackbits(room.view(np.uint8), 1, count=len(self.weights)).view(np.bool_)

    def lottery(self, room: Words) -> EvenLottery | WeightedLottery:
        if self._alike:
            return EvenLottery(room, len(self.weights), self.weights.max())
        return WeightedLottery(room, self.weights)

    def spread(self, room: Words, amounts: Floats) -> Floats:
        """Share out each row's amount among its places, by weight, and add up the rows."""
        free = self.unpacked(room).astype(np.float32)
        # Not matrix products, which would wake BLAS's threads.
        totals = np.einsum("fp,p->f", free, self.weights.astype(np.float32))
        shares = amounts / np.where(totals > 0, totals, 1)
        # A fleet's weight can lie far outside the range of float32, so only ratios go into it.
        unit = 2.0 ** np.frexp(shares.max())[1]
        spread: Floats = np.einsum("fp,f->p", free, (shares / unit).astype(np.float32)) * self.weights * unit
        return spread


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
