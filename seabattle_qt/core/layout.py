"""A fleet while it is being placed."""

from dataclasses import dataclass
from random import Random
from typing import Self

from seabattle_qt.core.errors import WrongShipsError
from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.ship import Ship
from seabattle_qt.core.solver import SearchTooLongError, random_try, solutions
from seabattle_qt.core.square import Square

# A crowded sea can take very long to search, so a place that is still in doubt after these is passed over.
_QUICK_TRIES, _SEARCH_TRIES = 3, 50_000


@dataclass(frozen=True)
class Layout:
    """One slot for each ship of the rules, holding its place at sea, or None while it is in the dock."""

    rules: Rules
    slots: tuple[Ship | None, ...]

    def __post_init__(self) -> None:
        kinds = self.rules.ships
        if len(self.slots) != len(kinds) or any(
            ship and ship.kind != kind for ship, kind in zip(self.slots, kinds, strict=True)
        ):
            raise WrongShipsError("the layout has other ships than the rules list")
        self.rules.check_places(self.at_sea)

    @classmethod
    def empty(cls, rules: Rules) -> Self:
        return cls(rules, (None,) * len(rules.ships))

    @classmethod
    def of(cls, fleet: Fleet) -> Self:
        return cls(fleet.rules, fleet.ships)

    @property
    def at_sea(self) -> tuple[Ship, ...]:
        return tuple(ship for ship in self.slots if ship)

    @property
    def docked(self) -> tuple[int, ...]:
        """The slots whose ships are in the dock, longest first."""
        return tuple(slot for slot, ship in enumerate(self.slots) if not ship)

    def fleet(self) -> Fleet:
        return Fleet(self.rules, self.at_sea)

    def slot_at(self, square: Square) -> int | None:
        return next((slot for slot, ship in enumerate(self.slots) if ship and ship.mask & square.bit), None)

    def fits(self, slot: int, ship: Ship) -> bool:
        return not ship.mask & (self._room_taken(but=slot) | self.rules.land)

    def moved(self, slot: int, ship: Ship | None) -> "Layout":
        return Layout(self.rules, (*self.slots[:slot], ship, *self.slots[slot + 1 :]))

    def turned(self, slot: int, pivot: Square) -> Ship | None:
        """The ship turned about ``pivot``, slid along its new line as little as it takes to fit."""
        ship = self.slots[slot]
        if ship is None or ship.length == 1:
            return ship
        along = ship.squares.index(pivot)
        fitting = (
            turned
            for turned in self.rules.placements(ship.kind)
            if turned.down != ship.down and turned.mask & pivot.bit and self.fits(slot, turned)
        )
        return min(fitting, key=lambda turned: abs(turned.squares.index(pivot) - along), default=None)

    def free_place(self, slot: int, random: Random) -> Ship | None:
        """A random place for this ship that leaves room for the rest of the dock, if there is one."""
        rules = self.rules
        rest = [rules.ships[other].length for other in self.docked if other != slot]

        def leaves_room(ship: Ship) -> bool:
            free = rules.free_places(set(rest), taken | rules.room_taken(ship.mask))
            if any(random_try(rest, free, Random(number)) is not None for number in range(_QUICK_TRIES)):
                return True
            try:
                return next(solutions(rest, free, most_tries=_SEARCH_TRIES // len(places)), None) is not None
            except SearchTooLongError:
                return False

        taken = self._room_taken(but=slot)
        places = [ship for ship in rules.placements(rules.ships[slot]) if not ship.mask & taken]
        random.shuffle(places)
        return next(filter(leaves_room, places), None)

    def _room_taken(self, but: int) -> int:
        others = sum(ship.mask for slot, ship in enumerate(self.slots) if ship and slot != but)
        return self.rules.room_taken(others)
