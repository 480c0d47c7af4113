"""The plate over a sea: whose it is, the number of the shot at it, and a named bar for each ship."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from seabattle_qt.core.square import SEA_SIZE
from seabattle_qt.gui.board.canvas import Canvas, Layer, Sprite, lettering
from seabattle_qt.gui.board.fleet_model import FleetModel
from seabattle_qt.gui.board.plan import bars_band, caption_gap, height_above, names_band, title_band
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import blank_pixmap
from seabattle_qt.gui.widgets.fitted_text import fitted_font

_SMALLEST_NAME = 8  # In pixels.


class Fire(NamedTuple):
    """The number of the shot that a sea is waiting for, and the shooter's colour in the theme."""

    number: int
    colour: str


class Caption(Layer):
    """``names`` holds each run of like ships' name and where it is written."""

    def __init__(self, canvas: Canvas, fleet: FleetModel, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.fire: Fire | None = None
        self.colour = "text"
        self.names: list[tuple[str, QRectF]] = []
        self._canvas, self._fleet = canvas, fleet
        self._title = ""
        self._cell = 0
        self._plate = Sprite(QPixmap(), self)
        self._bars: list[QRectF] = []
        self._crosses: dict[int, Sprite] = {}
        self._names_font = QFont()
        fleet.dataChanged.connect(self._draw)
        fleet.modelReset.connect(self._draw_afresh)

    def arrange(self, title: str, cell: int, colour: str) -> None:
        self._title, self._cell, self.colour = title, cell, colour
        self.setVisible(bool(title))
        self.setPos(0, -height_above(cell))
        self.setRect(0, 0, SEA_SIZE * cell, title_band(cell) + bars_band(cell) - caption_gap(cell))
        self._draw_afresh()

    def set_fire(self, fire: Fire | None) -> None:
        if fire != self.fire:
            self.fire = fire
            self._draw()

    def _draw_afresh(self) -> None:
        while self._crosses:
            self._canvas.removeItem(self._crosses.popitem()[1])
        if self._title:
            self._lay_out_bars()
            self._draw(animated=False)

    def _lay_out_bars(self) -> None:
        """Like ships stand together under one name, and the runs share the width that is left."""
        cell, width = self._cell, self.rect().width() - 2 * self._padding
        runs = [(kind, len(list(run))) for kind, run in groupby(entry.kind for entry in self._fleet.entries)]
        unit, gap, named = cell * 0.3, max(2, cell * 0.1), names_band(cell)
        names = [words.ship_name(kind.name) if named else "" for kind, _ in runs]
        lengths = [count * (kind.length * unit + gap) - gap for kind, count in runs]
        widths = lengths
        for pixels in range(round(named * 0.78), _SMALLEST_NAME - 1, -1):
            self._names_font = lettering(pixels, QFont.Weight.Normal)
            measure = QFontMetricsF(self._names_font).horizontalAdvance
            widths = [max(length, measure(name) + 1) for length, name in zip(lengths, names, strict=True)]
            if sum(widths) + gap * (len(runs) - 1) <= width:
                break
        spacing = (width - sum(widths)) / max(1, len(runs) - 1)
        x, top, height = self._padding, title_band(cell), max(4, round(cell * 0.17))
        self._bars, self.names = [], []
        for (kind, count), name, run_width in zip(runs, names, widths, strict=True):
            self.names.append((name, QRectF(x, top - 1, run_width, named)))
            length = kind.length * unit
            self._bars += [QRectF(x + n * (length + gap), top + named, length, height) for n in range(count)]
            x += run_width + spacing

    @property
    def _padding(self) -> float:
        return max(5, round(self._cell * 0.2))

    def _draw(self, *_: object, animated: bool = True) -> None:
        if not self._title:
            return
        theme, area, entries = self._canvas.theme, self.rect(), self._fleet.entries
        pixmap = blank_pixmap(area.size(), self._canvas.ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._title.strip():
                self._paint_title(painter)
            painter.setFont(self._names_font)
            painter.setPen(theme.colour("text_soft"))
            for name, place in self.names:
                painter.drawText(place, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, name)
            for entry, bar in zip(entries, self._bars, strict=True):
                painter.fillPath(_hull(bar), theme.colour(self.colour, 0.25 if entry.place else 1))
                for joint in range(1, entry.kind.length):
                    x = round(bar.left() + bar.width() * joint / entry.kind.length)
                    painter.fillRect(QRectF(x, bar.top(), 1, bar.height()), theme.colour("card"))
        self._plate.set_picture(pixmap)
        self._plate.setPos(area.center())
        for row, entry in enumerate(entries):
            if entry.place and row not in self._crosses:
                self._cross_out(row, animated)
            elif not entry.place and row in self._crosses:
                self._canvas.removeItem(self._crosses.pop(row))

    def _paint_title(self, painter: QPainter) -> None:
        theme, cell, fire = self._canvas.theme, self._cell, self.fire
        painter.setPen(QPen(theme.colour(fire.colour) if fire else theme.colour("text_soft", 0.3), 1))
        painter.setBrush(theme.colour("card", 1 if fire else 0.6))
        painter.drawRoundedRect(self.rect().adjusted(0.5, 0.5, -0.5, -0.5), cell / 6, cell / 6)
        row = QRectF(self._padding, 1, self.rect().width() - 2 * self._padding, title_band(cell) - 1)
        painter.setFont(lettering(max(12, cell * 0.32), QFont.Weight.Bold))
        metrics = QFontMetricsF(painter.font())
        if fire:
            text = QCoreApplication.translate("Caption", "Shot {number}").format(number=fire.number)
            if cell < 20 and metrics.horizontalAdvance(f"{self._title}  {text}") > row.width():
                text = str(fire.number)
            painter.setPen(theme.colour(fire.colour))
            painter.drawText(row, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, text)
            row.adjust(0, 0, -metrics.horizontalAdvance(f" {text}"), 0)
        painter.setPen(theme.colour(self.colour))
        painter.setFont(fitted_font(painter.font(), self._title, QSize(int(row.width()), self._cell * 2)))
        title = QFontMetricsF(painter.font()).elidedText(
            self._title, Qt.TextElideMode.ElideMiddle, row.width()
        )
        painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, title)

    def _cross_out(self, row: int, animated: bool) -> None:
        side = 2 * round(self._bars[row].height() * 0.8)
        pixmap = blank_pixmap(QSizeF(side, side), self._canvas.ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colour = self._canvas.theme.colour("hit")
            painter.setPen(QPen(colour, max(1.3, side / 7), c=Qt.PenCapStyle.RoundCap))
            painter.drawLines([QLineF(1, 1, side - 1, side - 1), QLineF(1, side - 1, side - 1, 1)])
        cross = self._crosses[row] = Sprite(pixmap, self, self._bars[row].center())
        if animated:
            self._canvas.motion.play(300, cross.setScale, delay=400)


def _hull(bar: QRectF) -> QPainterPath:
    """A bar with a pointed bow."""
    bow = QPointF(min(bar.height() * 0.7, bar.width() * 0.4), 0)
    tip = QPointF(bar.right(), bar.center().y())
    path = QPainterPath()
    path.addPolygon([bar.topLeft(), bar.topRight() - bow, tip, bar.bottomRight() - bow, bar.bottomLeft()])
    return path
