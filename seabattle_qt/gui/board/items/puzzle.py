"""What a puzzle adds to a sea: the counts, the givens, ships that are not yet whole, and a hint's lights."""

from collections.abc import Callable
from functools import partial, reduce
from itertools import count
from operator import or_

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap

from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.board.canvas import Sprite, lettering
from seabattle_qt.gui.board.items.sea import Depth, SeaItem
from seabattle_qt.gui.board.items.shapes import draw_cross, rounded
from seabattle_qt.gui.board.plan import count_band
from seabattle_qt.gui.theme import picture
from seabattle_qt.puzzle.clues import ONWARD, RowOrColumn, Shape
from seabattle_qt.puzzle.reading import Reading
from seabattle_qt.puzzle.steps import SHORT_CHAIN, SUPPOSITIONS, BrokenRule, Step

_BEAM = 0.3  # Half a hull's width, in squares.
_CENTRE = Qt.AlignmentFlag.AlignCenter


def _lit_by(step: Step) -> int:
    """The squares to light for a hint: those that its reason is about, or where its supposition fails."""
    if step.cases:
        return reduce(or_, (case.basis for case in step.cases))
    if failure := step.failure:
        if failure.subject.line:
            return failure.subject.line.mask
        return 0 if failure.fault is BrokenRule.NO_ROOM else failure.subject.at or failure.basis
    return (step.subject.line.mask if step.subject.line else step.basis) | step.settled


class PuzzleLayers:
    """One picture under the sea's ships, and one over them."""

    def __init__(self, sea: SeaItem, *, with_counts: bool = True) -> None:
        self._sea, self._with_counts = sea, with_counts
        self._under = Sprite(QPixmap(), sea, z=Depth.DIMMER)
        self._over = Sprite(QPixmap(), sea, z=Depth.LATEST)

    def show(
        self, reading: Reading | None, step: Step | None = None, wrong: int = 0, on_trial: int = 0
    ) -> None:
        """Draw the puzzle's marks and its hint.

        ``wrong`` holds the marks that have been pointed out as wrong, and ``on_trial`` those of a trial.
        """
        lit = reading and (step or wrong or on_trial or reading.faulty)
        self._under.setVisible(bool(reading and self._sea.cell))
        self._over.setVisible(bool(lit and self._sea.cell))
        if reading and self._sea.cell:
            self._draw(self._under, partial(self._paint_under, reading, step, on_trial))
            if lit:
                self._draw(self._over, partial(self._paint_over, reading, step, wrong, on_trial))

    def count_area(self, line: RowOrColumn) -> QRectF:
        """The counts stand beside the last line that has any water."""
        cell, grid, band = self._sea.cell, self._sea.model.grid, count_band(self._sea.unit)
        side = cell * grid.extent[not line.down]
        if line.down:
            return QRectF(line.number * cell, side, cell, band)
        return QRectF(side, line.number * cell, band, cell)

    def _draw(self, sprite: Sprite, paint: Callable[[QPainter], None]) -> None:
        side = self._sea.water.width() + count_band(self._sea.unit)
        sprite.set_picture(picture(QSizeF(side, side), self._sea.canvas.ratio, paint))
        sprite.setPos(side / 2, side / 2)

    def _colour(self, name: str, opacity: float = 1) -> QColor:
        return self._sea.canvas.theme.colour(name, opacity)

    def _tint(self, painter: QPainter, mask: int, colour: QColor) -> None:
        for square in squares_in(mask):
            painter.fillRect(self._sea.inside(square), colour)

    def _outline(self, painter: QPainter, mask: int, pen: QPen) -> None:
        for square in squares_in(mask):
            area = self._sea.inside(square, 1 + pen.widthF() / 2)
            painter.strokePath(rounded(self._sea.cell / 8, area), pen)

    # Under the ships

    def _paint_under(self, reading: Reading, step: Step | None, on_trial: int, painter: QPainter) -> None:
        marks, given = reading.marks, reading.clues.given_mask
        lit = _lit_by(step) if step else 0
        self._tint(painter, (marks.water | marks.ships) & ~(lit | on_trial), self._colour("azure", 0.17))
        self._tint(painter, on_trial & ~lit, self._colour("violet", 0.26))
        light = self._colour("blocked", 0.2) if step and step.failure else self._colour("weak", 0.26)
        self._tint(painter, lit, light)
        self._tint(painter, given, self._colour("text", 0.13))
        self._outline(painter, given, QPen(self._colour("text", 0.75), max(1, self._sea.cell / 36)))
        pieces = marks.ships & ~sum(ship.mask for ship in reading.ships)
        for mask, colour in (~(given | on_trial), "cleared"), (on_trial, "violet"), (given, "text"):
            painter.fillPath(self._hulls(reading, pieces & mask), self._colour(colour))
        for square, shape in reading.clues.givens:
            if shape is Shape.SHIP and square.bit & pieces:  # A hole tells it from a middle.
                hole = self._sea.inside(square, 0.39 * self._sea.cell)
                painter.fillPath(rounded(hole.width() / 2, hole), self._colour("card"))
        for line in reading.clues.every_line:
            if line.mask and self._with_counts:
                self._paint_count(painter, reading, line, step)

    def _hulls(self, reading: Reading, mask: int) -> QPainterPath:
        """The shapes of the ship squares.

        Each reaches towards its neighbours, and is round where a ship ends.
        """
        path, cell, grid = QPainterPath(), self._sea.cell, reading.clues.grid
        path.setFillRule(Qt.FillRule.WindingFill)
        beam = round(_BEAM * cell) - 0.5  # The sides fall between pixels, where shapes overlap unseen.
        shapes, half = dict(reading.clues.givens), QPointF(beam, beam)
        for square in squares_in(mask):
            centre, shape = self._sea.inside(square).center(), shapes.get(square)
            body = QRectF(centre - half, centre + half)
            ways = [way for way in ONWARD.values() if grid.beside(square, *way) & reading.marks.ships]
            behind = grid.beside(square, -ways[0][0], -ways[0][1]) if len(ways) == 1 else -1
            if shape in ONWARD or shape is Shape.BOAT or not behind & ~reading.closed:
                path.addEllipse(body)
            else:
                radius = 0 if shape is Shape.MIDDLE else 0.14 * cell
                path.addRoundedRect(body, radius, radius)
            for down, across in {*ways, *([ONWARD[shape]] if shape in ONWARD else [])}:
                reach = QPointF(across, down) * (0.52 if (down, across) in ways else 0.4) * cell
                aside = QPointF(abs(down), abs(across)) * beam
                path.addRect(QRectF(centre - aside, centre + reach + aside).normalized())
        return path

    def _paint_count(self, painter: QPainter, reading: Reading, line: RowOrColumn, step: Step | None) -> None:
        """Paint a line's count: ringed if a tap would fill the line, faint if done, and solid if broken."""
        unit, area = self._sea.unit, self.count_area(line)
        band = count_band(unit)
        side = min(0.76 * band, 0.92 * self._sea.cell)
        disc = QRectF(0, 0, side, side)
        disc.moveCenter(area.center() + (QPointF(0, 1) if line.down else QPointF(1, 0)) * 0.1 * band)
        subject = step and (step.failure.subject if step.failure else step.subject)
        ink, weight, path = self._colour("text"), QFont.Weight.Bold, QPainterPath()
        path.addEllipse(disc.adjusted(1, 1, -1, -1))
        if line.hidden:
            ink, weight = self._colour("text_soft"), QFont.Weight.Normal
        elif reading.fails(line):
            painter.fillPath(path, self._colour("blocked"))
            ink = self._colour("card")
        elif subject and subject.line == line:
            painter.fillPath(path, self._colour("weak", 0.3))
            painter.strokePath(path, QPen(self._colour("latest"), max(1.5, unit / 22)))
        elif reading.marked_in(line) == line.total:
            if line.mask & reading.open:
                painter.strokePath(path, QPen(self._colour("fits"), max(1.2, unit / 32)))
            else:
                ink, weight = self._colour("text_soft", 0.5), QFont.Weight.Normal
        painter.setPen(ink)
        text = "?" if line.hidden else str(line.total)
        painter.setFont(lettering(max(10, side * (0.52 if text[1:] else 0.66)), weight))
        painter.drawText(disc, _CENTRE | Qt.TextFlag.TextDontClip, text)

    # Over the ships

    def _paint_over(
        self, reading: Reading, step: Step | None, wrong: int, on_trial: int, painter: QPainter
    ) -> None:
        cell = self._sea.cell
        stroke, red = max(2, cell / 16), self._colour("blocked")
        for square in squares_in(on_trial):  # A folded corner tells a trial's marks without colour.
            corner, fold = self._sea.inside(square).topLeft(), QPainterPath()
            fold.addPolygon([corner, corner + QPointF(0.3 * cell, 0), corner + QPointF(0, 0.3 * cell)])
            painter.fillPath(fold, self._colour("violet"))
        self._tint(painter, reading.faulty | wrong, self._colour("blocked", 0.24))
        self._outline(painter, reading.faulty & ~wrong, QPen(red, stroke * 0.6, Qt.PenStyle.DashLine))
        self._outline(painter, wrong, QPen(red, stroke))
        pen = QPen(red, stroke, c=Qt.PenCapStyle.RoundCap)
        for square in squares_in(wrong):
            draw_cross(painter, self._sea.inside(square, 0.24 * cell), pen)
        if not step:
            return
        self._paint_supposed(painter, *step.supposed, "?")
        # A whole reason shows only a short chain. One that is followed shows it up to the present link.
        if not any(step.supposed) or len(step.chain) <= SHORT_CHAIN:
            numbers = count(1)
            for link in step.chain:
                label = "?" if link.kind in SUPPOSITIONS else str(next(numbers))
                self._paint_supposed(painter, link.ship_mask & reading.open, link.water_mask, label)
        self._outline(painter, step.settled, QPen(self._colour("latest"), stroke))

    def _paint_supposed(self, painter: QPainter, ships: int, water: int, label: str) -> None:
        """Paint supposed marks with this label: a block for a ship square, and a ring for water."""
        cell, ink = self._sea.cell, self._colour("latest")
        painter.setFont(lettering(max(9, cell * 0.38), QFont.Weight.Bold))
        for square in squares_in(ships | water):
            area, path = self._sea.inside(square, (0.5 - _BEAM) * cell), QPainterPath()
            if square.bit & ships:
                painter.fillPath(rounded(0.14 * cell, area), ink)
            else:
                path.addEllipse(area)
                painter.fillPath(path, self._colour("card", 0.8))
                painter.strokePath(path, QPen(ink, max(1, cell / 30)))
            painter.setPen(self._colour("card" if square.bit & ships else "text"))
            painter.drawText(area, _CENTRE | Qt.TextFlag.TextDontClip, label)
