"""What mouse, touch and keyboard are turned into before the game sees them."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QKeyEvent


class Pointer(NamedTuple):
    """A mouse or a finger, in the scene. ``again`` marks the second press of a double click."""

    position: QPointF
    finger: bool = False
    again: bool = False


class Tool(QObject):
    """Gives gestures their meaning in one phase of the game. This one ignores them all."""

    def press(self, pointer: Pointer) -> None:
        pass

    def slide(self, pointer: Pointer) -> None:
        pass

    def lift(self, pointer: Pointer) -> None:
        pass

    def hover(self, position: QPointF | None) -> None:
        pass

    def right_click(self, position: QPointF) -> None:
        pass

    def right_drag(self, position: QPointF) -> None:
        pass

    def wheel(self) -> None:
        pass

    def cancel(self) -> bool:
        """End the gesture under way, to no effect, and say whether there was one."""
        return False

    def claims(self, event: QKeyEvent) -> bool:
        """Say whether the key is to come here first, though it is a command's shortcut."""
        return False

    def key(self, event: QKeyEvent) -> bool:
        """Say whether the key was used."""
        return False

    def tab(self, forward: bool) -> bool:
        """Say whether Tab was used; if not, it moves the focus."""
        return False
