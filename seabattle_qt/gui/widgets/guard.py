"""Keeps input that was meant for what came before from pressing a new view's buttons."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from seabattle_qt.gui.keys import ENTER_KEYS
from seabattle_qt.gui.widgets.double_taps import is_second_click

_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
_LONGEST_SLIP = 30  # In pixels, from a press to its release.
# So long, in milliseconds and at any pace, keys that were meant as shots are ignored.
KEYS_IGNORED_FOR = 700


class InputGuard(QObject):
    """Drops a held key, the second half of the double click that opened the view, and the end of a scroll."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.ignores_keys = self._was_clicked = False
        self._view, self._pressed_at = view, QPointF()

    def watch(self) -> None:
        """Guard the view, which has just come up, and all its buttons."""
        self._was_clicked = False
        for widget in self._view, *self._view.findChildren(QAbstractButton):
            widget.installEventFilter(self)

    def ignore_keys_briefly(self) -> None:
        self.ignores_keys = True
        QTimer.singleShot(KEYS_IGNORED_FOR, self, lambda: setattr(self, "ignores_keys", False))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            self._was_clicked |= not is_second_click(event, self._view)
            self._pressed_at = event.globalPosition()
            return not self._was_clicked
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            # A button moves with the finger that scrolls it, and would take its lifting for a click.
            moved = (event.globalPosition() - self._pressed_at).manhattanLength()
            if isinstance(watched, QAbstractButton) and moved > _LONGEST_SLIP:
                watched.setDown(False)
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.ShortcutOverride:
            return False
        return self.ignores_keys or (event.isAutoRepeat() and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space))
