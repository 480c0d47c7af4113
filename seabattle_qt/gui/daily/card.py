"""The popup with the day's challenge and puzzle, over the calendar of earlier days."""

from datetime import date

from PySide6.QtCore import QLocale, QRect
from PySide6.QtWidgets import QApplication, QPushButton

from seabattle_qt.career.daily import Try
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.daily import wording
from seabattle_qt.gui.daily.tries import Tries
from seabattle_qt.gui.forms.popups.calendar import Ui_Calendar
from seabattle_qt.gui.routes import DailyRoute, PuzzleRoute, ReviewRoute, Route, TodayRoute
from seabattle_qt.gui.text import days, words
from seabattle_qt.gui.theme import Face
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.day_watch import DayWatch
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match.names import isolated
from seabattle_qt.play.solo_games import SoloGames

# In sizes of the text.
_TALLEST_ROW, _LOWEST_ROW, _REST_OF_CARD = 3.2, 1.5, 22


class TodayCard(Card):
    natural_width = 420
    help_page = "43-progress"

    def __init__(self, context: Context, day: date | None, chosen_on: date | None) -> None:
        super().__init__(context.window)
        self._context, self._tries = context, Tries.of(context)
        self._copied: Try | None = None
        self._calendar, self._today = self._tries.calendar, days.today()
        self.ui = ui = Ui_Calendar()
        ui.setupUi(self)
        self.optional_widgets = [[ui.idea], [ui.title]]
        ui.earlier.glyph, ui.later.glyph = Glyph.BACK, Glyph.FORWARD
        ui.month.show_calendar(self._calendar)
        # After midnight, the player comes back to yesterday only while its try is under way.
        stays = day and (
            chosen_on == self._today or any(not each.finished for each in self._calendar.on(day))
        )
        ui.month.setSelectedDate(days.as_qdate(day if day and stays else self._today))
        day_watch = DayWatch(self)
        day_watch.start()
        for signal, slot in (
            (ui.earlier.clicked, lambda: self._turn(-1)),
            (ui.later.clicked, lambda: self._turn(1)),
            (ui.month.selectionChanged, self._choose_day),
            (ui.month.currentPageChanged, self._show_day),
            (ui.month.activated, self._play),
            (ui.play.clicked, self._play),
            (ui.puzzle.clicked, lambda: self._open(PuzzleRoute(self.day))),
            (ui.review.clicked, self._review),
            (ui.copy.clicked, self._copy),
            (self.rejected, context.intents.go_home),
            (self._tries.changed, self._show_tries),
            (context.appearance.changed, self._show_tries),
            (day_watch.turned, self._show_tries),
        ):
            signal.connect(slot)
        for attempt in self._calendar.tries.values():
            self._tries.work_out_par(attempt)
        self.retranslate()

    @property
    def day(self) -> date:
        return days.as_date(self.ui.month.selectedDate())

    def default_button(self) -> QPushButton:
        return self.ui.play

    def state(self) -> str:
        return self.ui.title.text()

    def choose_area(self, whole: QRect) -> QRect:
        text = self._context.appearance.text_size
        room = self.room_in(whole).height() / text - _REST_OF_CARD
        self.ui.play.picture_size = self.ui.puzzle.picture_size = picture = max(3, min(8, room / 4))
        row = (room - picture) / 7
        self.ui.month.setFixedHeight(round(7 * text * max(_LOWEST_ROW, min(row, _TALLEST_ROW))))
        return whole

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.ui.month.setLocale(QLocale())
        self.ui.month.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        self._show_tries()

    @property
    def _finished(self) -> Try | None:
        return next((each for each in self._calendar.on(self.day) if each.finished), None)

    def _show_tries(self) -> None:
        month, was_on_today = self.ui.month, self.day == self._today
        self._calendar, self._today = self._tries.calendar, days.today()
        month.puzzle_days = set(SoloGames(self._context.store).puzzle_log().days)
        month.show_calendar(self._calendar)
        if was_on_today:
            month.setSelectedDate(days.as_qdate(self._today))
        self._show_day()

    def _turn(self, months: int) -> None:
        self.ui.month.setSelectedDate(self.ui.month.selectedDate().addMonths(months))

    def _choose_day(self) -> None:
        self._show_day()
        announce(self, self.ui.dayLine.text())

    def _show_day(self) -> None:
        ui, calendar, finished = self.ui, self._calendar, self._finished
        month = QLocale().standaloneMonthName(ui.month.monthShown())
        ui.monthName.setText(f"{month.capitalize()} {ui.month.yearShown()}")
        shown = (ui.month.yearShown(), ui.month.monthShown())
        for arrow, end in (ui.earlier, ui.month.minimumDate()), (ui.later, ui.month.maximumDate()):
            arrow.setEnabled(shown != (end.year(), end.month()))
        now, best = (
            self.tr("%n day(s)", "", each) for each in (calendar.streak(days.today()), calendar.best_streak)
        )
        streak, players = (
            self.tr("Streak: {days} · Best: {best}").format(days=now, best=best),
            self._context.players,
        )
        ui.streak.setText(
            f"{isolated(players.name(players.current))}\n{streak}" if players.everyone[1:] else streak
        )
        attempt = calendar.next_try(self.day, days.today())
        name = self.tr("Today") if self.day == days.today() else days.day_name(self.day)
        ui.dayLine.setText(words.labelled(name, self._describe(attempt, finished)))
        ui.dayLine.setMinimumHeight(2 * ui.dayLine.fontMetrics().lineSpacing())
        new = self.tr("PLAY") if attempt.counted else self.tr("PRACTISE")
        ui.play.done = finished is not None
        ui.play.show_face(Face("door-challenge"), self.tr("CONTINUE") if attempt.shots else new)
        ui.play.setEnabled(self.day <= days.today() or bool(calendar.on(self.day)))
        ui.puzzle.done = self.day in ui.month.puzzle_days
        ui.puzzle.show_face(Face("door-puzzles"), self.tr("Solved") if ui.puzzle.done else self.tr("PLAY"))
        ui.puzzle.setEnabled(self.day <= days.today())
        ui.copy.setText(self.tr("Copied") if finished and finished == self._copied else self.tr("Copy"))
        for button in ui.review, ui.copy:
            button.setEnabled(finished is not None)

    def _describe(self, attempt: Try, finished: Try | None) -> str:
        if not (self._context.store.whole or attempt.shots or finished):
            return self.tr("your tries cannot be read just now")
        if finished:
            practice = self.tr("{score}, in practice")
            return (
                wording.score(finished)
                if finished.counted
                else practice.format(score=wording.score(finished))
            )
        if attempt.shots:
            return self.tr("%n shot(s) so far", "", len(attempt.shots))
        return self.tr("one try counts") if attempt.counted else self.tr("for practice, not counted")

    def _play(self) -> None:
        if self.ui.play.isEnabled() and self.isVisible():
            self._open(DailyRoute(self._calendar.next_try(self.day, days.today())))

    def _review(self) -> None:
        if finished := self._finished:
            self._open(ReviewRoute(finished.as_match()))

    def _open(self, route: Route) -> None:
        self._context.intents.go_from.emit(TodayRoute(self.day, days.today()), route)

    def _copy(self) -> None:
        if finished := self._finished:
            QApplication.clipboard().setText(wording.for_a_chat(finished, self._calendar))
            self._copied = finished
            self._show_day()
            announce(self, self.ui.copy.text())
