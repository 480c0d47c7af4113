"""The latest games as a row of marks: a tick for a win, and a cross for a loss."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from seabattle_qt.career.summary import FORM_GAMES
from seabattle_qt.gui.widgets.themed import appearance_of, theme_of
from seabattle_qt.match import Result

# In radii of a mark, from its centre.
_TICK = [[(-0.45, 0.02), (-0.12, 0.36), (0.46, -0.34)]]
_CROSS = [[(-0.34, -0.34), (0.34, 0.34)], [(-0.34, 0.34), (0.34, -0.34)]]


class FormStrip(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.won: list[bool] = []

    def show_outcomes(self, outcomes: Sequence[str]) -> None:
        self.won = [outcome != Result.LOSS for outcome in outcomes]
        self.setAccessibleName(", ".join(self.tr("Won") if won else self.tr("Lost") for won in self.won))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(2.3 * appearance_of(self).text_size))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, step = theme_of(self), min(self.width() / FORM_GAMES, 1.3 * self.height())
        radius = min(step * 0.43, self.height() / 2 - 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(FORM_GAMES):
                centre = QPointF(number * step + radius + 1, self.height() / 2)
                won = self.won[number] if number < len(self.won) else None
                colour = (
                    theme.colour("text_soft", 0.35) if won is None else theme.colour("fits" if won else "hit")
                )
                painter.setPen(QPen(colour, 1.5))
                painter.setBrush(colour if won else Qt.GlobalColor.transparent)
                painter.drawEllipse(centre, radius, radius)
                ink = theme.colour("card") if won else colour
                painter.setPen(QPen(ink, radius / 5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
                for stroke in () if won is None else _TICK if won else _CROSS:
                    painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in stroke])
