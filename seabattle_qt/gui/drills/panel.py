"""Asks for the best shot in a position, and gives the coach's answer."""

from dataclasses import replace

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtWidgets import QAbstractButton

from seabattle_qt.analysis.findings import Drill, Quality
from seabattle_qt.core import CLASSIC, Chart, Square
from seabattle_qt.core.weapons import Strike
from seabattle_qt.gui.board.sea_model import heat_map
from seabattle_qt.gui.board.solo_panel import SoloPanel
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.drills.finder import DrillFinder, Question
from seabattle_qt.gui.forms.panels.drill_panel import Ui_DrillPanel
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text import coach_words, days, words
from seabattle_qt.gui.widgets.buttons import lead_with
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match import Match, Solo
from seabattle_qt.play.agents import Agent

_PASSING = (Quality.BEST, Quality.GOOD)


class _Coach(Agent):
    """Takes the shot for judging. It never answers, since a drill hides no fleet."""

    shot_at = Signal(Square)

    def request_answer(self, asked: Square | Strike, chart: Chart) -> None:
        self.shot_at.emit(asked)


class DrillPanel(SoloPanel):
    """Asks one drill after another. ``question`` is None while the next is sought.

    A question is ``answered`` with no square ``tried`` if the player has asked to see the answer.
    """

    help_page = "44-puzzles"
    has_pencil = False

    def __init__(self, context: Context, _: None) -> None:
        super().__init__(context)
        self._asked = self._passed = 0
        self._chart = Chart(CLASSIC)
        self._finder = DrillFinder(context, self)
        self._finder.found.connect(self._ask)
        self.ui = Ui_DrillPanel()
        self.ui.setupUi(self)
        self.ui.onward.clicked.connect(lambda: self._go_on() if self.answered else self.hint())

    def begin(self) -> None:
        self._ask(None)
        self._finder.start()

    def sizes_in(self, room: QRect) -> tuple[QSize, QSize]:
        text = self.context.appearance.text_size
        return (QSize(23 * text, 46 + round(10.4 * text)),) * 2

    def state(self) -> str:
        return words.opponent_name(Solo.DRILL)

    def hint(self) -> None:
        self._answer(None)

    def sea_name(self) -> str:
        return words.rules_name(self._chart.rules)

    def accepts(self, square: Square) -> bool:
        is_open = bool(square.bit & self._chart.open_mask) and square not in self.marked
        if not is_open:
            self.refused.emit(
                self.tr("{square} is not open: choose another").format(square=words.square(square))
            )
        return is_open

    def default_button(self) -> QAbstractButton | None:
        return self.ui.onward if self.answered else None

    def refresh(self) -> tuple[str, str]:
        ui, question = self.ui, self.question
        if not question:
            verdict, message = "", coach_words.judging()
        elif self.answered:
            verdict, message = self._verdict(question.drill), self._explanation(question)
        else:
            verdict, message = self.tr("Find the best shot"), self._introduction(question)
        ui.verdict.setText(verdict)
        ui.message.setText(message)
        ui.onward.setText(self.tr("NEXT") if self.answered else self.tr("Show the answer"))
        ui.onward.setEnabled(question is not None)
        lead_with(ui.onward if self.answered else None, ui.onward)
        score = self.tr("Drill · {passed} of {asked} right").format(passed=self._passed, asked=self._asked)
        return score if self._asked else self.state(), self._origin(question) if question else ""

    def _ask(self, question: Question | None) -> None:
        self.question, self.answered = question, False
        self.tried: Square | None = None
        self.chances, self.marked = {}, question.drill.others if question else ()
        self._chart = question.drill.chart if question else Chart(self._chart.rules)
        controller = self.context.controller
        coach = _Coach(None, controller)
        coach.shot_at.connect(self._answer)
        # Even in a salvo, one shot is asked for.
        chart = replace(self._chart, rules=replace(self._chart.rules, turn="one"))
        controller.start(Match.one_sided(Solo.DRILL, Solo.DRILL, chart), coach)
        if question:
            announce(self, f"{self.ui.verdict.text()}. {self.ui.message.text()}")
        else:
            controller.pause()

    def _go_on(self) -> None:
        self._ask(None)
        self._finder.find_next()

    def _answer(self, square: Square | None) -> None:
        if not self.question or self.answered:
            return
        drill, self.tried, self.answered = self.question.drill, square, True
        self._asked += 1
        passes = square is not None and drill.quality_of(square) in _PASSING
        if passes:
            self._passed += 1
            self._finder.note_passed(self.question)
        if square:
            self.context.speaker.play(Sound.HIT if passes else Sound.MISS)
        self.chances = chances = heat_map(drill.chart, drill.hint.odds)
        for judged in filter(None, (drill.played, square)):
            chances[judged] = chances[judged]._replace(quality=drill.quality_of(judged))
        self.context.controller.pause()
        announce(self, f"{self.ui.verdict.text()} {self.ui.message.text()}")

    def _origin(self, question: Question) -> str:
        number, match = len(question.drill.chart.shots) + 1, question.match
        if not match:
            return self.tr("A game of the computer's, shot {number}").format(number=number)
        day = days.day_name(match.played_on or days.today())
        return self.tr("Your game of {day}, shot {number}").format(day=day, number=number)

    def _introduction(self, question: Question) -> str:
        if question.drill.others:
            return self.tr(
                "One shot of this salvo was a mistake. The others are numbered. Where should it go?"
            )
        if question.match:
            return self.tr("You made a mistake here. Where would you fire now?")
        if self._finder.has_games:
            return self.tr("No mistake of yours is left, so here is one of the computer's.")
        return self.tr("Until you have finished a game, the mistakes are the computer's.")

    def _verdict(self, drill: Drill) -> str:
        if not self.tried:
            return self.tr("The coach's answer")
        return {
            Quality.BEST: self.tr("The best shot!"),
            Quality.GOOD: self.tr("A good shot."),
            Quality.WEAK: self.tr("There is a better one."),
            Quality.MISTAKE: self.tr("The same mistake."),
        }[drill.quality_of(self.tried)]

    def _explanation(self, question: Question) -> str:
        drill = question.drill

        def told(text: str, square: Square) -> str:
            return text.format(
                square=words.square(square), chance=coach_words.percent(drill.hint.odds.of(square))
            )

        parts = [self.tr("Coach: {hint}.").format(hint=coach_words.hint_line(drill.hint))]
        if self.tried and self.tried not in (drill.hint.odds.best, drill.played):
            parts.append(told(self.tr("Your {square} has {chance}."), self.tried))
        if question.match:
            parts.append(told(self.tr("In the game you chose {square}, with {chance}."), drill.played))
        else:
            parts.append(told(self.tr("The computer chose {square}, with {chance}."), drill.played))
        return words.sentences(*parts)
