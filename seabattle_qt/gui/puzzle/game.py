"""A puzzle while it is played: every move, the hints, and what there is to say."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.puzzle import wording
from seabattle_qt.gui.text import coach_words, puzzle_words, words
from seabattle_qt.play.job import Job
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.puzzle import Step
from seabattle_qt.puzzle.attempt import Attempt
from seabattle_qt.puzzle.clues import Marks, RowOrColumn
from seabattle_qt.puzzle.hints import next_step

_MOST_NAMED = 12
_SECONDS_BETWEEN_SAVES = 10


class PuzzleGame(QObject):
    """A puzzle being solved. ``step`` is the hint that is lit, and ``wrong`` the marks pointed out.

    ``link`` is the part of that hint's reason that is being followed.
    ``remark`` is a function, so that it follows the language.
    """

    changed = Signal()
    moved = Signal(object)  # With the marks as they were.
    remarked = Signal(str)
    refused = Signal()

    def __init__(self, attempt: Attempt, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.attempt, self._hinting = attempt, Job(self)
        self._saved, self._choices, self._coach = SoloGames(context.store), context.choices, context.coach
        self._attempt_at_last_second = attempt
        self._step: Step | None = None
        self._links: Iterator[Step] = iter(())
        self.link: Step | None = None
        self.wrong, self._warned = 0, False
        self.remark: Callable[[], str] | None = None
        self.log_before = self.log = self._saved.puzzle_log()
        self._kept = attempt

    @property
    def step(self) -> Step | None:
        return self._step

    @step.setter
    def step(self, step: Step | None) -> None:
        self._step, self.link = step, None

    def save(self) -> None:
        if self.attempt is not self._kept:
            self._kept = self.attempt
            self._saved.keep_puzzle(self.attempt)

    def tick(self) -> None:
        if not self.attempt.solved:
            self.attempt = replace(self.attempt, seconds=self.attempt.seconds + 1)
            self._attempt_at_last_second = self.attempt
            if not self.attempt.seconds % _SECONDS_BETWEEN_SAVES:  # Or a crash would set the clock back.
                self.save()

    def leave(self) -> None:
        """Save, and count a second that has been begun with a move, so that short visits are not free."""
        self._hinting.cancel()
        if self.attempt.moves != self._attempt_at_last_second.moves:
            self.tick()
        self.save()

    def mark(self, marks: Marks, amending: bool = False) -> None:
        if marks != self.attempt.marks:
            self._go_to(self.attempt.with_marks(marks, amending=amending))

    def undo(self) -> None:
        self._go_to(self.attempt.at(self.attempt.position - 1))

    def redo(self) -> None:
        self._go_to(self.attempt.at(self.attempt.position + 1))

    def switch_trial(self) -> None:
        """Start a trial, or keep the marks of the one that is on."""
        starting = self.attempt.trial is None
        self.attempt = replace(self.attempt, trial=self.attempt.position if starting else None)
        self.step, self.wrong = None, 0
        self._hinting.cancel()
        self.save()
        if starting:
            self._say(
                lambda: self.tr("A trial has begun. Mark what you like, then keep it all or take it back.")
            )
        else:
            self._say(lambda: self.tr("The trial's marks are kept."))

    def take_back_trial(self) -> None:
        self._end_trial_with(self.attempt.before_trial)
        self._say(lambda: self.tr("The trial is taken back. Undo brings its marks back."))

    def undo_to_mistake(self) -> None:
        if self._warns_of_cost():
            return
        self.step, self.wrong = None, 0
        self._hinting.cancel()
        self._count_hint()
        right = self.attempt.before_first_mistake()
        if count := self.attempt.position - right.position:
            self._go_to(right)
            self._say(lambda: self.tr("%n move(s) undone. No mark is wrong now.", "", count))
        else:
            self._say(lambda: self.tr("No mistakes so far."))

    def follow(self) -> None:
        """Show the next link of the hint's reason or, after the last, the whole reason again."""
        assert self.step
        if not self.link:
            self._links = self.step.links()
        self.link = next(self._links, None)
        shown = self.link or self.step
        self._say(partial(puzzle_words.reason, shown), shown.settled)

    def count_printing(self) -> None:
        if not self.attempt.solved:
            self.step, self.wrong = None, 0
            self._count_hint()
            self._say(lambda: self.tr("The last page shows the solution, so this counts as a hint."))

    def restart(self) -> None:
        self._end_trial_with(self.attempt.puzzle.start)
        self._say(lambda: self.tr("The sea is cleared. Undo brings your marks back."))

    def fill(self, line: RowOrColumn) -> None:
        marks = self.attempt.marks
        marked, rest = (line.mask & marks.ships).bit_count(), line.mask & ~(marks.ships | marks.water)
        if marked == line.total and rest and not line.hidden:
            self.mark(marks.changed(water=rest))
        else:
            self.refuse(lambda: words.with_stop(puzzle_words.line_state(line, marked)))

    def refuse(self, why: Callable[[], str]) -> None:
        self.step, self.wrong = None, 0
        self._say(why)
        self.refused.emit()

    def check(self) -> None:
        if self._warns_of_cost():
            return
        self._hinting.cancel()
        self.step, self.wrong = None, self.attempt.wrong
        count = self.wrong.bit_count()
        self._count_hint(max(1, count))  # Or marking every square would show the solution for one hint.
        if count:
            self._say(lambda: self.tr("%n mark(s) are wrong.", "", count), self.wrong)
        else:
            self._say(lambda: self.tr("No mistakes so far."))

    def hint(self) -> None:
        """Show a wrong mark or the next step. If one is shown already, rub it out or fill it in."""
        attempt = self.attempt
        if self._warns_of_cost():
            return
        if self.wrong:
            self.mark(attempt.marks.changed(emptied=self.wrong))
        elif self.step:
            self.mark(attempt.marks.changed(self.step.ship_mask, self.step.water_mask))
        elif wrong := attempt.oldest_wrong:
            self.wrong, square = wrong, next(squares_in(wrong))
            self._count_hint()
            self._say(lambda: self.tr("The mark on {square} is wrong.").format(square=words.square(square)))
        else:
            reply = self._hinting.expect(self._show_step)
            work = partial(next_step, attempt.puzzle, attempt.marks, attempt.fleet, reply.watch)
            self._coach.submit(work, reply)
            self.remark = coach_words.judging
            self.changed.emit()

    def put_hint_away(self) -> bool:
        lit = bool(self.step or self.wrong)
        if lit:
            self.step, self.wrong, self.remark = None, 0, None
            self.changed.emit()
        return lit

    def _end_trial_with(self, marks: Marks) -> None:
        self.attempt, self.step, self.wrong = replace(self.attempt, trial=None), None, 0
        self.mark(marks)
        self.save()

    def _warns_of_cost(self) -> bool:
        """Tell the player, instead of helping, the first time that help would cost them something."""
        if self.attempt.stop and not (self.attempt.hints or self._warned):
            self._warned = True
            self._say(coach_words.hint_costs_stars)
            return True
        if (
            self.attempt.hints
            or self.attempt.stop
            or self.attempt.typed
            or self._choices.knows_cost_of_puzzle_help
        ):
            return False
        self._choices.knows_cost_of_puzzle_help = True
        self._say(
            lambda: self.tr(
                "Check and Hint count as hints: this puzzle will set no best time. Ask again to go on."
            )
        )
        return True

    def _show_step(self, step: Step | None) -> None:
        assert step  # The sea cannot be full of right marks, and yet unsolved.
        self.step = step
        self._count_hint()
        self._say(partial(puzzle_words.reason, step), step.settled)

    def _count_hint(self, count: int = 1) -> None:
        self.attempt = replace(self.attempt, hints=self.attempt.hints + count)
        self.save()

    def _say(self, remark: Callable[[], str], lit: int = 0) -> None:
        """Show a remark, and tell it to a screen reader with the names of the ``lit`` squares."""
        self.remark = remark
        self.changed.emit()
        names = [words.square(square) for square in sorted(squares_in(lit))]
        self.remarked.emit(f"{remark()} {', '.join(names[:_MOST_NAMED])}".strip())

    def _go_to(self, attempt: Attempt) -> None:
        """Make this the current attempt, and save it.

        A hint stays lit while the player fills it in by hand.
        """
        self._hinting.cancel()
        before, marks, step = self.attempt.marks, attempt.marks, self.step
        touched = before.differences(marks)
        if not step or touched & ~step.settled or marks == marks.changed(step.ship_mask, step.water_mask):
            self.step, self.remark = None, None
        self.attempt, self.wrong = attempt, 0
        self.save()
        if attempt.solved:
            self.log = self._saved.puzzle_log()
            self.step, self.remark = None, partial(wording.result, attempt, self.log_before, self.log)
        self.changed.emit()
        self.moved.emit(before)
