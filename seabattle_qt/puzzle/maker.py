"""Makes puzzles of a grade, each with one solution and few givens."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import TypeVar

from seabattle_qt.core import CLASSIC, Rules
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.draws import Draws
from seabattle_qt.core.errors import PuzzleError, not_one_of
from seabattle_qt.core.solver import RandomNumbers, Watch, random_try, unwatched
from seabattle_qt.core.square import USUAL_SIZE, squares_in
from seabattle_qt.puzzle.clues import Clues, Given, Marks
from seabattle_qt.puzzle.logic import grades_needed, steps_from
from seabattle_qt.puzzle.puzzle import Puzzle, check_rules
from seabattle_qt.puzzle.steps import Grade

T = TypeVar("T")

GRADES = {str(grade): grade for grade in Grade}
FLEETS = {
    6: (4, 3, 2, 2, 1),
    7: (4, 3, 2, 2, 1, 1, 1),
    8: (4, 3, 3, 2, 2, 1, 1, 1),
    10: CLASSIC.lengths,
    12: (5, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    15: (5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1),
}
_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_MOST_FLEETS = 2000
# So many steps of its grade are asked of a puzzle, for so many fleets. After those, one step will do.
_TWO_STEPS, _FOUR_STEPS = (2, 30), (4, 1900)
_SHARE_HIDDEN = 0.3
_SHARE_OF_WATER = 0.25


def rules_for(size: int) -> Rules:
    return Rules.of(size, FLEETS[size], may_touch=False, turn=CLASSIC.turn)


def grade_on(day: date) -> str:
    return _BY_WEEKDAY[day.weekday()]


def puzzle_of_the_day(day: date, watch: Watch = unwatched) -> Puzzle:
    """The same on every system and in every release."""
    draws = Draws(f"Sea Battle daily puzzle {day.isoformat()}")
    return _make(CLASSIC, GRADES[grade_on(day)], *_TWO_STEPS, draws, watch)


def make_puzzle(rules: Rules, grade: str, rng: RandomNumbers, *, watch: Watch = unwatched) -> Puzzle:
    """A puzzle whose hardest step is ``easy``, ``medium``, ``hard`` or, with hidden counts, ``expert``."""
    check_rules(rules)
    if not (wanted := GRADES.get(str(grade).strip().lower())):
        raise not_one_of(grade, GRADES)
    steps, choosy_fleets = {Grade.MEDIUM: _FOUR_STEPS, Grade.EXPERT: (1, 0)}.get(wanted, _TWO_STEPS)
    return _make(rules, wanted, steps, choosy_fleets, rng, watch)


def _make(
    rules: Rules, wanted: Grade, steps: int, choosy_fleets: int, rng: RandomNumbers, watch: Watch
) -> Puzzle:
    places = rules.free_places(rules.lengths)
    for number in range(_MOST_FLEETS):
        if hulls := random_try(list(rules.lengths), places, rng):
            clues, grades = _clues_for(rules, sum(hulls), wanted, rng, watch)
            if grades.count(wanted) >= (steps if number < choosy_fleets else 1):
                return Puzzle.of(clues)
    raise PuzzleError(Cause.NO_SUCH_PUZZLE.message(grade=wanted))


def _clues_for(
    rules: Rules, ships: int, wanted: Grade, rng: RandomNumbers, watch: Watch
) -> tuple[Clues, list[Grade]]:
    """Suppositions are slow to find, so they come in only to spare the last few givens."""
    quick, clues = min(wanted, Grade.MEDIUM), Clues.counting(rules, ships)
    if wanted is Grade.EXPERT:
        clues = replace(clues, rows=_some_hidden(clues.rows, rng), columns=_some_hidden(clues.columns, rng))
    clues = _with_enough_givens(clues, ships, quick, rng, watch)
    grades = grades_needed(clues, quick, watch) or []
    for limit in dict.fromkeys((quick, wanted)):
        for given in _shuffled(clues.givens, rng):
            fewer = replace(clues, givens=tuple(each for each in clues.givens if each != given))
            if needed := grades_needed(fewer, limit, watch):
                clues, grades = fewer, needed
                # Sparing every given of these would take too long.
                if (wanted is Grade.EXPERT or rules.size > USUAL_SIZE) and _is_hard_enough(grades, wanted):
                    break
    return clues, grades


def _is_hard_enough(grades: list[Grade], wanted: Grade) -> bool:
    return Grade.EXPERT in grades or (wanted is Grade.HARD and grades.count(wanted) > 2)


def _some_hidden(counts: tuple[int | None, ...], rng: RandomNumbers) -> tuple[int | None, ...]:
    hidden = _shuffled(range(len(counts)), rng)[: round(_SHARE_HIDDEN * len(counts))]
    return tuple(None if number in hidden else count for number, count in enumerate(counts))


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
