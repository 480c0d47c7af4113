"""A square's chance, as a tint with a number on it."""

from functools import lru_cache, partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap

from seabattle_qt.analysis.findings import Quality
from seabattle_qt.gui.board.canvas import Canvas, lettering
from seabattle_qt.gui.board.sea_model import Chance
from seabattle_qt.gui.theme import Theme, picture

# Each quality has a colour of the theme, and a sign for those who cannot tell the colours apart.
QUALITY_COLOURS = {
    Quality.BEST: "fits",
    Quality.GOOD: "fits",
    Quality.WEAK: "weak",
    Quality.MISTAKE: "blocked",
}
QUALITY_SIGNS = {Quality.BEST: "!", Quality.GOOD: "", Quality.WEAK: "?!", Quality.MISTAKE: "?"}
_QUALITY_TINTS = {Quality.BEST: 0.75, Quality.GOOD: 0.4, Quality.WEAK: 0.3, Quality.MISTAKE: 0.95}
_DEEPEST_TINT = 0.8
_SMALLEST_WITH_NUMBER = 16
# On a lighter ground than this, black has more contrast than white.
_MIDDLE_LUMINANCE = 0.179


def chance_pixmap(canvas: Canvas, chance: Chance, cell: int) -> QPixmap:
    shown = chance if chance.numbered else chance._replace(percent=0)
    return _picture(canvas.theme, shown, cell, canvas.ratio)


# There are over a thousand, which in Qt's shared cache would all be kept.
@lru_cache(maxsize=128)
def _picture(theme: Theme, chance: Chance, cell: int, ratio: float) -> QPixmap:
    return picture(QSizeF(cell, cell), ratio, partial(_paint, theme, chance, cell))


def tint_of(theme: Theme, chance: Chance) -> QColor:
    if chance.quality:
        return theme.colour(QUALITY_COLOURS[chance.quality], _QUALITY_TINTS[chance.quality])
    return theme.colour("heat", _DEEPEST_TINT * chance.heat**1.5)


def ink_on(theme: Theme, tint: QColor) -> QColor:
    """Black or white, whichever can be read better on the tinted water."""
    water, share = theme.colour("water"), tint.alphaF()
    channels = ((0.2126, QColor.redF), (0.7152, QColor.greenF), (0.0722, QColor.blueF))
    luminance = sum(
        weight * ((share * of(tint) + (1 - share) * of(water) + 0.055) / 1.055) ** 2.4
        for weight, of in channels
    )
    return QColor("black" if luminance > _MIDDLE_LUMINANCE else "white")


def _paint(theme: Theme, chance: Chance, cell: int, painter: QPainter) -> None:
    area, tint, stroke = QRectF(1, 1, cell - 1, cell - 1), tint_of(theme, chance), max(1.6, cell / 15)
    if chance.quality:
        painter.setPen(QPen(theme.colour(QUALITY_COLOURS[chance.quality]), stroke * chance.numbered or 1))
        painter.setBrush(tint)
        painter.drawRoundedRect(area.adjusted(stroke, stroke, -stroke, -stroke), cell / 7, cell / 7)
        painter.setBrush(Qt.BrushStyle.NoBrush)
    else:
        painter.fillRect(area, tint)
    if chance.best:
        # The outer stroke parts the ring from any tint.
        for colour, width in ("card", 2 * stroke), ("fits", stroke):
            painter.setPen(QPen(theme.colour(colour), width))
            painter.drawEllipse(area.adjusted(stroke, stroke, -stroke, -stroke))
    painter.setPen(ink_on(theme, tint))
    if chance.numbered and cell >= _SMALLEST_WITH_NUMBER and (chance.heat or chance.quality):
        weight = QFont.Weight.Bold if chance.best or chance.quality else QFont.Weight.Normal
        painter.setFont(lettering(max(9, cell * 0.33), weight))
        painter.drawText(
            area, Qt.AlignmentFlag.AlignCenter, str(chance.percent or ("<1" if chance.heat else 0))
        )
    elif chance.quality:
        painter.setFont(lettering(max(min(11, cell * 0.65), cell * 0.42), QFont.Weight.Bold))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, QUALITY_SIGNS[chance.quality])
