"""The computer's character over its sea: a face that follows the battle, and now and then a line."""

from random import Random

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer

from seabattle_qt.core import Shot
from seabattle_qt.core.game import Side
from seabattle_qt.gui.battle.lines import Lines, Occasion
from seabattle_qt.gui.board.items.callout import Callout, Look
from seabattle_qt.gui.board.items.sea import SeaItem
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.faces import Mood, portrait
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match import Phase

# In milliseconds, at any pace.
REACTION_TIME, READING_TIME = 1300, 3200
_LOOK = Look("card", "text", "text")
_FEWEST_SHOTS_BETWEEN_LINES = 8
_CHANCE_OF_A_LINE = 0.5


class Opponent(QObject):
    """It is told only of the answers that both sides hear, so it can give nothing away."""

    def __init__(self, context: Context, sea: SeaItem) -> None:
        super().__init__(sea.canvas)
        self._context, self._controller, self._sea = context, context.controller, sea
        self.bubble = Callout(sea.canvas)
        self._reaction: Mood | None = None
        self._random, self._latest_line_at = Random(), 0
        self._last_said: dict[Occasion, str] = {}
        self._calming = QTimer(self, singleShot=True, interval=REACTION_TIME)
        self._calming.timeout.connect(self._calm_down)
        self._reading = QTimer(self, singleShot=True, interval=READING_TIME)
        self._reading.timeout.connect(self.bubble.hide)

    def greet(self) -> None:
        match = self._controller.match
        self._reaction, self._latest_line_at = None, len(match.game.moves)
        self._random.seed(match.seed)
        self.bubble.hide()
        if not match.game.begun:
            self._say(Occasion.GREETING)

    def react(self, shooter: Side, shot: Shot) -> None:
        match = self._controller.match
        if not shot.struck or match.game.over:
            return
        is_hurt, shots = match.is_here(shooter), len(match.game.moves)
        self._reaction = Mood.HURT if is_hurt else Mood.PLEASED
        self._calming.start()
        self.show_face()
        is_due = shots - self._latest_line_at >= _FEWEST_SHOTS_BETWEEN_LINES
        if is_due and (shot.ship or self._random.random() < _CHANCE_OF_A_LINE):
            self._latest_line_at = shots
            if is_hurt:
                self._say(Occasion.LOST_A_SHIP if shot.ship else Occasion.WAS_HIT)
            else:
                self._say(Occasion.SCORED)

    def take_leave(self) -> None:
        match = self._controller.match
        self._say(Occasion.DEFEATED if match.is_here(match.game.winner) else Occasion.WON)

    def show_face(self) -> None:
        match = self._controller.match
        if match.phase is Phase.OVER:
            mood = Mood.HURT if match.is_here(match.game.winner) else Mood.PLEASED
        elif self._reaction is not None:
            mood = self._reaction
        else:
            mood = Mood.WAITING if match.is_here(match.game.turn) else Mood.AIMING
        if (level := match.settings.level) and (face := portrait(level, mood)) != self._sea.caption.face:
            self._sea.caption.show_face(face)

    def _calm_down(self) -> None:
        self._reaction = None
        self.show_face()

    def _say(self, occasion: Occasion) -> None:
        level = self._controller.match.settings.level
        if level and self._context.preferences.opponent_lines:
            fresh = [line for line in Lines().of(level)[occasion] if line != self._last_said.get(occasion)]
            self._last_said[occasion] = self.bubble.text = self._random.choice(fresh)
            self.bubble.show()
            self.arrange()
            self._reading.start()
            announce(self._context.window, f"{words.character_name(level)}: {self.bubble.text}")

    def arrange(self) -> None:
        """Put the line beside the face, where it covers no water."""
        sea = self._sea
        if self.bubble.isVisible() and sea.cell:
            face = sea.caption.portrait.sceneBoundingRect()
            self.bubble.bounds = QRectF(
                face.topRight(), QPointF(sea.x() + sea.water.width(), sea.y())
            ).adjusted(4, -8, 6, 0)
            size = self.bubble.set_text(self.bubble.text, _LOOK, sea.unit)
            centre = QPointF(face.right() + size.width() / 2, face.top() + size.height() / 2)
            self.bubble.show_at(centre, QPointF(face.right(), centre.y() + 4))
