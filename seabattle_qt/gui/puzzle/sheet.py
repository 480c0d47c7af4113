"""Puzzles on paper, in black on white: a page of them, and a page of their solutions."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPagedPaintDevice, QPainter, QPainterPath, QPen

from seabattle_qt.core.grid import SIDES
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.text import puzzle_words
from seabattle_qt.puzzle.attempt import Attempt
from seabattle_qt.puzzle.clues import ONWARD, Given, Shape

translate = QCoreApplication.translate

MOST_ON_A_PAGE = 6
# A page is this wide, and a puzzle's sea with its counts is `_SIDE` wide before it is scaled to its place.
_PAGE, _MARGIN, _HEADING = 1000, 50, 70
_SIDE, _TITLE, _FLEET = 440, 34, 62
_BLACK, _GREY = Qt.GlobalColor.black, Qt.GlobalColor.darkGray


def paint_pages(device: QPagedPaintDevice, attempts: Sequence[Attempt]) -> bool:
    """Say whether the device took the pages."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    scale = min(device.width(), device.height()) / _PAGE
    painter.scale(scale, scale)
    page = QRectF(0, 0, device.width() / scale, device.height() / scale).adjusted(
        _MARGIN, _MARGIN, -_MARGIN, -_MARGIN
    )
    rules = translate(
        "Sheet",
        "Find the fleet. The numbers count the ship squares in each line, "
        "and ships never touch, even at a corner.",
    )
    _paint_page(painter, page, rules, attempts, solved=False)
    device.newPage()
    _paint_page(painter, page, translate("Sheet", "Solutions"), attempts, solved=True)
    return painter.end()


def _paint_page(
    painter: QPainter, page: QRectF, heading: str, attempts: Sequence[Attempt], *, solved: bool
) -> None:
    _write(painter, QRectF(page.x(), page.y(), page.width(), _HEADING - 14), heading, 19)
    columns = 1 if len(attempts) < 3 else 2
    width, height = page.width() / columns, (page.height() - _HEADING) / ceil(len(attempts) / columns)
    scale = 0.94 * min(width / _SIDE, height / (_TITLE + _SIDE + _FLEET))
    for number, attempt in enumerate(attempts):
        row, column = divmod(number, columns)
        painter.save()
        painter.translate(
            page.x() + (column + 0.5) * width - scale * _SIDE / 2, page.y() + _HEADING + row * height
        )
        painter.scale(scale, scale)
        _write(painter, QRectF(0, 0, _SIDE, _TITLE), f"({number + 1})  {puzzle_words.title(attempt)}", 18)
        painter.translate(0, _TITLE)
        _paint_sea(painter, attempt, solved=solved)
        _paint_fleet(painter, attempt.puzzle.lengths)
        painter.restore()


def _paint_sea(painter: QPainter, attempt: Attempt, *, solved: bool) -> None:
    puzzle, ships = attempt.puzzle, attempt.fleet.mask
    cell, water = _SIDE / (attempt.size + 1), list(squares_in(puzzle.grid.water))
    areas = {square: QRectF(square.column * cell, square.row * cell, cell, cell) for square in water}
    painter.setPen(QPen(_BLACK, 0.8))
    painter.drawRects(list(areas.values()))
    for square, shape in (Given.on(each, ships, puzzle.grid) for each in squares_in(ships * solved)):
        painter.fillPath(_piece(areas[square], shape), _GREY)
    for square, shape in puzzle.givens:
        if shape is Shape.WATER:
            _write(painter, areas[square], "≈", 0.8 * cell)
        elif not (solved and shape is Shape.SHIP):
            painter.fillPath(_piece(areas[square], shape), _BLACK)
    bottom, right = puzzle.grid.extent
    for line in puzzle.lines:
        if line.mask:
            corner = QPointF(line.number, bottom) if line.down else QPointF(right, line.number)
            _write(painter, QRectF(0, 0, cell, cell).translated(corner * cell), str(line.total), 0.55 * cell)


def _paint_fleet(painter: QPainter, lengths: Sequence[int]) -> None:
    """One ship of each length, over the number of them."""
    numbers = {length: len(list(alike)) for length, alike in groupby(lengths)}
    cell, left = min(20, _SIDE / (sum(numbers) + len(numbers))), 0.0
    for length, number in numbers.items():
        shapes = [Shape.LEFT, *[Shape.MIDDLE] * (length - 2), Shape.RIGHT] if length > 1 else [Shape.BOAT]
        for along, shape in enumerate(shapes):
            painter.fillPath(_piece(QRectF(left + along * cell, _SIDE + 4, cell, cell), shape), _BLACK)
        _write(painter, QRectF(left - cell, _SIDE + 4 + cell, (length + 2) * cell, 22), f"× {number}", 15)
        left += (length + 1) * cell


def _piece(square: QRectF, shape: Shape) -> QPainterPath:
    """A ship's square as newspapers print it. One of unknown shape is a diamond."""
    gap, path = 0.12 * square.width(), QPainterPath()
    body = square.adjusted(gap, gap, -gap, -gap)
    path.setFillRule(Qt.FillRule.WindingFill)
    if shape is Shape.MIDDLE:
        path.addRect(body)
    elif shape is Shape.SHIP:
        path.addPolygon([body.center() + QPointF(*way) * body.width() / 2 for way in SIDES])
    else:
        path.addEllipse(body)
    if shape in ONWARD:
        down, across = ONWARD[shape]
        path.addRect(body & body.translated(QPointF(across, down) * body.width() / 2))
    return path


def _write(painter: QPainter, area: QRectF, text: str, size: float) -> None:
    font = QFont()
    font.setPixelSize(round(size))
    painter.setFont(font)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
