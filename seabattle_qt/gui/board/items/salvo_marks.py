"""The numbered mark on a square that a salvo is aimed at."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QPen, QPixmap

from seabattle_qt.gui.board.canvas import Canvas, lettering
from seabattle_qt.gui.theme import Theme, picture

_SMALLEST_WITH_NUMBER, _SMALLEST_WITH_TICKS = 14, 30


def salvo_mark(canvas: Canvas, number: int, cell: int) -> QPixmap:
    paint = partial(_paint, canvas.theme, number, cell)
    return picture(QSizeF(cell, cell), canvas.ratio, paint, f"salvo {canvas.theme.key} {number}")


def _paint(theme: Theme, number: int, cell: int, painter: QPainter) -> None:
    ticked = cell >= _SMALLEST_WITH_TICKS
    radius = cell * (0.33 if ticked else 0.44)
    painter.translate(cell / 2 + 0.5, cell / 2 + 0.5)  # The grid's lines take a square's first pixel.
    if ticked:
        reach = cell * 0.43
        painter.setPen(QPen(theme.colour("accent"), cell / 16, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(-reach, 0, reach, 0), QLineF(0, -reach, 0, reach)])
    # The rim parts the mark from a ship under it.
    painter.setPen(QPen(theme.colour("on_accent"), max(1, cell / 36)))
    painter.setBrush(theme.colour("accent"))
    painter.drawEllipse(QPointF(), radius, radius)
    if cell >= _SMALLEST_WITH_NUMBER:
        text = str(number)
        painter.setFont(lettering(radius * (1.3 if len(text) == 1 else 1.1), QFont.Weight.Bold))
        painter.drawText(QRectF(-cell, -cell, 2 * cell, 2 * cell), Qt.AlignmentFlag.AlignCenter, text)
