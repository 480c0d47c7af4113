"""The lit headings of the row and the column that are aimed at."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from seabattle_qt.core import Square
from seabattle_qt.gui.board.canvas import Canvas, Layer, Sprite, lettering
from seabattle_qt.gui.board.items.background import heading_centres, heading_size
from seabattle_qt.gui.board.items.shapes import draw_tag
from seabattle_qt.gui.board.plan import SeaArea, label_band
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import picture


class LitHeadings(Layer):
    def __init__(self, canvas: Canvas, parent: QGraphicsItem, z: float) -> None:
        super().__init__(parent, z)
        self.square: Square | None = None
        self._canvas = canvas
        self._place = SeaArea(0, 0, 0, 0)
        self._letter, self._number = Sprite(QPixmap(), self), Sprite(QPixmap(), self)
        self.hide()

    def arrange(self, place: SeaArea) -> None:
        self._place = place
        self._draw()

    def light(self, square: Square | None) -> None:
        if square != self.square:
            self.square = square
            self._draw()

    def _draw(self) -> None:
        """Show the square's whole name over its column, and its number beside its row."""
        square, cell, unit = self.square, self._place.cell, self._place.unit
        self.setVisible(square is not None)
        if not square:
            self._canvas.aimed_at.emit(QRectF())
            return
        band = label_band(unit)
        above, beside = heading_centres(square, self._place)
        self._letter.set_picture(self._tag(words.square(square), QSizeF(max(unit, 24), band * 0.86)))
        self._letter.setPos(above.toPoint())
        self._number.set_picture(self._tag(str(square.row + 1), QSizeF(band * 0.86, unit * 0.8)))
        self._number.setPos(beside.toPoint())
        inside = QRectF(square.column + 0.25, square.row + 0.25, 0.5, 0.5)
        self._canvas.aimed_at.emit(self.mapRectToScene(QRectF(inside.topLeft() * cell, inside.size() * cell)))

    def _tag(self, text: str, size: QSizeF) -> QPixmap:
        theme, ratio, unit = self._canvas.theme, self._canvas.ratio, self._place.unit
        size = (size / 2).toSize().toSizeF() * 2  # Even, so that it is centred on whole pixels.

        def paint(painter: QPainter) -> None:
            painter.setFont(lettering(heading_size(self._canvas, self._place) * 1.1, QFont.Weight.Bold))
            draw_tag(painter, theme, QRectF(QPointF(), size), unit / 7, text)

        return picture(size, ratio, paint, f"heading {theme.key} {text} {unit}")
