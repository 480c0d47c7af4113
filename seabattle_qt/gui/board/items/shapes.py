"""Shapes that several items draw."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from seabattle_qt.gui.theme import Theme


def grown(area: QRectF, by: float) -> QRectF:
    return area.adjusted(-by, -by, by, by)


def rounded(radius: float, *areas: QRectF) -> QPainterPath:
    path = QPainterPath()
    for area in areas:
        path.addRoundedRect(area, radius, radius)
    return path


def draw_cross(painter: QPainter, area: QRectF, pen: QPen) -> None:
    painter.setPen(pen)
    painter.drawLines(
        [QLineF(area.topLeft(), area.bottomRight()), QLineF(area.topRight(), area.bottomLeft())]
    )


def draw_tag(painter: QPainter, theme: Theme, area: QRectF, radius: float, text: str) -> None:
    """Draw a text on a rounded ground of the accent colour."""
    painter.fillPath(rounded(radius, area), theme.colour("accent"))
    painter.setPen(theme.colour("on_accent"))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
