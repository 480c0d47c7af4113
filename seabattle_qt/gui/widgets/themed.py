"""How a widget that paints itself finds the theme of the window that it belongs to."""

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.appearance import Appearance
from seabattle_qt.gui.theme import Theme


def appearance_of(widget: QWidget) -> Appearance:
    top: QObject = widget
    while parent := top.parent():
        top = parent
    appearance = top.findChild(Appearance, options=Qt.FindChildOption.FindDirectChildrenOnly)
    assert appearance
    return appearance


def theme_of(widget: QWidget) -> Theme:
    return appearance_of(widget).theme


def draw_part(painter: QPainter, widget: QWidget, part: str, area: QRect, wash: QColor | None = None) -> None:
    pixmap = theme_of(widget).pixmap(part, area.size().toSizeF(), widget.devicePixelRatioF(), wash)
    painter.drawPixmap(area.topLeft(), pixmap)
