"""The current player's tries at the daily challenge, and the working out of their par."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from statistics import mean

from PySide6.QtCore import QObject, Signal

from seabattle_qt.career.daily import Calendar, Try
from seabattle_qt.gui.context import Context
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.storage.contents import do_nothing

PAR_GAMES = 40


class Tries(QObject):
    """Keeps the tries, and the pars that have been worked out."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._store, self._worker = context.store, context.verdicts.worker
        self._pars: dict[date, int | None] = {}  # None while it is being worked out.
        context.store.reloaded.connect(self.changed)

    @staticmethod
    def of(context: Context) -> "Tries":
        return context.window.findChild(Tries) or Tries(context)

    @property
    def calendar(self) -> Calendar:
        return SoloGames(self._store).calendar()

    def latest(self, attempt: Try) -> Try:
        """The try as it is stored, if it is, with its par if that is known."""
        attempt = self.calendar.tries.get(attempt.id, attempt)
        return attempt if attempt.par else replace(attempt, par=self._pars.get(attempt.day))

    def keep(self, attempt: Try, then: Callable[[], object] = do_nothing) -> None:
        SoloGames(self._store).keep_try(attempt, then)

    def work_out_par(self, attempt: Try) -> None:
        if attempt.par:
            return
        if attempt.day in self._pars:
            self._store_par(attempt.day)
        else:
            self._pars[attempt.day] = None
            self._play_for_par(attempt.day, [])

    def _play_for_par(self, day: date, shots: list[int]) -> None:
        """Have the Admiral play the day's fleet, one job for each game, and store the mean as the par."""
        if len(shots) < PAR_GAMES:
            game = partial(_admiral_shots, day, len(shots))
            self._worker.submit(game, lambda count: self._play_for_par(day, [*shots, count]))
        else:
            self._pars[day] = round(mean(shots))
            self._store_par(day)
            self.changed.emit()

    def _store_par(self, day: date) -> None:
        for attempt in self.calendar.on(day):
            if self._pars[day] and not attempt.par:
                self.keep(replace(attempt, par=self._pars[day]))


def _admiral_shots(day: date, game: int) -> int:
    from seabattle_qt.analysis.par import admiral_shots

    return admiral_shots(day, game)
