"""The controller with a real store and the real computer, and no window."""

from contextlib import closing

import pytest

from seabattle_qt.core import CLASSIC, RuleError, Square
from seabattle_qt.core.game import Side
from seabattle_qt.match import Friend, Level, Match, Result, Settings, new_match_id
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.pace import Pace
from tests.match.test_match import FLEET
from tests.real_input import wait_until
from tests.storage.games import read_saved_games, rows

WATER = Square.parse("J10")


def pencil_marks(controller):
    return tuple(each.pencilled for each in controller.match.participants)


@pytest.fixture
def controller(qtbot, tmp_path):
    with (
        closing(AsyncStore(tmp_path)) as store,
        closing(GameController(store, seed=1)) as controller,
    ):
        store.start()
        controller.pace = Pace.INSTANT
        yield controller


def fight(controller, opponent=Friend.HERE):
    controller.start(Match.new(new_match_id(), Settings(CLASSIC, opponent), 1))
    for _ in range(1 + controller.match.screen_shared):
        controller.human.lock(FLEET)
    wait_until(lambda: controller.human.aiming)


def fire(controller, square):
    moves = len(controller.match.game.moves)
    controller.human.fire(square)
    wait_until(lambda: len(controller.match.game.moves) > moves and controller.human.aiming)


def test_a_shot_is_decided_then_saved_and_only_then_shown(controller, tmp_path):
    fight(controller)
    on_disk = []
    controller.landed.connect(lambda: on_disk.extend(read_saved_games(tmp_path)))
    controller.human.fire(WATER)
    assert (len(controller.decided.game.moves), controller.match.game.moves) == (1, ())
    wait_until(lambda: on_disk)
    assert on_disk == [controller.match] == [controller.decided]


def test_a_refused_shot_and_one_while_paused_change_nothing(controller):
    fight(controller)
    fire(controller, Square(0, 0))
    before = controller.decided
    with pytest.raises(RuleError):
        controller.human.fire(Square(0, 0))
    controller.pause()
    controller.human.fire(WATER)
    assert controller.decided == before
    controller.resume()
    assert controller.human.aiming


def test_the_computer_answers_and_takes_its_turn(controller):
    fight(controller, Level.ADMIRAL)
    water = next(
        each
        for each in controller.match.game.charts[0].open_squares
        if not each.bit & controller.match.fleets[1].mask
    )
    fire(controller, water)
    assert [move.side for move in controller.match.game.moves[:2]] == list(Side)


def test_notes_made_while_a_shot_is_being_saved_are_kept(controller, tmp_path):
    fight(controller)
    controller.human.fire(WATER)
    controller.set_pencilled(Side.FIRST, 0b101)
    controller.note_hint()
    wait_until(lambda: controller.match.game.moves and read_saved_games(tmp_path) == [controller.match])
    assert (pencil_marks(controller), controller.match.assisted) == ((0b101, 0), True)


def test_a_resignation_ends_the_match_once_and_nothing_changes_it_afterwards(controller, tmp_path):
    fight(controller)
    fire(controller, WATER)
    endings = []
    controller.ended.connect(lambda: endings.append(controller.match))
    for side in Side:
        controller.resign(side)
    controller.set_pencilled(Side.FIRST, 1)
    controller.give_up()
    wait_until(lambda: endings)
    assert (endings, controller.match.outcome.result) == ([controller.decided], Result.LOSS)
    assert (rows(tmp_path, "SELECT outcome FROM credits"), pencil_marks(controller)) == ([("L",)], (0, 0))
