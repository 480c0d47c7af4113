"""The widget that shows the scene, and hands each mouse or touch gesture to the current tool."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QEventPoint,
    QHideEvent,
    QInputDevice,
    QMouseEvent,
    QPainter,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from seabattle_qt.gui.board.canvas import Canvas
from seabattle_qt.gui.board.tool import Pointer, Tool
from seabattle_qt.gui.widgets.double_taps import DoubleTaps

_WHEEL_NOTCH = 120
_SCROLL_GAP = 200  # Milliseconds of rest that end a scroll, on systems that do not say when it ends.


class SeaView(QGraphicsView):
    def __init__(self, canvas: Canvas, parent: QWidget | None = None) -> None:
        super().__init__(canvas, parent)
        self.tool = Tool(self)
        self._finger: int | None = None
        self._mouse_down = False
        self._pressed_here = False
        self._scrolled = self._scrolled_at = 0
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.viewport().setMouseTracking(True)
        self.setAcceptDrops(False)  # A dropped file is for the window.

    def hideEvent(self, event: QHideEvent) -> None:
        self._pressed_here = False

    def use(self, tool: Tool) -> None:
        if tool is not self.tool:
            self.tool.cancel()
            self.tool.hover(None)
            self.tool = tool
            self._pressed_here = False

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            # A Mac's trackpad sends touches too, but it is a mouse. For a screen of this type, see `_mouse`.
            if event.deviceType() == QInputDevice.DeviceType.TouchPad:
                event.ignore()
                return False
            self._touch(event)
        elif isinstance(event, QMouseEvent):
            made_from_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            if not made_from_touch and self._finger is None:
                self._mouse(event)
        elif isinstance(event, QWheelEvent):
            self._scroll(event)
        else:
            if event.type() == QEvent.Type.Leave:
                self.tool.hover(None)
            return super().viewportEvent(event)
        event.accept()
        return True

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.drop_gesture()
        super().changeEvent(event)

    def drop_gesture(self) -> None:
        """Cancel the current press without firing."""
        self._finger, self._mouse_down = None, False
        self.tool.cancel()

    def _scroll(self, event: QWheelEvent) -> None:
        """Call the tool's `wheel` once for each notch of a wheel, or for a whole stroke on a trackpad."""
        phase, distance = event.phase(), event.angleDelta().y()
        rested, self._scrolled_at = event.timestamp() - self._scrolled_at > _SCROLL_GAP, event.timestamp()
        if phase == Qt.ScrollPhase.NoScrollPhase:
            in_notches = distance and not (distance % _WHEEL_NOTCH or self._scrolled % _WHEEL_NOTCH)
            begins = rested or in_notches
        else:
            begins = phase == Qt.ScrollPhase.ScrollBegin
        before = 0 if begins else self._scrolled
        self._scrolled = before + abs(distance)
        if before < _WHEEL_NOTCH <= self._scrolled:
            self.tool.wheel()

    def _touch(self, event: QTouchEvent) -> None:
        """Turn a touch into a gesture. Only the finger that began the gesture counts."""
        if event.type() == QEvent.Type.TouchCancel:
            self._finger = None
            self.tool.cancel()
            return
        if (
            event.type() == QEvent.Type.TouchBegin
            and not self._mouse_down
            and self._takes(DoubleTaps.is_second(self))
        ):
            self._finger, self._pressed_here = event.point(0).id(), True
            self.tool.hover(None)
        for point in event.points():
            if point.id() == self._finger:
                pointer = Pointer(point.position(), finger=True)
                if point.state() == QEventPoint.State.Pressed:
                    self.tool.press(pointer)
                elif point.state() == QEventPoint.State.Released:
                    self._finger = None
                    self.tool.lift(pointer)
                else:
                    self.tool.slide(pointer)

    def _mouse(self, event: QMouseEvent) -> None:
        again = event.type() == QEvent.Type.MouseButtonDblClick
        # Windows types an external touchscreen as a touchpad, and makes mouse events of its touches.
        finger = (
            event.deviceType() == QInputDevice.DeviceType.TouchPad
            and event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
        )
        pointer = Pointer(event.position(), finger, again)
        if event.type() == QEvent.Type.MouseMove:
            if self._mouse_down and not event.buttons() & Qt.MouseButton.LeftButton:
                self.drop_gesture()
            if self._mouse_down:
                self.tool.slide(pointer)
            else:
                self.tool.hover(pointer.position)
                if event.buttons() & Qt.MouseButton.RightButton:
                    self.tool.right_drag(pointer.position)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            if event.button() == Qt.MouseButton.LeftButton and self._mouse_down:
                self._mouse_down = False
                self.tool.lift(pointer)
        elif event.button() == Qt.MouseButton.RightButton:
            self.tool.right_click(pointer.position)
        elif event.button() == Qt.MouseButton.LeftButton and self._takes(again):
            self._mouse_down = self._pressed_here = True
            self.tool.press(pointer)

    def _takes(self, second_press: bool) -> bool:
        """A double click that began on a button, or in the other player's turn, must not reach this tool."""
        return self._pressed_here or not second_press
