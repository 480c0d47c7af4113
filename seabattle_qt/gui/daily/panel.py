"""Leads a try at the daily challenge: its shots and par, and what can be done once the fleet is sunk."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QApplication

from seabattle_qt.career.daily import Calendar, Try, daily_fleet
from seabattle_qt.career.medals import gained
from seabattle_qt.gui.board.solo_panel import SoloPanel
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.daily import wording
from seabattle_qt.gui.daily.tries import Tries
from seabattle_qt.gui.forms.panels.try_panel import Ui_TryPanel
from seabattle_qt.gui.routes import ReviewRoute
from seabattle_qt.gui.text import career_words, days, words
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match import Match
from seabattle_qt.play.agents import Agent


class TryPanel(SoloPanel):
    help_page = "43-progress"

    def __init__(self, context: Context, attempt: Try) -> None:
        super().__init__(context)
        self._tries, self._attempt = Tries.of(context), attempt
        self.ui = ui = Ui_TryPanel()
        ui.setupUi(self)
        ui.copy.clicked.connect(self._copy)
        ui.review.clicked.connect(lambda: context.intents.go.emit(ReviewRoute(self.shown.as_match())))
        ui.calendar.clicked.connect(context.intents.back)
        self._tries.changed.connect(self.changed)
        context.controller.ended.connect(self._announce_score)

    @property
    def shown(self) -> Try:
        """The try as the screen shows it. It lacks a shot until that shot has been saved."""
        return self._tries.latest(self._attempt).as_far_as(self.context.controller.match)

    def begin(self) -> None:
        controller, attempt = self.context.controller, self._attempt
        self._tries.work_out_par(attempt)
        target = Agent(daily_fleet(attempt.day), controller)
        controller.start(self._tries.latest(attempt).as_match(), target, self._save)

    def sizes_in(self, room: QRect) -> tuple[QSize, QSize]:
        text = self.context.appearance.text_size
        narrow = min(22 * text, max(18 * text, room.width() * 2 // 5))
        return QSize(narrow, 48 + 12 * text), QSize(22 * text, 48 + round(8.8 * text))

    def state(self) -> str:
        if self.shown.finished:
            return self.tr("Daily challenge finished")
        return self.tr("Daily challenge, shot {number}").format(number=len(self.shown.shots) + 1)

    def hint(self) -> None:
        self.refused.emit(self.tr("The daily challenge has no hints"))

    def refresh(self) -> tuple[str, str]:
        ui, attempt = self.ui, self.shown
        ui.retranslateUi(self)
        ui.shots.setText(str(len(attempt.shots)))
        ui.par.setText(str(attempt.par or words.NOTHING))
        ui.copy.setText(self.tr("Copy"))
        for figure, label in (ui.shots, ui.shotsLabel), (ui.par, ui.parLabel):
            figure.setAccessibleName(f"{label.text()} {figure.text()}")
        for button in ui.review, ui.copy, ui.calendar:
            button.setVisible(attempt.finished)
        ui.line.setText(self._line(attempt))
        day = days.day_name(attempt.day)
        return (
            self.tr("The fleet is sunk") if attempt.finished else self.tr("Daily challenge"),
            day if attempt.counted else self.tr("{day} · Practice, not counted").format(day=day),
        )

    def _line(self, attempt: Try) -> str:
        if not attempt.finished:
            return self.tr(
                "Sink all five ships, which may touch, in as few shots as you can. "
                "Par is what the Admiral needs for this fleet, on average."
            )
        calendar = self._tries.calendar
        without = Calendar(each for each in calendar.tries.values() if each.id != attempt.id)
        medals = gained(without.medals, calendar.medals)
        return f"{wording.verdict(attempt)}\n{career_words.new_medals(medals)}".strip()

    def _save(self, match: Match, then: Callable[[], None]) -> None:
        self._tries.keep(self._tries.latest(self._attempt).as_far_as(match), then)

    def _announce_score(self) -> None:
        announce(self, f"{wording.score(self.shown)}. {self.ui.line.text()}")

    def _copy(self) -> None:
        QApplication.clipboard().setText(wording.for_a_chat(self.shown, self._tries.calendar))
        self.ui.copy.setText(self.tr("Copied"))
        announce(self, self.ui.copy.text())
