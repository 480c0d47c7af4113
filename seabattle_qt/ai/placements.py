"""Every way that the ships of a rule set can lie on an empty sea, as one table of arrays."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from seabattle_qt.ai.masks import Integers, Words, words_of
from seabattle_qt.core import Rules, Ship
from seabattle_qt.core.ship import ShipClass


@dataclass(frozen=True, eq=False)
class Placements:
    """A *place* is an index into ``ships``, ``lengths``, ``hulls`` and ``rooms``.

    Ships of one length share their places, so ``ships`` have no names. ``squares`` strings together the
    square indices of all places, and ``owners`` gives the place of each.
    """

    ships: tuple[Ship, ...]
    lengths: Integers
    hulls: Words
    rooms: Words
    squares: Integers
    owners: Integers

    def places_for(self, kind: ShipClass) -> Integers:
        return np.flatnonzero(self.lengths == kind.length)


@cache
def placements(rules: Rules) -> Placements:
    lengths = sorted({kind.length for kind in rules.ships})
    ships = tuple(ship for length in lengths for ship in rules.placements(ShipClass("", length)))
    return Placements(
        ships=ships,
        lengths=np.array([ship.length for ship in ships], np.int64),
        hulls=words_of([ship.mask for ship in ships]),
        rooms=words_of([rules.room_taken(ship.mask) for ship in ships]),
        squares=np.array([square.index for ship in ships for square in ship.squares], np.int64),
        owners=np.array([place for place, ship in enumerate(ships) for _ in ship.squares], np.int64),
    )
