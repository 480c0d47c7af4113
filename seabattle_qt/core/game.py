"""A battle: two charts and whose turn it is."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple, Self, TypeVar

from seabattle_qt.core.causes import Cause
from seabattle_qt.core.chart import Chart
from seabattle_qt.core.errors import BattleOverError, ImpossibleAnswerError
from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.shot import Shot

T = TypeVar("T")


class Side(IntEnum):
    """The sides, in the order in which they open fire."""

    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)

    def put(self, value: T, pair: tuple[T, T]) -> tuple[T, T]:
        """The pair with this side's half replaced."""
        return (value, pair[1]) if self is Side.FIRST else (pair[0], value)


class Move(NamedTuple):
    side: Side
    shot: Shot


@dataclass(frozen=True)
class Game:
    """A battle so far. ``charts[side]`` is what that side knows of the other's sea."""

    charts: tuple[Chart, Chart]
    turn: Side = Side.FIRST
    moves: tuple[Move, ...] = ()
    resigned: Side | None = None

    @classmethod
    def new(cls, rules: Rules) -> Self:
        return cls((Chart(rules), Chart(rules)))

    @property
    def winner(self) -> Side | None:
        if self.resigned is not None:
            return self.resigned.other
        return next((side for side in Side if self.charts[side].all_sunk), None)

    @property
    def over(self) -> bool:
        return self.winner is not None

    def after(self, shot: Shot) -> "Game":
        """The game after the side whose turn it is has fired this shot."""
        self._check_going_on()
        chart = self.charts[self.turn].after(shot)
        charts = self.turn.put(chart, self.charts)
        fires_again = shot.struck and chart.rules.fire_again
        return Game(
            charts, self.turn if fires_again else self.turn.other, (*self.moves, Move(self.turn, shot))
        )

    def after_checked(self, claimed: Shot, fleets: tuple[Fleet | None, Fleet | None]) -> "Game":
        """As `after`, for a shot that was read somewhere. Its target, if known, must answer the same."""
        self._check_going_on()
        if not (target := fleets[self.turn.other]):
            return self.after(claimed)
        shot = target.answer(claimed.square, self.charts[self.turn])
        if claimed.with_name.strip() not in (str(shot), shot.with_name):
            raise ImpossibleAnswerError(
                Cause.FALSE_ANSWER.message(claimed=claimed.with_name.strip(), answer=shot.with_name)
            )
        return self.after(shot)

    def resigned_by(self, side: Side) -> "Game":
        self._check_going_on()
        return replace(self, resigned=side)

    def _check_going_on(self) -> None:
        if self.over:
            raise BattleOverError(Cause.BATTLE_OVER.message())
