"""What the navigator expects of a screen."""

from typing import Any

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from seabattle_qt.core import Rules
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.widgets.buttons import Glyph, press_on_enter
from seabattle_qt.match import Match


class Screen(QWidget):
    """A widget that fills the window, under any popup. It is built once, and entered for each subject."""

    help_page = ""  # The file's name, if the help is to open on another page than the rules.

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.context = context
        context.appearance.changed.connect(self.arrange)
        context.appearance.zoomed.connect(self.arrange)

    def enter(self, subject: Any, /) -> None:
        """Begin to show a subject: a match, or whatever else this screen shows."""
        raise NotImplementedError

    def leave(self) -> None:
        """Stop any work for what was entered. The game's own screens are only hidden."""

    def lay_out_parts(self) -> None:
        """Put everything in its place, for the present size, theme and language."""
        raise NotImplementedError

    def arrange(self) -> None:
        if self.isVisible():
            self.lay_out_parts()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self.arrange()
        return super().event(event)

    def default_button(self) -> QAbstractButton | None:
        """The one that Enter presses, unless another has the focus or a sea takes the key."""
        return None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_on_enter(event, self.focusWidget(), self.default_button())

    def take_focus(self) -> None:
        raise NotImplementedError

    def state(self) -> str:
        """What the window's title says."""
        raise NotImplementedError

    def own_rules(self) -> Rules | None:
        """The rules of what the screen shows, or None if that is a match."""
        return None

    def puzzle_text(self) -> str:
        """The text of the puzzle on this screen, for copying and saving. It is empty if there is none."""
        return ""

    def introduction(self) -> str:
        """What a screen reader is told once it is entered."""
        return ""

    @property
    def way_out(self) -> tuple[Glyph, ...]:
        """The buttons in the window's corner while no popup is up."""
        return Glyph.BACK, Glyph.HOME

    def revealed_area(self, match: Match) -> QRect:
        """Where a finished match shows the fleet that was hidden."""
        return QRect()

    def cancel_gesture(self) -> bool:
        """Say whether Esc has found something to cancel here. If not, it leaves the screen."""
        return False
