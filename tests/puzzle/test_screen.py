import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import count

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from seabattle_qt.career.medals import Medal
from seabattle_qt.career.puzzles import PuzzleLog, Solve
from seabattle_qt.core import Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.puzzle import sources
from seabattle_qt.gui.text import days
from seabattle_qt.puzzle import Puzzle
from seabattle_qt.puzzle.attempt import Attempt
from seabattle_qt.storage.contents import Kind
from tests.controls import find, text_of
from tests.puzzle.samples import HARD, SMALL, SMALL_FLEET
from tests.real_input import CTRL, RIGHT, Key, pause, wait_until


@pytest.fixture
def small(play):
    return play.paste_puzzle(SMALL)


def marks(play):
    """The player's own: the ships, then the water."""
    own = ~play.attempt.puzzle.given_mask
    return tuple(" ".join(map(str, squares_in(mask & own))) for mask in play.attempt.marks)


def message(play):
    return text_of(play.side, "message")


def click(play, names):
    for name in names.split():
        play.click(play.on_side(name))


def on_count(play, number):
    centre = play.side.layers.count_area(play.attempt.puzzle.lines[number]).center()
    return play.side.view.viewport().mapTo(play.window, play.side.sea.item.pos() + centre).toPoint()


def test_taps_go_round_and_the_other_mark_can_come_first(small):
    assert (small.title, message(small)) == ("Puzzle — Sea Battle", "This puzzle has exactly one solution.")
    for expected in ("G7", ""), ("", "G7"), ("", ""):
        small.tap(small.on_side("G7"))
        assert marks(small) == expected
    small.push("Water")
    click(small, "A1 A3")
    small.click(small.on_side("B1"), RIGHT)
    assert marks(small) == ("B1", "A1")


def test_a_drag_keeps_to_its_line_spares_other_marks_and_is_one_move(small):
    click(small, "C2")
    small.press(small.on_side("A2"), RIGHT)
    for name in "B2", "E3":
        small.move(small.on_side(name))
    small.release(small.on_side("E3"), RIGHT)
    assert marks(small) == ("C2", "A2 B2 D2 E2")
    small.drag(small.on_side("F6"), small.on_side("G3"))
    small.drag(small.on_side("E2"), small.on_side("G2") + QPoint(40, 0))
    assert marks(small) == ("C2 F3 F4 F5", "A2 B2 D2 E2 F2 G2")
    small.hold(small.on_side("A7"), small.on_side("D7"))
    small.key(Key.Key_Escape)
    small.release(small.on_side("D7"))
    small.key(Key.Key_Z, Key.Key_Z, Key.Key_Z, modifier=CTRL)
    assert marks(small) == ("C2", "")
    small.key(Key.Key_Y, modifier=CTRL)
    assert marks(small) == ("C2", "A2 B2 D2 E2")


def test_a_count_fills_only_a_finished_line_and_keys_do_it_all(small):
    small.click(on_count(small, 0))
    assert (marks(small), message(small)) == (("", ""), "Row 1: 0 of 3 marked.")
    small.tap(on_count(small, 1))
    assert marks(small) == ("", "A2 B2 C2 D2 E2 F2 G2")
    small.push("Restart")
    small.key(
        Key.Key_Space, Key.Key_Right, Key.Key_Return, Key.Key_Right, Key.Key_C, Key.Key_Right, Key.Key_Return
    )
    small.key(Key.Key_Right, modifier=Qt.KeyboardModifier.ShiftModifier)
    small.raw_key(ord("К"), "к")
    small.key(Key.Key_Left, Key.Key_Left, Key.Key_Delete)
    assert marks(small) == ("B1 D1 E1", "A1 F1 G1 C2 C3 C4 C5 C6 C7")


def test_marks_join_into_ships_and_what_is_over_is_shown_and_told(small):
    model, bars = small.side.model, small.side.sea.fleet

    def told(name, role=Qt.ItemDataRole.AccessibleTextRole):
        return model.data(model.index_of(model.grid.parse(name)), role)

    click(small, "F5 F4")
    assert (told("F4"), told("A3")) == ("F4, ship", "A3, Boat, given as a whole Boat")
    click(small, "F3")
    assert (told("F4"), [str(each.place) for each in bars.entries if each.place]) == (
        "F4, Battleship",
        ["F3-F6", "A3"],
    )
    assert (
        told("F4", Qt.ItemDataRole.AccessibleDescriptionRole)
        == "Row 4: 2 of 2 marked. Column F: 4 of 4 marked"
    )
    click(small, "G4")
    assert (message(small), told("G4")) == ("Row 4 has too many ship squares.", "G4, ship, breaks a rule")
    small.push("Undo")
    small.drag(small.on_side("A1"), small.on_side("D1"))
    assert [each.kind.length for each in bars.entries if each.over] == [4]


def test_a_hint_shows_the_oldest_wrong_mark_first_and_acts_only_when_asked_again(small):
    click(small, "G7 B1 A1")
    small.type("k")
    assert (message(small), small.attempt.hints) == ("2 marks are wrong.", 2)
    small.key(Key.Key_Escape)
    for name, left in ("G7", "A1 B1"), ("A1", "B1"):
        small.type("t")
        assert message(small) == f"The mark on {name} is wrong."
        small.type("t")
        assert marks(small) == (left, "")
    small.ask_hint()
    assert (message(small), marks(small)) == (
        "A3 is a whole Boat, so there is water all round it.",
        ("B1", ""),
    )
    small.click(small.on_side("A2"), RIGHT)
    small.window.preferences.language = "ru"
    assert message(small) == "На A3 целый катер, значит, вокруг него вода."
    small.push("hint")
    assert (marks(small), small.attempt.hints) == (("B1", "A2 B2 B3 A4 B4"), 5)


def test_hints_alone_solve_a_hard_puzzle(play):
    play.paste_puzzle(HARD)
    said = []
    while not play.side.solved:
        play.ask_hint()
        said.append(message(play))
        play.push("hint")
    assert (play.title, play.attempt.grade) == ("Puzzle solved — Sea Battle", "hard")
    assert any(each.startswith("If B1 were water") for each in said)


def test_every_move_is_saved_for_its_player_with_its_history_and_its_time(launch, tmp_path):
    play = launch().paste_puzzle(SMALL)
    click(play, "B1 D1 E1")
    play.key(Key.Key_Z, modifier=CTRL)
    play.saves_done()
    with closing(sqlite3.connect(tmp_path / "seabattle.db")) as database:
        stored = json.loads(database.execute("SELECT snapshot FROM entries").fetchone()[0])
    assert (stored["moves"], stored["undone"]) == (["#B1", "#D1", "#E1"], 1)
    play.side.clock.start(1)
    wait_until(lambda: play.attempt.seconds > 2)
    play.push(play.side.header.buttons[0])
    assert text_of(play.side, "detail") == "7 × 7 · Easy"
    seconds = play.attempt.seconds
    play.quit()
    play = launch()
    play.add_player("Second")
    assert play.to_puzzles().find("saved").isHidden()
    play.players.switch_to(play.players.everyone[0])
    play.to_puzzles().key(Key.Key_Return)
    play.key(Key.Key_Y, modifier=CTRL)
    assert marks(play) == ("B1 D1 E1", "")
    assert play.attempt.seconds >= seconds


STORED = (
    f'{{"text":{json.dumps(SMALL)},"solution":"{SMALL_FLEET}","grade":"easy","typed":false,"day":null,'
    '"counted":false,"moves":["#B1 ~C1 ~A1",".A1"],"undone":0,"seconds":65,"hints":0,"order":1,'
    '"closed":false,"version":1}'
)


@pytest.mark.parametrize(
    ("old", "new"), [("", ""), ("#B1", "#Z1"), ("Rows", "Oars"), ('"undone":0', '"undone":7'), ("}", "")]
)
def test_the_first_stored_form_opens_and_a_damaged_one_is_passed_over(play, old, new):
    play.window.store.keep_entry(play.players.current, Kind.PUZZLE, "7 easy", STORED.replace(old, new))
    play.to_puzzles().key(Key.Key_Return)
    assert marks(play.puzzle_ready()) == (("", "") if old else ("B1", "C1"))


def test_a_long_history_is_shortened_at_its_old_end():
    attempt = Attempt(SMALL, SMALL_FLEET, "easy", moves=("#B1", "~A1", *["#G7", ".G7"] * 499))
    longer = attempt.with_marks(attempt.marks.changed(water=1 << 6))
    assert (longer.moves[0], longer.moves[-1], len(longer.moves)) == ("~A1 #B1", "~G1", 1000)


def test_a_begun_puzzle_is_replaced_only_after_asking(play):
    play.window.choices.knows_puzzles = True
    play.push("Puzzles")
    play.push(play.choice("sizes", 2))
    play.key(Key.Key_Return)
    first = play.puzzle_ready().attempt.text
    play.click(play.on_side(next(squares_in(play.side.model.reading.open))))
    for answer, same in ("resume", True), ("confirm", False):
        play.key(Key.Key_Escape)
        play.push("PLAY")
        play.push(play.card.buttons[answer])
        assert (play.puzzle_ready().attempt.text == first, play.attempt.size) == (same, 8)


def test_solving_the_days_puzzle_marks_the_day_and_shows_in_the_progress(play, monkeypatch):
    saturday = date(2026, 1, 3)
    monkeypatch.setattr(days, "today", lambda: saturday)
    play.to_calendar().push("puzzle")
    assert play.puzzle_ready().attempt.text == HARD
    play.solve_puzzle()
    assert play.title == "Puzzle solved — Sea Battle"
    assert message(play).endswith("with no hint. New medal: Clear head.")
    play.key(Key.Key_Escape)
    play.saves_done()
    assert play.find("month").puzzle_days == {saturday}
    play.push("puzzle")
    assert (play.puzzle_ready().title, play.attempt.solved) == ("Puzzle solved — Sea Battle", True)
    assert re.fullmatch(r"Solved in 0:\d\d, with no hint\.", message(play))
    assert play.button("onward").text() == "PLAY AGAIN"
    play.push("onward")
    assert (play.title, play.attempt.moves, play.attempt.seconds) == ("Puzzle — Sea Battle", (), 0)
    play.solve_puzzle()
    assert message(play).endswith("You have solved this one before.")
    overview = play.to_progress().overview
    assert overview.medals[Medal.HARD_PUZZLE].earned
    assert find(overview, "puzzles").times[10, "hard"].text().startswith("0:")
    assert "Solved: 1. Daily puzzles in a row: 1" in find(overview, "puzzles").line.text()


def test_only_unaided_solves_set_times_and_only_those_on_their_day_a_streak():
    first, plain = date(2026, 1, 1), Solve(10, "hard", 90, 0)
    aided = [replace(plain, seconds=5, hints=1), replace(plain, seconds=5, typed=True)]
    daily = [Solve(10, "easy", 60, 0, day=first + timedelta(n), counted=n != 2) for n in range(6)]
    log = PuzzleLog({str(number): each for number, each in enumerate([*aided, *daily] * 3)})
    assert (log.best_time(10, "hard"), log.medals, log.streak(first + timedelta(6))) == (None, set(), 3)
    log = PuzzleLog(log.solves | {"last": plain})
    assert (log.best_time(10, "hard"), log.medals) == (90, {Medal.HARD_PUZZLE})


def test_typed_puzzles_and_those_that_hints_solved_earn_no_medal():
    def medals(**last):
        solves = [Solve(7, "easy", 60, 3)] * 24 + [replace(Solve(7, "easy", 60, 0), **last)]
        return PuzzleLog({str(number): each for number, each in enumerate(solves)}).medals

    assert (medals(), medals(hints=4), medals(typed=True)) == ({Medal.MANY_PUZZLES}, set(), set())


@pytest.mark.parametrize("key", "kt")
def test_any_help_that_looks_at_the_solution_says_what_it_costs_and_then_counts(play, key):
    play.to_puzzles().push("Today's puzzle")
    wait_until(lambda: play.side and play.side.game)
    play.type(key)
    assert ("will set no best time" in message(play), play.attempt.hints) == (True, 0)
    play.type(key)
    wait_until(lambda: play.attempt.hints == 1)
    play.solve_puzzle()
    assert [each.unaided for each in play.solo.puzzle_log().solves.values()] == [False]


def test_a_puzzle_whose_copy_was_worked_on_sets_no_best_time(play):
    def open_todays():
        play.to_puzzles().push("Today's puzzle")
        wait_until(lambda: play.side and play.side.game)

    open_todays()
    puzzle, fleet = play.attempt.puzzle, play.attempt.fleet
    extra = next(squares_in(puzzle.rules.grid.water & ~fleet.mask & ~puzzle.given_mask))
    play.paste_puzzle(f"{str(puzzle).strip()}, {extra} water")
    assert play.attempt.puzzle != puzzle
    play.solve_puzzle()
    open_todays()
    play.solve_puzzle()
    assert [each.unaided for each in play.solo.puzzle_log().solves.values()] == [False, False]


@pytest.mark.parametrize(
    "view",
    [lambda row, column: (6 - row, column), lambda row, column: (column, 6 - row), lambda *at: at[::-1]],
)
def test_a_mirrored_or_turned_solution_is_known_as_a_copy(small, view):
    def seen(ship):
        return "-".join(
            map(str, sorted({Square(*view(at.row, at.column)) for at in (ship.start, ship.squares[-1])}))
        )

    attempt = small.attempt
    copy = replace(attempt, solution=" ".join(map(seen, attempt.fleet.ships)))
    assert (copy.fleet == attempt.fleet, copy.solution_key) == (False, attempt.solution_key)


def test_a_visit_of_under_a_second_in_which_a_mark_is_made_is_not_free(small):
    small.side.clock.stop()
    before = small.attempt.seconds
    click(small, "B1")
    small.key(Key.Key_Escape)
    assert [each.seconds for each in small.solo.open_puzzles()] == [before + 1]


def test_a_puzzle_is_copied_saved_and_opened_as_a_file(launch, tmp_path):
    play = launch().paste_puzzle(SMALL.upper())
    click(play, "B1")
    play.key(Key.Key_C, modifier=CTRL)
    play.records.save_file(str(file := tmp_path / "puzzle.txt"), play.records.subject())
    assert QApplication.clipboard().text() == file.read_text() == SMALL
    play.quit()
    play = launch(file=str(file)).puzzle_ready()
    assert (play.title, marks(play)) == ("Puzzle — Sea Battle", ("B1", ""))
    QApplication.clipboard().setText(SMALL.replace("3 0 3", "3 1 3"))
    play.key(Key.Key_V, modifier=CTRL)
    assert play.window.banner.notices[-1].startswith(
        "The puzzle cannot be opened: the counts of 'Rows:' add up to 15"
    )


def test_a_typed_puzzle_is_refused_with_its_cause_until_it_is_mended(play):
    play.to_puzzles().push("Type one in")
    play.push("As text")
    play.type("3032231")
    play.push("PLAY")
    assert play.text("complaint") == "Line 4: 'Columns:' needs 7 counts, not 0."
    QApplication.clipboard().setText(HARD.partition("Given")[0])
    play.key(Key.Key_V, modifier=CTRL)
    play.push("PLAY")
    assert "several solutions" in message(play.puzzle_ready())
    play.push("onward")
    play.find("The puzzle as text").appendPlainText(HARD.splitlines()[-1])
    play.push("PLAY")
    assert play.puzzle_ready().attempt.text == HARD


def test_an_endless_check_is_given_up_and_closing_does_not_wait_for_it(play, monkeypatch):
    monkeypatch.setattr(sources, "PATIENCE", -1)
    assert "takes too long" in message(play.paste_puzzle(HARD))
    monkeypatch.setattr(sources, "PATIENCE", 10_000)
    monkeypatch.setattr(Puzzle, "solution", lambda _, watch: [watch() for _ in count()])
    play.window.commands.paste_record.trigger()
    pause(20)
    assert message(play) == "Checking the puzzle…"
    play.quit()


def test_a_puzzle_opened_over_a_game_leaves_that_game_and_its_keys_alone(play):
    play.to_placing().type("r")
    placed = play.placed
    play.paste_puzzle(SMALL).click(play.on_side("B1"))
    play.type("rc")
    play.key(Key.Key_Z, modifier=CTRL)
    assert (marks(play), play.placed) == (("", ""), placed)
    play.key(Key.Key_Escape, Key.Key_Escape, Key.Key_C)
    assert not any(play.placed)


@pytest.mark.parametrize("way_out", ["pause", "new_game", "puzzles", "daily"])
def test_however_a_puzzle_is_left_its_clock_goes_on_from_there(small, way_out):
    click(small, "B1")
    small.side.clock.start(1)
    wait_until(lambda: small.attempt.seconds > 20)
    getattr(small.window.commands, way_out).trigger()
    if small.title != "Puzzles — Sea Battle":
        small.to_puzzles()
    small.push("CONTINUE")
    assert small.attempt.seconds > 20


def test_a_typed_name_is_refused_and_a_click_on_a_tool_leaves_the_keys_on_the_sea(small):
    small.type("e5")
    assert "Move with the arrows" in message(small)
    small.push("Check")
    small.key(Key.Key_Right, Key.Key_Return)
    assert marks(small) == ("B1", "")
