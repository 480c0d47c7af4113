"""Ships on their squares, too small for a whole sea's lettering."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from seabattle_qt.core import Ship
from seabattle_qt.gui.theme import Theme


def draw_ships(painter: QPainter, theme: Theme, area: QRectF, columns: int, ships: Iterable[Ship]) -> None:
    """Fills ``area`` with squares, ``columns`` of them across."""
    cell, ratio = area.width() / columns, painter.device().devicePixelRatioF()
    painter.save()
    painter.translate(area.topLeft())
    painter.setPen(theme.colour("sea_grid"))
    for column in range(columns + 1):
        painter.drawLine(QPointF(column * cell, 0), QPointF(column * cell, area.height()))
    for row in range(round(area.height() / cell) + 1):
        painter.drawLine(QPointF(0, row * cell), QPointF(area.width(), row * cell))
    for ship in ships:
        painter.save()
        painter.translate((ship.start.column + ship.down) * cell, ship.start.row * cell)
        painter.rotate(90 * ship.down)
        size = QSizeF(ship.length * cell, cell)
        painter.drawPixmap(0, 0, theme.pixmap(f"ship-{ship.name.lower()}", size, ratio))
        painter.restore()
    painter.restore()
