"""How the person at the screen chooses a turn, and how that turn is worded."""

from PySide6.QtCore import QObject, Signal

from seabattle_qt.analysis.findings import Hint
from seabattle_qt.core import Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.items.caption import Fire
from seabattle_qt.gui.board.screen import Sea
from seabattle_qt.gui.board.sea_model import SalvoMarks
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import words
from seabattle_qt.match import Phase


class Aim(QObject):
    """A turn of one shot, which is fired as soon as its square is chosen. Other turns override what differs.

    With ``marks_squares``, squares are marked first and then fired together by a button.
    """

    marks_squares = False

    changed = Signal()  # Something has been marked, so a hint no longer holds.
    redrawn = Signal()
    announced = Signal(str)  # For a screen reader: the picture already shows it.
    refused = Signal(str)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._controller = context, context.controller

    @property
    def marked(self) -> tuple[Square, ...]:
        return self._controller.decided.marked

    @property
    def left(self) -> int:
        """How many squares are still to be chosen."""
        return self._controller.match.game.shots_due - len(self.marked)

    def choose(self, square: Square) -> None:
        """Take a square that the player has picked. Raises a `RuleError` if it may not be fired at."""
        self._controller.human.fire(square)

    def take_back_last(self) -> None:
        if self.marked:
            self.choose(self.marked[-1])

    def fire(self) -> None:
        """Fire at the marked squares."""

    def take_number(self, number: int) -> None:
        """Act on a digit's key."""

    def put_back(self) -> bool:
        """Act on Esc, and say whether there was anything to put back."""
        return False

    def follow(self, hint: Hint) -> None:
        """Get ready to do as the hint says."""

    def refresh(self) -> None:
        """Bring whatever this aim shows by itself up to date."""

    def show_flight(self, target: Sea, square: Square) -> bool:
        """Show what reaches this square, and say so, if it is not the usual shell."""
        return False

    def marks_of(self, side: Side) -> SalvoMarks:
        return SalvoMarks()

    def progress(self) -> str:
        """What the fire button says after its name."""
        return ""

    def caption(self, colour: str) -> Fire:
        """The turn that is due or is landing, as the sea under fire names it."""
        game = self._controller.match.game
        return Fire(game.shot_number(game.turn), colour, self.tr("Shot {number}"))

    def detail(self) -> str:
        """What to do next, or how the turn is going. It is empty if there is nothing to say."""
        match = self._controller.match
        if match.in_flight:
            return self.tr("Waiting for the answer to {square}").format(square=words.square(match.in_flight))
        if not (match.game.moves or self._context.choices.has_fired) and match.is_here(match.game.turn):
            return self.tr("Click or tap the enemy's sea to fire")
        return ""

    def spoken_instructions(self) -> str:
        """How to play by keys, for someone who listens. It is empty if they know."""
        is_new = self._controller.match.phase is Phase.BATTLE and not self._context.choices.has_fired
        return self.tr("Arrows or a square's name aim, Enter fires") if is_new else ""

    def spoken_answer(self, side: Side, shot: Shot) -> str:
        """What a screen reader says once this shot has landed."""
        match = self._controller.match
        if match.game.one_sided:
            return words.square_and_answer(shot)
        line = words.shot_line(words.names(match)[side], shot)
        turn_passed = match.game.over or match.game.turn is not side
        if turn_passed:
            return f"{line}. {words.status(match)}"
        spare = match.game.turns_in_hand(side)
        return f"{line}. {words.head_start_line(spare)}" if spare else line
