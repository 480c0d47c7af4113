"""Rule sets, as data."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from seabattle_qt.core import rules_text
from seabattle_qt.core.arguments import whole_number, yes_or_no
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import OffTheSeaError, OverlapError, TouchingError, UnplayableError, not_one_of
from seabattle_qt.core.grid import Grid, grid_of
from seabattle_qt.core.ship import Ship, ShipClass
from seabattle_qt.core.solver import Places, SearchTooLongError, random_try, solutions
from seabattle_qt.core.square import LARGEST_SIZE, USUAL_SIZE, Square, squares_in
from seabattle_qt.core.turns import TURN_KINDS, TurnKind

SHIP_NAMES = {6: "Dreadnought", 5: "Carrier", 4: "Battleship", 3: "Cruiser", 2: "Destroyer", 1: "Boat"}

# A sea is too crowded unless enough random tries, ship by ship, find room for the whole fleet.
_FITS_NEEDED, _TRIES = 20, 200
_PROOF_TRIES = 2000


@dataclass(frozen=True)
class Rules:
    """A rule set. ``ships`` runs from longest to shortest. ``str(rules)`` is what is stored and sent.

    ``land`` is the mask of the squares on which no ship lies and no shot falls.
    ``key`` is that text as it was when the rules were parsed: `dataclasses.replace` leaves it as it is.
    """

    key: str = field(compare=False)
    ships: tuple[ShipClass, ...]
    may_touch: bool
    turn: str
    size: int = USUAL_SIZE
    land: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "ships", tuple(self.ships))
        object.__setattr__(self, "may_touch", yes_or_no("may_touch", self.may_touch))
        object.__setattr__(self, "size", whole_number("size", self.size))
        if not 1 <= self.size <= LARGEST_SIZE:
            raise OffTheSeaError(Cause.SEA_SIZE.message(limit=LARGEST_SIZE, size=self.size))
        if self.turn not in TURN_KINDS:
            raise not_one_of(self.turn, TURN_KINDS)

    @staticmethod
    def parse(text: str) -> "Rules":
        """Read playable rules: a ready-made set's name, or ``size=12 ships=5,4,3 touch=no turn=salvo``."""
        parts = rules_text.read(text)
        in_battle = parts.size >= rules_text.SMALLEST_SIZE and len(parts.lengths) <= rules_text.MOST_SHIPS
        return _playable(parts) if in_battle else _within_area(parts)

    @staticmethod
    def for_battle(text: str) -> "Rules":
        """Read rules as `parse` does, but refuse a sea or a fleet that only a puzzle may have."""
        return _playable(rules_text.read(text, rules_text.OF_A_BATTLE))

    @staticmethod
    def for_puzzle(text: str) -> "Rules":
        """Read rules as `parse` does, however crowded the sea is: nobody has to lay the fleet out."""
        return _within_area(rules_text.read(text))

    @staticmethod
    def of(size: int, lengths: Iterable[int], *, may_touch: bool, turn: str, land: int = 0) -> "Rules":
        """Playable rules from their parts. It refuses what `parse` refuses."""
        return Rules.parse(rules_text.write(rules_text.Parts(size, tuple(lengths), may_touch, turn, land)))

    @property
    def turn_kind(self) -> TurnKind:
        return TURN_KINDS[self.turn]

    @property
    def fire_again(self) -> bool:
        return self.turn == "again"

    @property
    def salvo(self) -> bool:
        return self.turn == "salvo"

    @property
    def lengths(self) -> tuple[int, ...]:
        return tuple(kind.length for kind in self.ships)

    @property
    def parts(self) -> rules_text.Parts:
        return rules_text.Parts(self.size, self.lengths, self.may_touch, self.turn, self.land)

    @property
    def grid(self) -> Grid:
        return grid_of(self.size, self.land)

    @property
    def sea(self) -> int:
        """The mask of the squares of water."""
        return self.grid.water

    def __str__(self) -> str:
        return rules_text.write(self.parts)

    def square(self, name: str) -> Square:
        return self.grid.parse(name)

    def room_taken(self, mask: int) -> int:
        """The squares that a ship on ``mask`` denies to every other ship."""
        return mask if self.may_touch else self.grid.with_ring(mask)

    def placements(self, kind: ShipClass) -> tuple[Ship, ...]:
        """Every way such a ship can lie on an empty sea."""
        return _placements(kind, self.grid)

    def free_places(self, lengths: Iterable[int], barred: int = 0) -> Places:
        """For the solver, the places of these lengths that keep off the ``barred`` squares."""
        places = {length: _hulls_and_rooms(length, self.grid, self.may_touch) for length in lengths}
        return {length: [place for place in places[length] if not place[0] & barred] for length in places}

    def check_places(self, ships: Iterable[Ship]) -> None:
        """Raise a `RuleError` unless these ships may share a sea."""
        placed: list[Ship] = []
        for ship in ships:
            if ship.mask & self.land:
                raise OffTheSeaError(Cause.ON_LAND.message(place=ship))
            if ship.mask & ~self.sea:
                raise OffTheSeaError(Cause.OFF_THE_SEA.message(place=ship))
            room = self.room_taken(ship.mask)
            for other in placed:
                if shared := ship.mask & other.mask:
                    square = next(squares_in(shared))
                    raise OverlapError(Cause.OVERLAP.message(first=other, second=ship, square=square))
                if room & other.mask:
                    raise TouchingError(Cause.TOUCHING.message(first=other, second=ship))
            placed.append(ship)


@lru_cache(maxsize=256)
def _placements(kind: ShipClass, grid: Grid) -> tuple[Ship, ...]:
    return tuple(
        Ship(kind.name, kind.length, start, down)
        for down in ((False, True) if kind.length > 1 else (False,))
        for start in grid.starts(kind.length, down)
    )


@lru_cache(maxsize=256)
def _hulls_and_rooms(length: int, grid: Grid, may_touch: bool) -> list[tuple[int, int]]:
    hulls = (ship.mask for ship in _placements(ShipClass("", length), grid))
    return [(hull, hull if may_touch else grid.with_ring(hull)) for hull in hulls]


def _named(lengths: Sequence[int]) -> tuple[ShipClass, ...]:
    ships = [ShipClass(SHIP_NAMES[length], length) for length in lengths]
    if lengths == rules_text.READY_MADE["five-ships"].lengths:
        ships[3] = ShipClass("Submarine", 3)
    return tuple(ships)


def unchecked_rules(parts: rules_text.Parts) -> Rules:
    """Rules that may not be playable."""
    size, lengths, may_touch, turn, land = parts
    return Rules(rules_text.write(parts), _named(lengths), may_touch, turn, size, land)


def _within_area(parts: rules_text.Parts) -> Rules:
    rules = unchecked_rules(parts)
    if rules.key in READY_MADE:
        return READY_MADE[rules.key]
    if rules.turn_kind.weapons and rules.ships != ARSENAL.ships:
        raise UnplayableError(Cause.ARSENAL_SHIPS.message())
    # Where ships keep apart, each ship and the sea get a border of half a square.
    gap = 0 if rules.may_touch else 1
    area = (rules.size + gap) ** 2 - rules.land.bit_count() * rules.may_touch
    if sum((length + gap) * (1 + gap) for length in rules.lengths) > area:
        raise UnplayableError(Cause.CANNOT_FIT.message(size=rules.size))
    return rules


@lru_cache(maxsize=256)
def _playable(parts: rules_text.Parts) -> Rules:
    """Stored games are loaded through this, so a later release may accept more rules, but never fewer."""
    rules = _within_area(parts)
    if rules.key in READY_MADE:
        return rules
    lengths, random, fits = list(rules.lengths), Random(0), 0
    places = rules.free_places(set(lengths))
    for _ in range(_TRIES):
        fits += random_try(lengths, places, random) is not None
        if fits == _FITS_NEEDED:
            return rules
    with suppress(SearchTooLongError):
        if not fits and next(solutions(lengths, places, most_tries=_PROOF_TRIES), None) is None:
            raise UnplayableError(Cause.CANNOT_FIT.message(size=rules.size))
    raise UnplayableError(Cause.TOO_CROWDED.message(size=rules.size))


READY_MADE = {name: unchecked_rules(parts) for name, parts in rules_text.READY_MADE.items()}
CLASSIC, FIVE_SHIPS, SALVO, QUICK, ARSENAL = READY_MADE.values()
# The two basic sets.
RULE_SETS = {rules.key: rules for rules in (CLASSIC, FIVE_SHIPS)}
# Those that have a button of their own wherever rules are chosen.
MAIN_SETS = (CLASSIC, FIVE_SHIPS, ARSENAL)
