"""The aim on a sea: bands along a square's row and column, a reticle, and the square's name."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from seabattle_qt.core import Square
from seabattle_qt.core.square import SEA_SIZE
from seabattle_qt.gui.board.canvas import Canvas, lettering
from seabattle_qt.gui.board.motion import ease_in_out


class Crosshair(QGraphicsItem):
    def __init__(self, canvas: Canvas, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.square: Square | None = None
        self._canvas = canvas
        self._cell = 0
        self._spot = QPointF(4.5, 4.5)  # In squares. It lies between two while the crosshair travels.
        self._name_above = 0.0
        self.hide()

    def arrange(self, cell: int) -> None:
        self.prepareGeometryChange()
        self._cell = cell

    def aim(self, square: Square | None, *, under_finger: bool = False) -> None:
        self._canvas.motion.drop(self)
        self.square = square
        self._name_above = 1.9 if under_finger else 0.95
        self.setVisible(square is not None)
        if square:
            self._move(QPointF(square.column, square.row))

    def travel(self, square: Square, milliseconds: int) -> None:
        start = self._spot
        self.aim(square)
        path = QLineF(start, self._spot)
        self._canvas.motion.play(
            milliseconds, lambda done: self._move(path.pointAt(ease_in_out(done))), key=self
        )

    def _move(self, spot: QPointF) -> None:
        self._spot = spot
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, SEA_SIZE * self._cell, SEA_SIZE * self._cell)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        cell, theme = self._cell, self._canvas.theme
        corner, side = self._spot * cell, SEA_SIZE * cell
        painter.fillRect(QRectF(0, corner.y(), side, cell), theme.colour("focus", 0.13))
        painter.fillRect(QRectF(corner.x(), 0, cell, side), theme.colour("focus", 0.13))
        painter.drawPixmap(corner, self._canvas.part("aim", cell))

        size = max(cell, 28)
        label = QRectF(0, 0, size * 0.98, size * 0.58)
        centre = corner + QPointF(cell / 2, cell / 2)
        label.moveCenter(centre - QPointF(0, self._name_above * size))
        if label.top() < 0:  # Beside the square instead, where no finger covers it.
            label.moveCenter(
                centre + QPointF((self._name_above + 0.2) * size * (1 if corner.x() < side / 2 else -1), 0)
            )
        label.moveTo(min(max(0, label.left()), side - label.width()), max(0, label.top()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("accent"))
        painter.drawRoundedRect(label, size * 0.16, size * 0.16)
        painter.setPen(theme.colour("on_accent"))
        painter.setFont(lettering(size * 0.38, QFont.Weight.Bold))
        name = Square(round(self._spot.y()), round(self._spot.x()))
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, str(name))
