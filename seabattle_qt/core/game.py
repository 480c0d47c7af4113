"""A battle: two charts and whose turn it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple, Self, TypeVar

from seabattle_qt.core.causes import Cause
from seabattle_qt.core.chart import Chart
from seabattle_qt.core.errors import BattleOverError, ImpossibleAnswerError, NotationError, SalvoError
from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.shot import Shot
from seabattle_qt.core.square import Square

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


class Turn(NamedTuple):
    """The shots that are chosen together, in the order marked. ``first_move`` numbers the first."""

    side: Side
    squares: tuple[Square, ...]
    first_move: int


class HeadStart(NamedTuple):
    """This side keeps the turn the first so many times that it would pass."""

    side: Side
    turns: int

    def checked(self) -> Self:
        """Return this head start, or raise a `NotationError` if it is too short or too long."""
        if not 1 <= self.turns <= LONGEST_HEAD_START:
            raise NotationError(Cause.NOT_A_HEAD_START.message(limit=LONGEST_HEAD_START))
        return self


LONGEST_HEAD_START = 99


@dataclass(frozen=True)
class Game:
    """A battle so far. ``charts[side]`` is what that side knows of the other's sea.

    Under salvo rules each turn is one of the ``salvos``. ``pending`` is what has yet to land of the latest.
    In a ``one_sided`` game the turn never passes. ``turns_kept`` counts those used of the ``head_start``.
    """

    charts: tuple[Chart, Chart]
    turn: Side = Side.FIRST
    moves: tuple[Move, ...] = ()
    resigned: Side | None = None
    salvos: tuple[Turn, ...] = ()
    pending: tuple[Square, ...] = ()
    one_sided: bool = False
    head_start: HeadStart | None = None
    turns_kept: int = 0

    @classmethod
    def new(cls, rules: Rules, head_start: HeadStart | None = None) -> Self:
        return cls((Chart(rules), Chart(rules)), head_start=head_start.checked() if head_start else None)

    def at_start(self) -> "Game":
        return replace(Game.new(self.rules, self.head_start), one_sided=self.one_sided)

    @property
    def winner(self) -> Side | None:
        if self.resigned is not None:
            return self.resigned.other
        return next((side for side in Side if self.charts[side].all_sunk), None)

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def begun(self) -> bool:
        return any(map(self.has_fired, Side))

    def has_fired(self, side: Side) -> bool:
        """Whether this side has fired a shot or a salvo, even if none of it has landed."""
        return bool(self.charts[side].shots or (self.pending and self.turn is side))

    @property
    def rules(self) -> Rules:
        return self.charts[Side.FIRST].rules

    @property
    def shots_due(self) -> int:
        """How many squares the side whose turn it is chooses together."""
        afloat, target = self.charts[self.turn.other].afloat, self.charts[self.turn]
        return self.rules.turn_kind.shots_due(len(afloat), target.open_mask.bit_count())

    def turns_in_hand(self, side: Side) -> int:
        """How many more times this side will keep a turn that would pass."""
        return (
            self.head_start.turns - self.turns_kept if self.head_start and self.head_start.side is side else 0
        )

    @property
    def awaits_announcement(self) -> bool:
        """Whether the turn's squares must be given to `with_salvo` before a shot can land."""
        return self.rules.turn_kind.announced and not self.pending

    def with_salvo(self, squares: Sequence[Square]) -> "Game":
        """The game once the side whose turn it is has fired at these squares, before any shot has landed."""
        self._check_going_on()
        if not self.awaits_announcement:
            raise SalvoError(Cause.NO_SALVO_DUE.message())
        self.charts[self.turn].check_shots(squares, self.shots_due)
        salvo = Turn(self.turn, tuple(squares), len(self.moves))
        return replace(self, salvos=(*self.salvos, salvo), pending=salvo.squares)

    def after(self, shot: Shot) -> "Game":
        """The game after this shot by the side whose turn it is has landed."""
        self._check_going_on()
        if self.rules.turn_kind.announced and self.pending[:1] != (shot.square,):
            raise SalvoError(Cause.OUT_OF_SALVO.message(square=shot.square))
        chart = self.charts[self.turn].after(shot)
        # A square that a sinking has cleared is skipped.
        pending = tuple(
            square for square in self.pending if square.bit & chart.open_mask and not chart.all_sunk
        )
        keeps_turn = pending or self.one_sided or chart.rules.turn_kind.keeps_turn(struck=shot.struck)
        by_head_start = not keeps_turn and self.turns_in_hand(self.turn) > 0
        return Game(
            self.turn.put(chart, self.charts),
            self.turn if keeps_turn or by_head_start else self.turn.other,
            (*self.moves, Move(self.turn, shot)),
            salvos=self.salvos,
            pending=pending,
            one_sided=self.one_sided,
            head_start=self.head_start,
            turns_kept=self.turns_kept + by_head_start,
        )

    def marked_by(self, side: Side) -> tuple[Square, ...]:
        """Every square that this side has chosen, in order, whether its shot has landed or not."""
        if self.salvos:
            return tuple(square for salvo in self.salvos if salvo.side is side for square in salvo.squares)
        return tuple(shot.square for shot in self.charts[side].shots)

    def history(self) -> Iterator[Turn | Move]:
        """Each salvo and each shot, in the order of play."""
        salvos = {salvo.first_move: salvo for salvo in self.salvos}
        for number in range(len(self.moves) + 1):
            if number in salvos:
                yield salvos[number]
            yield from self.moves[number : number + 1]

    def turn_of(self, move: int) -> Turn:
        """The turn in which the move of this number was chosen."""
        side, shot = self.moves[move]
        single = Turn(side, (shot.square,), move)
        return next((salvo for salvo in reversed(self.salvos) if salvo.first_move <= move), single)

    def after_checked(self, claimed: Shot, fleets: tuple[Fleet | None, Fleet | None]) -> "Game":
        """The game after a shot that was read. It must agree with the target's fleet, if known."""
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
