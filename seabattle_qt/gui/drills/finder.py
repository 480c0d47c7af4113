"""Finds drills in the player's latest battles and daily tries, and then in games of the computer's."""

from collections.abc import Collection, Sequence
from functools import partial
from random import getrandbits
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from seabattle_qt.analysis.findings import Drill
from seabattle_qt.core import Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.solver import Watch
from seabattle_qt.gui.board.solo_panel import SoloPanel
from seabattle_qt.gui.context import Context
from seabattle_qt.match import Match
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.play.verdicts import JudgedGame

if TYPE_CHECKING:
    from seabattle_qt.analysis.drills import DrillQueue
    from seabattle_qt.storage.statistics import Statistics

# Of battles, and again of daily tries.
_LATEST_GAMES = 50


class Question(NamedTuple):
    """A drill and the player's match that it comes from. ``match`` is None if it is the computer's."""

    drill: Drill
    match: Match | None


class DrillFinder(QObject):
    """A position that has been answered well is not asked again."""

    found = Signal(object)

    def __init__(self, context: Context, panel: SoloPanel) -> None:
        super().__init__(panel)
        self.has_games = False
        self._store, self._coach, self._job = context.store, context.coach, panel.job
        self._queue: DrillQueue[Match | None] | None = None

    def start(self) -> None:
        self._store.ask(_latest_battles, self._job.expect(self._take_battles))

    def find_next(self) -> None:
        if self._queue:
            reply = self._job.expect(self.found.emit)
            self._coach.submit(partial(_next_question, self._queue, reply.watch), reply)

    def note_passed(self, question: Question) -> None:
        if question.match:
            SoloGames(self._store).pass_drill(_key(question.match, question.drill.played))

    def _take_battles(self, battles: list[Match]) -> None:
        solo = SoloGames(self._store)
        # A drill from an unfinished try would be a hint for it.
        finished = [each for each in solo.calendar().tries.values() if each.finished]
        tries = [each.as_match() for each in finished[-_LATEST_GAMES:]]
        self.has_games = bool(battles or tries)
        matches, passed = [*battles, *reversed(tries)], set(solo.passed_drills())
        reply = self._job.expect(self._take_queue)
        self._coach.submit(partial(_queue_of, matches, self._store.player, passed, reply.watch), reply)

    def _take_queue(self, queue: "DrillQueue[Match | None]") -> None:
        self._queue = queue
        self.find_next()


def _key(match: Match, played: Square) -> str:
    return f"{match.id} {played}"


def _latest_battles(statistics: "Statistics") -> list[Match]:
    matches = (statistics.past_match(game.number) for game in statistics.past_games(None, _LATEST_GAMES))
    return [match for match in matches if match]


def _queue_of(
    matches: Sequence[Match], player: int, passed: Collection[str], watch: Watch
) -> "DrillQueue[Match | None]":
    from seabattle_qt.analysis.drills import DrillQueue, Played

    queue = DrillQueue[Match | None]()
    for match in matches:
        watch()
        game = JudgedGame(match)
        side = next((side for side in Side if match.player_on(side) == player), match.me)
        shots = (
            Played(
                game.chart_before(index),
                game.moves[index].shot,
                tuple(game.chosen_with(index)),
                game.hiders[side.other],
            )
            for index in game.unjudged(side)
        )
        answered = [move.shot.square for move in game.moves if _key(match, move.shot.square) in passed]
        queue.add(match, shots, answered)
    return queue


def _next_question(queue: "DrillQueue[Match | None]", watch: Watch) -> Question:
    from seabattle_qt.analysis.drills import computer_shots

    while not (found := queue.take(watch)):
        queue.add(None, computer_shots(getrandbits(32)))
    return Question(*found)
