"""The line that says what is going on, between the round buttons at the top of a screen."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QFont, QFontMetrics
from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.forms.header import Ui_Header
from seabattle_qt.gui.widgets.buttons import Glyph, IconButton
from seabattle_qt.gui.widgets.themed import theme_of

_SMALLEST_TEXT = 10


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say something, if one is listening."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Header(QWidget):
    """A status with a detail under it. ``lines`` is the number of lines that the detail has room for."""

    def __init__(
        self, left: tuple[Glyph, QAction], right: Sequence[tuple[Glyph, QAction]], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.lines = 1
        self._status = ""
        self._is_refusal = False
        self.ui = ui = Ui_Header()
        ui.setupUi(self)
        ui.status.ensurePolished()
        self.buttons: list[IconButton] = []
        for glyph, action in left, *right:
            button = IconButton(self)
            button.glyph = glyph
            button.setDefaultAction(action)
            ui.row.insertWidget(-1 if self.buttons else 0, button, alignment=Qt.AlignmentFlag.AlignTop)
            self.buttons.append(button)

    def button(self, glyph: Glyph) -> IconButton:
        return next(button for button in self.buttons if button.glyph is glyph)

    def tab_after(self, widget: QWidget) -> None:
        for earlier, later in pairwise([widget, *self.buttons]):
            self.setTabOrder(earlier, later)

    def height_for(self, width: int) -> int:
        self.ui.status.ensurePolished()
        self.lines = 1 if width > 33 * self.ui.status.fontMetrics().height() else 2
        line = QFontMetrics(self._detail_font(self._usual_size())).height()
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
        self._is_refusal = False
        self.ui.detail.setText(detail)
        self._fit_text()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit_text()
        return handled

    def explain(self, message: str) -> None:
        """Say why something was refused. It stays until the game moves on."""
        self._is_refusal = True
        self.ui.detail.setText(message)
        self._fit_text()
        announce(self, message)

    def _fit_text(self) -> None:
        """Names, languages and fonts all vary in length: the status is cut short, the detail set smaller."""
        status, detail = self.ui.status, self.ui.detail
        status.setText(
            status.fontMetrics().elidedText(self._status, Qt.TextElideMode.ElideMiddle, status.width())
        )
        size = self._usual_size()
        while size > _SMALLEST_TEXT and self._height_of_detail(size) > detail.height():
            size -= 1
        ink = theme_of(self).colours["hit" if self._is_refusal else "text_soft"]
        if (sheet := f"font-size: {size}px; color: {ink}") != detail.styleSheet():
            detail.setStyleSheet(sheet)

    def _usual_size(self) -> int:
        return round(self.ui.status.font().pixelSize() * (0.65 if self.lines == 1 else 0.6))

    def _detail_font(self, size: int) -> QFont:
        font = self.font()
        font.setPixelSize(size)
        return font

    def _height_of_detail(self, size: int) -> int:
        label = self.ui.detail
        return (
            QFontMetrics(self._detail_font(size))
            .boundingRect(label.rect(), Qt.TextFlag.TextWordWrap, label.text())
            .height()
        )
