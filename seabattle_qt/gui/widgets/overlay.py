"""Popups that lie over the seas, inside the window."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QToolButton, QWidget

from seabattle_qt.gui.keys import ENTER_KEYS
from seabattle_qt.gui.widgets.fitting import fit_height
from seabattle_qt.gui.widgets.guard import InputGuard
from seabattle_qt.gui.widgets.scroller import Scroller
from seabattle_qt.gui.widgets.themed import appearance_of

_MARGIN = 8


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
    """A popup. In a low window its ``optional_widgets`` are hidden, group by group."""

    natural_width = 340
    help_page = ""  # As a screen's.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.guard = InputGuard(self)
        self.optional_widgets: list[list[QWidget]] = []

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt finds the default button only in a dialog that is a window of its own.
        if event.key() in ENTER_KEYS:
            focused = self.focusWidget()
            (focused if isinstance(focused, QToolButton) else self.default_button()).click()
        else:
            event.ignore()


class Overlay(Scroller):
    """Shows one card at a time. It scrolls only if the window is too small, or the text too large."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.card: Card | None = None
        self.corner: QWidget | None = None  # Cards keep clear of it.
        self._top = self._card_top = 0
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWidgetResizable(False)
        self.setObjectName("")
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
            card.guard.watch()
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
        top = min(area.top(), max(0, 2 * (area.top() + _MARGIN) + height - self.height()))
        margins = QMargins(area.left(), top, self.rect().right() - area.right(), 0)
        if margins != self.viewportMargins():
            self.setViewportMargins(margins)
            self.setProperty("clear", area.width() < self.width())
            self.style().polish(self)
            self.update()

    def _resize_card(self) -> None:
        if not (card := self.card):
            return
        card.ensurePolished()
        # It begins from the last answer, since a card that is asked two things in turn lays out without end.
        area = card.choose_area(self.rect().adjusted(0, self._card_top, 0, 0))
        width = min(round(card.natural_width * appearance_of(self).zoom), area.width() - 2 * _MARGIN)
        corner = self.corner.sizeHint() if self.corner else QSize()
        under_corner = area.center().x() - width // 2 < corner.width()
        if (top := max(self._top, (corner.height() - _MARGIN // 2) * under_corner)) != self._card_top:
            self._card_top, area = top, card.choose_area(self.rect().adjusted(0, top, 0, 0))
        room = area.height() - 2 * _MARGIN
        height = fit_height(card, card.optional_widgets, width, room)
        self._confine_to(area, height)
        card.setFixedSize(width, height)
        if height > room:
            self.ensureWidgetVisible(card.focusWidget() or card.default_button())
