"""The helping hand's marks, against a plain enumeration."""

from itertools import product

import pytest

from seabattle_qt.analysis.helping import help_for
from seabattle_qt.core import Mark, Rules
from tests.core.house_rules import positions


def places(squares):
    return {(square.row, square.column) for square in squares}


def round_about(cells):
    return {
        (row + down, column + right) for row, column in cells for down, right in product((-1, 0, 1), repeat=2)
    }


def plain_help(chart):
    unknown = places(chart.open_squares)
    hits = places(square for square in chart.rules.grid.squares if chart.mark(square) is Mark.HIT)
    struck = hits | places(square for wreck in chart.wrecks for square in wreck.squares)
    covered = set()
    for kind, (row, column), (down, right) in product(chart.afloat, unknown | hits, ((0, 1), (1, 0))):
        hull = {(row + down * step, column + right * step) for step in range(kind.length)}
        if hull <= unknown | hits and (chart.rules.may_touch or not (round_about(hull) - hull) & struck):
            covered |= hull
    beside = {one for one in unknown for hit in hits if abs(one[0] - hit[0]) + abs(one[1] - hit[1]) == 1}
    return unknown - covered, beside & covered


@pytest.mark.parametrize("may_touch", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_the_marks_are_those_of_a_plain_enumeration_and_never_cross_out_a_ship(seed, may_touch):
    rules, seen = Rules.of(7, (4, 3, 2, 2), may_touch=may_touch, turn="one"), set()
    for match in positions(rules, seed):
        chart = match.game.charts[match.game.turn]
        marks = help_for(chart)
        found = tuple(places(each for each in rules.grid.squares if each.bit & mask) for mask in marks)
        assert found == plain_help(chart)
        assert not marks.hopeless & match.fleets[match.game.turn.other].mask
        seen |= {name for name, mask in marks._asdict().items() if mask}
    assert seen == {"hopeless", "promising"}
