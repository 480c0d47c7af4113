"""The buttons in the window's top left corner, which are in the same place on every screen and popup."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from seabattle_qt.gui.actions import Actions, key_name
from seabattle_qt.gui.widgets.buttons import Glyph, IconButton, press_on_enter


class Corner(QWidget):
    """Back, which in a running match is the menu, and Home."""

    def __init__(self, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 6, 0, 0)
        row.setSpacing(6)
        self._buttons = {IconButton(self): action for action in (actions.pause, actions.new_game)}
        for name, (button, action) in zip(("back", "home"), self._buttons.items(), strict=True):
            button.setObjectName(name)
            button.clicked.connect(action.trigger)
            row.addWidget(button)

    def offer(self, glyphs: Sequence[Glyph]) -> None:
        names = {Glyph.MENU: self.tr("Menu"), Glyph.BACK: self.tr("Back"), Glyph.HOME: self.tr("Home")}
        for number, (button, action) in enumerate(self._buttons.items()):
            button.setVisible(number < len(glyphs))
            if number < len(glyphs):
                button.glyph = glyphs[number]
                button.setText(names[button.glyph])
                button.setToolTip(f"{button.text()} ({key_name(action)})")
        self.setVisible(bool(glyphs))
        self.adjustSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_on_enter(event, self.focusWidget())
