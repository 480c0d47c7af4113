"""Runs a match: asks each side's agent, applies the rules, saves, and only then shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from seabattle_qt.core import CLASSIC, Fleet, Shot, Square
from seabattle_qt.core.game import Action, Game, Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.weapons import SonarCount, Strike
from seabattle_qt.match import Check, Level, Match, Memory, Phase, Seat, Settings
from seabattle_qt.play import seeding
from seabattle_qt.play.agents import Agent, HumanAgent
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.play.computer import ComputerAgent
from seabattle_qt.play.job import Job
from seabattle_qt.play.pace import Pace
from seabattle_qt.play.worker import Worker

# Milliseconds at normal pace. Together they space the computer's shots.
PAUSE_BEFORE_AIMING = 250
AIMING_TIME = 350
# The other side's salvo shows for a while before it lands. A long one lands faster, shot for shot.
SALVO_WARNING, SALVO_GAP, LONGEST_SALVO = 450, 260, 2000
# A weapon is on its way for a while, and then its squares land in a quick run.
STRIKE_WARNING, STRIKE_GAP = 650, 110

_NO_MATCH = Match.new("", Settings(CLASSIC, Level.NORMAL), 0)
# Stores a match, and calls the function once that has been tried.
Save = Callable[[Match, Callable[[], None]], object]


class GameController(QObject):
    """The only code that changes a match, through the commands below.

    ``match`` is what may be shown. It trails ``decided`` while a shot is on its way to the disk.
    The controller begins paused on an empty match, and asks nothing until `start`.
    """

    began = Signal()  # Another match, another fleet to place, or the battle.
    changed = Signal()
    save_tried = Signal(Match)
    aiming = Signal(object, Square)  # With the side that fires, as are the next four.
    fired = Signal(object, Square)
    landed = Signal(object, Shot)
    launched = Signal(object, Strike)
    sounded = Signal(object, object)  # With the `SonarCount`.
    ended = Signal()

    def __init__(self, store: AsyncStore, seed: int | None) -> None:
        super().__init__()
        self.pace = Pace.NORMAL
        self.paused = True
        self._store = store
        self._save: Save = store.keep
        self.match = self.decided = _NO_MATCH
        self.use_seed(seed)
        self._worker = Worker("computer", self)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._take_next_step)
        self._next_step: Callable[[], None] = self._advance
        self._saving, self._remembering = Job(self), Job(self)
        self._agents: dict[Side, Agent] = {self.match.me: HumanAgent(None, self)}

    @property
    def human(self) -> HumanAgent:
        """The person who is using the screen now."""
        human = self._agents[self.match.actor]
        assert isinstance(human, HumanAgent)
        return human

    # Beginning and pausing

    def use_seed(self, seed: int | None) -> None:
        """Make the games from now on repeatable and so ``seeded``, or with None, unpredictable."""
        self.seeded = seed is not None
        self._seeds = Random(seed) if self.seeded else SystemRandom()

    def next_seed(self) -> int:
        return self._seeds.getrandbits(53)

    def with_seed(self, match: Match) -> Match:
        return replace(match, seed=self.next_seed(), seeded=self.seeded)

    def put_away(self) -> None:
        """Go back to an empty match, as at the start. The match stays saved."""
        self._leave_for(_NO_MATCH)
        self.paused, self._agents = True, {_NO_MATCH.me: HumanAgent(None, self)}
        self.changed.emit()

    def start(self, match: Match, opponent: Agent | None = None, save: Save | None = None) -> None:
        """Play a match that is new or saved. An ``opponent`` plays the other side in place of the computer.

        ``save`` stores a match that is not kept among the saved battles.
        """
        self._leave_for(match)
        self.paused, self._save = False, save or self._store.keep
        self._agents = {side: self._agent(side, opponent) for side in Side}
        for side, agent in self._agents.items():
            agent.fleet_ready.connect(partial(self._take_fleet, side))
            agent.turn_chosen.connect(self._take_turn)
            agent.answered.connect(self._take_answer)
        self.began.emit()
        # Only now, or the screen would share the interpreter with the import of numpy while it is built.
        self._worker.submit(seeding.warm_up)
        self._worker.start()
        self._advance()

    def _leave_for(self, match: Match) -> None:
        self._cancel_requests()
        for agent in self._agents.values():
            agent.deleteLater()
        self.match = self.decided = match
        self._saving.cancel()
        self._remembering.cancel()

    def pause(self) -> None:
        self.paused = True
        self._advance()

    def resume(self) -> None:
        self.paused = False
        self._advance()

    def close(self) -> None:
        self.paused = True
        self._cancel_requests()
        self._worker.close()

    # Commands, besides the fleets, shots and answers that the players give

    def set_layout(self, layout: Layout) -> None:
        self._amend(lambda match: replace(match, layout=layout))

    def set_pencilled(self, side: Side, mask: int) -> None:
        self._amend(lambda match: match.with_participant(side, pencilled=mask))

    def set_marked(self, squares: tuple[Square, ...]) -> None:
        self._amend(lambda match: replace(match, marked=squares))

    def note_hint(self) -> None:
        self._amend(lambda match: replace(match, assisted=True))

    def note_help(self, side: Side) -> None:
        self._amend(lambda match: match.with_participant(side, helped=True))

    def resign(self, side: Side) -> None:
        if self.decided.phase is Phase.BATTLE:
            self._save_then_show(replace(self.decided, game=self.decided.game.resigned_by(side)))

    def give_up(self) -> None:
        if not self.decided.finished:
            self._save_then_show(self.decided.given_up())

    def note_seal(self, seal: str | None, receipt: str | None) -> None:
        """Keep what the remote friend has vouched for."""
        self._amend(lambda match: match.with_link(their_seal=seal, their_receipt=receipt))

    def note_receipt(self, receipt: str | None) -> None:
        """Keep the friend's receipt.

        It is saved with the move that it came with, or at once during a pause.
        """
        self.match, self.decided = (
            each.with_link(their_receipt=receipt) for each in (self.match, self.decided)
        )
        if self.paused:
            self._keep()

    def catch_up(self, game: Game, seal: str | None, in_flight: Square | None) -> None:
        """Restore moves that were lost here, from the remote friend's copy."""
        self._save_then_show(replace(self.decided, game=game).with_link(their_seal=seal, in_flight=in_flight))

    def end_online(self, check: Check, game: Game, their_fleet: Fleet | None = None) -> None:
        match = replace(self.decided, game=game).with_link(check=check, in_flight=None)
        self._save_then_show(match.with_fleet(match.me.other, their_fleet) if their_fleet else match)

    def _amend(self, change: Callable[[Match], Match]) -> None:
        """Make a change that is no move, and show it without waiting for the disk."""
        if self.decided.finished:
            return
        before = (self.match.phase, self.match.actor)
        self.match, self.decided = change(self.match), change(self.decided)
        self._keep()
        if (self.match.phase, self.match.actor) == before:
            self.changed.emit()
        else:
            self.began.emit()
            self._advance()

    def _save_then_show(self, match: Match) -> None:
        """Decide a move or an ending. It is shown when it is saved."""
        self._cancel_requests()
        self.decided = replace(match, marked=())
        self._keep(self._saving.expect(self._show))

    def _agent(self, side: Side, opponent: Agent | None) -> Agent:
        match = self.match
        if match.seat(side) is Seat.PERSON:
            return HumanAgent(match.fleets[side], self)
        if opponent:
            return opponent
        assert match.settings.level
        computer = ComputerAgent(match.settings.level, match.seed, match.fleets[side], self._worker, self)
        computer.memory = match.memory

        def remember(memory: Memory) -> None:
            computer.memory = memory
            self._amend(lambda match: replace(match, memory=memory))
            self._advance()

        if match.memory is None:
            reply = self._remembering.expect(remember)
            self._store.ask(lambda statistics: statistics.memory(match.settings.rules), reply, match.owner)
        return computer

    def _advance(self) -> None:
        """Ask for whatever the match needs next. Asking again after a pause gets the same reply."""
        self._cancel_requests()
        match = self.decided
        if not (self.paused or self._saving.pending):
            if match.phase is Phase.PLACING:
                for side, agent in self._agents.items():
                    # Two people at one screen place their fleets in turn.
                    if not match.ready(side) and (side is match.actor or not match.is_here(side)):
                        agent.request_fleet(match.settings.rules)
            elif match.phase is Phase.BATTLE and match.in_flight:
                self._ask_for_answer(match.in_flight)
            elif match.phase is Phase.BATTLE and match.game.pending:
                self._fire_next_announced()
            elif match.phase is Phase.BATTLE:
                game, side = match.game, match.game.turn
                means = game.charts[side], game.shots_due, game.rack(side, match.fleets[side])
                self._paced(PAUSE_BEFORE_AIMING, partial(self._agents[side].request_turn, *means))
        self.changed.emit()

    def _cancel_requests(self) -> None:
        self._timer.stop()
        for agent in self._agents.values():
            agent.cancel()

    def _paced(self, milliseconds: int, step: Callable[[], None]) -> None:
        if self._agents[self.decided.game.turn].needs_pacing:
            self._after(milliseconds, step)
        else:
            step()

    def _after(self, milliseconds: int, step: Callable[[], None]) -> None:
        self._next_step = step
        self._timer.start(self.pace.scaled(milliseconds))

    def _take_next_step(self) -> None:
        self._next_step()

    def _take_fleet(self, side: Side, fleet: Fleet) -> None:
        self._amend(lambda match: match.with_fleet(side, fleet))

    def _take_turn(self, action: Action) -> None:
        game = self.decided.game.announce(action)
        if game.pending or isinstance(action, Strike):
            self._save_then_show(replace(self.decided, game=game))
        else:
            self.aiming.emit(game.turn, action[0])
            self._paced(AIMING_TIME, partial(self._fire, action[0]))

    def _fire_next_announced(self) -> None:
        game = self.decided.game
        squares = game.announced[-1].squares
        if game.pending == squares:
            gap = STRIKE_WARNING if game.strike else 0 if self.decided.is_here(game.turn) else SALVO_WARNING
        else:
            gap = STRIKE_GAP if game.strike else min(SALVO_GAP, LONGEST_SALVO // len(squares))
        if isinstance(asked := game.awaited, Strike):
            self._after(gap, partial(self._ask_for_answer, asked))
        else:
            self.aiming.emit(game.turn, game.pending[0])
            self._after(gap, partial(self._fire, game.pending[0]))

    def _fire(self, square: Square) -> None:
        game = self.decided.game
        self.fired.emit(game.turn, square)
        if self.decided.seat(game.turn.other) is Seat.REMOTE and not game.pending:
            self._amend(lambda match: match.with_link(in_flight=square))
        self._ask_for_answer(square)

    def _ask_for_answer(self, asked: Square | Strike) -> None:
        game = self.decided.game
        self._agents[game.turn.other].request_answer(asked, game.charts[game.turn])

    def _take_answer(self, answer: Shot | SonarCount) -> None:
        self._save_then_show(self.decided.after(answer))

    def _keep(self, then: Callable[[], None] = lambda: None) -> None:
        match = self.decided

        def kept() -> None:
            self.save_tried.emit(match)
            then()

        self._save(match, kept)

    def _show(self) -> None:
        before, self.match = self.match, self.decided
        if before.phase is Phase.PLACING:
            self.began.emit()
        self._advance()
        game, side = self.match.game, before.game.turn
        if len(game.moves) > len(before.game.moves):
            self.landed.emit(*game.moves[-1])
        elif game.charts[side].sonar != before.game.charts[side].sonar:
            self.sounded.emit(side, game.charts[side].sonar)
        elif game.strike and not before.game.strike:
            self.launched.emit(game.turn, game.strike)
        if self.match.finished:
            self.ended.emit()
