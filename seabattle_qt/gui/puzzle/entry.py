"""The popup in which a puzzle from a newspaper is typed in."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.core import CLASSIC, RuleError, Rules
from seabattle_qt.formats.record import MAX_BYTES
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.puzzle_entry import Ui_PuzzleEntry
from seabattle_qt.gui.routes import PuzzleRoute, PuzzlesRoute
from seabattle_qt.gui.text import refusals
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.puzzle import Puzzle
from seabattle_qt.puzzle.text import TITLE
from seabattle_qt.storage.contents import Kind

_DRAFT_KEY = "puzzle"
# In lines of text.
_FIELD, _COMPLAINT, _REST_OF_CARD = 8, 3, 9


class EntryCard(Card):
    natural_width = 460
    help_page = "44-puzzles"

    def __init__(self, context: Context, rules: Rules = CLASSIC, text: str = "") -> None:
        super().__init__(context.window)
        self._intents, self._store = context.intents, context.store
        self._player = context.players.current
        self._error: RuleError | None = None
        self.ui = ui = Ui_PuzzleEntry()
        ui.setupUi(self)
        self.optional_widgets = [[ui.idea], [ui.title]]
        ui.complaint.ink = "hit"
        draft = context.store.entries(self._player, Kind.DRAFT).get(_DRAFT_KEY)
        ui.field.setPlainText(text or draft or f"{TITLE}\nRules: {rules}\nRows: \nColumns: \nGiven: ")
        ui.field.find("Rows: ")
        ui.field.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
        ui.field.textChanged.connect(self._keep_draft)
        ui.play.clicked.connect(self._play)
        self.rejected.connect(lambda: context.intents.go.emit(PuzzlesRoute()))
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.play

    def first_focus(self) -> QWidget:
        return self.ui.field

    def state(self) -> str:
        return self.ui.title.text()

    def choose_area(self, whole: QRect) -> QRect:
        line = self.ui.field.fontMetrics().lineSpacing()
        lines = max(3, min(_FIELD, self.room_in(whole).height() // line - _REST_OF_CARD))
        self.ui.field.setFixedHeight(lines * line + 18)
        self.ui.complaint.setFixedHeight(_COMPLAINT * line)
        return whole

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.ui.complaint.setText(refusals.as_sentence(self._error.message) if self._error else "")

    def _keep_draft(self) -> None:
        self._store.keep_entry(self._player, Kind.DRAFT, _DRAFT_KEY, self.ui.field.toPlainText()[:MAX_BYTES])

    def _play(self) -> None:
        try:
            puzzle = Puzzle.parse(self.ui.field.toPlainText())
        except RuleError as error:
            self._error = error
            self.retranslate()
            self.ui.field.setFocus()
            announce(self, self.ui.complaint.text())
        else:
            self._store.keep_entry(self._player, Kind.DRAFT, _DRAFT_KEY, None)
            self._intents.go.emit(PuzzleRoute(puzzle))
