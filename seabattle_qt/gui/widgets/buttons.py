"""Buttons that stand for an action: with its name and key, or with an icon."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QFont,
    QFontMetrics,
    QHideEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QMenu,
    QPushButton,
    QStyleOptionButton,
    QStyleOptionToolButton,
    QToolButton,
    QWidget,
)

from seabattle_qt.gui.keys import ENTER_KEYS
from seabattle_qt.gui.widgets.double_taps import is_second_click
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.themed import theme_of

_PADDING = 6
_SIDES = QMargins(_PADDING, 0, _PADDING, 0)
_NARROW = 15  # In heights of the key's text.


class BlankButton(QPushButton):
    """A push button of which Qt paints only the frame, so that a subclass can paint the label."""

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.text = ""


class KeyButton(BlankButton):
    """A push button that shows its ``key`` at the side or, if it is narrow, under the label.

    The second half of a double click counts only if the first was on the same label, unless it ``repeats``.
    A ``glyph`` stands before the label, if there is room.
    """

    repeats = False
    glyph = ""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.key = ""
        self._label_pressed: str | None = None

    def bind(self, action: QAction) -> None:
        """Trigger this action and follow its state, which Qt does only for a tool button."""
        self._action = action
        self.clicked.connect(action.trigger)
        action.changed.connect(self._copy_action)
        self._copy_action()

    def _copy_action(self) -> None:
        self.key = self._action.shortcut().toString()
        self.setEnabled(self._action.isEnabled())
        self.setText(re.sub(r"\(\w\)$", "", self._action.iconText()))  # Chinese puts a menu's key last.
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._label_pressed = self.text()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats or self._label_pressed == self.text() or not is_second_click(event, self):
            super().mouseDoubleClickEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._label_pressed = None

    def minimumSizeHint(self) -> QSize:
        height = super().minimumSizeHint().height()
        # The label can shrink by a quarter and still be read.
        return QSize(self.fontMetrics().size(0, self.text()).width() * 3 // 4 + 2 * _PADDING, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = theme_of(self)
        ink = theme.colour("on_accent" if self.property("role") == "main" else "text")
        with QPainter(self) as painter:
            painter.setPen(ink if self.isEnabled() else theme.colour("text_soft", 0.55))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area, side = QRectF(self.rect()), round(1.3 * self.fontMetrics().height())
            if self.glyph and area.width() >= self.minimumSizeHint().width() + 1.5 * side:
                icon = theme.icon(self.glyph, side, self.devicePixelRatioF(), painter.pen().color())
                painter.drawPixmap(round(area.width() / 14), (self.height() - side) // 2, icon)
                area.setLeft(side)
            label = self._paint_key(painter, area) if self.key else area
            text = self.text().replace("&&", "&")
            flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value * (not self.key)
            draw_fitted(painter, self.font(), label.toRect() - _SIDES, flags, text)

    def _paint_key(self, painter: QPainter, area: QRectF) -> QRectF:
        """Paint the key's name, and return the area that is left for the label."""
        label = self.fontMetrics().size(0, self.text())
        font = self.font()
        font.setPixelSize(max(11, round(self.fontMetrics().height() * 0.62)))
        font.setWeight(QFont.Weight.Normal)
        painter.setFont(font)
        name = QKeySequence(self.key).toString(QKeySequence.SequenceFormat.NativeText)
        key = QFontMetrics(font).size(0, name)
        cap = QRectF(0, 0, max(key.width(), key.height()) + 10, key.height() + 4)
        cap.moveCenter(QPointF(area.right() - 2 * _PADDING - cap.width() / 2, area.center().y()))
        beside = cap.left() - 2 * _PADDING
        if area.width() >= _NARROW * key.height() and beside - 2 * _PADDING >= label.width():
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, name)
            painter.setOpacity(0.5)
            painter.drawRoundedRect(cap.toRect().toRectF().translated(0.5, 0.5), 4, 4)
            painter.setOpacity(1)
            area.setWidth(min(area.width(), 2 * beside - label.width()))
        elif key.width() + _PADDING <= area.width() and label.height() + key.height() <= area.height():
            painter.drawText(area.translated(0, label.height() / 2), Qt.AlignmentFlag.AlignCenter, name)
            area.translate(0, -key.height() / 2)
        return area


def lead_with(main: KeyButton | None, *among: KeyButton) -> None:
    """Make one of these the main button, with Enter and, if another of them has it, the focus."""
    for button in among:
        if main and button is not main and button.hasFocus():
            main.setFocus()
        button.setProperty("role", "main" if button is main else "second")
        button.setDefault(button is main)
        button.key = "Enter" if button is main else ""
        if button.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            button.style().polish(button)


class Glyph(StrEnum):
    """The icons in ``resources/icons`` that a button can show."""

    MENU = auto()
    PENCIL = auto()
    RESULTS = auto()
    HINT = auto()
    BACK = auto()
    FORWARD = auto()
    SHARE = auto()
    MINUS = auto()
    PLUS = auto()
    HELP = auto()
    PREFERENCES = auto()
    DAILY = auto()
    PUZZLE = auto()
    UNDO = auto()
    REDO = auto()
    CLOCK = auto()
    TARGET = auto()
    CHAT = auto()
    HOME = auto()
    LOG = auto()
    SWAP = auto()
    DICE = auto()
    BIN = auto()
    PAINT = auto()
    TURN = auto()
    TEXT_SIZE = "text-size"


class IconButton(QToolButton):
    """A square button with its ``glyph`` in the theme's ink."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.glyph = Glyph.MENU

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return self.minimumSize()  # The style sheet sets it.

    def initStyleOption(self, option: QStyleOptionToolButton) -> None:
        super().initStyleOption(option)
        side = round(self.height() * 0.54)
        option.icon = QIcon(theme_of(self).icon(self.glyph, side, self.devicePixelRatioF()))
        option.iconSize, option.toolButtonStyle = QSize(side, side), Qt.ToolButtonStyle.ToolButtonIconOnly


class CornerButton(IconButton):
    """An icon button that keeps to its parent's top right corner, outside any layout."""

    def __init__(self, glyph: Glyph, action: QAction, parent: QWidget) -> None:
        super().__init__(parent)
        self.glyph = glyph
        self.setDefaultAction(action)
        parent.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(self.sizeHint())
            self.move(event.size().width() - self.width() - 2 * _PADDING, 2 * _PADDING)
        return False


def press_on_enter(event: QKeyEvent, focus: QWidget | None, default: QAbstractButton | None = None) -> None:
    """Let Enter press the focused button, or the default one if the focus is on a choice or no button."""
    is_own = isinstance(focus, QAbstractButton) and not (focus.group() or focus.autoExclusive())
    button = focus if is_own else default
    if isinstance(button, QAbstractButton) and event.key() in ENTER_KEYS and not event.isAutoRepeat():
        button.click()
    else:
        event.ignore()


def pop_up_menu(parent: QWidget, actions: Sequence[QAction], place: QPoint) -> None:
    """Open a menu at this place in the parent."""
    menu = QMenu(parent.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addActions(actions)
    menu.popup(parent.mapToGlobal(place))
