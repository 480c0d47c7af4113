"""The plate over a sea: its owner's name and face, the number of the shot at it, and the fleet's bars."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem

from seabattle_qt.gui.board.canvas import Canvas, Layer, Sprite, lettering
from seabattle_qt.gui.board.fleet_model import FleetModel
from seabattle_qt.gui.board.items.bars import Bar, Bars, count_font, count_text, lay_out_bars
from seabattle_qt.gui.board.items.shapes import draw_cross
from seabattle_qt.gui.board.plan import SeaArea, height_above, label_band, plate_height, title_band
from seabattle_qt.gui.theme import Face, picture
from seabattle_qt.gui.widgets.fitted_text import fitted_font

_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_LEAST_JOINTED = 2.4  # In pixels for each square. Joints would leave nothing of a shorter bar.


class Fire(NamedTuple):
    """A sea's caption for the turn that is due. ``wording`` is a template with a place for the number."""

    number: int
    colour: str
    wording: str


class Caption(Layer):
    def __init__(self, canvas: Canvas, fleet: FleetModel, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.fire: Fire | None = None
        self.colour = "text"
        self.bars = Bars([], [], QFont())
        self._canvas, self._fleet = canvas, fleet
        self._title = ""
        self._unit = 0
        self._plate = Sprite(QPixmap(), self)
        self.face, self._face_side = Face(), 0
        self.portrait = Sprite(QPixmap(), self)
        self._crosses: dict[int, Sprite] = {}
        fleet.dataChanged.connect(self._draw)
        fleet.modelReset.connect(self._draw_afresh)

    def arrange(self, title: str, place: SeaArea, colour: str, face_side: int = 0) -> None:
        """A face of ``face_side`` pixels stands at the plate's left end, and may be taller than it."""
        unit, indent = place.unit, face_side + 3 * (face_side > 0)
        self._title, self._unit, self.colour = title, unit, colour
        self.setVisible(bool(title))
        indent = max(0, indent - label_band(unit) // 2)
        self.setPos(indent, -height_above(unit))
        self.setRect(0, 0, place.water.width() - indent, plate_height(unit))
        self._face_side = face_side
        self.portrait.setPos(-3 - face_side / 2, self.rect().bottom() - face_side / 2)
        self.show_face(self.face)
        self._draw_afresh()

    def show_face(self, face: Face) -> None:
        self.face, canvas = face, self._canvas
        self.portrait.setVisible(self._face_side > 0)
        if self._face_side:
            self.portrait.set_picture(canvas.theme.face(face, self._face_side, canvas.ratio))

    def set_fire(self, fire: Fire | None) -> None:
        if fire != self.fire:
            self.fire = fire
            self._draw()

    def _draw_afresh(self) -> None:
        while self._crosses:
            self._canvas.removeItem(self._crosses.popitem()[1])
        if self._title:
            area = self.rect().adjusted(self._padding, title_band(self._unit), -self._padding, 0)
            self.bars = lay_out_bars([entry.kind for entry in self._fleet.entries], area, self._unit)
            self._draw(animated=False)

    @property
    def _padding(self) -> float:
        return max(5, round(self._unit * 0.2))

    def _draw(self, *_: object, animated: bool = True) -> None:
        if not self._title:
            return
        self._plate.set_picture(picture(self.rect().size(), self._canvas.ratio, self._paint_plate))
        self._plate.setPos(self.rect().center())
        for number, count in enumerate(map(self._afloat, self.bars.bars)):
            if not count and number not in self._crosses:
                self._cross_out(number, animated)
            elif count and number in self._crosses:
                self._canvas.removeItem(self._crosses.pop(number))

    def _afloat(self, bar: Bar) -> int:
        return sum(not self._fleet.entries[row].place for row in bar.rows)

    def _paint_plate(self, painter: QPainter) -> None:
        if self._title.strip():
            self._paint_title(painter)
        painter.setFont(self.bars.font)
        painter.setPen(self._canvas.theme.colour("text_soft"))
        for name, place in self.bars.names:
            painter.drawText(place, _LEFT, name)
        for bar in self.bars.bars:
            self._paint_bar(painter, bar, self._afloat(bar))

    def _paint_bar(self, painter: QPainter, bar: Bar, afloat: int) -> None:
        theme, hull, length = self._canvas.theme, bar.hull, self._fleet.entries[bar.rows[0]].kind.length
        painter.fillPath(_hull(hull), theme.colour(self.colour, 1 if afloat else 0.25))
        if self._fleet.entries[bar.rows[0]].over:
            painter.setPen(
                QPen(theme.colour("blocked"), max(2, hull.height() / 2), j=Qt.PenJoinStyle.RoundJoin)
            )
            painter.setBrush(theme.colour("blocked"))
            painter.drawPath(_hull(hull))
        for joint in range(1, length if hull.width() >= _LEAST_JOINTED * length else 0):
            x = round(hull.left() + hull.width() * joint / length)
            painter.fillRect(QRectF(x, hull.top(), 1, hull.height()), theme.colour("card"))
        if afloat and len(bar.rows) > 1:
            painter.setFont(count_font(self._unit))
            painter.setPen(theme.colour(self.colour))
            painter.drawText(hull.translated(hull.width() + 1, 0), _LEFT, count_text(afloat))

    def _paint_title(self, painter: QPainter) -> None:
        theme, unit, fire = self._canvas.theme, self._unit, self.fire
        painter.setPen(QPen(theme.colour(fire.colour) if fire else theme.colour("text_soft", 0.3), 1))
        painter.setBrush(theme.colour("card", 1 if fire else 0.6))
        painter.drawRoundedRect(self.rect().adjusted(0.5, 0.5, -0.5, -0.5), unit / 6, unit / 6)
        row = QRectF(self._padding, 1, self.rect().width() - 2 * self._padding, title_band(unit) - 1)
        painter.setFont(
            lettering(max(12, unit * 0.32, min(self._canvas.text_size - 1, unit * 0.42)), QFont.Weight.Bold)
        )
        metrics = QFontMetricsF(painter.font())
        if fire:
            text = fire.wording.format(number=fire.number)
            if unit < 20 and metrics.horizontalAdvance(f"{self._title}  {text}") > row.width():
                text = str(fire.number)
            painter.setPen(theme.colour(fire.colour))
            painter.drawText(row, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, text)
            row.adjust(0, 0, -metrics.horizontalAdvance(f" {text}"), 0)
        painter.setPen(theme.colour(self.colour))
        painter.setFont(fitted_font(painter.font(), self._title, QSize(int(row.width()), self._unit * 2)))
        title = QFontMetricsF(painter.font()).elidedText(
            self._title, Qt.TextElideMode.ElideMiddle, row.width()
        )
        painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, title)

    def _cross_out(self, number: int, animated: bool) -> None:
        hull = self.bars.bars[number].hull
        side = 2 * round(hull.height() * 0.8)
        pen = QPen(self._canvas.theme.colour("hit"), max(1.3, side / 7), c=Qt.PenCapStyle.RoundCap)
        paint = partial(draw_cross, area=QRectF(1, 1, side - 2, side - 2), pen=pen)
        pixmap = picture(QSizeF(side, side), self._canvas.ratio, paint)
        cross = self._crosses[number] = Sprite(pixmap, self, hull.center())
        if animated:
            self._canvas.motion.play(300, cross.setScale, delay=400)


def _hull(bar: QRectF) -> QPainterPath:
    """A bar with a pointed bow."""
    bow = QPointF(min(bar.height() * 0.7, bar.width() * 0.4), 0)
    tip = QPointF(bar.right(), bar.center().y())
    path = QPainterPath()
    path.addPolygon([bar.topLeft(), bar.topRight() - bow, tip, bar.bottomRight() - bow, bar.bottomLeft()])
    return path
