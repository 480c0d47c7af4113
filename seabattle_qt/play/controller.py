"""Runs a match: asks the players, applies the rules, saves, and only then shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom
from uuid import uuid4

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from seabattle_qt.core import Fleet, Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.match import Match, Memory, Phase, Settings
from seabattle_qt.play.archive import Archive
from seabattle_qt.play.computer import Computer
from seabattle_qt.play.pace import Pace
from seabattle_qt.play.players import Person, Player
from seabattle_qt.play.worker import Worker

# Milliseconds at normal pace. Together they space the computer's shots.
BREATH = 250
AIMING = 350


class GameController(QObject):
    """``match`` is what may be shown. It trails what is decided while a shot is on its way to the disk.

    The controller begins paused, on the saved game or the ``backdrop``, and asks nothing until `start`.
    """

    began = Signal()  # Another match, or the battle of this one.
    changed = Signal()
    aiming = Signal(object, Square)  # With the side that fires, as are the next two.
    fired = Signal(object, Square)
    landed = Signal(object, Shot)
    ended = Signal()

    def __init__(self, archive: Archive, backdrop: Match, seed: int | None) -> None:
        super().__init__()
        self.pace = Pace.NORMAL
        self.paused = True
        self.match = self._decided = archive.saved or backdrop
        self._archive = archive
        self._seeds = SystemRandom() if seed is None else Random(seed)
        self._worker = Worker("computer", self)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._take_next_step)
        self._next_step: Callable[[], None] = self._advance
        self._saving: object | None = None
        self.person, self._players = self._seat_players()

    def warm_up(self) -> None:
        self._worker.submit(lambda: __import__("seabattle_qt.ai"))
        self._worker.start()

    def new_game(self, settings: Settings) -> None:
        """Replaces the saved game, which counts as a loss if the player has fired in it."""
        old = self._archive.saved
        if old and old.at_stake:
            self._archive.keep(replace(old, game=old.game.resigned_by(Side.FIRST)))
        match = Match.new(uuid4().hex, settings, self._seeds.getrandbits(53))
        self._archive.keep(match)
        self.start(match)

    def start(self, match: Match) -> None:
        self._withdraw()
        for player in self._players:
            player.deleteLater()
        self.match = self._decided = match
        self.paused = False
        self._saving = None
        self.person, self._players = self._seat_players()
        if match.memory is None:
            self._archive.ask(
                lambda store: store.memory(match.settings.rules), partial(self._remember, self._players[1])
            )
        self.began.emit()
        self._advance()

    def pause(self) -> None:
        self.paused = True
        self._advance()

    def resume(self) -> None:
        self.paused = False
        self._advance()

    def set_layout(self, layout: Layout) -> None:
        self._amend(lambda match: replace(match, layout=layout))

    def set_pencilled(self, mask: int) -> None:
        if not self._decided.game.over:
            self._amend(lambda match: replace(match, pencilled=mask))

    def mark_assisted(self) -> None:
        if not self._decided.game.over:
            self._amend(lambda match: replace(match, assisted=True))

    def resign(self) -> None:
        match = self._decided
        if match.phase is Phase.BATTLE:
            self._decide(replace(match, game=match.game.resigned_by(Side.FIRST)))

    def close(self) -> None:
        self.paused = True
        self._withdraw()
        self._worker.close()

    def _seat_players(self) -> tuple[Person, tuple[Player, Player]]:
        match = self.match
        person = Person(match.fleets[Side.FIRST], self)
        computer = Computer(match.settings.level, match.seed, match.fleets[Side.SECOND], self._worker, self)
        computer.memory = match.memory
        players = (person, computer)
        for side, player in zip(Side, players, strict=True):
            player.fleet_ready.connect(partial(self._take_fleet, side))
            player.shot_chosen.connect(self._take_shot)
            player.answered.connect(self._take_answer)
        return person, players

    def _remember(self, computer: Player, memory: Memory) -> None:
        if computer in self._players and isinstance(computer, Computer):
            computer.memory = memory
            self._amend(lambda match: replace(match, memory=memory))
            self._advance()

    def _advance(self) -> None:
        """Ask for whatever the match needs next. Asking again after a pause gets the same reply."""
        self._withdraw()
        match = self._decided
        if not (self.paused or self._saving):
            if match.phase is Phase.PLACING:
                for player, fleet in zip(self._players, match.fleets, strict=True):
                    if not fleet:
                        player.request_fleet(match.settings.rules)
            elif match.phase is Phase.BATTLE:
                turn = match.game.turn
                self._paced(BREATH, partial(self._players[turn].request_shot, match.game.charts[turn]))
        self.changed.emit()

    def _withdraw(self) -> None:
        self._timer.stop()
        for player in self._players:
            player.cancel()

    def _paced(self, milliseconds: int, step: Callable[[], None]) -> None:
        """A person at this screen never waits. Anyone else is slowed down, so that they can be followed."""
        if self._players[self._decided.game.turn] is self.person:
            step()
        else:
            self._next_step = step
            self._timer.start(self.pace.scaled(milliseconds))

    def _take_next_step(self) -> None:
        self._next_step()

    def _take_fleet(self, side: Side, fleet: Fleet) -> None:
        self.match = self._decided = self._decided.with_fleet(side, fleet)
        self._archive.keep(self.match)
        if self.match.phase is Phase.BATTLE:
            self.began.emit()
            self._advance()
        else:
            self.changed.emit()

    def _take_shot(self, square: Square) -> None:
        game = self._decided.game

        def fire() -> None:
            self.fired.emit(game.turn, square)
            self._players[game.turn.other].request_answer(square, game.charts[game.turn])

        self.aiming.emit(game.turn, square)
        self._paced(AIMING, fire)

    def _take_answer(self, shot: Shot) -> None:
        self._decide(replace(self._decided, game=self._decided.game.after(shot)))

    def _decide(self, match: Match) -> None:
        self._withdraw()
        self._decided = match
        self._saving = ticket = object()
        self._archive.keep(match, partial(self._show, ticket))

    def _show(self, ticket: object) -> None:
        if ticket is not self._saving:
            return
        self._saving = None
        seen = len(self.match.game.moves)
        self.match = self._decided
        self._advance()
        for move in self.match.game.moves[seen:]:
            self.landed.emit(*move)
        if self.match.game.over:
            self.ended.emit()

    def _amend(self, change: Callable[[Match], Match]) -> None:
        """Make a change that no rule depends on, and show it without waiting for the disk."""
        self.match, self._decided = change(self.match), change(self._decided)
        self._archive.keep(self._decided)
        self.changed.emit()
