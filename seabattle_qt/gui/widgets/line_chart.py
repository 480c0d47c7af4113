"""A small chart of figures in order, in the theme's colours."""

from collections.abc import Sequence
from math import ceil, floor
from statistics import fmean

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.widgets.themed import theme_of

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MEAN_OF = 10


class LineChart(QWidget):
    """A dot for each value, and a line through each one's mean with those just before it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.values: Sequence[float] = ()
        self.means: list[float] = []

    def plot(self, values: Sequence[float]) -> None:
        self.values = values
        self.means = [fmean(values[max(0, end - _MEAN_OF) : end]) for end in range(1, len(values) + 1)]
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (values := self.values):
            return
        theme, line = theme_of(self), self.fontMetrics().height()
        area = QRectF(self.rect()).adjusted(2 * line, line / 2, -line / 2, -line / 2)
        most_rules = max(2, area.height() / (2 * line))
        step = next(
            (size for size in (1, 2, 5, 10, 20) if (max(values) - min(values)) / size < most_rules), 50
        )
        low = floor(min(values) / step) * step
        high = max(low + step, ceil(max(values) / step) * step)

        def point(number: float, value: float) -> QPointF:
            across, up = number / (len(values) - 1) if values[1:] else 0.5, (value - low) / (high - low)
            return QPointF(area.left() + area.width() * across, area.bottom() - area.height() * up)

        with QPainter(self) as painter:
            for value in range(low, high + 1, step):
                y = round(point(0, value).y())
                painter.setPen(theme.colour("text_soft", 0.25 if value else 0.7))
                painter.drawLine(QLineF(area.left(), y, area.right(), y))
                painter.setPen(theme.colour("text_soft"))
                painter.drawText(QRectF(0, y - line, 1.6 * line, 2 * line), _RIGHT, str(value))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("text_soft", 0.8), line / 3, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints([point(*pair) for pair in enumerate(values)])
            painter.setPen(QPen(theme.colour("hit"), 2.2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline([point(*pair) for pair in enumerate(self.means)])
