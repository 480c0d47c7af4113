"""A player's first puzzle, which teaches the rules one move at a time. It is neither saved nor counted."""

from PySide6.QtCore import QObject

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.puzzle.game import PuzzleGame
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.puzzle.attempt import Attempt
from seabattle_qt.puzzle.clues import Marks
from seabattle_qt.puzzle.steps import Step, StepReason, Subject

FIRST_PUZZLE = Attempt(
    "Rules: size=5 ships=3,2,1\nRows: 3 0 1 2 0\nColumns: 1 2 1 0 2\nGiven: A1 left, B4 boat",
    "A1-C1 E3-E4 B4",
    "easy",
)


def needs_guide(context: Context) -> bool:
    return not (context.choices.knows_puzzles or SoloGames(context.store).puzzle_log().solves)


class GuidedGame(PuzzleGame):
    """Only the lesson's lit squares can be marked, and each takes its right mark however it is marked."""

    def __init__(self, attempt: Attempt, context: Context, parent: QObject) -> None:
        super().__init__(attempt, context, parent)
        self._teach()

    def save(self) -> None:
        pass

    def put_hint_away(self) -> bool:
        return False

    def refuse(self, why: object) -> None:
        self._teach()
        self.refused.emit()

    def mark(self, marks: Marks, amending: bool = False) -> None:
        assert self.step
        before = self.attempt.marks
        touched = before.differences(marks)
        marks = before.changed(self.step.ship_mask & touched, self.step.water_mask & touched)
        if marks == before:
            self.refuse(None)
            return
        self.attempt = self.attempt.with_marks(marks)
        self._teach()
        self.moved.emit(before)

    def _teach(self) -> None:
        ships, known = self.attempt.fleet.mask, sum(self.attempt.marks)
        if self.attempt.solved:
            self.step, self._choices.knows_puzzles = None, True
            if stop := self.attempt.stop:  # The real puzzle has the stop's other stars.
                self._saved.keep_visit(stop, self._saved.visit(stop).won(1))
            self._say(
                lambda: self.tr("You have found the whole fleet! In any puzzle, Hint shows the next step.")
            )
            return
        number, (mask, subject, _) = next(each for each in enumerate(self._lessons()) if each[1][0] & ~known)
        rest = mask & ~known
        self.step = Step(StepReason.LINE_DONE, rest & ships, rest & ~ships, subject.at, subject)
        self._say(lambda: self._lessons()[number][2], rest)

    def _lessons(self) -> list[tuple[int, Subject, str]]:
        """For each: the squares to mark, what to light, and the words."""
        puzzle = self.attempt.puzzle
        rows, columns = puzzle.lines[:5], puzzle.lines[5:]
        end, boat = (given.square.bit for given in puzzle.givens)
        return [
            (
                rows[1].mask,
                Subject(rows[1]),
                self.tr(
                    "A number counts the ship squares in its line. "
                    "This row has none: tap its 0 to fill it with water."
                ),
            ),
            (
                columns[3].mask,
                Subject(columns[3]),
                self.tr("Columns have numbers too. Tap the 0 under this one."),
            ),
            (
                puzzle.grid.with_ring(boat),
                Subject(at=boat),
                self.tr(
                    "Framed squares are given. This is a whole Boat, "
                    "and ships never touch, even at a corner. Mark the water round it."
                ),
            ),
            (
                puzzle.grid.with_ring(end),
                Subject(at=end),
                self.tr(
                    "This given is the end of a ship, which goes on from its flat side. Tap the next square."
                ),
            ),
            (
                columns[2].mask,
                Subject(columns[2]),
                self.tr("This column needs one ship square, and only one square is left. Tap it."),
            ),
            (
                rows[0].mask,
                Subject(rows[0]),
                self.tr("This row now has its three ship squares. Tap the 3 to fill the rest with water."),
            ),
            (rows[4].mask, Subject(rows[4]), self.tr("Here is one more row with no ships. Tap its 0.")),
            (
                columns[4].mask,
                Subject(columns[4]),
                self.tr("One ship is still missing, and this column needs two squares. Mark them."),
            ),
        ]
