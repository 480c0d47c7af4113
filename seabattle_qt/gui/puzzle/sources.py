"""The jobs that give a new attempt: at a made puzzle, at a day's, or at one that was typed in."""

from contextlib import suppress
from datetime import date
from random import Random
from time import monotonic

from seabattle_qt.core import CLASSIC, Rules
from seabattle_qt.core.errors import PuzzleError
from seabattle_qt.core.solver import SearchTooLongError, Watch
from seabattle_qt.puzzle import Puzzle
from seabattle_qt.puzzle.attempt import Attempt, PuzzleChoice, id_of
from seabattle_qt.puzzle.logic import grades_needed
from seabattle_qt.puzzle.maker import grade_on, puzzle_of_the_day, rules_for
from seabattle_qt.puzzle.steps import Grade

# The seconds after which a typed puzzle is given up.
PATIENCE = 4.0


Source = PuzzleChoice | date | Puzzle
Refusal = PuzzleError | SearchTooLongError


def rules_of(source: Source) -> Rules:
    if isinstance(source, PuzzleChoice):
        return rules_for(source.size)
    return source.rules if isinstance(source, Puzzle) else CLASSIC


def is_attempt_at(source: Source, attempt: Attempt) -> bool:
    """Whether opening this source goes on with that attempt."""
    return id_of(source) == id_of(attempt.puzzle) if isinstance(source, Puzzle) else source == attempt.day


def new_attempt(source: Source, today: date, watch: Watch) -> Attempt | Refusal:
    if isinstance(source, Puzzle):
        return _typed(source, watch)
    if isinstance(source, PuzzleChoice):
        return source.attempt(Random(), watch)
    puzzle = puzzle_of_the_day(source, watch)
    solution = str(puzzle.solution(watch=watch))
    return Attempt(str(puzzle), solution, grade_on(source), day=source, counted=source == today)


def patient(cancelled: Watch) -> Watch:
    """A watch that also ends the work once it has taken too long."""
    deadline = monotonic() + PATIENCE

    def watch() -> None:
        cancelled()
        if monotonic() > deadline:
            raise SearchTooLongError

    return watch


def _typed(puzzle: Puzzle, cancelled: Watch) -> Attempt | Refusal:
    watch, grade = patient(cancelled), ""
    try:
        solution = puzzle.solution(watch=watch)
    except (PuzzleError, SearchTooLongError) as refusal:
        return refusal
    with suppress(SearchTooLongError):  # It can be played without a grade.
        grades = grades_needed(puzzle, Grade.HARD, watch)
        grade = str(Grade.EXPERT if grades is None else max(grades, default=Grade.EASY))
    return Attempt(str(puzzle), str(solution), grade, typed=True)
