"""A whole fleet. It stays with its owner, who answers shots with it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Self

from seabattle_qt.core.causes import Cause
from seabattle_qt.core.chart import Chart
from seabattle_qt.core.errors import ImpossibleAnswerError, NotationError, WrongShipsError
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.ship import DASH, Ship
from seabattle_qt.core.shot import Answer, Shot
from seabattle_qt.core.square import Square
from seabattle_qt.core.weapons import SonarCount, Strike

MAX_NOTATION = 1000


@dataclass(frozen=True, eq=False)
class Fleet:
    """A legal fleet. ``ships`` follows the order of ``rules.ships``."""

    rules: Rules
    ships: tuple[Ship, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "ships", tuple(self.ships))
        if tuple(ship.kind for ship in self.ships) != self.rules.ships:
            raise WrongShipsError(Cause.SHIPS_OUT_OF_ORDER.message())
        self.rules.check_places(self.ships)

    @classmethod
    def parse(cls, rules: Rules, text: str) -> Self:
        """Read ``A1-E1 A3-D3 …``. Ships of one length take their names in written order."""
        if len(text) > MAX_NOTATION:
            raise NotationError(Cause.FLEET_TOO_LONG.message(limit=MAX_NOTATION, length=len(text)))
        tidy = "-".join(part.strip() for part in DASH.split(text)).replace(",", " ").replace(";", " ")
        ships = sorted(
            (Ship.parse(each, size=rules.size) for each in tidy.split()), key=lambda ship: -ship.length
        )
        _check_lengths(rules, (ship.length for ship in ships))
        named = (replace(ship, name=kind.name) for ship, kind in zip(ships, rules.ships, strict=True))
        return cls(rules, tuple(named))

    @cached_property
    def mask(self) -> int:
        return sum(ship.mask for ship in self.ships)

    def answer(self, square: Square, chart: Chart) -> Shot:
        """Answer a shot from the shooter who holds ``chart``."""
        if chart.rules is not self.rules and chart.rules != self.rules:
            raise ImpossibleAnswerError(Cause.DIFFERENT_RULES.message())
        chart.check_shot(square)
        bit = square.bit
        if not bit & self.mask:
            return Shot(square, Answer.MISS)
        ship = next(ship for ship in self.ships if ship.mask & bit)
        if ship.mask & ~(chart.hit_mask | bit):
            return Shot(square, Answer.HIT)
        return Shot(square, Answer.SUNK, ship)

    def reply(self, asked: Square | Strike, chart: Chart) -> Shot | SonarCount:
        """Answer a shot, or a sonar."""
        if isinstance(asked, Square):
            return self.answer(asked, chart)
        return SonarCount(asked.square, (asked.mask(self.rules.grid) & self.mask).bit_count())

    def __eq__(self, other: object) -> bool:
        # Two Boats that swap places leave the same fleet.
        return isinstance(other, Fleet) and (self.rules, set(self.ships)) == (other.rules, set(other.ships))

    def __hash__(self) -> int:
        return hash(frozenset(self.ships))

    def __str__(self) -> str:
        return " ".join(map(str, self.ships))


def _check_lengths(rules: Rules, lengths: Iterable[int]) -> None:
    given, needed = Counter(lengths), Counter(rules.lengths)
    faults = [
        Cause.WRONG_COUNT.message(given=given[length], length=length, needed=needed[length])
        for length in sorted(given | needed, reverse=True)
        if given[length] != needed[length]
    ]
    if faults:
        listed = reduce(lambda first, second: Cause.BOTH.message(first=first, second=second), faults)
        raise WrongShipsError(Cause.WRONG_SHIPS.message(faults=listed))
