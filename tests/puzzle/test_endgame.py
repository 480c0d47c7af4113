"""Sure sinkings, against a plain search that shares nothing with theirs."""

from functools import cache
from itertools import product
from random import Random

import pytest
from numpy.random import default_rng

from seabattle_qt.core import RuleError
from seabattle_qt.puzzle import make_endgame


def fleets_on(chart):
    """Each fleet as a set of ships, and each ship as its set of squares. No ship is wounded yet."""
    water = {(square.row, square.column) for square in chart.open_squares}

    def places(length):
        runs = (
            frozenset((r + n * down, c + n * (1 - down)) for n in range(length))
            for r, c in water
            for down in (0, 1)
        )
        return {run for run in runs if run <= water}

    def touch(one, other):
        return any(max(abs(a - c), abs(b - d)) < 2 for (a, b), (c, d) in product(one, other))

    choices = product(*(places(kind.length) for kind in chart.afloat))
    return frozenset(frozenset(ships) for ships in choices if len(ships) == 1 or not touch(*ships))


def cost_of_firing(fleets, hits, square):
    by_answer = {}
    for fleet in fleets:
        ship = next((ship for ship in fleet if square in ship), None)
        by_answer.setdefault(ship and (ship if ship <= hits | {square} else "hit"), set()).add(fleet)
    return max(
        fewest_misses(frozenset(group), hits | {square})
        if answer
        else 1 + fewest_misses(frozenset(group), hits)
        for answer, group in by_answer.items()
    )


def sensible(fleets, hits):
    return {square for fleet in fleets for ship in fleet for square in ship} - hits


@cache
def fewest_misses(fleets, hits):
    if len(fleets) == 1:
        return 0
    return min(cost_of_firing(fleets, hits, square) for square in sensible(fleets, hits))


@pytest.mark.parametrize(
    ("grade", "seed"), [*product(("easy", "medium"), range(6)), ("hard", 0), ("hard", 1)]
)
def test_the_misses_and_the_grade_agree_with_a_plain_search(grade, seed):
    endgame = make_endgame(grade, Random(seed))
    fleets, none = fleets_on(endgame.chart), frozenset()
    shots = sensible(fleets, none)
    winning = {square for square in shots if cost_of_firing(fleets, none, square) == endgame.misses}
    assert endgame.misses == fewest_misses(fleets, none)
    assert {(at.row, at.column) for at in endgame.winning_shots(endgame.chart, endgame.misses)} == winning
    assert {
        "easy": len(endgame.chart.afloat) == 1 and endgame.misses in (1, 2),
        "medium": 2 * len(winning) < len(shots),
        "hard": endgame.misses >= 3 and len(shots) >= 8 and len(winning) <= 2,
    }[grade]


@pytest.mark.parametrize("seed", range(8))
def test_a_right_plan_uses_every_miss_and_a_wrong_one_needs_more(seed):
    endgame, random = make_endgame(" Medium ", default_rng(seed)), Random(seed)

    def misses_made(first):
        chart, made, square = endgame.chart, 0, first
        while not chart.all_sunk:
            chart = chart.after(shot := endgame.answer(square, chart))
            made += not shot.struck
            square = chart.all_sunk or random.choice(
                endgame.winning_shots(chart, endgame.misses_needed(chart))
            )
        return made

    right = endgame.winning_shots(endgame.chart, endgame.misses)
    for first in endgame.chart.open_squares:
        assert (
            (misses_made(first) == endgame.misses) if first in right else misses_made(first) > endgame.misses
        )


def test_an_unknown_grade_is_refused():
    with pytest.raises(RuleError, match="easy, medium, hard"):
        make_endgame("fiendish", Random(0))
