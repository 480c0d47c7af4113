"""A square's chance, as a tint with a number on it."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QPen, QPixmap

from seabattle_qt.gui.board.canvas import Canvas, lettering
from seabattle_qt.gui.board.sea_model import Chance
from seabattle_qt.gui.theme import blank_pixmap, cached

DEEPEST_TINT = 0.3  # Any deeper, and the number would lose its contrast.
_SMALLEST_WITH_NUMBER = 16


def chance_pixmap(canvas: Canvas, chance: Chance, cell: int) -> QPixmap:
    key = f"{canvas.theme.key} {chance} {cell} {canvas.ratio}"
    return cached(key, lambda: _paint(canvas, chance, cell))


def _paint(canvas: Canvas, chance: Chance, cell: int) -> QPixmap:
    theme, pixmap = canvas.theme, blank_pixmap(QSizeF(cell, cell), canvas.ratio)
    area = QRectF(1, 1, cell - 1, cell - 1)
    with QPainter(pixmap) as painter:
        painter.fillRect(area, theme.colour("fits", DEEPEST_TINT * chance.heat))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chance.best:
            width = max(2, cell / 14)
            painter.setPen(QPen(theme.colour("fits"), width))
            painter.drawEllipse(area.adjusted(width, width, -width, -width))
        if cell >= _SMALLEST_WITH_NUMBER and chance.heat:
            painter.setPen(theme.colour("text"))
            painter.setFont(
                lettering(max(9, cell * 0.28), QFont.Weight.Bold if chance.best else QFont.Weight.Normal)
            )
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, str(chance.percent or "<1"))
    return pixmap
