"""The moment in which something that was won has a popup or a screen to itself."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from seabattle_qt.gui.board.canvas import lettering
from seabattle_qt.gui.board.motion import Motion
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.speech import announce

SHOWN_FOR = 1800  # In milliseconds.
_INPUTS = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_pop = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress


class Award(NamedTuple):
    part: str
    heading: str
    name: str
    wash: QColor | None = None


class AwardMoment(QWidget):
    """Covers its parent, and shows the awards one by one. Any key, click or tap ends it, and does no more."""

    ended = Signal()

    def __init__(self, awards: Sequence[Award], context: Context, motion: Motion, parent: QWidget) -> None:
        super().__init__(parent)
        self._waiting, self._context, self._motion, self._whole = list(awards), context, motion, parent
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_FOR)
        self._timer.timeout.connect(self._show_next)
        self._progress = 0.0
        self._show_next()
        self.show()
        application = QApplication.instance()
        assert application
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._whole and event.type() == QEvent.Type.Resize:
            self.setGeometry(self._whole.rect())
        if not (self.isVisible() and isinstance(watched, QWidget) and watched.window() is self.window()):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        if event.type() in _INPUTS:
            self._end()
        return event.type() in _INPUTS

    def paintEvent(self, event: QPaintEvent) -> None:
        appearance, ratio = self._context.appearance, self.devicePixelRatioF()
        theme, line = appearance.theme, round(2.8 * appearance.text_size)
        side = max(line, min(self.width() - line, self.height() - 3 * line))
        text = QRect(line // 2, (self.height() - side) // 2 - line, self.width() - line, line)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("card"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 15, 15)
            painter.setPen(theme.colour("text"))
            for words, size, top in (self.award.heading, 0.5, 0), (self.award.name, 0.75, side + line):
                font = lettering(size * line, QFont.Weight.ExtraBold)
                draw_fitted(painter, font, text.translated(0, top), Qt.AlignmentFlag.AlignCenter.value, words)
            painter.translate(QRectF(self.rect()).center())
            for part, size, angle, wash in (
                ("rays", side, 40 * self._progress, None),
                (self.award.part, side * 2 // 3, 0, self.award.wash),
            ):
                painter.save()
                painter.rotate(angle)
                painter.scale(*[_pop(min(1, 0.1 + 4 * self._progress))] * 2)
                shape = theme.art.boundsOnElement(part).size()
                picture = theme.pixmap(part, shape * (size / shape.height()), ratio, wash)
                painter.drawPixmap(round(-picture.width() / ratio / 2), -size // 2, picture)
                painter.restore()

    def _show_next(self) -> None:
        if not self._waiting:
            self._end()
            return
        self.award = self._waiting.pop(0)
        self.setGeometry(self._whole.rect())
        self._motion.play(SHOWN_FOR, self._step, key=AwardMoment)
        self._timer.start()
        self._context.speaker.play(Sound.AWARD)
        announce(self, f"{self.award.heading} {self.award.name}")

    def _step(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def _end(self) -> None:
        self._timer.stop()
        self._motion.drop(AwardMoment)
        self.hide()
        self.deleteLater()
        self.ended.emit()
