"""The popup on which a puzzle is chosen."""

import shiboken6
from PySide6.QtWidgets import QPushButton

from seabattle_qt.career.puzzles import GRADE_NAMES, SIZES
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.puzzles import Ui_Puzzles
from seabattle_qt.gui.puzzle import wording
from seabattle_qt.gui.puzzle.entry import EntryCard
from seabattle_qt.gui.puzzle.saved import SavedPuzzles
from seabattle_qt.gui.puzzle.sources import Wish
from seabattle_qt.gui.text import days, puzzle_words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.buttons import Glyph, KeyButton, lead_with
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.prompt import Choice, Prompt, PromptCard
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.puzzle.attempt import Attempt, slot
from seabattle_qt.puzzle.maker import rules_for


class PuzzlesCard(Card):
    """As on the start popup, CONTINUE leads until a choice is changed."""

    natural_width = 420
    help_page = "44-puzzles"

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._saved = context, SavedPuzzles.of(context)
        self._latest: Attempt | None = None
        self.ui = ui = Ui_Puzzles()
        ui.setupUi(self)
        self.optional_widgets = [[ui.idea], [ui.sizeHeading, ui.gradeHeading], [ui.title], [ui.gradeLine]]
        size, grade = context.preferences.puzzle_size, context.preferences.puzzle_grade
        ui.sizes.add_buttons(len(SIZES), SIZES.index(size) if size in SIZES else 0)
        ui.grades.add_buttons(len(GRADE_NAMES), GRADE_NAMES.index(grade) if grade in GRADE_NAMES else 0)
        ui.today.glyph, ui.drills.glyph = Glyph.DAILY, Glyph.TARGET
        ui.typeIn.glyph, ui.back.glyph = Glyph.PENCIL, Glyph.BACK
        intents = context.intents
        for signal, act in (
            (ui.sizes.changed, self._store_choice),
            (ui.grades.changed, self._store_choice),
            (ui.resume.clicked, lambda: intents.open.emit("puzzle", self._latest)),
            (ui.play.clicked, lambda: self._saved.load(self._play)),
            (ui.today.clicked, lambda: intents.open.emit("puzzle", days.today())),
            (ui.drills.clicked, lambda: intents.open.emit("drill", None)),
            (
                ui.typeIn.clicked,
                lambda: intents.show_setup.emit(EntryCard(context, rules_for(self._wish.size))),
            ),
            (ui.back.clicked, self.reject),
            (self.rejected, intents.show_start),
        ):
            signal.connect(act)
        choices = [*ui.sizes.group.buttons(), *ui.grades.group.buttons()]
        set_tab_order(ui.resume, *choices, ui.play, ui.today, ui.drills, ui.typeIn, ui.back)
        ui.saved.hide()
        self._lead_with(ui.play)
        self.retranslate()
        self._saved.load(self._show_saved)

    def default_button(self) -> QPushButton:
        return self._main

    def state(self) -> str:
        return self.ui.title.text()

    def retranslate(self) -> None:
        ui, wish = self.ui, self._wish
        ui.retranslateUi(self)
        ui.sizes.set_labels([(puzzle_words.size_name(size), "") for size in SIZES])
        ui.grades.set_labels(
            [(puzzle_words.grade_name(each), wording.grade_line(each)) for each in GRADE_NAMES]
        )
        lines = [wording.grade_line(wish.grade)]
        if (best := self._saved.log.best_time(*wish)) is not None:
            lines.append(self.tr("Your best is {time}.").format(time=puzzle_words.clock(best)))
        ui.gradeLine.setText("\n".join(lines))
        ui.gradeLine.setMinimumHeight(2 * ui.gradeLine.fontMetrics().lineSpacing())
        if self._latest:
            ui.savedLine.setText(_describe(self._latest))
            ui.resume.setAccessibleDescription(ui.savedLine.text())

    @property
    def _wish(self) -> Wish:
        return Wish(SIZES[self.ui.sizes.chosen], GRADE_NAMES[self.ui.grades.chosen])

    def _show_saved(self) -> None:
        if shiboken6.isValid(self):
            self._latest = self._saved.latest
            self.ui.saved.setHidden(not self._latest)
            self._lead_with(self.ui.resume if self._latest else self.ui.play)
            self.retranslate()

    def _lead_with(self, main: KeyButton) -> None:
        self._main = main
        lead_with(main, self.ui.play, self.ui.resume)

    def _store_choice(self) -> None:
        preferences = self._context.preferences
        preferences.puzzle_size, preferences.puzzle_grade = self._wish
        self._lead_with(self.ui.play)
        self.retranslate()

    def _play(self) -> None:
        if shiboken6.isValid(self) and self.isVisible():
            begun = self._saved.unfinished(slot(*self._wish))
            if begun and begun.moves:
                _ask_to_replace(self._context, begun)
            else:
                self._context.intents.open.emit("puzzle", self._wish)


def _describe(attempt: Attempt) -> str:
    return f"{wording.name(attempt)} · {puzzle_words.clock(attempt.seconds)}"


def _ask_to_replace(context: Context, begun: Attempt) -> None:
    intents = context.intents

    def give_up() -> None:
        SavedPuzzles.of(context).close(begun)
        intents.open.emit("puzzle", Wish(begun.size, begun.grade))

    def back() -> None:
        intents.show_card.emit("puzzles")

    def prompt() -> Prompt:
        return Prompt(
            translate("Puzzle", "Go on with your puzzle?"),
            translate("Puzzle", "You have begun one like this: {puzzle}. A new one replaces it.").format(
                puzzle=_describe(begun)
            ),
            [
                Choice(
                    "resume",
                    translate("Puzzle", "CONTINUE"),
                    lambda: intents.open.emit("puzzle", begun),
                    "main",
                ),
                Choice("confirm", translate("Puzzle", "New puzzle"), give_up, "danger"),
                Choice("cancel", translate("Puzzle", "Cancel"), back),
            ],
            in_title=False,
        )

    intents.show_setup.emit(PromptCard(prompt, back, context.window))
