"""The widget that shows the scene, and hands each mouse or touch gesture to the current tool."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QPainter, QTouchEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from seabattle_qt.gui.scene.canvas import Canvas
from seabattle_qt.gui.scene.tool import Pointer, Tool

_WHEEL_NOTCH = 120


class SeaView(QGraphicsView):
    def __init__(self, canvas: Canvas, parent: QWidget | None = None) -> None:
        super().__init__(canvas, parent)
        self.tool = Tool(self)
        self._finger: int | None = None
        self._mouse_down = False
        self._pressed_here = False
        self._wheel = 0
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

    def use(self, tool: Tool) -> None:
        if tool is not self.tool:
            self.tool.cancel()
            self.tool.hover(None)
            self.tool = tool
            self._pressed_here = False

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            # A Mac's trackpad sends touches too, but it is a mouse.
            if event.deviceType() == QInputDevice.DeviceType.TouchPad:
                event.ignore()
                return False
            self._touch(event)
        elif isinstance(event, QMouseEvent):
            made_from_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            if not made_from_touch and self._finger is None:
                self._mouse(event)
        elif isinstance(event, QWheelEvent):
            self._wheel += event.angleDelta().y()
            if abs(self._wheel) >= _WHEEL_NOTCH:
                self._wheel = 0
                self.tool.wheel()
        else:
            if event.type() == QEvent.Type.Leave:
                self.tool.hover(None)
            return super().viewportEvent(event)
        event.accept()
        return True

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self._finger, self._mouse_down = None, False
            self.tool.cancel()
        super().changeEvent(event)

    def _touch(self, event: QTouchEvent) -> None:
        """Only the finger that began the gesture counts."""
        if event.type() == QEvent.Type.TouchCancel:
            self._finger = None
            self.tool.cancel()
            return
        if event.type() == QEvent.Type.TouchBegin and not self._mouse_down:
            self._finger = event.point(0).id()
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
        pointer = Pointer(event.position(), again=again)
        if event.type() == QEvent.Type.MouseMove:
            self._mouse_down &= bool(event.buttons() & Qt.MouseButton.LeftButton)
            if self._mouse_down:
                self.tool.slide(pointer)
            else:
                self.tool.hover(pointer.position)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            if event.button() == Qt.MouseButton.LeftButton and self._mouse_down:
                self._mouse_down = False
                self.tool.lift(pointer)
        elif event.button() == Qt.MouseButton.RightButton:
            self.tool.right_click(pointer.position)
        # A double click on a button that vanishes must not fall through to the sea.
        elif event.button() == Qt.MouseButton.LeftButton and (self._pressed_here or not again):
            self._mouse_down = self._pressed_here = True
            self.tool.press(pointer)
