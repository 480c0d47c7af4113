"""Double taps, which Qt does not report as it does double clicks."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget

_REACH = 40  # Pixels. A finger strays further than a mouse.


class DoubleTaps(QObject):
    """Watches a whole window: the first tap may be on one screen, and the second on the next."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._last: tuple[int, QPointF] | None = None
        self._second = False
        window.windowHandle().installEventFilter(self)

    @classmethod
    def is_second(cls, widget: QWidget) -> bool:
        """Whether the latest touch in the widget's window is the second of a double tap."""
        taps = widget.window().findChild(cls)
        return taps is not None and taps._second

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.type() == QEvent.Type.TouchBegin:
            last, self._last = self._last, (event.timestamp(), event.point(0).globalPosition())
            self._second = (
                last is not None
                and event.timestamp() - last[0] < QApplication.doubleClickInterval()
                and QLineF(last[1], self._last[1]).length() < _REACH
            )
        return False


def is_second_click(event: QMouseEvent, widget: QWidget) -> bool:
    """Whether a press is the second half of a double click, or of a double tap."""
    if event.type() != QEvent.Type.MouseButtonDblClick:
        return False
    # Qt makes a double click of any two quick taps on widgets, however far apart.
    return event.source() != Qt.MouseEventSource.MouseEventSynthesizedByQt or DoubleTaps.is_second(widget)
