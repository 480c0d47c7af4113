"""The current player's tries at the daily challenge, kept in step with the store."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from statistics import mean

from PySide6.QtCore import QObject, Signal

from seabattle_qt.career.daily import Calendar, Try
from seabattle_qt.formats import solo
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import days

PAR_GAMES = 40


class Tries(QObject):
    """``calendar`` is None until it has been read, and stays so while it is ``unreadable``.

    ``chosen_day`` is where the calendar opens on the way back from a try.
    """

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.calendar: Calendar | None = None
        self.unreadable = False
        self.chosen_day: date | None = None
        self._store, self._worker = context.store, context.verdicts.worker
        self._player = context.store.player
        self._days_awaiting_par: set[date] = set()
        context.people.switched.connect(self._forget)
        context.intents.show_start.connect(self._forget_day)

    @staticmethod
    def of(context: Context) -> "Tries":
        return context.window.findChild(Tries) or Tries(context)

    def load(self) -> None:
        if not self.calendar:
            self._player = self._store.player
            self._store.ask(lambda statistics: statistics.calendar(), partial(self._take, self._player))

    def begin(self, day: date) -> Try:
        """The try to play on this day's fleet."""
        assert self.calendar
        self.keep(attempt := self.calendar.next_try(day, days.today()))
        self._work_out_par(attempt)
        return attempt

    def latest(self, attempt: Try) -> Try:
        return self.calendar.tries.get(attempt.key, attempt) if self.calendar else attempt

    def keep(self, attempt: Try, then: Callable[[], object] = lambda: None) -> None:
        """``then`` is called once it is committed, or the save has failed."""
        if self.calendar:
            self.calendar.tries[attempt.key] = attempt
            self._store.keep_solo(self._player, solo.DAILY, attempt.key, solo.dump(attempt), then)
            if attempt.finished:
                self._store.note_results()

    def _forget(self) -> None:
        self.calendar = None

    def _forget_day(self) -> None:
        self.chosen_day = None

    def _take(self, player: int, calendar: Calendar | None) -> None:
        if player == self._store.player and not self.calendar:
            self.calendar, self.unreadable = calendar, calendar is None
            for attempt in calendar.tries.values() if calendar else ():
                self._work_out_par(attempt)
            self.changed.emit()

    def _work_out_par(self, attempt: Try) -> None:
        if not attempt.par and attempt.day not in self._days_awaiting_par:
            self._days_awaiting_par.add(attempt.day)
            self._worker.start()
            self._play_for_par(attempt.day, [])

    def _play_for_par(self, day: date, shots: list[int]) -> None:
        """One game at a time, so that closing the window waits for no more."""
        if len(shots) < PAR_GAMES:
            job = partial(_admiral_shots, day, len(shots))
            self._worker.submit(job, lambda count: self._play_for_par(day, [*shots, count]))
            return
        self._days_awaiting_par.remove(day)
        for attempt in self.calendar.on(day) if self.calendar else ():
            self.keep(replace(attempt, par=attempt.par or round(mean(shots))))
        self.changed.emit()


def _admiral_shots(day: date, game: int) -> int:
    from seabattle_qt.analysis.par import admiral_shots

    return admiral_shots(day, game)
