"""The line under a sea that says what its colours mean."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.analysis.findings import Quality
from seabattle_qt.core import Square
from seabattle_qt.gui.board.canvas import Canvas, lettering
from seabattle_qt.gui.board.items.chances import chance_pixmap
from seabattle_qt.gui.board.sea_model import Chance
from seabattle_qt.gui.text import coach_words, words

_SHADES_SHOWN = 5
_SMALLEST_TEXT = 8

# A sample square, or a text.
_Part = Chance | str


class Legend(QWidget):
    def __init__(self, canvas: Canvas, parent: QWidget) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self._parts: list[_Part] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def explain_qualities(self, counts: Mapping[Quality | None, int]) -> None:
        parts: list[_Part] = []
        for quality in Quality:
            parts += [
                Chance(0, 0, False, quality, numbered=False),
                f" {coach_words.quality_name(quality)} {counts[quality]}   ",
            ]
        self._show(parts, ",".join(part.rstrip() for part in parts if isinstance(part, str)).strip())

    def explain_heat(self, chances: Mapping[Square, Chance]) -> None:
        percents = [chance.percent for chance in chances.values() if chance.heat] or [0]
        low, high = words.share(min(percents), 100), words.share(max(percents), 100)
        heats = [shade / _SHADES_SHOWN for shade in range(1, _SHADES_SHOWN + 1)]
        shades = [Chance(0, heat, False, numbered=False) for heat in heats]
        ring: list[_Part] = [Chance(0, 0, True, numbered=False), " " + self.tr("Coach's choice")]
        spoken = self.tr("The chances run from {low} to {high}").format(low=low, high=high)
        self._show([f"{low} ", *shades, f" {high}     ", *ring], spoken)

    def clear(self) -> None:
        self._show([], "")

    def paintEvent(self, event: QPaintEvent) -> None:
        size = round(0.62 * self.height())
        while size > _SMALLEST_TEXT and sum(self._widths(size)) > self.width():
            size -= 1
        widths, theme = self._widths(size), self._canvas.theme
        with QPainter(self) as painter:
            painter.setFont(lettering(size, QFont.Weight.Normal))
            painter.setPen(theme.colour("text_soft"))
            x = round((self.width() - sum(widths)) / 2)
            for part, width in zip(self._parts, widths, strict=True):
                if isinstance(part, str):
                    painter.drawText(QRectF(x, 0, width, self.height()), Qt.AlignmentFlag.AlignVCenter, part)
                else:
                    painter.drawPixmap(
                        x, (self.height() - width) // 2, chance_pixmap(self._canvas, part, width)
                    )
                x += width

    def _show(self, parts: list[_Part], spoken: str) -> None:
        self._parts = parts
        self.setAccessibleName(spoken)
        self.update()

    def _widths(self, size: int) -> list[int]:
        metrics = QFontMetricsF(lettering(size, QFont.Weight.Normal))
        return [
            round(metrics.horizontalAdvance(part) + 1 if isinstance(part, str) else 1.45 * size)
            for part in self._parts
        ]
