"""Paints a sea's land as joined coastline."""

from functools import cache
from itertools import product
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from seabattle_qt.core.grid import Grid
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.theme import Theme

# From the bottom up, each colour with its width in squares.
_LAYERS = (("shallows", 1.14), ("coast", 0.92), ("sand", 0.84), ("grass", 0.58))
_SMALLEST_DECORATED = 20  # A square's side in pixels.


def paint_land(painter: QPainter, theme: Theme, grid: Grid, cell: float, area: QRectF) -> None:
    """Each layer is a thick round pen along the lines that join the centres of the land's squares."""
    if not grid.land:
        return

    @cache
    def centre(row: int, column: int) -> QPointF | None:
        """A point near a square's centre if it is land. Land at the edge goes on beyond it."""
        inside = grid.at(*(min(max(line, 0), grid.size - 1) for line in (row, column)))
        if not (inside and inside.bit & grid.land):
            return None
        wobble = Random(row * 31 + column).uniform
        return QPointF(column + 0.5 + wobble(-0.05, 0.05), row + 0.5 + wobble(-0.05, 0.05)) * cell

    outline, inland = QPainterPath(), QPainterPath()
    rows, columns = (range(-1, round(side / cell) + 1) for side in (area.height(), area.width()))
    for row, column in product(rows, columns):
        block = [centre(row + down, column + across) for down, across in ((0, 0), (0, 1), (1, 1), (1, 0))]
        if here := block[0]:
            for end in filter(None, (here + QPointF(0.01, 0), block[1], block[3])):
                outline.addPolygon([here, end])
        if len(corners := [corner for corner in block if corner]) == len(block):
            inland.addPolygon(corners)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(area)
    for colour, width in _LAYERS:
        painter.strokePath(outline, QPen(theme.colour(colour), width * cell, c=Qt.PenCapStyle.RoundCap))
    painter.fillPath(inland, theme.colour("grass"))
    for square in squares_in(grid.land if cell >= _SMALLEST_DECORATED else 0):
        if (kind := Random(square.index).randrange(4)) < 3:
            part = theme.pixmap(f"land-{kind}", QSizeF(cell, cell), painter.device().devicePixelRatioF())
            painter.drawPixmap(QPointF(square.column, square.row) * cell, part)
    painter.restore()
