"""Mouse, touch and keys as real Qt events, and waiting for what they lead to."""

import time
from functools import cache

from PySide6.QtCore import SLOT, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

Key = Qt.Key
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CTRL, PLAIN = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier


def pause(milliseconds):
    """Let Qt run. Unlike `QTest.qWait`, this leaves the interpreter to the game's threads meanwhile."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, SLOT("quit()"))  # `loop.quit` would leak a little each time.
    loop.exec()


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        pause(1)


@cache
def touchscreen():
    return QTest.createTouchDevice()


class RealInput:
    """Sends its events to ``window``."""

    def press(self, point, button=LEFT):
        QTest.mousePress(self.window.windowHandle(), button, PLAIN, point)

    def move(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)

    def release(self, point, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, PLAIN, point)

    def click(self, point, button=LEFT):
        self.move(point)
        self.press(point, button)
        self.release(point, button)

    def push(self, button):
        pause(0)
        QTest.mouseClick(
            button.window().windowHandle(), LEFT, PLAIN, button.mapTo(button.window(), button.rect().center())
        )

    def double_push(self, button, between=lambda: None):
        """``between`` runs after the first half, as the game does under a real hand."""
        handle, point = button.window().windowHandle(), button.mapTo(button.window(), button.rect().center())
        self.move(QPoint(1, 1))
        for half in range(2):
            QTest.mousePress(handle, LEFT, PLAIN, point, 10)
            QTest.mouseRelease(handle, LEFT, PLAIN, point, 10)
            pause(0) if half else between()

    def hold(self, start, end):
        self.press(start)
        self.move((start + end) / 2)
        self.move(end)

    def drag(self, start, end):
        self.hold(start, end)
        self.release(end)

    def touch(self, *, press=None, move=None, release=None, still=None, finger=0):
        handle = self.window.windowHandle()
        sequence = QTest.touchEvent(handle, touchscreen(), False)
        if still:
            sequence.move(*still, handle)
        for act, point in (sequence.press, press), (sequence.move, move), (sequence.release, release):
            if point is not None:
                act(finger, point, handle)
        sequence.commit()

    def tap(self, point):
        self.touch(press=point)
        self.touch(release=point)

    def key(self, *keys, modifier=PLAIN):
        for key in keys:
            QTest.keyClick(QApplication.focusWindow(), key, modifier)

    def type(self, text):
        self.key(*(Key(ord(character.upper())) for character in text))

    def raw_key(self, key, text="", *, repeat=False, scan_code=0, modifier=PLAIN):
        """A key that QTest cannot make: a held one, or one from another alphabet."""
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifier, scan_code, 0, 0, text, repeat)
        QApplication.sendEvent(QApplication.focusWidget(), event)
