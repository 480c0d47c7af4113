"""The popup that makes a page of new puzzles to print."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QPushButton

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.puzzle_print import Ui_PuzzlePrint
from seabattle_qt.gui.puzzle.printing import Printing
from seabattle_qt.gui.puzzle.sheet import MOST_ON_A_PAGE
from seabattle_qt.gui.routes import PuzzlesRoute
from seabattle_qt.gui.text import puzzle_words
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.play.job import Job
from seabattle_qt.puzzle.attempt import Attempt, PuzzleChoice


class PrintCard(Card):
    """Leaving it cancels the making."""

    natural_width = 380
    help_page = "44-puzzles"

    def __init__(self, context: Context, choice: PuzzleChoice) -> None:
        super().__init__(context.window)
        self._coach, self._choice, self._making = context.coach, choice, Job(self)
        self.ui = ui = Ui_PuzzlePrint()
        ui.setupUi(self)
        self.optional_widgets = [[ui.title]]
        ui.numbers.add_buttons(MOST_ON_A_PAGE, 3)
        ui.progress.hide()
        printing = Printing(context)
        ui.toPrinter.clicked.connect(lambda: self._make(printing.to_printer, []))
        ui.toFile.clicked.connect(lambda: self._make(printing.to_file, []))
        self.rejected.connect(lambda: context.intents.go.emit(PuzzlesRoute()))
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.toPrinter

    def state(self) -> str:
        return self.ui.title.text()

    def retranslate(self) -> None:
        ui, (size, grade) = self.ui, self._choice
        ui.retranslateUi(self)
        idea = self.tr("New puzzles are made: {size}, {grade}. Their solutions come on a last page.")
        ui.idea.setText(idea.format(size=puzzle_words.size_name(size), grade=puzzle_words.grade_name(grade)))
        ui.numbers.set_labels([(str(number + 1), ui.heading.text()) for number in range(MOST_ON_A_PAGE)])

    def _make(self, send: Callable[[list[Attempt]], None], made: list[Attempt]) -> None:
        if self.isHidden():  # It has been left, and is about to be deleted.
            return
        wanted, progress = self.ui.numbers.chosen + 1, self.ui.progress
        progress.setVisible(len(made) < wanted)
        if len(made) >= wanted:
            send(made[:wanted])
            return
        progress.setMaximum(wanted + 1)
        progress.setValue(len(made) + 1)
        reply = self._making.expect(lambda attempt: self._make(send, [*made, attempt]))
        self._coach.submit(partial(self._choice.attempt, Random(), reply.watch), reply)
