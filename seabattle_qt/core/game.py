"""A battle: two charts and whose turn it is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice
from typing import NamedTuple, Self, TypeVar

from seabattle_qt.core.causes import Cause
from seabattle_qt.core.chart import Chart
from seabattle_qt.core.errors import BattleOverError, ImpossibleAnswerError, NotationError, SalvoError
from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.shot import Shot
from seabattle_qt.core.square import Square
from seabattle_qt.core.weapons import Rack, SonarCount, Strike, Weapon

T = TypeVar("T")
# What a side chooses for its turn: a shot or the squares of a salvo, or a weapon.
Action = tuple[Square, ...] | Strike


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
    strike: Strike | None = None

    @property
    def action(self) -> Action:
        return self.strike or self.squares


class Sounding(NamedTuple):
    """The answer to this side's sonar."""

    side: Side
    sonar: SonarCount


GameStep = Turn | Move | Sounding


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

    A salvo or a weapon is ``announced`` before it lands. ``pending`` is what has yet to land of the latest.
    ``weapon_masks`` has the squares at which each side's weapons were answered.
    A ``first_rack`` has the kegs and the weapons with which each side began, if they are not the rules' own.
    In a ``one_sided`` game the turn never passes. ``turns_kept`` counts those used of the ``head_start``.
    """

    charts: tuple[Chart, Chart]
    turn: Side = Side.FIRST
    moves: tuple[Move, ...] = ()
    resigned: Side | None = None
    announced: tuple[Turn, ...] = ()
    pending: tuple[Square, ...] = ()
    one_sided: bool = False
    head_start: HeadStart | None = None
    turns_kept: int = 0
    weapon_masks: tuple[int, int] = (0, 0)
    first_rack: Rack | None = None

    @classmethod
    def new(cls, rules: Rules, head_start: HeadStart | None = None) -> Self:
        return cls((Chart(rules), Chart(rules)), head_start=head_start.checked() if head_start else None)

    def at_start(self) -> "Game":
        return replace(
            Game.new(self.rules, self.head_start), one_sided=self.one_sided, first_rack=self.first_rack
        )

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
        """Whether this side has taken a turn, even if none of it has landed."""
        return bool(self.charts[side].shots) or any(turn.side is side for turn in self.announced)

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

    def ordinary_shots(self, side: Side) -> list[Shot]:
        return [shot for shot in self.charts[side].shots if not shot.square.bit & self.weapon_masks[side]]

    def strikes(self, side: Side) -> list[Strike]:
        return [turn.strike for turn in self.announced if turn.strike and turn.side is side]

    def shots_taken(self, side: Side) -> int:
        """How many shots this side has fired. A weapon counts as one."""
        return len(self.charts[side].shots) - self.weapon_masks[side].bit_count() + len(self.strikes(side))

    def shot_number(self, side: Side) -> int:
        """The number of this side's next shot or, while its turn lands, of that turn's first."""
        if not (self.pending and side is self.turn):
            return self.shots_taken(side) + 1
        return self.shots_taken(side) + (
            0 if self.strike else 1 + self.announced[-1].first_move - len(self.moves)
        )

    def rack(self, side: Side, own: Fleet | None = None) -> Rack:
        """This side's kegs and weapons. With its ``own`` fleet, it also tells which ships are wounded."""
        first = self.first_rack or Rack(ready=self.rules.turn_kind.weapons)
        if not (weapons := first.ready):
            return Rack()
        spent, at_home = tuple(strike.weapon for strike in self.strikes(side)), self.charts[side.other]
        sunk = [wreck.name for wreck in at_home.wrecks]
        struck = [ship.name for ship in own.ships if ship.mask & at_home.hit_mask] if own else []
        earned = (self.charts[side].miss_mask & ~self.weapon_masks[side]).bit_count()
        unused = [weapon for weapon in weapons if weapon not in spent]
        return Rack(
            first.kegs + earned - sum(weapon.kegs for weapon in spent),
            tuple(weapon for weapon in unused if weapon.ship not in sunk),
            spent,
            tuple(weapon for weapon in unused if weapon.ship in sunk),
            tuple(weapon for weapon in unused if weapon.ship in struck),
        )

    @property
    def strike(self) -> Strike | None:
        """The weapon that is under way."""
        return self.announced[-1].strike if self.pending else None

    @property
    def awaited(self) -> Square | Strike | None:
        """What is to be answered next of the announced turn: a square, or a sonar."""
        if (strike := self.strike) and strike.weapon is Weapon.SONAR:
            return strike
        return self.pending[0] if self.pending else None

    @property
    def awaits_announcement(self) -> bool:
        """Whether the turn's squares must be given to `announce` before a shot can land."""
        return self.rules.turn_kind.announced and not self.pending

    def action_from(self, chosen: Iterator[Square | Strike]) -> Action:
        """Take the turn that is due from a run of choices, such as `chosen_by` gives."""
        if isinstance(first := next(chosen), Strike):
            return first
        return first, *(each for each in islice(chosen, self.shots_due - 1) if isinstance(each, Square))

    def announce(self, action: Action) -> "Game":
        """The game once the side whose turn it is has chosen this, before any of it has landed.

        A single shot is only checked, since it lands as soon as it is fired.
        """
        self._check_going_on()
        if self.pending:
            raise SalvoError(Cause.STRIKE_UNDER_WAY.message())
        chart = self.charts[self.turn]
        check_action(action, chart, self.shots_due, self.rack(self.turn))
        if isinstance(action, Strike):
            squares = tuple(at for at in action.squares(self.rules.grid) if at.bit & chart.open_mask)
            turn = Turn(self.turn, squares, len(self.moves), action)
        elif self.rules.turn_kind.announced:
            turn = Turn(self.turn, tuple(action), len(self.moves))
        else:
            return self
        return replace(self, announced=(*self.announced, turn), pending=turn.squares)

    def after(self, answer: Shot | SonarCount) -> "Game":
        """The game after this answer to the side whose turn it is."""
        self._check_going_on()
        side, strike, asked = self.turn, self.strike, asked_by(answer)
        if asked != self.awaited and (self.pending or self.awaits_announcement or isinstance(asked, Strike)):
            raise SalvoError(Cause.OUT_OF_SALVO.message(square=answer.square))
        chart = self.charts[side].after(answer)
        shots = [answer] if isinstance(answer, Shot) else []
        struck = any(shot.struck for shot in shots)
        stops = chart.all_sunk or not shots or (struck and strike and strike.weapon is Weapon.TORPEDO)
        # A square that has been cleared meanwhile is skipped.
        pending = () if stops else tuple(square for square in self.pending if square.bit & chart.open_mask)
        keeps_turn = pending or self.one_sided or chart.rules.turn_kind.keeps_turn(struck=struck)
        by_head_start = not keeps_turn and self.turns_in_hand(side) > 0
        by_weapon = answer.square.bit if strike and shots else 0
        return replace(
            self,
            charts=side.put(chart, self.charts),
            turn=side if keeps_turn or by_head_start else side.other,
            moves=(*self.moves, *(Move(side, shot) for shot in shots)),
            pending=pending,
            turns_kept=self.turns_kept + by_head_start,
            weapon_masks=side.put(self.weapon_masks[side] | by_weapon, self.weapon_masks),
        )

    def after_turn(self, action: Action, target: Fleet) -> "Game":
        """The game after a whole turn, which this fleet has answered."""
        game = self.announce(action)
        if not game.pending:
            assert not isinstance(action, Strike)
            return game.after(target.answer(action[0], game.charts[game.turn]))
        while asked := game.awaited:
            game = game.after(target.reply(asked, game.charts[game.turn]))
        return game

    def after_step(self, step: GameStep) -> "Game":
        return self.announce(step.action) if isinstance(step, Turn) else self.after(step[1])

    def history(self) -> Iterator[GameStep]:
        """Each announced turn and each answer, in the order of play."""
        done = 0
        for turn in self.announced:
            yield from self.moves[done : turn.first_move]
            yield turn
            done, sonar = turn.first_move, self.charts[turn.side].sonar
            if sonar and turn.strike == sonar.strike:
                yield Sounding(turn.side, sonar)
        yield from self.moves[done:]

    def chosen_by(self, side: Side) -> tuple[Square | Strike, ...]:
        """Every square and weapon that this side has chosen, in order, whether it has landed or not."""
        chosen: list[Square | Strike] = []
        for step in self.history():
            if step.side is side and isinstance(step, Turn):
                chosen += [step.strike] if step.strike else step.squares
            elif step.side is side and isinstance(step, Move) and not self._was_announced(step):
                chosen.append(step.shot.square)
        return tuple(chosen)

    def answers_to(self, side: Side) -> tuple[Shot | SonarCount, ...]:
        return tuple(step[1] for step in self.history() if step.side is side and not isinstance(step, Turn))

    def turn_of(self, number: int) -> Turn:
        """The turn in which the move of this number was chosen."""
        if self._was_announced(move := self.moves[number]):
            return next(turn for turn in reversed(self.announced) if turn.first_move <= number)
        return Turn(move.side, (move.shot.square,), number)

    def _was_announced(self, move: Move) -> bool:
        by_weapon = move.shot.square.bit & self.weapon_masks[move.side]
        return bool(self.announced and (by_weapon or self.rules.turn_kind.announced))

    def after_checked(self, claimed: Shot | SonarCount, fleets: tuple[Fleet | None, Fleet | None]) -> "Game":
        """The game after an answer that was read. It must agree with the target's fleet, if known."""
        self._check_going_on()
        if not (target := fleets[self.turn.other]):
            return self.after(claimed)
        true = target.reply(asked_by(claimed), self.charts[self.turn])
        if (text := answer_text(claimed).strip()) not in (str(true), answer_text(true)):
            raise ImpossibleAnswerError(Cause.FALSE_ANSWER.message(claimed=text, answer=answer_text(true)))
        return self.after(true)

    def resigned_by(self, side: Side) -> "Game":
        self._check_going_on()
        return replace(self, resigned=side)

    def _check_going_on(self) -> None:
        if self.over:
            raise BattleOverError(Cause.BATTLE_OVER.message())


def check_action(action: Action, chart: Chart, shots_due: int, rack: Rack) -> None:
    """Raise a `RuleError` unless a side with this chart and this rack may choose this."""
    if isinstance(action, Strike):
        rack.check(action.weapon)
        action.check(chart.rules.grid, chart.open_mask)
    else:
        chart.check_shots(action, shots_due)


def asked_by(answer: Shot | SonarCount) -> Square | Strike:
    """The square or the sonar that this answers."""
    return answer.square if isinstance(answer, Shot) else answer.strike


def answer_text(answer: Shot | SonarCount) -> str:
    return answer.with_name if isinstance(answer, Shot) else str(answer)


def parse_answer(text: str, size: int) -> Shot | SonarCount:
    return SonarCount.parse(text, size) if ":" in text else Shot.parse(text, size)
