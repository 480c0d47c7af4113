"""A picture from the theme, as a widget."""

from PySide6.QtCore import QPointF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.widgets.themed import appearance_of, theme_of


class Emblem(QWidget):
    part = "emblem"
    natural_height = 130

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.natural_height * appearance_of(self).zoom))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        size = (
            theme.art.boundsOnElement(self.part)
            .size()
            .scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        )
        corner = QPointF(self.width() - size.width(), self.height() - size.height()) / 2
        with QPainter(self) as painter:
            painter.drawPixmap(corner.toPoint(), theme.pixmap(self.part, size, self.devicePixelRatioF()))
