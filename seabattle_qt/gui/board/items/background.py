"""Paints what never changes in a battle: a sea's water, squares, frame, letters and numbers."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from seabattle_qt.core import Square
from seabattle_qt.core.square import SEA_SIZE
from seabattle_qt.gui.board.canvas import Canvas, draw_grid, lettering
from seabattle_qt.gui.board.plan import label_band
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import blank_pixmap

_FRAME = 0.2  # How far the frame's box reaches beyond the water, in squares.


def heading_size(cell: int) -> float:
    return max(9, cell * 0.3)


def heading_centres(square: Square, cell: int) -> tuple[QPointF, QPointF]:
    """Where a square's letter and its number are written."""
    out = -(label_band(cell) + 0.6 * _FRAME * cell) / 2
    return QPointF((square.column + 0.5) * cell, out), QPointF(out, (square.row + 0.5) * cell)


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
        painter.setFont(lettering(heading_size(cell)))
        painter.setPen(theme.colour("text_soft"))
        box = QRectF(0, 0, 2 * cell, 2 * cell)
        for number, letter in enumerate(words.column_names()):
            centres = heading_centres(Square(number, number), cell)
            for text, centre in zip((letter, str(number + 1)), centres, strict=True):
                box.moveCenter(centre)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return pixmap
