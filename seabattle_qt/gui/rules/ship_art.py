"""Ships on their squares, too small for a whole sea's lettering."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from seabattle_qt.core import Ship
from seabattle_qt.core.grid import Grid
from seabattle_qt.gui.board.items.coast import paint_land
from seabattle_qt.gui.theme import Theme

_TOO_SMALL_FOR_DETAIL = 14  # A square's side in pixels. Smaller ships are shaded, or they would fade away.


def draw_ships(painter: QPainter, theme: Theme, area: QRectF, columns: int, ships: Iterable[Ship]) -> None:
    """Fills ``area`` with squares, ``columns`` of them across."""
    cell, ratio = area.width() / columns, painter.device().devicePixelRatioF()
    wash = theme.colour("text", 0.55) if cell < _TOO_SMALL_FOR_DETAIL else None
    painter.save()
    painter.translate(area.topLeft())
    for ship in ships:
        painter.save()
        painter.translate((ship.start.column + ship.down) * cell, ship.start.row * cell)
        painter.rotate(90 * ship.down)
        size = QSizeF(ship.length * cell, cell)
        painter.drawPixmap(0, 0, theme.pixmap(f"ship-{ship.name.lower()}", size, ratio, wash))
        painter.restore()
    # The lines lie over the ships, so that their squares can be counted.
    painter.setPen(theme.colour("text_soft", 0.2 if area.height() > cell else 0.6))
    for column in range(columns + 1):
        painter.drawLine(QPointF(column * cell, 0), QPointF(column * cell, area.height()))
    for row in range(round(area.height() / cell) + 1):
        painter.drawLine(QPointF(0, row * cell), QPointF(area.width(), row * cell))
    painter.restore()


def draw_map(painter: QPainter, theme: Theme, area: QRectF, grid: Grid, ships: Iterable[Ship] = ()) -> None:
    draw_ships(painter, theme, area, grid.size, ships)
    painter.translate(area.topLeft())
    paint_land(painter, theme, grid, area.width() / grid.size, QRectF(QPointF(), area.size()))
    painter.translate(-area.topLeft())
