"""The faces of players and opponents, and the button that shows a picture."""

from enum import StrEnum

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.core.game import Side
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import Face
from seabattle_qt.gui.widgets.buttons import BlankButton
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.themed import appearance_of, theme_of
from seabattle_qt.match import Level, Match

_PADDING = 4
_CENTRED = Qt.AlignmentFlag.AlignCenter.value


class Mood(StrEnum):
    """An opponent's expression. The value ends the name of its drawing."""

    WAITING = ""
    AIMING = "-aiming"
    PLEASED = "-pleased"
    HURT = "-hurt"


def portrait(level: Level, mood: Mood = Mood.WAITING) -> Face:
    return Face(f"portrait-{level}{mood}")


def face_of(match: Match, side: Side) -> Face:
    if (level := match.settings.level) and side is not match.me:
        return portrait(level)
    return Face(match.participants[side].avatar or "avatar-guest", words.ink(match, side))


class PictureButton(BlankButton):
    """A push button with a picture over its label, and perhaps a note under that.

    ``picture_size`` is the picture's usual height, in sizes of the text. The picture fills any more room.
    It has a tick if what it leads to is ``done``.
    """

    done = False

    def __init__(self, parent: QWidget, picture_size: float = 5, *, labelled: bool = True) -> None:
        super().__init__(parent, autoDefault=True)
        self.face, self.note, self.picture_size, self.labelled = Face(), "", picture_size, labelled
        # Kept, since a popup is measured once more after it has left the window.
        self._appearance = appearance_of(parent)

    def show_face(self, face: Face, note: str = "") -> None:
        self.face, self.note = face, note
        if note:
            self.setAccessibleDescription(note)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        lines = (self.labelled + bool(self.note)) * self.fontMetrics().height()
        height = round(self.picture_size * self._appearance.text_size) + lines + 2 * _PADDING
        return QSize(0, max(height, super().sizeHint().height()))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area, theme = self.rect() - QMargins(_PADDING, _PADDING, _PADDING, _PADDING), theme_of(self)
        soft = self.font()
        soft.setWeight(QFont.Weight.Normal)
        soft.setPixelSize(self._appearance.text_size)
        label = self.text().replace("&&", "&") * self.labelled
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            for text, font, ink in (self.note, soft, "text_soft"), (label, self.font(), "text"):
                if text:
                    painter.setFont(font)
                    line = area.adjusted(-2, area.height() - painter.fontMetrics().height(), 2, 0)
                    painter.setPen(theme.colour(ink))
                    draw_fitted(painter, font, line, _CENTRED, text)
                    area.setBottom(line.top() - 1)
            side = min(area.width(), area.height())
            place = QRect(0, 0, side, side)
            place.moveCenter(area.center())
            if any(self.face) and side > 0:
                painter.drawPixmap(place.topLeft(), theme.face(self.face, side, self.devicePixelRatioF()))
                self.paint_over(painter, place)
                if self.done:
                    tick = theme.face(Face("done"), side * 2 // 5, self.devicePixelRatioF())
                    painter.drawPixmap(place.right() - side * 3 // 10, place.top(), tick)

    def paint_over(self, painter: QPainter, picture: QRect) -> None:
        """Add to the picture, which has this place."""
