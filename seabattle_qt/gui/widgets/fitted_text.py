"""Text that is set smaller where its room is short: names, languages and fonts all vary in length."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from seabattle_qt.gui.widgets.themed import theme_of

SMALLEST_TEXT = 10  # Pixels.
_ELIDE = Qt.TextElideMode.ElideMiddle


def fitted_font(font: QFont, text: str, room: QSize, flags: int = 0) -> QFont:
    """The font, or the largest smaller one in which the text fits, or else the smallest made narrower."""
    font, area = QFont(font), QRect(0, 0, room.width(), room.height())
    for size in range(QFontInfo(font).pixelSize(), SMALLEST_TEXT - 1, -1):
        font.setPixelSize(size)
        if QFontMetrics(font).boundingRect(area, flags, text).size().expandedTo(room) == room:
            return font
    font.setStretch(QFont.Stretch.SemiCondensed)
    return font


def draw_fitted(painter: QPainter, font: QFont, area: QRect, flags: int, text: str) -> None:
    """Draw the text, set smaller to fit. Only what is still too long is shortened."""
    painter.setFont(fitted_font(font, text, area.size(), flags))
    metrics, wraps = painter.fontMetrics(), flags & Qt.TextFlag.TextWordWrap.value
    if not wraps or metrics.boundingRect(area, flags, text).size().expandedTo(area.size()) != area.size():
        flags &= ~wraps
        text = "\n".join(metrics.elidedText(line, _ELIDE, area.width() + 1) for line in text.splitlines())
    if text and not flags & (Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignRight).value:
        area = area.adjusted(-min(0, metrics.boundingRect(text[0]).left()), 0, 0, 0)  # The tail of a J.
    painter.drawText(area, flags | Qt.TextFlag.TextDontClip.value, text)


class FittedLabel(QLabel):
    """A plain label whose text is fitted to its room.

    ``ink`` names a colour of the theme, in place of the style sheet's.
    """

    ink = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        area, text = self.contentsRect(), self.text()
        flags = self.alignment().value | (Qt.TextFlag.TextWordWrap.value if self.wordWrap() else 0)
        with QPainter(self) as painter:
            self.drawFrame(painter)
            if self.ink and self.isEnabled():
                painter.setPen(theme_of(self).colour(self.ink))
            draw_fitted(painter, self.font(), area, flags, text)
