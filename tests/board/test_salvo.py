"""Marking and firing salvos through the window."""

import pytest
from PySide6.QtTest import QTest

from seabattle_qt.gui.sound import Sound
from seabattle_qt.match import Friend
from tests.real_input import CTRL, LEFT, PLAIN, Key, wait_until

FIVE = ["J10", "A1", "C3", "B7", "E5"]


@pytest.fixture
def play(placing):
    return placing("salvo").deploy()


def latest(sea):
    return {str(square) for square in sea.model.grid.squares if sea.model.cell(square).latest}


def test_marks_are_numbered_counted_and_taken_back_and_only_fire_fires(play):
    fire = play.game.fire
    assert (play.detail, fire.text()) == ("Mark 5 squares, then press FIRE", "FIRE 0/5")
    play.mark("D4", *FIVE[:3], "D4")
    assert (play.marks, play.detail, fire.isEnabled()) == (FIVE[:3], "2 shots left to mark", False)
    play.push(fire)
    play.key(Key.Key_Return, modifier=CTRL)
    play.mark(*FIVE[3:], "D4")
    assert play.detail == "Every shot is marked. Take one back, or press FIRE"
    assert (play.marks, play.fired, fire.text()) == (FIVE, [], "FIRE 5/5")
    play.push(fire)
    assert (play.fired, play.marks, play.title) == (FIVE, [], "Your turn, shot 6 — Sea Battle")
    game = play.match.game
    assert latest(play.game.enemy) == set(FIVE)
    assert latest(play.game.own) == set(map(str, game.announced[1].squares))
    assert play.detail == f"Pip: {game.charts[1].hits} of 5 hit. Mark 5 squares, then press FIRE"
    assert (play.game.log.model().rowCount(), play.game.enemy.item.caption.fire.number) == (10, 2)
    assert play.ear.heard.count(Sound.FIRE) == 10
    play.mark("A1")
    assert (play.marks, play.detail) == ([], "A1 has been fired at already")


def test_keys_mark_and_take_back_and_a_screen_reader_hears_it_all(spoken, play):
    play.window.preferences.opponent_lines = False
    assert spoken[-1].endswith("Enter marks or takes back, Ctrl+Enter fires. 5 shots left to mark")
    for name in "D4", "H8", "D4", *FIVE[:1]:
        play.type(name)
        play.key(Key.Key_Return)
    assert spoken[-2:] == ["D4 is taken back. 4 shots left to mark", "J10 is shot 2. 3 shots left to mark"]
    assert play.game.enemy.table.currentIndex().data() == "J10, marked for shot 2"
    play.type("b")
    play.key(Key.Key_Backspace)
    play.raw_key(Key.Key_Backspace, repeat=True)
    assert play.marks == ["H8", "J10"]
    play.key(*[Key.Key_Backspace] * 3)
    play.mark(*FIVE)
    assert spoken[-1] == "E5 is shot 5. Ctrl+Enter fires"
    play.key(Key.Key_Enter, modifier=CTRL)
    assert play.fired == FIVE
    assert [part.split(",")[0] for part in spoken[-2].removeprefix("You: ").split("; ")] == FIVE
    assert spoken[-1].startswith("Pip: ") and spoken[-1].endswith("Your turn. 5 shots left to mark")


def test_no_double_press_fires_a_stray_salvo(placing):
    play = placing("salvo", Friend.HERE)
    play.type("rf")
    play.push(play.card.buttons["ready"])
    play.deploy().mark(*FIVE[:3])
    QTest.mouseDClick(play.window.windowHandle(), LEFT, PLAIN, play.target("B7"))
    play.type("e5")
    play.key(*[Key.Key_Return] * 2, Key.Key_Space)
    assert (play.marks, play.fired) == (FIVE, [])
    QTest.mouseDClick(play.window.windowHandle(), LEFT, PLAIN, play.middle(play.game.fire))
    play.settle()
    play.key(Key.Key_Return)
    play.key(Key.Key_Return, modifier=CTRL)
    play.settle()
    assert (len(play.match.game.announced), play.marks, play.title) == (1, [], "Coral's turn — Sea Battle")
    play.mark(*FIVE)
    play.key(Key.Key_Return, Key.Key_Return, modifier=CTRL)
    play.settle()
    assert (len(play.match.game.announced), play.marks) == (2, [])
    assert play.game.enemy.table.hasFocus()


def test_marks_outlast_a_pause_and_a_resize_but_not_the_game(play):
    play.mark(*FIVE)
    play.key(Key.Key_Escape)
    play.resize(360, 640)
    play.key(Key.Key_Return, Key.Key_Return)
    assert (play.marks, play.fired, play.game.fire.isEnabled()) == (FIVE, [], True)
    play.resign()
    assert (play.marks, play.game.fire.isVisible()) == ([], False)
    play.push("Play again")
    assert play.deploy().marks == []


@pytest.mark.parametrize("landed", [2, 7], ids=["mine", "the computer's"])
def test_a_salvo_that_is_paused_as_it_lands_shows_the_rest_and_goes_on_after_a_restart(
    placing, launch, landed
):
    play = placing("salvo").deploy()

    def pause_in_time():
        if len(play.match.game.moves) == landed:
            play.key(Key.Key_Escape)

    play.controller.landed.connect(pause_in_time)
    play.fire_salvo(*FIVE)
    salvo = list(map(str, play.match.game.announced[-1].squares))
    assert (len(play.match.game.moves), play.marks) == (landed, salvo[2:])
    play.quit()
    play = launch()
    play.push("CONTINUE")
    assert play.marks == salvo[2:]
    assert play.fired == FIVE
    assert [str(move.shot.square) for move in play.match.game.moves[landed - 2 :]][:5] == salvo


def test_a_lone_mark_moves_and_a_cleared_square_is_skipped(spoken, placing):
    play = placing("size=6 ships=1 touch=no turn=salvo").deploy()
    play.mark("A1", "B2")
    assert (play.marks, play.fired) == (["B2"], [])
    play.quit()
    play = placing("size=8 ships=2,1 touch=no turn=salvo").deploy()
    boat = play.match.fleets[1].ships[1].start
    beside = play.match.game.rules.grid.at(boat.row, abs(boat.column - 1))
    play.fire_salvo(boat, beside)
    assert (play.fired, latest(play.game.enemy)) == ([str(boat)], {str(boat)})
    assert f"You: {boat}, sank the Boat; {beside}, skipped. Pip's turn" in spoken


def test_the_hint_never_points_at_a_mark_and_lasts_until_the_next(play):
    hints, play.window.choices.knows_cost_of_hints = play.game.hints, True
    for count in range(1, 6):
        play.window.commands.hint.trigger()
        wait_until(lambda: hints.current)
        play.key(Key.Key_Return)
        assert (len(play.marks), hints.current) == (count, None)
    assert not play.window.commands.hint.isEnabled()


def test_other_rules_have_no_fire_button_and_no_such_command(placing):
    play = placing("five-ships").deploy()
    assert not (play.game.fire.isVisible() or play.window.commands.fire.isVisible())
