"""The main window: its parts, its title, and what applies to all of them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QMainWindow, QWidget

from seabattle_qt.core.match import Phase
from seabattle_qt.gui import words
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.appearance import Appearance
from seabattle_qt.gui.keys import as_latin
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.screens.banner import Banner
from seabattle_qt.gui.screens.dialogs import Dialogs
from seabattle_qt.gui.screens.overlay import Overlay
from seabattle_qt.gui.screens.popups import Popups
from seabattle_qt.gui.sound import Speaker
from seabattle_qt.play.archive import Archive
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.pace import Pace

if TYPE_CHECKING:
    from seabattle_qt.gui.screens.deck import Deck

_USUAL_SIZE = QSize(1280, 800)
_SMALLEST_SIZE = QSize(320, 320)


class MainWindow(QMainWindow):
    """``pace``, if given, overrides the preference."""

    first_painted = Signal()
    closed = Signal()

    def __init__(
        self,
        controller: GameController,
        archive: Archive,
        preferences: Preferences,
        speaker: Speaker,
        pace: Pace | None,
    ) -> None:
        super().__init__()
        self.controller, self.archive, self.preferences = controller, archive, preferences
        self._speaker, self._pace = speaker, pace
        self._deck: Deck | None = None
        self._painted = False
        self.appearance = Appearance(preferences, self)
        self.commands = commands = Actions(self)
        self._central = central = QWidget(self)
        self.setCentralWidget(central)
        self.banner = Banner(central)
        self.overlay = Overlay(central)
        self.popups = Popups(self.overlay, controller, archive, preferences, commands)
        self.dialogs = Dialogs(archive, preferences, commands, self)
        self._grid = grid = QGridLayout(central)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.banner, 0, 0)
        grid.addWidget(self.overlay, 1, 0)
        grid.setRowStretch(1, 1)

        commands.pause.triggered.connect(self._escape)
        commands.quit.triggered.connect(self.close)
        commands.sound.triggered.connect(self._switch_sound)
        commands.full_screen.triggered.connect(self._switch_full_screen)
        self.overlay.card_changed.connect(self._follow_popups)
        self.closed.connect(self.popups.hang_up)
        self.appearance.changed.connect(self._retranslate)
        archive.noticed.connect(self.banner.report)
        self.popups.told.connect(self.banner.post)
        controller.changed.connect(self._show_title)
        preferences.changed.connect(self._apply_preferences)

        # A Mac's default is to stop only at text fields and lists.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.setMinimumSize(_SMALLEST_SIZE)
        if not self.restoreGeometry(preferences.window):
            self.resize(_USUAL_SIZE.boundedTo(QApplication.primaryScreen().availableSize() * 0.9))
        self._apply_preferences()
        self.popups.show_start()

    @property
    def deck(self) -> "Deck":
        """The seas are built just after the start popup is on screen, or at once if a key comes sooner."""
        if not self._deck:
            from seabattle_qt.gui.screens.deck import Deck

            deck = Deck(
                self.controller, self.popups, self.preferences, self.appearance, self.commands, self._central
            )
            self._deck = deck
            deck.game.sounded.connect(self._speaker.play)
            deck.reviews.changed.connect(self._show_title)
            deck.reviews.told.connect(self.banner.post)
            self.dialogs.review_wanted.connect(deck.reviews.open)
            self.closed.connect(deck.coach.close)
            self._grid.addWidget(deck, 1, 0)
            deck.lower()
            deck.show()
        return self._deck

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._load_the_rest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letter keys that Qt's shortcuts miss: with Shift, or under a non-Latin layout."""
        if not event.isAutoRepeat() and (action := self.commands.with_key(as_latin(event))):
            action.trigger()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        long_side, short_side = sorted((self.width(), self.height()), reverse=True)
        times_usual = min(long_side / _USUAL_SIZE.width(), short_side / _USUAL_SIZE.height())
        before = self.appearance.zoom
        self.appearance.set_zoom(max(1, int(times_usual * 4) / 4))
        if self._deck and self.appearance.zoom != before:
            self._deck.arrange()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.WindowStateChange):
            self.commands.full_screen.setChecked(self.isFullScreen())
            if self._deck:
                self._deck.set_motion()
        return handled

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.window = self.saveGeometry()
        self.closed.emit()

    def _load_the_rest(self) -> None:
        if self.isVisible():
            self.deck.set_motion()
            self.first_painted.emit()

    def _escape(self) -> None:
        if self.deck.reviews.screen:
            self.popups.come_back()
        elif not self.deck.game.view.tool.cancel():
            self.popups.escape()

    def _switch_sound(self, on: bool) -> None:
        self.preferences.sound = on

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _apply_preferences(self) -> None:
        preferences = self.preferences
        self.commands.sound.setChecked(preferences.sound)
        self._speaker.volume = preferences.volume / 100 if preferences.sound else 0
        self.controller.pace = self._pace or preferences.pace

    def _follow_popups(self) -> None:
        if self._deck or not self.popups.choosing:
            self.deck.follow_popups()
        self._show_title()

    def _show_title(self) -> None:
        # Doubled, the mark that Qt reserves in a title stands for itself.
        self.setWindowTitle(f"{self._state()} — {words.PROGRAM}".replace("[*]", "[*][*]"))

    def _state(self) -> str:
        match = self.controller.match
        if self._deck and self._deck.reviews.screen:
            return self.tr("Review")
        if self.overlay.card and (state := self.overlay.card.state()):
            return state
        if self.popups.choosing:
            return self.tr("New game")
        if self.controller.paused and match.phase is not Phase.OVER:
            return self.tr("Paused")
        if match.phase is Phase.BATTLE and match.sides_here == (match.game.turn,):
            shot = len(match.game.charts[match.me].shots) + 1
            return self.tr("Your turn, shot {number}").format(number=shot)
        return words.state(match)

    def _retranslate(self) -> None:
        self.commands.retranslate()
        self.deck.game.panel.refresh()
        self._show_title()
