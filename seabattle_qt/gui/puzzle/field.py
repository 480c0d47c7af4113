"""The field in which a puzzle is typed."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from seabattle_qt.puzzle.text import MAX_BYTES, is_whole_puzzle


class PuzzleField(QPlainTextEdit):
    def insertFromMimeData(self, source: QMimeData) -> None:
        """Paste at most enough to exceed the limit. A whole puzzle replaces the field's text."""
        text = source.text()[: MAX_BYTES + 1]
        if is_whole_puzzle(text):
            self.selectAll()
        self.insertPlainText(text)
