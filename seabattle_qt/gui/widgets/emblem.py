"""A picture from the theme, as a widget."""

from PySide6.QtCore import QPointF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from seabattle_qt.gui.theme import Face
from seabattle_qt.gui.widgets.themed import appearance_of, theme_of


class Emblem(QWidget):
    """A drawing from the theme that grows with the text. With no ``part``, it is empty."""

    part = "emblem"
    natural_width, natural_height = 0, 130
    faded, colour = False, ""

    def show_square(self, part: str, side: int, colour: str = "", *, faded: bool = False) -> None:
        """Show a square part. With a ``colour``, it stands on a disc of that colour."""
        self.part, self.colour, self.faded = part, colour, faded
        self.natural_width = self.natural_height = side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.natural_width, self.natural_height) * appearance_of(self).zoom

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.part:
            return
        theme = theme_of(self)
        size = (
            theme.art.boundsOnElement(self.part)
            .size()
            .scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        )
        corner = QPointF(self.width() - size.width(), self.height() - size.height()) / 2
        wash = theme.colour("text_soft", 0.8) if self.faded else None
        if self.colour:
            pixmap = theme.face(Face(self.part, self.colour), int(size.width()), self.devicePixelRatioF())
        else:
            pixmap = theme.pixmap(self.part, size, self.devicePixelRatioF(), wash)
        with QPainter(self) as painter:
            painter.setOpacity(0.3 if self.faded else 1)
            painter.drawPixmap(corner.toPoint(), pixmap)
