"""Paints what never changes in a battle: a sea's water, squares, frame, letters and numbers."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from seabattle_qt.core import Square
from seabattle_qt.core.grid import Grid
from seabattle_qt.gui.appearance import USUAL_TEXT
from seabattle_qt.gui.board.canvas import Canvas, draw_grid, lettering
from seabattle_qt.gui.board.items.coast import paint_land
from seabattle_qt.gui.board.plan import SeaArea, label_band
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import picture

_FRAME = 0.2  # How far the frame's box reaches beyond the water, in units.
_SMALLEST_HEADING = 9  # In pixels.


def heading_size(canvas: Canvas, place: SeaArea) -> float:
    """The letters and numbers follow the sea's size, and large text as far as they have room."""
    as_text = min(0.85 * canvas.text_size, 0.42 * min(place.unit, place.cell))
    return max(_SMALLEST_HEADING, place.unit * 0.3, as_text if canvas.text_size > USUAL_TEXT else 0)


def heading_centres(square: Square, place: SeaArea) -> tuple[QPointF, QPointF]:
    """Where a square's letter and its number are written."""
    out, cell = -(label_band(place.unit) + 0.6 * _FRAME * place.unit) / 2, place.cell
    return QPointF((square.column + 0.5) * cell, out), QPointF(out, (square.row + 0.5) * cell)


def board_pixmap(canvas: Canvas, place: SeaArea, grid: Grid) -> QPixmap:
    """The water lies in the middle of the picture. Where headings would collide, every other is left out."""
    cell, size, unit = place.cell, place.size, place.unit
    side, band = size * cell, label_band(unit)
    border = band + band % 2
    rows, columns = grid.extent
    water = QRectF(0, 0, columns * cell, rows * cell)
    theme, frame = canvas.theme, _FRAME * unit

    def paint(painter: QPainter) -> None:
        painter.translate(border, border)
        theme.art.render(painter, "water", water)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)  # The grid's lines stay crisp.
        draw_grid(painter, water, QPointF(), cell, theme.colour("sea_grid"))
        paint_land(painter, theme, grid, cell, water)
        theme.art.render(painter, "frame", water.adjusted(-frame, -frame, frame, frame))
        _paint_scale(painter, theme.art, water, cell, frame)
        painter.setFont(lettering(heading_size(canvas, place)))
        painter.setPen(theme.colour("text_soft"))
        box, letters = QRectF(0, 0, 2 * unit, 2 * unit), words.column_names(size)
        for number in range(0, size, 1 if cell > _SMALLEST_HEADING else 2):
            letter, centres = letters[number], heading_centres(Square(number, number, size=size), place)
            for text, centre, lines in zip((letter, str(number + 1)), centres, (columns, rows), strict=True):
                box.moveCenter(centre)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text * (number < lines))

    return picture(QSizeF(side + 2 * border, side + 2 * border), canvas.ratio, paint)


def _paint_scale(painter: QPainter, art: QSvgRenderer, water: QRectF, cell: int, height: float) -> None:
    """Paint the frame's scale along each edge of the water, but not at the corners."""
    painter.save()
    for side in (round(water.width()), round(water.height())) * 2:
        painter.setClipRect(QRectF(0, -height, side, height).adjusted(1, 0, -1, 0))
        for left in range(0, side + 1, 2 * cell):
            art.render(painter, "scale", QRectF(left - cell / 2, -height, 2 * cell, height))
        painter.translate(side, 0)
        painter.rotate(90)
    painter.restore()
