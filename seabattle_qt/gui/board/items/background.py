"""Paints what never changes in a battle: a sea's water, squares, frame, letters and numbers."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from seabattle_qt.core.square import SEA_SIZE
from seabattle_qt.gui.board.canvas import Canvas, draw_grid, lettering
from seabattle_qt.gui.board.plan import label_band
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import blank_pixmap

_FRAME = 0.2  # How far the frame's box reaches beyond the water, in squares.


def board_pixmap(canvas: Canvas, cell: int) -> QPixmap:
    """The water lies in the middle of the picture."""
    side, band = SEA_SIZE * cell, label_band(cell)
    border = band + band % 2
    pixmap = blank_pixmap(QSizeF(side + 2 * border, side + 2 * border), canvas.ratio)
    water = QRectF(0, 0, side, side)
    theme, frame = canvas.theme, _FRAME * cell
    with QPainter(pixmap) as painter:
        painter.translate(border, border)
        painter.drawPixmap(0, 0, canvas.part("water", side))
        draw_grid(painter, water, QPointF(), cell, theme.colour("sea_grid"))
        theme.art.render(painter, "frame", water.adjusted(-frame, -frame, frame, frame))
        painter.setFont(lettering(max(9, cell * 0.3)))
        painter.setPen(theme.colour("text_soft"))
        room = band - frame * 0.6
        for number, letter in enumerate(words.column_names()):
            painter.drawText(QRectF(number * cell, -band, cell, room), Qt.AlignmentFlag.AlignCenter, letter)
            painter.drawText(
                QRectF(-band, number * cell, room, cell), Qt.AlignmentFlag.AlignCenter, str(number + 1)
            )
    return pixmap
