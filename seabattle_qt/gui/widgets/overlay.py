"""Popups that lie over the seas, inside the window."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QScrollArea, QToolButton, QWidget

from seabattle_qt.gui.keys import ENTER_KEYS
from seabattle_qt.gui.widgets.double_taps import is_second_click
from seabattle_qt.gui.widgets.themed import appearance_of

_MARGIN = 8
_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
# So long, in milliseconds and at any pace, keys that were meant as shots are ignored.
KEYS_IGNORED_FOR = 700


class Dialog(QDialog):
    """A dialog that is retranslated when the language changes."""

    def retranslate(self) -> None:
        raise NotImplementedError

    def bring_up(self) -> None:
        """Show it as a window of its own, in front."""
        if not self.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
            self.resize((self.size() * appearance_of(self).zoom).boundedTo(self.screen().availableSize()))
        self.show()
        self.raise_()
        self.activateWindow()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.retranslate()
        super().changeEvent(event)


class Card(Dialog):
    """A popup. In a low window its ``optional_widgets`` are hidden, group by group.

    Neither a held key nor the second half of the double click that opened it presses its buttons.
    """

    natural_width = 340
    lists_saved_games = False  # If so, the start popup replaces it when they change.
    help_page = ""  # As a screen's.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.ignores_keys = False
        self.optional_widgets: list[list[QWidget]] = []
        self._was_clicked = False

    def default_button(self) -> QAbstractButton:
        raise NotImplementedError

    def first_focus(self) -> QWidget:
        return self.default_button()

    def choose_area(self, whole: QRect) -> QRect:
        """The area in which the popup is to stand. The rest of the overlay is left undimmed."""
        return whole

    def room_in(self, area: QRect) -> QRect:
        """What is left for its contents if it fills the area."""
        layout = self.layout()
        assert layout
        return area - layout.contentsMargins() - QMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)

    def state(self) -> str:
        """What the window's title says while this is up, if that is not the game's own state."""
        return ""

    def ignore_keys_briefly(self) -> None:
        """Ignore keys for a moment, so that one meant as a shot does not press a button."""
        self.ignores_keys = True
        QTimer.singleShot(KEYS_IGNORED_FOR, self, lambda: setattr(self, "ignores_keys", False))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt finds the default button only in a dialog that is a window of its own.
        if event.key() in ENTER_KEYS:
            focused = self.focusWidget()
            (focused if isinstance(focused, QToolButton) else self.default_button()).click()
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            self._was_clicked |= not is_second_click(event, self)
            return not self._was_clicked
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.ShortcutOverride:
            return False
        return self.ignores_keys or (event.isAutoRepeat() and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space))


class Overlay(QScrollArea):
    """Shows one card at a time. It scrolls only in a window too small for any card."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.card: Card | None = None
        self._top = 0
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def present(self, card: Card | None) -> None:
        if self.card:
            # Not deleted at once: one of its buttons is still being clicked.
            self.takeWidget()
            self.card.setParent(self)
            self.card.deleteLater()
        self.card = card
        self.setVisible(card is not None)
        if card:
            self.setWidget(card)
            card.setAutoFillBackground(False)
            for listener in (card, *card.findChildren(QAbstractButton)):
                listener.installEventFilter(card)
            self._resize_card()
            card.show()
            self._resize_card()  # Rows of choices wrap only once they know their width.
            card.first_focus().setFocus()

    def keep_below(self, top: int) -> None:
        """Keep cards out of so many pixels at the top."""
        if top != self._top:
            self._top = top
            self._resize_card()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resize_card()
        # A card may stand beside a sea, which can get its new place after this.
        QTimer.singleShot(0, self, self._resize_card)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is self.card:
            self._resize_card()
        return super().eventFilter(watched, event)

    def _confine_to(self, area: QRect, height: int) -> None:
        # A card stays in the middle unless it would reach into the top that is kept free.
        top = min(self._top, max(0, 2 * (self._top + _MARGIN) + height - self.height()))
        margins = QMargins(area.left(), top, self.rect().right() - area.right(), 0)
        if margins != self.viewportMargins():
            self.setViewportMargins(margins)
            self.setProperty("clear", area.width() < self.width())
            self.style().polish(self)
            self.update()

    def _resize_card(self) -> None:
        if not (card := self.card) or not (layout := card.layout()):
            return
        card.ensurePolished()
        area = card.choose_area(self.rect().adjusted(0, self._top, 0, 0))
        width = min(round(card.natural_width * appearance_of(self).zoom), area.width() - 2 * _MARGIN)

        def height() -> int:
            return (
                layout.totalHeightForWidth(width)
                if layout.hasHeightForWidth()
                else layout.totalSizeHint().height()
            )

        room, sides = area.height() - 2 * _MARGIN, layout.contentsMargins()
        inner_width = width - sides.left() - sides.right()
        for group in card.optional_widgets:
            # Calculated, not tried out: showing and hiding would ask for a new layout without end.
            later = [
                widget
                for each in card.optional_widgets[card.optional_widgets.index(group) :]
                for widget in each
            ]
            whole = height() + sum(
                _height_of(widget, inner_width) + layout.spacing() for widget in later if widget.isHidden()
            )
            for widget in group:
                widget.setHidden(whole > room)
        self._confine_to(area, height())
        card.setFixedSize(width, height())
        if height() > room:
            self.ensureWidgetVisible(card.focusWidget() or card.default_button())


def _height_of(widget: QWidget, width: int) -> int:
    wanted = widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    return max(wanted, widget.minimumHeight())
