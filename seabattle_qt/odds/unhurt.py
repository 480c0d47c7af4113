"""Where one more unhurt ship fits, in many partial fleets at once."""

from functools import cached_property, lru_cache

import numpy as np

from seabattle_qt.core import Rules
from seabattle_qt.odds.masks import Flags, Floats, Integers, Words, apart, words_of
from seabattle_qt.odds.places import RULE_SETS_KEPT, placements
from seabattle_qt.odds.weighted_choice import EvenChoice, WeightedChoice, byte_weights

# The place of a ship that a fleet does not need. It indexes a last row of the tables, which bars nothing.
NOWHERE = -1

# Keeps the sums of `spread` within float32.
_LEAST_TOTAL = 1e-30
_BIT_SHIFTS = np.arange(7, -1, -1, dtype=np.uint64)[:, np.newaxis]


class UnhurtPlaces:
    """The ``places`` of one length that ``allowed`` flags, with their weights divided by ``scale``.

    ``free`` has a row of bits for each fleet: one for each of these places, set if the fleet leaves it free.
    """

    def __init__(self, rules: Rules, length: int, allowed: Flags, weights: Floats) -> None:
        self.span, fits = _fits_beside(rules, length)
        kept = allowed[self.span].nonzero()[0]
        self.places = self.span.start + kept
        own = weights[self.places]
        # With weights that add up to 1, a partial fleet weighs about as much as all its completions.
        self.scale = float(own.sum() or 1e-6 * weights[self.span].min())
        self.weights: Floats = own / self.scale
        self._even = not np.count_nonzero(own != own[:1])
        self._fits, self._kept = fits, kept

    def free_beside(self, places: Integers) -> Words:
        """A row for each place: what a ship on it leaves free."""
        return self._free_beside.take(places, 0)

    def free(self, places: Integers) -> Words:
        """For each fleet (a column of ``places``), a row of bits: the places that it leaves free."""
        free: Words = np.bitwise_and.reduce(self.free_beside(places), 0)
        return free

    def unpacked(self, free: Words) -> Flags:
        return np.unpackbits(free.view(np.uint8), 1, count=len(self.weights)).view(np.bool_)

    def choice(self, free: Words) -> EvenChoice | WeightedChoice:
        if self._even:
            return EvenChoice(free, len(self.weights))
        return WeightedChoice(free, self._byte_weights)

    def free_weights(self, places: Integers) -> Floats:
        """For each fleet (a column of ``places``), the weights of the places that it leaves free."""
        free: Floats = self._fits.take(places, 1).all(1).take(self._kept, 0).T * self.weights
        return free

    def spread(self, places: Integers, rows: range, amounts: Floats) -> Floats:
        """Share out each ship in these rows among the places that the rest of its fleet leaves it, by weight.

        ``places`` has a column for each fleet, whose ships each count for its amount. Row 0 holds no ship.
        """
        # A fleet's amount can lie far outside the range of float32, so only ratios go into it.
        unit, beside, spread = amounts.max(), self.free_beside(places), np.zeros(len(self.weights))
        ratios, weights = (amounts / unit).astype(np.float32), self.weights.astype(np.float32)
        for row in rows:
            own, beside[row] = beside[row].copy(), beside[0]
            free = self.unpacked(np.bitwise_and.reduce(beside, 0)).astype(np.float32)
            beside[row] = own
            # Not matrix products, which would wake BLAS's threads.
            totals = np.maximum(np.einsum("fp,p->f", free, weights), _LEAST_TOTAL)
            spread += np.einsum("fp,f->p", free, ratios * (places[row] != NOWHERE) / totals)
        spread *= self.weights * unit
        return spread

    @cached_property
    def _free_beside(self) -> Words:
        return _packed(self._fits.take(self._kept, 0))

    @cached_property
    def _byte_weights(self) -> Floats:
        return byte_weights(self.weights)


def _packed(flags: Flags) -> Words:
    """Each column as a row of bits. Taking eight columns at once is much quicker than `np.packbits`."""
    # numpy copies rows of 1, 2 or 4 words faster than others.
    padded = np.zeros((max(64, 1 << (len(flags) - 1).bit_length()), flags.shape[1]), np.bool_)
    padded[: len(flags)] = flags
    shifted = padded.view(np.uint64).reshape(len(padded) // 8, 8, -1) << _BIT_SHIFTS
    packed: Words = np.bitwise_or.reduce(shifted, 1).view(np.uint8).T.copy().view(np.uint64)
    return packed


@lru_cache(2 * RULE_SETS_KEPT)
def _fits_beside(rules: Rules, length: int) -> tuple[slice, Flags]:
    """The places of this length, and a row for each: whether a ship on each place of any length allows it."""
    table = placements(rules)
    span = slice(*map(int, table.lengths.searchsorted([length, length + 1])))
    # At least one column more, for `NOWHERE`, and eight to a word.
    rooms = np.hstack([table.rooms, words_of([0] * (8 - len(table.ships) % 8), table.grid)])
    return span, apart(table.hulls[:, span, np.newaxis], rooms[:, np.newaxis])
