"""A few words in a box over a sea."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from seabattle_qt.gui.board.canvas import Canvas, Layer, Sprite, lettering
from seabattle_qt.gui.theme import blank_pixmap

_MARGIN = 6  # From the window's edges.
_TEXT_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_SEE_THROUGH = 0.2


class Look(NamedTuple):
    """Three of the theme's colours, the theme's part that stands before the text, and the text's size."""

    fill: str
    edge: str
    ink: str
    icon: str = ""
    scale: float = 1


class Callout(Layer):
    """It takes no clicks, and turns see-through while a square under it is aimed at."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(z=1)
        canvas.addItem(self)
        self.text = ""
        self._canvas = canvas
        self._look = Look("card", "text", "text")
        self._font = QFont()
        self._picture = Sprite(QPixmap(), self)
        canvas.aimed_at.connect(self._make_way)
        self.hide()

    def set_text(self, text: str, look: Look, cell: int) -> QSizeF:
        """Return the size of the box. Its text wraps, and is set smaller only if a word does not fit."""
        self.text, self._look = text, look
        pixels = max(13, cell * 0.29, QFontInfo(QFont()).pixelSize()) * look.scale
        widest = min(self._canvas.width() - 2 * _MARGIN, max(9 * cell, 17 * pixels))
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
        """As near to ``centre`` as the window allows, with a tail to ``tip``."""
        box = self.rect()
        box.moveCenter(centre)
        window = self._canvas.sceneRect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        self.setPos(
            round(max(window.left(), min(box.left(), window.right() - box.width()))),
            round(max(window.top(), min(box.top(), window.bottom() - box.height()))),
        )
        outline = QPainterPath()
        outline.addRoundedRect(self.rect(), self._padding, self._padding)
        if tip is not None:
            outline = outline.united(self._tail(tip - self.pos()))
        area = outline.boundingRect().adjusted(-2, -2, 2, 2).toAlignedRect().toRectF()
        self._picture.set_picture(self._render(outline, area))
        self._picture.setPos(area.center())
        self._picture.setOpacity(1)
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
        y = box.bottom() - 1 if tip.y() > 0 else 1
        tail = QPainterPath()
        tail.addPolygon([QPointF(x - half, y), tip, QPointF(x + half, y)])
        return tail

    def _render(self, outline: QPainterPath, area: QRectF) -> QPixmap:
        theme, look, box = self._canvas.theme, self._look, self.rect()
        pixmap = blank_pixmap(area.size(), self._canvas.ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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
        return pixmap

    def _make_way(self, square: QRectF) -> None:
        if self.isVisible():
            self._picture.setOpacity(_SEE_THROUGH if square.intersects(self.sceneBoundingRect()) else 1)
