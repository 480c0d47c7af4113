"""Arsenal's weapons: what each costs, which squares an aim covers, and how an aim is written."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Self

from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import NotationError, WeaponError, quoted
from seabattle_qt.core.grid import Grid
from seabattle_qt.core.ship import Ship
from seabattle_qt.core.square import Square


class Way(Enum):
    """A direction, as its steps down and across."""

    RIGHT = (0, 1)
    DOWN = (1, 0)
    LEFT = (0, -1)
    UP = (-1, 0)


class Weapon(Enum):
    """Each has its name in records, the ship that carries it, its price in kegs, and an aim as an example."""

    AIR_STRIKE = "Air strike", "Carrier", 2, "E5"
    BROADSIDE = "Broadside", "Battleship", 3, "E5"
    DEPTH_CHARGES = "Depth charges", "Cruiser", 1, "D5-F5"
    TORPEDO = "Torpedo", "Submarine", 2, "A5 right"
    SONAR = "Sonar", "Destroyer", 1, "E5"

    def __init__(self, label: str, ship: str, kegs: int, example: str) -> None:
        self.label, self.ship, self.kegs, self.example = label, ship, kegs, example

    @property
    def ways(self) -> tuple[Way, ...]:
        """The ways in which it can be turned."""
        return tuple(Way)[: {Weapon.DEPTH_CHARGES: 2, Weapon.TORPEDO: 4}.get(self, 1)]


@dataclass(frozen=True)
class Strike:
    """An aimed weapon. ``square`` is its centre, the first of the depth charges, or a torpedo's entry."""

    weapon: Weapon
    square: Square
    way: Way = Way.RIGHT

    @classmethod
    def through(cls, weapon: Weapon, square: Square, way: Way, grid: Grid) -> Self:
        """The aim of a player who points at this square."""
        (down, across), row, column = way.value, square.row, square.column
        if weapon is Weapon.DEPTH_CHARGES:
            back = min(max(1, (row if down else column) + 3 - grid.size), row if down else column)
            return cls(weapon, grid.at(row - back * down, column - back * across) or square, way)
        if weapon is Weapon.TORPEDO:
            line = [at for at in grid.squares if (at.column == column if down else at.row == row)]
            return cls(
                weapon, next((at for at in line[:: down + across] if at.bit & grid.water), square), way
            )
        return cls(weapon, square)

    @classmethod
    def parse(cls, text: str, size: int) -> Self:
        """Read ``Air strike: E5``, ``Depth charges: D5-F5`` or ``Torpedo: A5 right``."""
        label, _, aim = text.partition(":")
        weapon = next((each for each in Weapon if each.label == label), Weapon.AIR_STRIKE)
        place, *rest = aim.upper().split() or [""]
        ways = [[way.name] for way in Way] if weapon is Weapon.TORPEDO else [[]]
        if label != weapon.label or not place or rest not in ways:
            example = f"{weapon.label}: {weapon.example}"
            raise NotationError(Cause.NOT_AN_AIM.message(text=quoted(text), example=example))
        if weapon is not Weapon.DEPTH_CHARGES:
            return cls(weapon, Square.parse(place, size), Way[rest[0]] if rest else Way.RIGHT)
        if (line := Ship.parse(place, size=size)).length != 3:
            raise WeaponError(Cause.THREE_IN_LINE.message())
        return cls(weapon, line.start, Way.DOWN if line.down else Way.RIGHT)

    @property
    def middle(self) -> Square:
        """A square at which a player points to get this aim."""
        if self.weapon is Weapon.DEPTH_CHARGES:
            return Ship("", 3, self.square, self.way is Way.DOWN).squares[1]
        return self.square

    def squares(self, grid: Grid) -> tuple[Square, ...]:
        """The water that it covers, in the order of the answers."""
        if self.weapon is Weapon.TORPEDO:
            covered = [self.square, *grid.run_beyond(grid.water, self.square, *self.way.value)]
            return tuple(covered) if self.square.bit & grid.water else ()
        if self.weapon is Weapon.DEPTH_CHARGES:
            steps = [(along * self.way.value[0], along * self.way.value[1]) for along in range(3)]
        else:
            steps = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        if self.weapon is Weapon.AIR_STRIKE:
            steps = steps[::2]
        near = (grid.at(self.square.row + down, self.square.column + across) for down, across in steps)
        return tuple(square for square in near if square and square.bit & grid.water)

    def mask(self, grid: Grid) -> int:
        return sum(square.bit for square in self.squares(grid))

    def check(self, grid: Grid, open_mask: int) -> None:
        """Raise a `RuleError` unless this is an aim on that sea, and covers an open square."""
        row, column = grid.parse(str(self.square)).row, self.square.column
        down, across = self.way.value
        if self.weapon is Weapon.DEPTH_CHARGES and not grid.at(row + 2 * down, column + 2 * across):
            raise WeaponError(Cause.THREE_IN_LINE.message())
        if self.weapon is Weapon.TORPEDO and self != self.through(self.weapon, self.square, self.way, grid):
            raise WeaponError(Cause.NOT_AN_ENTRY.message())
        if not self.mask(grid) & open_mask:
            raise WeaponError(Cause.NOTHING_OPEN.message())

    def __str__(self) -> str:
        if self.weapon is Weapon.DEPTH_CHARGES:
            return f"{self.weapon.label}: {Ship('', 3, self.square, self.way is Way.DOWN)}"
        way = f" {self.way.name.lower()}" if self.weapon is Weapon.TORPEDO else ""
        return f"{self.weapon.label}: {self.square}{way}"


class SonarCount(NamedTuple):
    """A sonar's answer: so many of the 3 × 3 squares round this one hold a ship."""

    square: Square
    ships: int

    @classmethod
    def parse(cls, text: str, size: int) -> Self:
        """Read ``Sonar: E5 2``."""
        aim, _, count = text.rpartition(" ")
        if not (aim.startswith(Weapon.SONAR.label) and len(count) == 1 and count.isdecimal()):
            raise NotationError(Cause.NOT_AN_AIM.message(text=quoted(text), example="Sonar: E5 2"))
        return cls(Strike.parse(aim, size).square, int(count))

    @property
    def strike(self) -> Strike:
        return Strike(Weapon.SONAR, self.square)

    def __str__(self) -> str:
        return f"{self.strike} {self.ships}"


class Rack(NamedTuple):
    """A side's kegs and weapons. Only its owner knows which ships are ``wounded``."""

    kegs: int = 0
    ready: tuple[Weapon, ...] = ()
    spent: tuple[Weapon, ...] = ()
    lost: tuple[Weapon, ...] = ()
    wounded: tuple[Weapon, ...] = ()

    @property
    def affordable(self) -> list[Weapon]:
        return [weapon for weapon in self.ready if weapon.kegs <= self.kegs]

    def check(self, weapon: Weapon) -> None:
        """Raise a `WeaponError` unless this weapon can be fired now."""
        if weapon in self.spent:
            raise WeaponError(Cause.WEAPON_SPENT.message())
        if weapon in self.lost:
            raise WeaponError(Cause.WEAPON_LOST.message())
        if weapon not in self.ready:
            raise WeaponError(Cause.NO_WEAPONS.message())
        if weapon.kegs > self.kegs:
            raise WeaponError(Cause.TOO_FEW_KEGS.message(kegs=self.kegs, price=weapon.kegs))


NO_RACK = Rack()
