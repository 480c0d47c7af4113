"""The line that says what is going on, between the round buttons at the top of a screen."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.forms.header import Ui_Header
from seabattle_qt.gui.screens.buttons import Glyph, IconButton


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say something, if one is listening."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Header(QWidget):
    """``lines`` is the number of lines that the detail has room for."""

    def __init__(
        self, left: tuple[Glyph, QAction], right: Sequence[tuple[Glyph, QAction]], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.lines = 1
        self._status = ""
        self.ui = ui = Ui_Header()
        ui.setupUi(self)
        self.buttons: list[IconButton] = []
        for glyph, action in left, *right:
            button = IconButton(self)
            button.glyph = glyph
            button.bind(action)
            ui.row.insertWidget(-1 if self.buttons else 0, button, alignment=Qt.AlignmentFlag.AlignTop)
            self.buttons.append(button)

    def button(self, glyph: Glyph) -> IconButton:
        return next(button for button in self.buttons if button.glyph is glyph)

    def height_for(self, width: int) -> int:
        self.ui.status.ensurePolished()
        self.lines = 1 if width > 33 * self.ui.status.fontMetrics().height() else 2
        _restyle(self.ui.detail, "narrow", self.lines > 1)
        line = self.ui.detail.fontMetrics().height()
        return 8 + max(
            self.buttons[0].sizeHint().height(), self.ui.status.fontMetrics().height() + self.lines * line
        )

    def offer(self, glyphs: Sequence[Glyph]) -> None:
        """Show just these buttons on the right. Where there is room, the text stays in the middle."""
        for button in self.buttons[1:]:
            button.setVisible(button.glyph in glyphs)
        surplus = (len(glyphs) - 1) * (self.buttons[0].sizeHint().width() + self.ui.row.spacing())
        self.ui.text.setContentsMargins(max(0, surplus) * (self.lines == 1), 0, max(0, -surplus), 0)

    def show_state(self, status: str, detail: str) -> None:
        self._status = status
        self._fit_status()
        self.ui.detail.setText(detail)
        _restyle(self.ui.detail, "urgent", False)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit_status()
        return handled

    def _fit_status(self) -> None:
        """A friend's name can be longer than a narrow window."""
        label = self.ui.status
        label.setText(
            label.fontMetrics().elidedText(self._status, Qt.TextElideMode.ElideMiddle, label.width())
        )

    def explain(self, message: str) -> None:
        """Say why something was refused. It stays until the game moves on."""
        self.ui.detail.setText(message)
        _restyle(self.ui.detail, "urgent", True)
        announce(self, message)


def _restyle(widget: QWidget, name: str, value: bool) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
