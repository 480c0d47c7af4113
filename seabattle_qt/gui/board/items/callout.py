"""A few words in a box over a sea."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from seabattle_qt.gui.board.canvas import Canvas, Layer, Sprite, lettering
from seabattle_qt.gui.theme import picture

_MARGIN = 6  # From the bounds.
_TEXT_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Look(NamedTuple):
    """Three of the theme's colours, the theme's part that stands before the text, and the text's size."""

    fill: str
    edge: str
    ink: str
    icon: str = ""
    scale: float = 1


class Callout(Layer):
    """A box that takes no clicks, and stays within its ``bounds``."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(z=1)
        canvas.addItem(self)
        self.text = ""
        self.bounds = QRectF()
        self._canvas = canvas
        self._look = Look("card", "text", "text")
        self._font = QFont()
        self._picture = Sprite(QPixmap(), self)
        self.hide()

    def set_text(self, text: str, look: Look, unit: int) -> QSizeF:
        """Return the size of the box. Its text wraps, and is set smaller only if a word does not fit."""
        self.text, self._look = text, look
        pixels = max(self._canvas.text_size, unit * 0.29) * look.scale
        widest = min(self.bounds.width() - 2 * _MARGIN, max(9 * unit, 17 * pixels))
        while True:
            self._font = lettering(pixels, QFont.Weight.Bold)
            room = QRectF(0, 0, widest, 0).adjusted(self._indent, 0, -self._padding, 0)
            size = QFontMetricsF(self._font).boundingRect(room, _TEXT_FLAGS, text).size()
            if size.width() <= room.width() or pixels <= 9:
                break
            pixels -= 1
        size += QSizeF(self._indent + self._padding + 2, 1.3 * self._padding)
        self.setRect(QRectF(QPointF(), size.toSize()))
        return self.rect().size()

    def show_at(self, centre: QPointF, tip: QPointF | None = None) -> None:
        """Show the bubble as near to ``centre`` as the bounds allow, with a tail that points at ``tip``."""
        box = self.rect()
        box.moveCenter(centre)
        room = self.bounds.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        self.setPos(
            round(max(room.left(), min(box.left(), room.right() - box.width()))),
            round(max(room.top(), min(box.top(), room.bottom() - box.height()))),
        )
        outline = QPainterPath()
        outline.addRoundedRect(self.rect(), self._padding, self._padding)
        if tip is not None:
            outline = outline.united(self._tail(tip - self.pos()))
        area = outline.boundingRect().adjusted(-2, -2, 2, 2).toAlignedRect().toRectF()
        paint = partial(self._paint, outline, area)
        self._picture.set_picture(picture(area.size(), self._canvas.ratio, paint))
        self._picture.setPos(area.center())
        self.show()

    @property
    def _padding(self) -> float:
        return 0.6 * self._font.pixelSize()

    @property
    def _indent(self) -> float:
        return self._padding * (3.9 if self._look.icon else 1)

    def _tail(self, tip: QPointF) -> QPainterPath:
        box, half = self.rect(), 0.7 * self._padding
        x = min(max(tip.x(), self._padding + half), box.right() - self._padding - half)
        base, along = QPointF(x, box.bottom() - 1 if tip.y() > 0 else 1), QPointF(half, 0)
        if tip.x() < 0 < tip.y() < box.bottom():
            base, along = QPointF(1, box.center().y()), QPointF(0, half)
        tail = QPainterPath()
        tail.addPolygon([base - along, tip, base + along])
        return tail

    def _paint(self, outline: QPainterPath, area: QRectF, painter: QPainter) -> None:
        theme, look, box = self._canvas.theme, self._look, self.rect()
        painter.translate(-area.topLeft())
        painter.setPen(QPen(theme.colour(look.edge), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(theme.colour(look.fill))
        painter.drawPath(outline)
        if look.icon:
            side = round(2.6 * self._padding)
            corner = QPointF(0.8 * self._padding, (box.height() - side) / 2).toPoint()
            painter.drawPixmap(corner, self._canvas.part(look.icon, side))
        painter.setFont(self._font)
        painter.setPen(theme.colour(look.ink))
        painter.drawText(box.adjusted(self._indent, 0, -self._padding, 0), _TEXT_FLAGS, self.text)
