"""The current player's puzzles, kept in step with the store."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from seabattle_qt.career.puzzles import PuzzleLog, Solve
from seabattle_qt.formats import solo
from seabattle_qt.gui.context import Context
from seabattle_qt.puzzle.attempt import Attempt, id_of

if TYPE_CHECKING:
    from seabattle_qt.storage.statistics import Statistics

_Stored = tuple[dict[str, Attempt], PuzzleLog]


class SavedPuzzles(QObject):
    """Nothing is written unless it ``has_read``, since that could replace a puzzle that is stored.

    ``draft`` is the text that is being typed in.
    """

    log: PuzzleLog

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._store = context.store
        self._forget()
        context.people.switched.connect(self._forget)

    @staticmethod
    def of(context: Context) -> "SavedPuzzles":
        return context.window.findChild(SavedPuzzles) or SavedPuzzles(context)

    def load(self, then: Callable[[], object]) -> None:
        if self.has_read:
            then()
        else:
            self._store.ask(_read, partial(self._take, self._player, then))

    def unfinished(self, key: str) -> Attempt | None:
        attempt = self._attempts.get(key)
        return attempt if attempt and attempt.can_be_continued else None

    def unfinished_with(self, text: str) -> Attempt | None:
        alike = (each for each in self._attempts.values() if each.text == text)
        return next((each for each in alike if each.can_be_continued), None)

    @property
    def latest(self) -> Attempt | None:
        newest_first = sorted(self._attempts.values(), key=lambda each: -each.order)
        return next((each for each in newest_first if each.can_be_continued), None)

    def keep(self, attempt: Attempt) -> None:
        order = 1 + max((each.order for each in self._attempts.values()), default=0)
        self._attempts[attempt.key] = attempt = replace(attempt, order=order)
        self._write(solo.PUZZLE, attempt.key, attempt)

    def close(self, attempt: Attempt) -> None:
        """It is solved or given up."""
        if attempt.solved and attempt.moves:
            id, solve = id_of(attempt.puzzle), attempt.as_solve()
            if first := self.log.solves.get(id):
                # A day's puzzle that was first solved as a pasted one still marks its day.
                solve = first if first.day else replace(first, day=solve.day, counted=solve.counted)
            self.log = PuzzleLog(self.log.solves | {id: solve})
            self._write(solo.SOLVED_PUZZLE, id, solve)
        self.keep(replace(attempt, moves=(), undone=0, closed=True))
        self._store.note_results()

    def _write(self, kind: str, key: str, value: Attempt | Solve) -> None:
        if self.has_read:
            self._store.keep_solo(self._player, kind, key, solo.dump(value))

    def _forget(self) -> None:
        self._player, self.has_read, self.draft = self._store.player, False, ""
        self._attempts: dict[str, Attempt] = {}
        self.log = PuzzleLog()

    def _take(self, player: int, then: Callable[[], object], stored: _Stored | None) -> None:
        if player == self._player:
            if stored and not self.has_read:
                self.has_read, (self._attempts, self.log) = True, stored
            then()


def _read(statistics: "Statistics") -> _Stored | None:
    attempts, solves = statistics.solo_games(solo.PUZZLE), statistics.solo_games(solo.SOLVED_PUZZLE)
    if attempts is None or solves is None:
        return None
    return solo.load_all(attempts, Attempt), PuzzleLog(solo.load_all(solves, Solve))
