"""The coach's verdicts, worked out in the background and kept for the results and the review."""

import logging
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from seabattle_qt.analysis.findings import Summary, Verdict, mistakes
from seabattle_qt.core import Chart, Shot, Square
from seabattle_qt.core.game import GameStep, Move, Side, Turn
from seabattle_qt.match import Hider, Match, Solo
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.job import Job
from seabattle_qt.play.worker import Worker

log = logging.getLogger(__name__)

# Milliseconds after a shot in which the processor is left to its effects: at normal pace, and at least.
_EFFECTS_TIME, _SHORTEST_REST = 500, 120
_FEWEST_SHOTS_CHARTED = 8


class JudgedGame:
    """A game's moves and the verdicts so far, by the move's index.

    None stands for a shot that cannot be judged. ``positions[index]`` is the game before that move.
    """

    def __init__(self, match: Match) -> None:
        self.settings, self.me = match.settings, match.me
        self._start = match.game.at_start()
        self.positions = [self._start]
        self.hiders = [match.hider_of(side) for side in Side]
        self.verdicts: dict[int, Verdict | None] = {}
        self._steps: list[GameStep] = []
        self.catch_up(match)

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.positions[-1].moves

    def leads_to(self, match: Match) -> bool:
        same_players = (match.settings, match.me, *map(match.hider_of, Side)) == (
            self.settings,
            self.me,
            *self.hiders,
        )
        same_players &= match.game.at_start() == self._start
        return same_players and [*match.game.history()][: len(self._steps)] == self._steps

    def catch_up(self, match: Match) -> None:
        for step in [*match.game.history()][len(self._steps) :]:
            self._steps.append(step)
            game = self.positions[-1].after_step(step)
            if not isinstance(step, Move):
                self.positions[-1] = game
                continue
            if self.positions[-1].strike:  # A weapon's turn loses no shots.
                self.verdicts[len(self.moves)] = None
            self.positions.append(game)

    def turn_of(self, index: int) -> Turn:
        return self.positions[-1].turn_of(index)

    def chart_before(self, index: int) -> Chart:
        """What the shooter knew when the move was chosen, which in a salvo is before any of it landed."""
        turn = self.turn_of(index)
        return self.positions[turn.first_move].charts[turn.side]

    def chosen_with(self, index: int) -> list[Square]:
        """The other squares of the move's salvo."""
        return [square for square in self.turn_of(index).squares if square != self.moves[index].shot.square]

    def unjudged(self, side: Side) -> list[int]:
        return [index for index in self._indices(side) if index not in self.verdicts]

    def verdicts_of(self, side: Side) -> dict[int, Verdict]:
        """This side's verdicts by the move's index, in the order of play."""
        return {index: verdict for index in self._indices(side) if (verdict := self.verdicts.get(index))}

    def summary(self, side: Side) -> Summary:
        return Summary.of(list(self.verdicts_of(side).values()))

    def shots_lost_for_chart(self, side: Side) -> float | None:
        """The side's shots lost, or None if the game was too short for them to mean anything."""
        return self.summary(side).shots_lost if len(self.verdicts_of(side)) >= _FEWEST_SHOTS_CHARTED else None

    def mistakes(self, side: Side) -> list[int]:
        verdicts = self.verdicts_of(side)
        indices = list(verdicts)
        return [indices[number] for number in mistakes(list(verdicts.values()))]

    def _indices(self, side: Side) -> list[int]:
        return [index for index, move in enumerate(self.moves) if move.side is side]


class VerdictCache(QObject):
    """Judges the game being played while the player thinks, and any game that a screen asks for.

    It has a thread of its own and takes one shot at a time, none while ``hints`` is at work.
    """

    judged = Signal()

    def __init__(self, controller: GameController, store: AsyncStore, hints: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker("verdicts", self)
        self._controller, self._store, self._hints = controller, store, hints
        self._charted_game = ""
        self._played: JudgedGame | None = None
        self._reviewed: JudgedGame | None = None
        self._on_screen = 0
        self._job = Job(self)
        self._resting = QTimer(self, singleShot=True)
        self._resting.timeout.connect(self._judge_next)
        hints.finished_all.connect(self._judge_next)
        for signal in controller.began, controller.aiming, controller.landed:
            signal.connect(self._rest)
        controller.ended.connect(self._judge_next)

    @property
    def played(self) -> JudgedGame:
        """The controller's game."""
        match = self._controller.match
        if not (self._played and self._played.leads_to(match)):
            self._played = JudgedGame(match)
        self._played.catch_up(match)
        return self._played

    def begin_review(self, match: Match) -> JudgedGame:
        """Judge this match before any other, until `end_review`."""
        played = self._controller.match
        same = (played.settings, played.game, played.memory) == (match.settings, match.game, match.memory)
        self._reviewed = self.played if same else JudgedGame(match)
        self.judge_first(0)
        return self._reviewed

    def judge_first(self, index: int) -> None:
        self._on_screen = index
        self._judge_next()

    def end_review(self) -> None:
        self._reviewed = None

    def _rest(self) -> None:
        self._resting.start(max(_SHORTEST_REST, self._controller.pace.scaled(_EFFECTS_TIME)))

    def _judge_next(self) -> None:
        if self._job.pending or self._hints.busy:
            return
        match = self._controller.match
        if match.game.one_sided and not (self._reviewed or match.settings.opponent is Solo.HUNT):
            return
        if match.finished and match.id != self._charted_game and not (match.game.one_sided or match.stop):
            self._keep_for_chart(match)
        resting = self._resting.isActive() or self._controller.paused
        if not self._reviewed and resting and not match.finished:
            return
        game = self._reviewed or self.played
        if waiting := game.unjudged(game.me) + game.unjudged(game.me.other):
            index = self._on_screen if self._reviewed and self._on_screen in waiting else waiting[0]
            keep = self._job.expect(partial(self._keep, game, index))
            self.judge(game, index, game.moves[index].shot, keep)

    def judge(
        self, game: JudgedGame, index: int, shot: Shot, reply: Callable[[Verdict | None], None]
    ) -> None:
        """Judge this shot as if it were the move of this index in the game."""
        hider = game.hiders[game.moves[index].side.other]
        work = partial(_judge, game.chart_before(index), shot, hider, game.chosen_with(index))
        self.worker.submit(work, reply)

    def _keep_for_chart(self, match: Match) -> None:
        game = self.played
        players = {side: player for side in Side if (player := match.player_on(side))}
        if not any(map(game.unjudged, players)):
            self._charted_game = match.id
            for side, player in players.items():
                self._store.keep_shots_lost(player, match.id, game.shots_lost_for_chart(side))

    def _keep(self, game: JudgedGame, index: int, verdict: Verdict | None) -> None:
        game.verdicts[index] = verdict
        self.judged.emit()  # First, since a screen is slow to update while the coach is at work.
        self._judge_next()


def _judge(chart: Chart, shot: Shot, hider: Hider, others: list[Square]) -> Verdict | None:
    from seabattle_qt.analysis.review import judge
    from seabattle_qt.odds import NoRoomError

    try:
        return judge(chart, shot, hider, others)
    except NoRoomError as error:
        log.info("Shot %d cannot be judged: %s", len(chart.shots) + 1, error)
    except Exception:
        log.exception("The coach failed to judge shot %d, at %s", len(chart.shots) + 1, shot.square)
    return None
