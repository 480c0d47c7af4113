from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from itertools import islice, product, takewhile
from random import Random

import pytest
from numpy.random import default_rng

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, RuleError, Rules
from seabattle_qt.core.errors import PuzzleError
from seabattle_qt.core.solver import random_try
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle import Puzzle, make_puzzle
from seabattle_qt.puzzle.clues import Clues, Given
from seabattle_qt.puzzle.hints import next_step
from seabattle_qt.puzzle.logic import grades_needed, steps_from
from seabattle_qt.puzzle.maker import GRADES, puzzle_of_the_day, rules_for
from seabattle_qt.puzzle.position import Position
from seabattle_qt.puzzle.steps import BrokenRule, Grade, StepReason
from tests.puzzle.plain import pairs, plain_solutions, squares_of
from tests.puzzle.samples import HARD, SMALL


def any_puzzle(rules, random, givens):
    """It has a solution, and often several."""
    while not (hulls := random_try(list(rules.lengths), rules.free_places(rules.lengths), random)):
        pass
    shown = [Given.on(square, sum(hulls), rules.grid) for square in random.sample(rules.grid.squares, givens)]
    return Puzzle.of(replace(Clues.counting(rules, sum(hulls)), givens=tuple(shown)))


def check_steps(puzzle):
    (fleet,), steps = puzzle.solutions(), list(puzzle.steps())
    settled = [square for step in steps for square in (*step.ship, *step.water)]
    assert sorted([*settled, *squares_in(puzzle.given_mask)]) == list(puzzle.grid.squares)
    for step in steps:
        assert pairs(step.ship) <= squares_of(fleet) and not pairs(step.water) & squares_of(fleet)
        assert step.settled and step.reason[0].isupper() and step.reason.endswith(".")
        assert "None" not in step.reason.removeprefix("None of")
    return steps


@pytest.mark.parametrize(("size", "grade"), list(product((6, 7, 8, 10), ("easy", "medium", "hard"))))
def test_a_made_puzzle_has_one_solution_and_needs_steps_of_its_grade(size, grade):
    puzzle = make_puzzle(rules_for(size), grade, default_rng(size))
    assert list(plain_solutions(str(puzzle), puzzle.lengths)) == [squares_of(puzzle.solution())]
    assert max(step.grade for step in check_steps(puzzle)) is GRADES[grade]
    assert Puzzle.parse(str(puzzle)) == puzzle
    for given in puzzle.givens:
        fewer = replace(puzzle, givens=tuple(each for each in puzzle.givens if each != given))
        assert grades_needed(fewer, GRADES[grade]) is None


def test_the_solver_finds_just_what_the_plain_one_finds_and_no_step_rules_out_a_solution():
    random, counts, kinds, faults = Random(1), set(), set(), set()
    for number in range(80):
        puzzle = any_puzzle(rules_for(7), random, number % 8)
        found = list(puzzle.solutions())
        plain = set(plain_solutions(str(puzzle), puzzle.lengths))
        assert (len(found), set(map(squares_of, found))) == (len(plain), plain)
        counts.add(len(found))
        for step in steps_from(puzzle, puzzle.start, Grade.EXPERT):
            assert not any(step.ship_mask & ~each.mask or step.water_mask & each.mask for each in found)
            kinds.add(step.kind)
            faults.add(step.failure and step.failure.fault)
    assert counts >= {1, 2, 3}
    for size, seed in product((7, 10), range(5)):
        kinds |= {step.kind for step in check_steps(make_puzzle(rules_for(size), "medium", Random(seed)))}
    assert kinds == set(takewhile(lambda kind: kind is not StepReason.SO_SHIP, StepReason))
    assert faults >= {
        BrokenRule.LINE_OVER,
        BrokenRule.LINE_SHORT,
        BrokenRule.TOUCHING,
        BrokenRule.ONE_TOO_MANY,
        BrokenRule.NO_ROOM,
    }


def test_the_chain_that_a_hint_shows_is_enough_to_break_its_rule():
    shown = 0
    for seed in range(4):
        puzzle = make_puzzle(rules_for(7), "hard", Random(seed))
        marks = puzzle.start
        for step in puzzle.steps():
            if step.failure and step.failure.fault is not BrokenRule.NO_ROOM:
                supposed = marks.changed(step.water_mask, step.ship_mask)
                for link in step.chain:
                    supposed = supposed.changed(link.ship_mask, link.water_mask)
                assert step.failure.fault in [each.fault for each in Position(puzzle, supposed).failures()]
                shown += 1
            marks = marks.changed(step.ship_mask, step.water_mask)
    assert shown > 5


def test_hints_lead_to_the_end_from_any_right_marks():
    puzzle, random = Puzzle.parse(HARD), Random(2)
    fleet = puzzle.solution()
    for count in 3, 10, 30:
        known = sum(square.bit for square in random.sample(puzzle.grid.squares, count))
        marks = puzzle.start.changed(known & fleet.mask, known & ~fleet.mask)
        while step := next_step(puzzle, marks, fleet):
            assert step.kind is not StepReason.ALL_ELSE_FAILS and not step.settled & (
                marks.ships | marks.water
            )
            marks = marks.changed(step.ship_mask, step.water_mask)
        assert marks == (fleet.mask, CLASSIC.sea & ~fleet.mask)


def test_beyond_all_short_reasons_a_step_says_so(monkeypatch):
    monkeypatch.setattr("seabattle_qt.puzzle.hints._MOST_LINKS", 0)
    random = Random(3)
    puzzles = (any_puzzle(rules_for(8), random, 4) for _ in range(2000))
    unique = (each for each in puzzles if len(list(islice(each.solutions(), 2))) == 1)
    steps = check_steps(next(each for each in unique if grades_needed(each, Grade.EXPERT) is None))
    assert any("every other choice fails" in step.reason for step in steps)


def test_the_puzzles_of_four_weeks_of_days_keep_their_hash():
    texts = (str(puzzle_of_the_day(date(2025, 12, 1) + timedelta(53 * number))) for number in range(28))
    assert sha256("".join(texts).encode()).hexdigest().startswith("ec0123f777854b5d073b0d82a9b7fceb")


def test_the_puzzles_of_these_days_never_change():
    assert str(puzzle_of_the_day(date(2026, 1, 3))) == HARD
    assert str(puzzle_of_the_day(date(2027, 3, 1))).splitlines()[2:] == [
        "Rows: 1 4 2 1 2 3 1 2 3 1",
        "Columns: 1 3 2 4 1 3 1 2 0 3",
        "Given: B2 middle, F6 left, H6 right, J8 bottom, E9 left, A10 boat",
    ]
    assert str(puzzle_of_the_day(date(2031, 7, 16))).splitlines()[2:] == [
        "Rows: 1 0 2 2 2 5 1 3 1 3",
        "Columns: 5 0 1 4 2 1 1 2 2 2",
        "Given: F1 water, H3 boat, E8 bottom, J8 boat, A9 bottom",
    ]


@pytest.mark.parametrize(
    "rules",
    ["quick", "size=10 ships=5,4,3,3,2 touch=no turn=one", "size=13 ships=6,4,2,2,1 touch=no turn=salvo"],
)
def test_any_rules_that_keep_ships_apart_give_puzzles(rules):
    puzzle = make_puzzle(Rules.parse(rules), " Medium", default_rng(1))
    check_steps(puzzle)
    assert Puzzle.parse(str(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("rules", "grade", "cause"),
    [
        (FIVE_SHIPS, "easy", "never touch"),
        (CLASSIC, "fiendish", "'fiendish' is not one of easy, medium, hard"),
        (Rules.parse("size=6 ships=1 touch=no turn=one"), "hard", "no puzzle of the grade 'hard'"),
        ("classic", "easy", "rules must be a Rules"),
    ],
)
def test_what_cannot_be_made_is_refused(rules, grade, cause):
    with pytest.raises(RuleError, match=cause):
        make_puzzle(rules, grade, default_rng(1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HARD.partition("Given")[0], r"several solutions: \w+ is a ship in one"),
        (SMALL.replace("A3 boat", "A1 boat, B1 water, E1 water, F1 water"), "no solution$"),
        (SMALL.replace("A3 boat", "A2 boat"), "no solution, since 'A2 boat'"),
    ],
)
def test_there_are_no_steps_without_exactly_one_solution(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        next(Puzzle.parse(text).steps())
