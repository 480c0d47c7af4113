"""The field in which a puzzle is typed."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from seabattle_qt.puzzle.text import MAX_BYTES, has_title


class PuzzleField(QPlainTextEdit):
    def insertFromMimeData(self, source: QMimeData) -> None:
        """Paste at most enough to exceed the limit. A whole puzzle replaces the field's text."""
        text = source.text()[: MAX_BYTES + 1]
        if has_title(text):
            self.selectAll()
        self.insertPlainText(text)
