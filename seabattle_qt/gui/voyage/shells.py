"""Draws the shells that a hunt has left."""

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.widgets.themed import appearance_of, theme_of


class Shells(QWidget):
    """A row of shells, in which the spent ones are pale."""

    def __init__(self, parent: QWidget, total: int) -> None:
        super().__init__(parent)
        self._total = self.left = total

    def show_left(self, left: int | None) -> None:
        """With None, it is hidden."""
        self.left = left or 0
        self.setHidden(left is None)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * appearance_of(self).text_size)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        rows = 1 if self._total * self.height() <= 2 * self.width() else 2
        columns = -(-self._total // rows)
        side = min(self.height() // rows, self.width() // columns)
        shell = theme_of(self).pixmap("shell", QSizeF(side, side), self.devicePixelRatioF())
        left, top = (self.width() - columns * side) // 2, (self.height() - rows * side) // 2
        with QPainter(self) as painter:
            for number in range(self._total):
                painter.setOpacity(1 if number < self.left else 0.15)
                painter.drawPixmap(left + number % columns * side, top + number // columns * side, shell)
