"""The line that says whose turn it is, between the menu button and the pencil."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.forms.header import Ui_Header
from seabattle_qt.gui.screens.buttons import Glyph


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say something, if one is listening."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Header(QWidget):
    def __init__(self, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines = 1
        self.ui = ui = Ui_Header()
        ui.setupUi(self)
        ui.pencil.glyph, ui.results.glyph = Glyph.PENCIL, Glyph.RESULTS
        for button, action in (
            (ui.menu, actions.pause),
            (ui.pencil, actions.pencil),
            (ui.results, actions.results),
        ):
            button.bind(action)
            ui.row.setAlignment(button, Qt.AlignmentFlag.AlignTop)

    def height_for(self, width: int) -> int:
        """A narrow window gets a second line of detail."""
        self.ui.status.ensurePolished()
        self.ui.detail.ensurePolished()
        line = self.ui.detail.fontMetrics()
        self.lines = 1 if width > 50 * line.height() else 2
        return 8 + max(
            self.ui.menu.sizeHint().height(),
            self.ui.status.fontMetrics().height() + self.lines * line.height(),
        )

    def balance(self) -> None:
        """Keep the text in the middle when there is no button on the right."""
        ui, margins = self.ui, self.ui.row.contentsMargins()
        lacking = (
            ui.menu.sizeHint().width() + ui.row.spacing()
            if ui.pencil.isHidden() and ui.results.isHidden()
            else 0
        )
        margins.setRight(margins.left() + lacking)
        ui.row.setContentsMargins(margins)

    def show_state(self, status: str, detail: str) -> None:
        self.ui.status.setText(status)
        self.ui.detail.setText(detail)

    def explain(self, message: str) -> None:
        """Say why something was refused. It stays until the game moves on."""
        self.ui.detail.setText(message)
        announce(self, message)
