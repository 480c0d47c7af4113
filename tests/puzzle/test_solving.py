"""What helps a solver: trials, the way back to a mistake, reasons about ships, the first lesson, paper."""

import re
from itertools import islice
from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QFileDialog

from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle import Puzzle, make_puzzle
from seabattle_qt.puzzle.logic import after, grades_needed
from seabattle_qt.puzzle.maker import FLEETS, rules_for
from seabattle_qt.puzzle.position import Position
from seabattle_qt.puzzle.steps import BrokenRule, Grade
from tests.controls import find
from tests.puzzle.samples import EXPERT, SMALL
from tests.puzzle.stops import marks_before_weighing
from tests.puzzle.test_logic import any_puzzle, check_steps
from tests.puzzle.test_screen import click, marks, message, on_count
from tests.real_input import CTRL, Key, wait_until


@pytest.mark.parametrize("size", FLEETS)
def test_a_new_medium_puzzle_has_four_medium_steps(size):
    puzzle = make_puzzle(rules_for(size), "medium", Random(size))
    assert grades_needed(puzzle, Grade.MEDIUM).count(Grade.MEDIUM) >= 4


def test_an_expert_puzzle_hides_counts_and_is_beyond_hard():
    puzzle = make_puzzle(rules_for(8), "expert", Random(1))
    assert None in puzzle.rows and None in puzzle.columns and grades_needed(puzzle, Grade.HARD) is None
    assert not any("every other choice" in step.reason for step in check_steps(puzzle))


def test_reasons_about_ships_are_short_and_each_chain_breaks_the_rule_that_it_names():
    random, weighed = Random(3), set()
    puzzles = (any_puzzle(rules_for(8), random, 4) for _ in range(2000))
    unique = (each for each in puzzles if len(list(islice(each.solutions(), 2))) == 1)
    for puzzle in islice((each for each in unique if grades_needed(each, Grade.EXPERT) is None), 4):
        known = puzzle.start
        for step in check_steps(puzzle):
            assert step.reason.count(".") <= 6
            weighed |= {bool(step.failure)} if step.cases else set()
            for link in step.links():
                if link.failure and link.failure.fault not in (BrokenRule.NO_ROOM, BrokenRule.NO_SHIP_FITS):
                    assert link.failure in Position(puzzle, after(known, link.chain)).failures()
            known = after(known, [step])
    assert weighed == {False, True}


def test_a_reason_is_followed_one_link_at_a_time(play):
    game = play.paste_puzzle(EXPERT).side.game
    game.mark(marks_before_weighing(Puzzle.parse(EXPERT)))
    play.ask_hint()
    whole, said = message(play), []
    assert whole.startswith("The Battleship fits only in row 3, row 7 or column A.")
    for _ in game.step.links():
        play.push("why")
        said.append(message(play))
    assert (said[0], said[2]) == (
        "Suppose that the Battleship lies along D3–G3.",
        "But then row 2 could not reach its count.",
    )
    play.type("w")
    assert (message(play), play.attempt.hints) == (whole, 1)


def test_a_trial_is_saved_and_is_kept_or_taken_back_in_one_step(play):
    click(play.paste_puzzle(SMALL), "B1")
    play.push("trial")
    click(play, "D1 G7 G7")
    play.to_puzzles().push("resume")
    assert play.side.model.describe(play.attempt.puzzle.rules.square("D1")) == "D1, ship, on trial"
    play.push("takeBack")
    assert (marks(play), play.attempt.trial) == (("B1", ""), None)
    play.push("undo")
    assert marks(play) == ("B1 D1", "G7")
    for key in "y", "y":
        play.type(key)
        click(play, "A1")
    assert (marks(play), play.attempt.trial, play.attempt.hints) == (("B1 D1", "A1 G7"), None, 0)


def test_undoing_to_the_first_mistake_counts_as_a_hint(play):
    click(play.paste_puzzle(SMALL), "B1 G7 D1")
    play.type("u")
    assert (marks(play), play.attempt.hints) == (("B1", ""), 1)
    assert message(play) == "2 moves are undone. No mark is wrong now."


def test_the_red_can_be_switched_off(play):
    click(play.paste_puzzle(SMALL), "B2")
    assert play.side.model.reading.faulty
    play.push("more")
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.isCheckable()).trigger()
    menu.close()
    assert not (play.side.model.reading.faulty or play.side.model.reading.failures)


def test_the_first_puzzle_is_guided_and_leaves_no_record(play):
    play.to_puzzles(as_newcomer=True).push("play")
    lessons, taps = {message(play)}, 0
    click(play, "A5")
    assert not play.attempt.moves
    while step := play.side.game.step:
        if ("Tap the" in message(play) and step.water_mask) or " its 0" in message(play):
            play.click(on_count(play, play.attempt.puzzle.lines.index(step.subject.line)))
        else:
            click(play, str(next(squares_in(step.settled))))
        lessons, taps = lessons | {message(play)}, taps + 1
    assert (len(lessons), taps) == (9, 16)
    play.push("onward")
    assert play.puzzle_ready().attempt.size == 7 and not play.side.game.log.solves


def test_the_guide_is_skipped_once_and_for_all(play):
    play.to_puzzles(as_newcomer=True).push("play")
    play.push("Skip")
    play.puzzle_ready().to_puzzles(as_newcomer=True).push("play")
    assert not play.puzzle_ready().side.guided


def test_making_shows_progress_and_can_be_cancelled(play, monkeypatch):
    def endless(*_, watch):
        while True:
            watch()

    monkeypatch.setattr("seabattle_qt.puzzle.attempt.make_puzzle", endless)
    play.to_puzzles().push("play")
    play.key(Key.Key_Return)
    assert find(play.side, "progress").isVisible()
    play.push("Cancel")
    wait_until(lambda: not play.window.context.coach.busy)
    assert play.title.startswith("Puzzles")


def save_as(play, path):
    wait_until(lambda: play.window.findChild(QFileDialog))
    dialog = play.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.close()


def test_new_puzzles_are_saved_as_a_page_and_a_page_of_solutions(play, tmp_path):
    play.to_puzzles().push("toPaper")
    play.push("6")
    play.push("toFile")
    save_as(play, tmp_path / "six.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "six.pdf").read_bytes())) == 2


@pytest.mark.parametrize(
    ("name", "said", "hints"), [("one.pdf", "are saved", 1), ("no/one.pdf", "not saved", 0)]
)
def test_printing_the_puzzle_on_the_screen_counts_as_a_hint(play, tmp_path, name, said, hints):
    play.paste_puzzle(SMALL).side.commands.to_file.trigger()
    save_as(play, tmp_path / name)
    assert said in play.notice and play.attempt.hints == hints


@pytest.mark.parametrize("from_popup", [True, False])
def test_pages_are_saved_though_another_puzzle_has_taken_the_screen_meanwhile(play, tmp_path, from_popup):
    if from_popup:
        play.to_puzzles().push("toPaper")
        play.push("toFile")
    else:
        play.paste_puzzle(SMALL).side.commands.to_file.trigger()
    wait_until(lambda: play.window.findChild(QFileDialog))
    play.paste_puzzle(EXPERT)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    save_as(play, tmp_path / "late.pdf")
    assert "are saved" in play.notice and play.attempt.hints == 0


def test_the_print_dialog_sends_the_pages_to_its_printer(play, tmp_path):
    play.paste_puzzle(EXPERT).key(Key.Key_P, modifier=CTRL)
    dialog = play.window.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.done(QPrintDialog.DialogCode.Accepted)
    assert (tmp_path / "printed.pdf").read_bytes().startswith(b"%PDF")
