"""The field in which a puzzle is typed."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from seabattle_qt.puzzle.text import MAX_BYTES, has_title


class PuzzleField(QPlainTextEdit):
    def insertFromMimeData(self, source: QMimeData) -> None:
        """A whole puzzle replaces what is there. Of an endless text, only enough to refuse it is taken."""
        text = source.text()[: MAX_BYTES + 1]
        if has_title(text):
            self.selectAll()
        self.insertPlainText(text)
