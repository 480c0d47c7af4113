"""The main window: its parts, its title, and what applies to all of them."""

import os
import sys
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QMainWindow, QStackedWidget, QWidget

from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.appearance import USUAL_WINDOW, Appearance
from seabattle_qt.gui.choices import Choices
from seabattle_qt.gui.connection import Connection
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.keys import as_latin
from seabattle_qt.gui.match_flow import MatchFlow
from seabattle_qt.gui.navigator import Navigator
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import fit_picture_cache_to
from seabattle_qt.gui.widgets.banner import Banner
from seabattle_qt.gui.widgets.corner import Corner
from seabattle_qt.gui.widgets.double_taps import DoubleTaps
from seabattle_qt.gui.widgets.held_keys import HeldKeys
from seabattle_qt.gui.widgets.overlay import Overlay

if TYPE_CHECKING:
    from seabattle_qt.gui.sharing import SharingCommands

# In milliseconds. A key that was typed ahead gets its screen before the rest of the game loads.
_LOADING_DELAY = 25
_SMALLEST_SIZE = QSize(320, 320)


class MainWindow(QMainWindow):
    """The game's window."""

    first_painted = Signal()
    closed = Signal()

    def __init__(self, preferences: Preferences, choices: Choices) -> None:
        super().__init__()
        self.preferences, self.choices = preferences, choices
        self._painted = self._is_closed = False
        self.appearance = Appearance(preferences, choices, self)
        self.commands = Actions(self)
        self.setCentralWidget(central := QWidget(self))
        self._stack, self.overlay = QStackedWidget(central), Overlay(central)
        self.way_out = Corner(self.commands, central)
        self.overlay.corner = self.way_out
        self.banner = Banner(central, self.overlay)
        grid = QGridLayout(central)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._stack, 0, 0)
        grid.addWidget(self.overlay, 0, 0)

    def open_with(self, context: Context) -> None:
        """Connect the window to the rest of the game, and show home."""
        self.context, self.controller, self.store = context, context.controller, context.store
        commands, preferences, players, store = self.commands, self.preferences, context.players, self.store
        self.connection = Connection(self.context)
        self.navigator: Navigator = Navigator(self.context, self.connection, self._stack, self.overlay)
        self._match_flow = MatchFlow(self.context, self.navigator, self.connection)

        commands.quit.triggered.connect(self.close)
        commands.sound.triggered.connect(self._switch_sound)
        commands.log.triggered.connect(lambda shown: setattr(preferences, "show_log", shown))
        commands.full_screen.triggered.connect(self._switch_full_screen)
        self.navigator.changed.connect(self._show_title)
        self.navigator.changed.connect(self._choose_keys)
        self.navigator.changed.connect(self._show_way_out)
        self.navigator.changed.connect(self.banner.arrange)
        self.appearance.changed.connect(self._show_way_out)
        self.appearance.zoomed.connect(self._show_way_out)
        self.closed.connect(self.connection.hang_up)
        self.closed.connect(self.context.intents.closing)
        self.appearance.changed.connect(commands.retranslate)
        self.appearance.changed.connect(self._show_title)
        self.appearance.changed.connect(self._choose_keys)
        store.noticed.connect(self.banner.report)
        preferences.changed.connect(self._apply_preferences)
        players.switched.connect(lambda: self.banner.post("", "rank"))
        for signal in players.switched, store.reloaded:
            signal.connect(self._explain_rank)
            signal.connect(self.appearance.apply_choices)
        preferences.set_aside.connect(self._tell_of_preferences)

        # A Mac's default is to stop only at text fields and lists.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST_SIZE)
        if not self.restoreGeometry(preferences.window):
            self.resize(USUAL_WINDOW.boundedTo(QApplication.primaryScreen().availableSize() * 0.9))
        self._apply_preferences()
        self.navigator.go_home()
        self._tell_of_preferences()

    def come_forward(self) -> None:
        while menu := QApplication.activePopupWidget():  # Or it would keep the keyboard.
            menu.close()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def close_unasked(self) -> None:
        """Close, even if something could not be saved."""
        if not self._is_closed:
            self._is_closed = True
            self.preferences.window = self.saveGeometry()
            self.context.intents.about_to_close.emit()
            self.closed.emit()
        self.close()

    @cached_property
    def sharing(self) -> "SharingCommands":
        from seabattle_qt.gui.sharing import SharingCommands

        return SharingCommands(
            self.context, lambda: self.navigator.puzzle_on_screen or self.navigator.match_on_screen
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            # The delay runs from the end of this paint.
            QTimer.singleShot(0, self, lambda: QTimer.singleShot(_LOADING_DELAY, self, self._load_the_rest))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Trigger the letter keys that Qt's shortcuts miss: with Shift, or under a non-Latin layout."""
        if not event.isAutoRepeat() and (action := self.commands.with_key(as_latin(event))):
            action.trigger()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # A move would have the file manager delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.sharing.open_file(next(_file_name(url) for url in event.mimeData().urls() if url.isLocalFile()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit_picture_cache_to(self.size().toSizeF() * self.devicePixelRatioF())
        self.appearance.fit_text_to(self.size())
        self._show_way_out()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.WindowStateChange):
            self.commands.full_screen.setChecked(self.isFullScreen())
        return handled

    def closeEvent(self, event: QCloseEvent) -> None:
        from seabattle_qt.gui.text.unsaved import warning

        if self._is_closed:
            return
        self.context.intents.about_to_close.emit()
        if text := warning(self.store.try_saving_now()):
            from seabattle_qt.gui.widgets.question import ask

            event.ignore()
            question = ask(self, text, self.tr("Quit and lose it"), self.close_unasked)
            self.store.noticed.connect(question.close)  # Saving may work again.
        else:
            self.close_unasked()

    def _load_the_rest(self) -> None:
        if self.isVisible():
            DoubleTaps(self)
            HeldKeys(self)
            self.sharing.offer_commands()
            self.context.intents.painted.emit()
            self.first_painted.emit()
            self._explain_rank()

    def _explain_rank(self) -> None:
        if self.choices.rank_unexplained:
            from seabattle_qt.gui.rank_notice import explain_fallen_rank

            explain_fallen_rank(self.context)

    def _tell_of_preferences(self) -> None:
        self.banner.post(self.preferences.notice, "preferences")

    def _switch_sound(self, on: bool) -> None:
        self.preferences.sound = on

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _apply_preferences(self) -> None:
        preferences = self.preferences
        self.commands.log.setChecked(preferences.show_log)
        self.commands.sound.setChecked(preferences.sound)
        self.context.speaker.volume = preferences.volume / 100 if preferences.sound else 0
        self.controller.pace = preferences.pace_for_this_run or preferences.pace

    def _show_way_out(self) -> None:
        self.way_out.offer(self.navigator.way_out)

    def _choose_keys(self) -> None:
        self.commands.leave_keys_to_columns(self.navigator.rules_on_screen.size)

    def _show_title(self) -> None:
        # Doubled, the mark that Qt reserves in a title stands for itself.
        self.setWindowTitle(f"{self.navigator.state()} — {words.program()}".replace("[*]", "[*][*]"))


def _file_name(url: QUrl) -> str:
    """Qt's own conversion garbles a name that is not UTF-8, which only Linux allows."""
    if sys.platform != "linux":
        return url.toLocalFile()
    path = url.path(QUrl.ComponentFormattingOption.FullyEncoded)
    return os.fsdecode(bytes(QByteArray.fromPercentEncoding(path.encode()).data()))
