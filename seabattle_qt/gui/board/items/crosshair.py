"""The aim on a sea: bands along a square's row and column, and a reticle."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from seabattle_qt.core import Square
from seabattle_qt.gui.board.canvas import Canvas
from seabattle_qt.gui.board.items.headings import LitHeadings
from seabattle_qt.gui.board.motion import ease_in_out
from seabattle_qt.gui.board.plan import SeaArea


class Crosshair(QGraphicsRectItem):
    def __init__(self, canvas: Canvas, headings: LitHeadings, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.square: Square | None = None
        self._canvas, self._headings = canvas, headings
        self._cell = self._size = 0
        self._spot = QPointF()  # In squares. It lies between two while the crosshair travels.
        self.hide()

    def arrange(self, place: SeaArea) -> None:
        self.setRect(QRectF(QPointF(), place.water.size()))
        if place.size != self._size:
            self._spot = QPointF(place.size - 1, place.size - 1) / 2
        self._cell, self._size = place.cell, place.size

    def aim(self, square: Square | None) -> None:
        self._canvas.motion.drop(self)
        self.square = square
        self.setVisible(square is not None)
        if square:
            self._move(QPointF(square.column, square.row))
        else:
            self._headings.light(None)

    def travel(self, square: Square, milliseconds: int) -> None:
        start = self._spot
        self.aim(square)
        path = QLineF(start, self._spot)
        self._canvas.motion.play(
            milliseconds, lambda done: self._move(path.pointAt(ease_in_out(done))), key=self
        )

    def _move(self, spot: QPointF) -> None:
        self._spot = spot
        self._headings.light(Square(round(spot.y()), round(spot.x()), size=self._size))
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        cell, theme = self._cell, self._canvas.theme
        corner, side = self._spot * cell, self._size * cell
        painter.fillRect(QRectF(0, corner.y(), side, cell), theme.colour("focus", 0.13))
        painter.fillRect(QRectF(corner.x(), 0, cell, side), theme.colour("focus", 0.13))
        painter.drawPixmap(corner, self._canvas.part("aim", cell))
