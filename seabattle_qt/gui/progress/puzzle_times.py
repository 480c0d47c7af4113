"""The best time for each size and grade of puzzle, and a line on all that were solved."""

from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from seabattle_qt.career.puzzles import GRADE_NAMES, SIZES, PuzzleLog
from seabattle_qt.gui.text import days, puzzle_words, words
from seabattle_qt.gui.widgets.fitted_text import FittedLabel


class PuzzleTimes(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        self._grades = {grade: self._add("soft", 0, at) for at, grade in enumerate(GRADE_NAMES, 1)}
        self._sizes = {size: self._add("soft", at, 0) for at, size in enumerate(SIZES, 1)}
        self.times = {
            (size, grade): self._add("figure", row, column)
            for (row, size), (column, grade) in product(enumerate(SIZES, 1), enumerate(GRADE_NAMES, 1))
        }
        self.line = QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.line.setProperty("role", "soft")
        self._grid.addWidget(self.line, len(SIZES) + 1, 0, 1, -1)

    def show_log(self, log: PuzzleLog) -> None:
        for (size, grade), label in self.times.items():
            self._grades[grade].setText(puzzle_words.grade_name(grade))
            self._sizes[size].setText(puzzle_words.size_name(size))
            best = log.best_time(size, grade)
            label.setText(words.NOTHING if best is None else puzzle_words.clock(best))
            label.setAccessibleName(
                f"{self._sizes[size].text()}, {self._grades[grade].text()}: {label.text()}"
            )
        line = self.tr(
            "Best times with no hint. Solved: {solved}. Daily puzzles in a row: {streak}, at best {best}."
        ).format(solved=len(log.solves), streak=log.streak(days.today()), best=log.best_streak)
        self.line.setText(line)

    def _add(self, role: str, row: int, column: int) -> QLabel:
        label = FittedLabel(self, textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter)
        label.setProperty("role", role)
        label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._grid.addWidget(label, row, column)
        self._grid.setColumnStretch(column, 1)
        return label
