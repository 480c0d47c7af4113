"""A short run of the monkey, and a planted fault for each of its checks."""

import logging
import socket
import sqlite3
import time
from contextlib import closing

import pytest
from PySide6.QtCore import QUrl, qWarning
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPushButton

from seabattle_qt.core.rules import QUICK
from seabattle_qt.match import Level
from tests.monkey import Monkey
from tests.monkey_checks import Fault
from tests.puzzle.samples import SMALL
from tests.real_input import CTRL, Key

DEEP = {
    *(
        f"{phase} against {kind}"
        for phase in ("placing", "battle")
        for kind in ("computer", "friend", "online")
    ),
    *("Home", "FriendsCard", "PlayerCard", "Progress", "ResultsCard", "Review"),
}
FAULTS = (
    *("lock_the_database", "kill", "fill_the_disk", "restart", "start_while_locked"),
    *("pass_midnight", "meet_a_friend", "start_again", "change_player"),
    *("change_comforts", "play_at_one_screen", "browse_progress", "sail"),
)


@pytest.fixture
def monkey(qapp, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield Monkey(tmp_path, seed=1, relay=f"ws://127.0.0.1:{closed.getsockname()[1]}/v1")


def fire_once(monkey):
    play = monkey.play.to_battle(level=Level.EASY)
    play.fire(play.water_left()[0])
    monkey.step(monkey.resize)
    return play


def test_a_minute_of_random_use_with_faults_gets_deep_into_games_and_loses_nothing(qapp, tmp_path, relay):
    deadline = time.monotonic() + 60
    with Monkey(tmp_path, seed=3, relay=relay.url) as monkey:
        for name in FAULTS:
            for act in monkey.play_on, getattr(monkey, name), None, None:
                monkey.step(act)
        for _ in range(3000):
            if time.monotonic() < deadline or not set(monkey.seen) >= DEEP:
                monkey.step()
    assert set(monkey.seen) >= DEEP


def test_random_use_of_house_rules_finds_no_fault(monkey):
    monkey.seed = 6  # It begins with salvos on the smallest sea.
    with monkey:
        monkey.play.key(Key.Key_Return)
        for act in [
            monkey.go_forward,
            monkey.click,
            monkey.touch,
            monkey.double_click,
            monkey.press_keys,
        ] * 8:
            monkey.step(act)
    assert monkey.seen["House rules 6 × 6"]


@pytest.mark.logs_exception
@pytest.mark.parametrize(
    ("plant", "report"),
    [
        (lambda: 1 / 0, "(?s)an exception.*ZeroDivisionError"),
        (lambda: logging.error("Survived", exc_info=KeyError("planted")), "an exception:\nKeyError"),
        (lambda: qWarning("planted"), "a Qt warning: planted"),
    ],
    ids=["raised", "logged", "warning"],
)
def test_it_fails_on_a_complaint_and_gives_the_seed_and_the_steps(monkey, plant, report):
    with pytest.raises(Fault, match=report) as caught, monkey:
        for button in monkey.play.window.findChildren(QPushButton):
            button.pressed.connect(plant)
        for _ in range(20):
            monkey.step(monkey.push_button)
    assert "Seed 1." in caught.value.__notes__[0]
    assert "push_button" in caught.value.__notes__[0]


@pytest.mark.parametrize(
    "block",
    [lambda play: play.controller.pause(), lambda play: play.window.centralWidget().setEnabled(False)],
    ids=["paused with no popup", "deaf"],
)
def test_it_fails_on_a_dead_end(monkey, block):
    with pytest.raises(Fault, match="no way forward"), monkey:
        play = fire_once(monkey)
        monkey.step(monkey.go_forward)
        play.settle()
        block(play)
        monkey.patience = 0.3
        monkey.step(monkey.go_forward)


@pytest.mark.parametrize(
    ("change", "report"),
    [
        ("DELETE FROM saved_games", "lost unasked: a battle"),
        ("UPDATE saved_games SET snapshot = json_set(snapshot, '$.id', 'new')", "lost unasked: a battle"),
        ("UPDATE saved_games SET snapshot = json_set(snapshot, '$.players[1]', 7)", "is saved for"),
        ("UPDATE saved_games SET snapshot = json_remove(snapshot, '$.shots[#-1]')", "went back"),
    ],
)
def test_it_fails_on_a_lost_game(monkey, tmp_path, change, report):
    with pytest.raises(Fault, match=report), monkey:
        fire_once(monkey)
        with closing(sqlite3.connect(tmp_path / "data" / "seabattle.db")) as database, database:
            database.execute(change)
        monkey.step(monkey.resize)


def test_it_fails_on_a_resignation_that_nobody_confirmed(monkey):
    with pytest.raises(Fault, match="given up unasked"), monkey:
        play = fire_once(monkey)
        play.controller.resign(play.match.me)
        play.results()
        monkey.step(monkey.resize)


def test_a_file_dialog_is_answered_with_a_scratch_file(monkey, tmp_path):
    with monkey:
        play = monkey.play.to_battle()
        play.win()
        for _ in range(5):
            play.activate()
            play.key(Key.Key_S, modifier=CTRL)
            monkey.step(monkey.resize)
    assert (tmp_path / "saved.txt").read_text().startswith("Sea Battle record 1")


def test_no_link_or_folder_reaches_another_program(monkey, tmp_path):
    urls = [QUrl("mailto:"), QUrl.fromLocalFile(tmp_path)]
    with monkey:
        for url in urls:
            QDesktopServices.openUrl(url)
    assert monkey.urls == [url.toString() for url in urls]


def test_it_solves_puzzles_and_answers_drills(monkey):
    with monkey:
        for _ in range(40):
            if not (monkey.seen["Puzzle solved"] and monkey.seen["an answered drill"]):
                monkey.play.to_puzzles()
                monkey.step(monkey.play_alone)
    assert monkey.seen["Puzzle solved"] and monkey.seen["an answered drill"]


@pytest.mark.parametrize(
    ("change", "report"),
    [
        ("DELETE FROM entries WHERE kind = 'puzzle'", "lost unasked.*puzzle"),
        ("UPDATE entries SET player = 7 WHERE kind = 'daily'", "lost unasked.*try"),
        ("DELETE FROM entries WHERE kind = 'rule set'", "lost unasked.*rules"),
        ("DELETE FROM credits", "lost unasked.*result"),
    ],
)
def test_it_fails_on_anything_else_that_is_lost_or_goes_to_another_player(monkey, tmp_path, change, report):
    with pytest.raises(Fault, match=report), monkey:
        play = monkey.play.to_battle(QUICK)
        play.win()
        monkey.step(monkey.keep_rules)
        play.to_calendar().key(Key.Key_Return)
        play.fire_daily("A1")
        monkey.step(monkey.resize)
        play.paste_puzzle(SMALL).click(play.on_side("A1"))
        monkey.step(monkey.resize)
        with closing(sqlite3.connect(tmp_path / "data" / "seabattle.db")) as database, database:
            database.execute(change)
        monkey.step(monkey.resize)
