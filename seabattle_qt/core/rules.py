"""Rule sets, as data. The engine reads their fields; ``key`` names one in text and in storage."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from seabattle_qt.core.arguments import whole_number, yes_or_no
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import OffTheSeaError, OverlapError, TouchingError
from seabattle_qt.core.ship import Ship, ShipClass
from seabattle_qt.core.square import SEA_SIZE, SQUARES, squares_in, with_ring


@dataclass(frozen=True)
class Rules:
    """A rule set. ``ships`` runs from longest to shortest. A sea under 10 × 10 is the top left corner."""

    key: str
    ships: tuple[ShipClass, ...]
    may_touch: bool
    fire_again: bool
    size: int = SEA_SIZE

    def __post_init__(self) -> None:
        object.__setattr__(self, "ships", tuple(self.ships))
        object.__setattr__(self, "may_touch", yes_or_no("may_touch", self.may_touch))
        object.__setattr__(self, "fire_again", yes_or_no("fire_again", self.fire_again))
        object.__setattr__(self, "size", whole_number("size", self.size))
        if not 1 <= self.size <= SEA_SIZE:
            raise OffTheSeaError(Cause.SEA_SIZE.message(limit=SEA_SIZE, size=self.size))

    @cached_property
    def sea(self) -> int:
        """The mask of all squares."""
        return sum(square.bit for square in SQUARES if max(square.row, square.column) < self.size)

    def room_taken(self, mask: int) -> int:
        """The squares that a ship on ``mask`` denies to every other ship."""
        return mask if self.may_touch else with_ring(mask) & self.sea

    def placements(self, kind: ShipClass) -> tuple[Ship, ...]:
        """Every way such a ship can lie on an empty sea."""
        return _placements(kind, self.size)

    def check_places(self, ships: Iterable[Ship]) -> None:
        """Raise a `RuleError` unless these ships may share a sea."""
        placed: list[Ship] = []
        for ship in ships:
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


@cache
def _placements(kind: ShipClass, size: int) -> tuple[Ship, ...]:
    return tuple(
        Ship(kind.name, kind.length, start, down)
        for down in ((False, True) if kind.length > 1 else (False,))
        for start in SQUARES
        if max(start.row, start.column) < size and (start.row if down else start.column) + kind.length <= size
    )


CLASSIC = Rules(
    key="classic",
    ships=(
        ShipClass("Battleship", 4),
        *[ShipClass("Cruiser", 3)] * 2,
        *[ShipClass("Destroyer", 2)] * 3,
        *[ShipClass("Boat", 1)] * 4,
    ),
    may_touch=False,
    fire_again=True,
)
FIVE_SHIPS = Rules(
    key="five-ships",
    ships=(
        ShipClass("Carrier", 5),
        ShipClass("Battleship", 4),
        ShipClass("Cruiser", 3),
        ShipClass("Submarine", 3),
        ShipClass("Destroyer", 2),
    ),
    may_touch=True,
    fire_again=False,
)
RULE_SETS = {rules.key: rules for rules in (CLASSIC, FIVE_SHIPS)}
