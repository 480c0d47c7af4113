"""Tells a player who is looking elsewhere that the friend has come, is ready, or has passed the turn."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match import Phase
from seabattle_qt.net.session import Session


class Attention(QObject):
    def __init__(self, context: Context, session: Callable[[], Session | None], parent: QObject) -> None:
        super().__init__(parent)
        self._window, self._controller, self._session = context.window, context.controller, session
        self._reasons: set[str] = set()
        self._ready = ""
        context.controller.changed.connect(self.refresh)

    def ask(self) -> None:
        """Flag the window in the taskbar or the Dock, unless it is in front."""
        if not self._window.isActiveWindow():
            QApplication.alert(self._window)

    def refresh(self) -> None:
        session, match = self._session(), self._controller.match
        game, reasons = match.game, set()
        if session and session.in_step:
            reasons.add(f"here for {match.id}")
            if match.phase is Phase.BATTLE and game.turn is match.me and not game.pending:
                reasons.add("turn")
        if session and session.shot_is_held:
            reasons.add("held shot")
        if session and session.rematch_offered:
            reasons.add("rematch")
        if reasons - self._reasons:
            self.ask()
        ready = words.friend_is_ready(match) if session else ""
        if ready and not self._ready:
            announce(self._window, ready)
        self._reasons, self._ready = reasons, ready
