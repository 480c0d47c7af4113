"""A head start below the window: in the turns, in a snapshot and in a record."""

from dataclasses import replace
from itertools import pairwise

import pytest

from seabattle_qt.core import Rules
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.game import LONGEST_HEAD_START, HeadStart, Side
from seabattle_qt.core.rules import QUICK, READY_MADE
from seabattle_qt.core.rules_text import TURNS
from seabattle_qt.formats import record, snapshot
from seabattle_qt.match import Friend, Settings
from seabattle_qt.match.head_start import STEPS, head_start_for, turns_for
from tests.core.house_rules import LARGEST, positions
from tests.review.test_pasted_records import CHANGES, battle_of, refusal, reread

LINE = "Head start: second 3"
*_, _ENDED = positions(QUICK, 1, HeadStart(Side.SECOND, 3))
TEXT = battle_of(replace(_ENDED, settings=Settings(QUICK, Friend.HERE)))


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("turn", TURNS)
def test_one_side_keeps_the_turn_the_first_times_that_it_would_pass(turn, side):
    rules = Rules.of(8, (5, 4, 3, 3, 2), may_touch=True, turn=turn)
    matches, kept = list(positions(rules, 2, HeadStart(side, 2))), {each: [] for each in Side}
    for game in (match.game for match in matches):
        if game.moves and not (game.pending or game.over):
            shooter, shot = game.moves[-1]
            if not (rules.fire_again and shot.struck):
                kept[shooter].append(game.turn is shooter)
    assert (kept[side][:3], sum(kept[side]), sum(kept[side.other])) == ([True, True, False], 2, 0)
    for match in *matches[:20], matches[-1]:
        assert snapshot.load(snapshot.dump(match)).game == match.game
    assert record.read(record.write(matches[-1])).game == matches[-1].game


@pytest.mark.parametrize(
    "rules",
    [
        *READY_MADE.values(),
        LARGEST,
        *(
            Rules.of(6, (5, 4, 3, 3, 2) if turn == "arsenal" else (2,), may_touch=True, turn=turn)
            for turn in TURNS
        ),
    ],
    ids=str,
)
def test_every_step_gives_a_head_start_that_can_be_played(rules):
    none, *turns = (turns_for(rules, step) for step in range(STEPS + 1))
    assert none == 0
    assert all(1 <= less <= more <= LONGEST_HEAD_START for less, more in pairwise(turns))


def test_the_difference_between_two_steps_goes_to_the_larger():
    found = [head_start_for(QUICK, *steps) for steps in ((2, 2), (3, 1), (0, 1))]
    assert found == [None, HeadStart(Side.FIRST, 2), HeadStart(Side.SECOND, 1)]


@pytest.mark.parametrize("change", CHANGES)
def test_a_pasted_record_keeps_its_head_start(change):
    assert reread(CHANGES[change](TEXT)) == TEXT


@pytest.mark.parametrize("place", range(1, 7))
def test_the_line_may_stand_anywhere_in_the_header(place):
    lines = TEXT.splitlines()
    lines.remove(LINE)
    lines.insert(place, LINE)
    assert [reread(gap.join(lines)) for gap in "\n "] == [TEXT] * 2


@pytest.mark.parametrize("value", ["second 0", "second 100", "second 1000", "second three", "second 3x"])
def test_a_wrong_number_of_turns_is_refused_with_its_line(value):
    assert refusal(TEXT.replace("second 3", value)) == (5, Cause.NOT_A_HEAD_START)


@pytest.mark.parametrize("value", ["third 3", "3", "second 3.5", "second 3 4", "second -3", "second"])
def test_other_nonsense_is_refused_with_its_line(value):
    assert refusal(TEXT.replace("second 3", value))[0] == 5


@pytest.mark.parametrize("line", ["", "Head start: second 2", f"{LINE}\n{LINE}"])
def test_a_record_is_refused_with_another_head_start_than_it_was_played_with(line):
    refusal(TEXT.replace(LINE, line))
