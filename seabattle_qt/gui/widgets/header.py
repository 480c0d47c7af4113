"""The line that says what is going on, between the round buttons at the top of a screen."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.forms.panels.header import Ui_Header
from seabattle_qt.gui.widgets.buttons import Glyph, IconButton
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.gui.widgets.themed import appearance_of


class Header(QWidget):
    """A status with a detail under it. ``lines`` is the number of lines that the detail has room for."""

    def __init__(self, tools: Sequence[tuple[Glyph, QAction]], parent: QWidget) -> None:
        super().__init__(parent)
        self.lines = 1
        self._corner_buttons = 0
        self.ui = ui = Ui_Header()
        ui.setupUi(self)
        self.buttons: list[IconButton] = []
        for glyph, action in tools:
            button = IconButton(self)
            button.glyph = glyph
            button.setDefaultAction(action)
            ui.row.addWidget(button, alignment=Qt.AlignmentFlag.AlignTop)
            self.buttons.append(button)

    def button(self, glyph: Glyph) -> IconButton:
        return next(button for button in self.buttons if button.glyph is glyph)

    def tab_after(self, widget: QWidget) -> None:
        set_tab_order(widget, *self.buttons)

    def arrange(self, width: int, corner_buttons: int) -> None:
        """Take the top of the screen, and leave room for so many buttons in the window's corner."""
        self.ensurePolished()
        self._corner_buttons = corner_buttons
        self.ui.row.setContentsMargins(8 + corner_buttons * self._button_pitch, 6, 8, 0)
        self.lines = 1 if width > 33 * self.ui.status.fontMetrics().height() else 2
        line = self.ui.detail.fontMetrics().height()
        text = self.ui.status.fontMetrics().height() + self.lines * line
        self.setGeometry(0, 0, width, max(2 + self._button_pitch, 8 + text))

    @property
    def _button_pitch(self) -> int:
        return appearance_of(self).control_size + 4 + self.ui.row.spacing()

    def offer(self, glyphs: Sequence[Glyph]) -> None:
        """Show just these buttons on the right. Where there is room, the text stays in the middle."""
        for button in self.buttons:
            button.setVisible(button.glyph in glyphs)
        surplus = (len(glyphs) - self._corner_buttons) * self._button_pitch * (self.lines == 1)
        self.ui.text.setContentsMargins(max(0, surplus), 0, max(0, -surplus), 0)

    def room_for_message(self, *, over_tools: bool = False) -> QRect:
        """The area between the buttons, or with ``over_tools`` all that is beside the corner."""
        self.ui.row.activate()
        area = self.ui.text.geometry()
        area.setTop(2)
        if over_tools:
            area.setRight(self.rect().right() - 4)
        return area

    def show_state(self, status: str, detail: str) -> None:
        self.ui.status.setText(status)
        self.ui.status.update()
        self._show_detail(detail, "text_soft")

    def explain(self, message: str) -> None:
        """Say why something was refused. It stays until the game moves on."""
        self._show_detail(message, "hit")
        announce(self, message)

    def _show_detail(self, text: str, ink: str) -> None:
        self.ui.detail.ink = ink
        self.ui.detail.setText(text)
        self.ui.detail.update()


def visible_header(root: QWidget) -> Header | None:
    return next((header for header in root.findChildren(Header) if header.isVisible()), None)
