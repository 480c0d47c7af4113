"""What lies under the popups: the game, or a review in its place."""

from PySide6.QtWidgets import QGridLayout, QWidget

from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.appearance import Appearance
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.screens.game import GameScreen
from seabattle_qt.gui.screens.popups import Popups
from seabattle_qt.gui.screens.reviews import Reviews
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.worker import Worker


class Deck(QWidget):
    def __init__(
        self,
        controller: GameController,
        popups: Popups,
        preferences: Preferences,
        appearance: Appearance,
        actions: Actions,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller, self._popups, self._preferences = controller, popups, preferences
        self.coach = Worker("coach", self)
        self.coach.start()
        self.game = GameScreen(controller, preferences, appearance, actions, self.coach, self)
        self.reviews = Reviews(controller, popups, self.coach, actions, self)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.addWidget(self.game, 0, 0)
        self.reviews.changed.connect(self._follow_review)
        popups.game_started.connect(self.reviews.close)
        for signal in controller.changed, preferences.changed:
            signal.connect(self.set_motion)
        self.follow_popups()

    def arrange(self) -> None:
        (self.reviews.screen or self.game).arrange()

    def follow_popups(self) -> None:
        card = self._popups.card
        if card:
            self.reviews.close()
        self.game.setEnabled(card is None)
        self.game.header.setHidden(self._popups.choosing)
        self._show_game_unless_covered()
        if card is None:
            self.game.focus_sea()

    def set_motion(self) -> None:
        window = self.window()
        asleep = self._controller.paused or window.isMinimized() or not window.isVisible()
        self.game.canvas.motion.configure(self._controller.pace, self._preferences.reduce_motion, asleep)

    def _follow_review(self) -> None:
        if screen := self.reviews.screen:
            self._grid.addWidget(screen, 0, 0)
            screen.show()
        self._show_game_unless_covered()

    def _show_game_unless_covered(self) -> None:
        self.game.setHidden(bool(self.reviews.screen or self._popups.game_covered))
