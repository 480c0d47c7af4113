"""Which popup is up, and what its answers lead to. The game is paused under all but the results."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from seabattle_qt.core.match import Phase, Settings
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.scene.effects import FINALE
from seabattle_qt.gui.screens.overlay import Overlay
from seabattle_qt.gui.screens.pause import GiveUpCard, PauseCard
from seabattle_qt.gui.screens.results import ResultsCard
from seabattle_qt.gui.screens.start import StartCard
from seabattle_qt.play.archive import Archive
from seabattle_qt.play.controller import GameController

# The last ship goes down, the finale plays, and only then do the results cover it.
_RESULTS_DELAY = 500 + FINALE


class Popups(QObject):
    """``choosing`` holds from the start popup until a game is under way."""

    def __init__(
        self,
        overlay: Overlay,
        controller: GameController,
        archive: Archive,
        preferences: Preferences,
        actions: Actions,
    ) -> None:
        super().__init__(overlay)
        self.choosing = True
        self._overlay, self._controller, self._archive = overlay, controller, archive
        self._preferences, self._actions = preferences, actions
        self._results_due = QTimer(self, singleShot=True)
        self._results_due.timeout.connect(self._show_results)
        actions.new_game.triggered.connect(self.show_start)
        actions.resign.triggered.connect(self._ask_to_resign)
        actions.results.triggered.connect(self._show_results)
        controller.ended.connect(self._await_results)
        controller.changed.connect(self._enable)
        overlay.card_changed.connect(self._enable)

    def show_start(self) -> None:
        self.choosing = True
        self._results_due.stop()
        card = StartCard(self._preferences.settings, self._archive.saved, self._overlay)
        card.chosen.connect(self._remember)
        card.ui.play.clicked.connect(self._play_chosen)
        card.ui.resume.clicked.connect(self._continue)
        self._controller.pause()
        self._overlay.present(card)

    def step_aside(self) -> None:
        """Pause, and leave the window to a review until `come_back`."""
        self._results_due.stop()
        self._controller.pause()
        self._overlay.present(None)

    def come_back(self) -> None:
        if self.choosing:
            self.show_start()
        elif self._controller.match.phase is Phase.OVER:
            self._show_results()
        else:
            self._show_pause()

    def escape(self) -> None:
        """Back out of the popup that is up, or else pause."""
        card = self._overlay.card
        if card is None:
            self._show_pause()
        elif isinstance(card, StartCard):
            if self._archive.saved:
                self._continue()
        elif not card.deaf:
            card.reject()

    def _enable(self) -> None:
        phase = None if self.choosing else self._controller.match.phase
        self._actions.resign.setEnabled(phase is Phase.BATTLE)
        self._actions.results.setEnabled(phase is Phase.OVER)

    def _remember(self, settings: Settings) -> None:
        self._preferences.level, self._preferences.rules = settings.level, settings.rules

    def _play_chosen(self) -> None:
        settings, saved = self._preferences.settings, self._archive.saved
        if saved and saved.at_stake:
            card = GiveUpCard(counts=True, replacing=True, parent=self._overlay)
            self._ask(card, lambda: self._play(settings), self.show_start)
        else:
            self._play(settings)

    def _play(self, settings: Settings) -> None:
        self.choosing = False
        self._overlay.present(None)
        self._controller.new_game(settings)

    def _continue(self) -> None:
        if saved := self._archive.saved:
            self.choosing = False
            self._overlay.present(None)
            self._controller.start(saved)

    def _show_pause(self) -> None:
        self._results_due.stop()
        self._controller.pause()
        card = PauseCard(self._actions, self._overlay)
        card.rejected.connect(self._resume)
        self._overlay.present(card)

    def _resume(self) -> None:
        self._overlay.present(None)
        self._controller.resume()

    def _ask_to_resign(self) -> None:
        def resign() -> None:
            self._controller.resign()
            self._resume()

        back = self._show_pause if self._controller.paused else self._resume
        self._controller.pause()
        self._ask(
            GiveUpCard(counts=self._controller.match.at_stake, replacing=False, parent=self._overlay),
            resign,
            back,
        )

    def _ask(self, card: GiveUpCard, yes: Callable[[], None], no: Callable[[], None]) -> None:
        card.accepted.connect(yes)
        card.rejected.connect(no)
        self._overlay.present(card)

    def _await_results(self) -> None:
        if not self.choosing:
            self._results_due.start(self._controller.pace.scaled(_RESULTS_DELAY))

    def _show_results(self) -> None:
        self._results_due.stop()
        match = self._controller.match
        card = ResultsCard(match, self._actions, self._overlay)
        card.accepted.connect(lambda: self._play(match.settings))
        card.rejected.connect(self._resume)
        self._overlay.present(card)
        self._archive.records(
            [match.settings],
            lambda records: card.show_record(records[0]) if self._overlay.card is card else None,
        )
