"""Makes puzzles of a grade, each with one solution and no given to spare."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import TypeVar

from seabattle_qt.core import CLASSIC, Rules
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.draws import Draws
from seabattle_qt.core.errors import PuzzleError, not_one_of
from seabattle_qt.core.solver import RandomNumbers, Watch, random_try, unwatched
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle.clues import Clues, Given, Marks
from seabattle_qt.puzzle.logic import grades_needed, steps_from
from seabattle_qt.puzzle.puzzle import Puzzle, check_rules
from seabattle_qt.puzzle.steps import Grade

T = TypeVar("T")

GRADES = {str(grade): grade for grade in (Grade.EASY, Grade.MEDIUM, Grade.HARD)}
_FLEETS = {7: (4, 3, 2, 2, 1, 1, 1), 8: (4, 3, 3, 2, 2, 1, 1, 1), 10: CLASSIC.lengths}
_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_MOST_FLEETS = 1000
# With the first so many fleets, a puzzle is to need its grade more than once.
_CHOOSY_FLEETS = 30
_SHARE_OF_WATER = 0.25


def rules_for(size: int) -> Rules:
    return Rules.of(size, _FLEETS[size], may_touch=False, turn=CLASSIC.turn)


def grade_on(day: date) -> str:
    return _BY_WEEKDAY[day.weekday()]


def puzzle_of_the_day(day: date, watch: Watch = unwatched) -> Puzzle:
    """The same on every system and in every release."""
    return make_puzzle(
        CLASSIC, grade_on(day), Draws(f"Sea Battle daily puzzle {day.isoformat()}"), watch=watch
    )


def make_puzzle(rules: Rules, grade: str, rng: RandomNumbers, *, watch: Watch = unwatched) -> Puzzle:
    """A puzzle whose hardest step is ``easy``, ``medium`` or ``hard``."""
    check_rules(rules)
    if not (wanted := GRADES.get(str(grade).strip().lower())):
        raise not_one_of(grade, GRADES)
    places = rules.free_places(rules.lengths)
    for number in range(_MOST_FLEETS):
        if hulls := random_try(list(rules.lengths), places, rng):
            clues, grades = _clues_for(rules, sum(hulls), wanted, rng, watch)
            if grades.count(wanted) > (number < _CHOOSY_FLEETS):
                return Puzzle.of(clues)
    raise PuzzleError(Cause.NO_SUCH_PUZZLE.message(grade=wanted))


def _clues_for(
    rules: Rules, ships: int, wanted: Grade, rng: RandomNumbers, watch: Watch
) -> tuple[Clues, list[Grade]]:
    """Suppositions are slow to find, so they come in only to spare the last few givens."""
    quick = min(wanted, Grade.MEDIUM)
    clues = _with_enough_givens(Clues.counting(rules, ships), ships, quick, rng, watch)
    grades = grades_needed(clues, quick, watch) or []
    for limit in dict.fromkeys((quick, wanted)):
        for given in _shuffled(clues.givens, rng):
            fewer = replace(clues, givens=tuple(each for each in clues.givens if each != given))
            if needed := grades_needed(fewer, limit, watch):
                clues, grades = fewer, needed
    return clues, grades


def _with_enough_givens(clues: Clues, ships: int, limit: Grade, rng: RandomNumbers, watch: Watch) -> Clues:
    """Wherever the steps come to an end, one of the open squares is shown."""
    marks = Marks()
    while True:
        marks = marks.changed(*clues.start)
        for step in steps_from(clues, marks, limit, watch):
            marks = marks.changed(step.ship_mask, step.water_mask)
        if not (open := clues.grid.water & ~(marks.ships | marks.water)):
            return clues
        squares = list(squares_in(open & (~ships if rng.random() < _SHARE_OF_WATER else ships) or open))
        given = Given.on(squares[int(rng.random() * len(squares))], ships, clues.grid)
        clues = replace(clues, givens=tuple(sorted((*clues.givens, given))))


def _shuffled(things: Iterable[T], rng: RandomNumbers) -> list[T]:
    return sorted(things, key=lambda _: rng.random())
