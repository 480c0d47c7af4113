"""What is shown while the coach is slow, and what becomes of an answer that comes too late."""

from contextlib import contextmanager
from threading import Event

import pytest
from PySide6.QtWidgets import QFileDialog

from seabattle_qt.gui.routes import DrillRoute, EndgameRoute, PuzzleRoute
from seabattle_qt.puzzle.attempt import PuzzleChoice
from tests.controls import text_of
from tests.real_input import wait_until

THINKING = "The coach is thinking…"


@contextmanager
def coach_held(play):
    may_go_on = Event()
    play.window.context.coach.submit(lambda: may_go_on.wait(60))
    try:
        yield
    finally:
        may_go_on.set()


@pytest.mark.parametrize("route", [EndgameRoute("easy"), DrillRoute(), PuzzleRoute(PuzzleChoice(6, "easy"))])
def test_what_is_ready_only_after_its_screen_was_left_starts_nothing(play, route):
    play.window.choices.knows_puzzles = True
    play.to_battle().fire("A1")
    battle = play.match
    with coach_held(play):
        play.window.navigator.go(route)
        play.saves_done()
    play.window.context.coach.wait_for(lambda: None)  # The answer is now on its way.
    play.go_home()
    for _ in range(3):  # A reply leads to the next question.
        play.work_done()
    assert play.at_home and not play.match.game.one_sided
    play.push("resume")
    assert (play.match.id, play.fired) == (battle.id, ["A1"])


def test_pages_that_are_ready_only_after_their_popup_was_left_open_no_dialog(play):
    play.to_puzzles().push("toPaper")
    play.push("1")
    with coach_held(play):
        play.push("toFile")
    play.window.context.coach.wait_for(lambda: None)
    play.window.navigator.go_home()
    play.work_done()
    assert not play.window.findChild(QFileDialog)


def test_a_battles_hint_says_that_it_is_being_worked_out(play):
    play.to_battle().window.choices.knows_cost_of_hints = True
    with coach_held(play):
        play.window.commands.hint.trigger()
        assert play.detail == THINKING
    wait_until(lambda: play.game.hints.current)
    assert play.detail != THINKING


def test_a_puzzles_hint_says_that_it_is_being_worked_out(play):
    choices = play.window.choices
    choices.knows_puzzles = choices.knows_cost_of_puzzle_help = True
    play.window.navigator.go(PuzzleRoute(PuzzleChoice(6, "easy")))
    play.puzzle_ready()
    with coach_held(play):
        play.push("hint")
        assert text_of(play.side.panel, "message") == THINKING
    wait_until(lambda: play.side.game.step)
    assert text_of(play.side.panel, "message") != THINKING
