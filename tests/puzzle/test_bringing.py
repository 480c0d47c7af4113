"""Puzzles as solvers bring them: from newspapers, from puzz.link and from Boats."""

from dataclasses import replace
from itertools import product
from random import Random
from urllib.parse import quote

import pytest
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import Fleet, RuleError, Rules
from seabattle_qt.gui.puzzle.grid_screen import GridScreen
from seabattle_qt.puzzle import Puzzle, make_puzzle
from seabattle_qt.puzzle.clues import Given, Shape
from seabattle_qt.puzzle.maker import rules_for
from tests.controls import find, text_of
from tests.puzzle.samples import ADDRESS, ADDRESS_FLEET, EXPERT, SMALL, TALL_FLEET, TALL_ID
from tests.real_input import Key, wait_until

BODY = ADDRESS.removesuffix("//d")
SPELT_OUT = "/10/11g/11g/11g/11g/21o/12o/21o/31s/13s/41u"


@pytest.mark.parametrize(
    ("text", "fleet"),
    [
        (ADDRESS, ADDRESS_FLEET),
        (f"Try <{ADDRESS}>.\nThanks", ADDRESS_FLEET),
        (f"> {ADDRESS[:50]}\r\n> {ADDRESS[50:]}\r\n", ADDRESS_FLEET),
        (
            ADDRESS.replace("puzz.link/p?battleship", "example.org/p.html?type=editor&battleship_edit"),
            ADDRESS_FLEET,
        ),
        (f"{BODY}{SPELT_OUT}\nBye", ADDRESS_FLEET),
        (TALL_ID, TALL_FLEET),
        (f"{TALL_ID[:40]}\n{TALL_ID[40:80]}\n{TALL_ID[80:]}\nThanks", TALL_FLEET),
        (f"https://example.org/boats.html#{quote(TALL_ID)}", TALL_FLEET),
    ],
)
def test_other_programs_puzzles_are_read_and_written_as_our_own(text, fleet):
    puzzle = Puzzle.parse(text)
    assert puzzle.solution().mask == Fleet.parse(puzzle.rules, fleet).mask
    assert Puzzle.parse(str(puzzle)) == puzzle and Rules.parse(str(puzzle.rules)) == puzzle.rules
    assert not any(step.settled & puzzle.rules.land for step in puzzle.steps())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{BODY}//p", "bent ships"),
        (f"{BODY}/2/11g/22s", "bent ships"),
        (ADDRESS.replace("/10/10/", "/10/17/"), "from 5 to 15 squares a side, not '17'"),
        (TALL_ID.replace("10x12", "16x12"), "from 5 to 15 squares a side, not '16'"),
        (TALL_ID.replace("f5,5", "f5,16"), "from 1 to 25 ships, not 26"),
        (ADDRESS[:-9], "puzz.link is cut short"),
        (f"{BODY[:-4]}//d", "puzz.link is cut short"),
        (TALL_ID[:30], "Boats is cut short"),
        ("10x10f4dn,4,3,2,1#12345", "random seed"),
        (f"{ADDRESS} {TALL_ID}", "several puzzles"),
        ("Dear Sam", "a puzz.link address or a Boats game ID"),
        (SMALL.replace("Rows: 3 0 3", "Rows: 7 ? 7"), "add up to 22"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(text, cause):
    with pytest.raises(RuleError, match=cause):
        Puzzle.parse(text)


def test_a_newspapers_text_needs_no_title_and_may_hide_counts():
    text = "Rules: size=5 ships=3,2,1\nRows: 3?12?\nColumns: 1 2 ? 0 2\nGiven: A1 ship, B4 submarine"
    puzzle = Puzzle.parse(text)
    assert (puzzle.rows, puzzle.columns) == ((3, None, 1, 2, None), (1, 2, None, 0, 2))
    assert str(puzzle).endswith("Rows: 3 ? 1 2 ?\nColumns: 1 2 ? 0 2\nGiven: A1 ship, B4 boat\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("size=5 ships=3,2,1", "from 6 to 15 squares"), (f"size=14 ships={'1,' * 25}", "from 1 to 15 ships")],
)
def test_a_battle_refuses_what_only_a_puzzle_may_have(text, cause):
    rules = Rules.parse(f"{text} touch=no turn=one")
    with pytest.raises(RuleError, match=cause):
        Rules.for_battle(str(rules))


def test_hidden_counts_and_shapeless_givens_allow_just_the_fleets_that_any_filling_in_allows():
    for seed in range(6):
        whole = make_puzzle(rules_for(7), "easy", Random(seed))
        givens = tuple(
            each if each.shape is Shape.WATER else Given(each.square, Shape.SHIP) for each in whole.givens
        )
        vague = replace(whole, rows=(None, None, None, *whole.rows[3:]), givens=givens)
        tops = (top for top in product(range(8), repeat=3) if sum(top) == sum(whole.rows[:3]))
        fleets = (
            each for top in tops for each in replace(whole, rows=top + whole.rows[3:], givens=()).solutions()
        )
        fitting = [each.mask for each in fleets if each.mask & whole.given_mask == whole.start.ships]
        assert sorted(each.mask for each in vague.solutions()) == sorted(fitting)


def test_text_that_is_nothing_says_what_can_be_opened(play):
    QApplication.clipboard().setText("Dear Sam")
    play.window.commands.paste_record.trigger()
    assert "a puzz.link address" in play.notice


def test_the_cursor_and_the_marks_keep_off_the_land_beside_a_tall_sea(play):
    play.paste_puzzle(TALL_ID).click(play.on_side("L3"))
    play.drag(play.on_side("I2"), play.on_side("L2"))
    for _ in range(4):
        play.key(Key.Key_Right)
    assert str(play.side.sea.table.square) == "J2"
    assert play.attempt.moves == ("#I2 #J2",)


def test_a_hidden_count_is_told_as_such_and_fills_nothing(play):
    puzzle = play.paste_puzzle(EXPERT).attempt.puzzle
    play.side.sea.table.go_to(puzzle.grid.at(puzzle.rows.index(None), 0))
    play.type("r")
    assert "the count is hidden" in text_of(play.side, "message") and not play.attempt.moves


def test_a_puzzle_is_entered_on_its_grid_and_judged_as_it_grows(play):
    def give(square, key):
        play.click(play.on_side(square))
        menu = QApplication.activePopupWidget()
        next(each for each in menu.actions() if f"&{key}" in each.text()).trigger()
        menu.close()
        play.activate()

    def verdict():
        wait_until(lambda: play.side.verdict is not None)
        return text_of(play.side, "message")

    play.to_puzzles().push("typeIn")
    assert isinstance(play.side, GridScreen)
    play.type("30322312205140")
    assert "several solutions" in verdict() and not find(play.side, "play").isEnabled()
    give("A2", "o")
    assert "no solution" in verdict()
    play.key(Key.Key_Delete)
    give("A3", "o")
    give("D4", "m")
    play.to_puzzles().push("typeIn")  # The draft is kept.
    give("F6", "b")
    assert "exactly one" in verdict()
    play.push("play")
    assert str(play.puzzle_ready().attempt.puzzle) == SMALL


def test_the_grid_follows_its_size_and_says_what_is_wrong_with_a_fleet(play):
    play.to_puzzles().push("typeIn")
    play.type("3")
    find(play.side, "size").setFocus()
    play.key(Key.Key_Up)
    assert (play.side.clues.rows[:2], play.side.clues.lengths) == ((3, None), (3, 2, 2, 1, 1, 1))
    find(play.side, "fleet").setFocus()
    play.type(" 9")
    assert "not '9'" in text_of(play.side, "message")
