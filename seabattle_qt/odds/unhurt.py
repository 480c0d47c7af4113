"""Where one more unhurt ship fits, in many partial fleets at once."""

from functools import cache

import numpy as np

from seabattle_qt.core import Rules
from seabattle_qt.odds.masks import Flags, Floats, Integers, Words, apart, words_of
from seabattle_qt.odds.places import placements
from seabattle_qt.odds.weighted_choice import EvenChoice, WeightedChoice

# The place of a ship that a fleet does not need. It indexes a last row of the tables, which bars nothing.
NOWHERE = -1

# A ship has at most 180 places, and numpy copies rows of four words faster than rows of three.
_ROW_BITS = 256


class UnhurtPlaces:
    """The places of one length that ``allowed`` flags, with their weights divided by ``scale``.

    ``free`` has a row of bits for each fleet: one for each of these places, set if the fleet leaves it free.
    """

    def __init__(self, rules: Rules, length: int, allowed: Flags, weights: Floats) -> None:
        self.span, self._free_beside = _free_beside(rules, length)
        allowed, weights = allowed[self.span], weights[self.span]
        self._allowed = _packed(allowed)
        # With weights that add up to 1, a partial fleet weighs about as much as all its completions.
        self.scale = float((weights * allowed).sum() or 1e-6 * weights.min())
        self.weights: Floats = weights * allowed / self.scale
        self._even = bool((weights == weights[:1]).all())

    def free(self, places: Integers) -> Words:
        """A row for each column of ``places``."""
        free: Words = np.bitwise_and.reduce(self._free_beside.take(places, 0), 0) & self._allowed
        return free

    def unpacked(self, free: Words) -> Flags:
        return np.unpackbits(free.view(np.uint8), 1, count=len(self.weights)).view(np.bool_)

    def choice(self, free: Words) -> EvenChoice | WeightedChoice:
        if self._even:
            return EvenChoice(free, len(self.weights), self.weights.max())
        return WeightedChoice(free, self.weights)

    def spread(self, free: Words, amounts: Floats) -> Floats:
        """Share out each row's amount among its free places, by weight, and add up the rows."""
        ones = self.unpacked(free).astype(np.float32)
        # Not matrix products, which would wake BLAS's threads.
        totals = np.einsum("fp,p->f", ones, self.weights.astype(np.float32))
        shares = amounts / np.where(totals > 0, totals, 1)
        # A fleet's weight can lie far outside the range of float32, so only ratios go into it.
        unit = 2.0 ** np.frexp(shares.max())[1]
        spread: Floats = np.einsum("fp,f->p", ones, (shares / unit).astype(np.float32)) * self.weights * unit
        return spread


def _packed(flags: Flags) -> Words:
    padded = np.zeros((*flags.shape[:-1], _ROW_BITS), np.bool_)
    padded[..., : flags.shape[-1]] = flags
    return np.packbits(padded, -1).view(np.uint64)


@cache
def _free_beside(rules: Rules, length: int) -> tuple[slice, Words]:
    """The places of this length, and which of them a ship on each place of any length leaves free."""
    table = placements(rules)
    span = slice(*map(int, table.lengths.searchsorted([length, length + 1])))
    rooms = np.hstack([table.rooms, words_of([0])])
    return span, _packed(apart(rooms[:, :, np.newaxis], table.hulls[:, np.newaxis, span]))
