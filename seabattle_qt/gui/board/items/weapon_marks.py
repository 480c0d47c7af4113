"""The squares that a weapon is aimed at, and the box that a sonar leaves."""

from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from seabattle_qt.core import Square
from seabattle_qt.core.weapons import Strike, Weapon
from seabattle_qt.gui.board.canvas import Canvas, lettering
from seabattle_qt.gui.board.items.shapes import grown
from seabattle_qt.gui.board.sea_model import SeaModel


class _SeaOverlay(QGraphicsRectItem):
    def __init__(self, canvas: Canvas, model: SeaModel, parent: QGraphicsItem, z: float) -> None:
        super().__init__(parent)
        self._canvas, self._model, self._cell = canvas, model, 0
        self.setZValue(z)
        self.hide()

    def arrange(self, cell: int) -> None:
        self._cell, side = cell, cell * self._model.grid.size
        self.setRect(grown(QRectF(0, 0, side, side), cell / 2))

    def _area(self, square: Square) -> QRectF:
        return QRectF(square.column * self._cell, square.row * self._cell, self._cell + 1, self._cell + 1)


class Footprint(_SeaOverlay):
    """The squares of a ``strike``. Those that are not open are only outlined."""

    strike: Strike | None = None
    _open_mask = 0

    def show_strike(self, strike: Strike | None, open_mask: int) -> None:
        self.strike, self._open_mask = strike, open_mask
        self.setVisible(strike is not None)
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not (strike := self.strike):
            return
        theme, cell = self._canvas.theme, self._cell
        ink = "sonar" if strike.weapon is Weapon.SONAR else "hit"
        for square in strike.squares(self._model.grid):
            is_open = bool(square.bit & self._open_mask)
            painter.setPen(QPen(theme.colour(ink, 1 if is_open else 0.35), max(1.5, cell / 20)))
            painter.setBrush(theme.colour(ink, 0.25 * is_open))
            painter.drawRoundedRect(grown(self._area(square), -cell / 12), cell / 7, cell / 7)
        if strike.weapon is Weapon.TORPEDO:
            painter.translate(self._area(strike.square).center())
            painter.rotate(degrees(atan2(*strike.way.value)))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(QPointF(-cell, -cell) * 0.6, self._canvas.part("torpedo", round(1.2 * cell)))


class SonarBox(_SeaOverlay):
    def refresh(self) -> None:
        self.setVisible(self._model.sonar is not None)
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not (sonar := self._model.sonar):
            return
        theme, cell = self._canvas.theme, self._cell
        box = grown(self._area(sonar.square), cell) & grown(self.rect(), -cell / 2)
        painter.setPen(QPen(theme.colour("sonar"), max(2, cell / 16), Qt.PenStyle.DashLine))
        painter.setBrush(theme.colour("sonar", 0.08))
        painter.drawRoundedRect(box, cell / 6, cell / 6)
        # The count stands where four squares of the box meet, so that it covers no mark.
        radius = max(6, 0.27 * cell)
        badge = grown(QRectF(box.left() + cell, box.top() + cell, 0, 0), radius)
        painter.setPen(QPen(theme.colour("card"), 1))
        painter.setBrush(theme.colour("sonar"))
        painter.drawEllipse(badge)
        painter.setFont(lettering(1.5 * radius, QFont.Weight.Bold))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(sonar.ships))
