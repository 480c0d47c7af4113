"""The opponent's face and lines, the shell, the last ship, the nudge and the folded log."""

import pytest
from PySide6.QtCore import QLineF

from seabattle_qt.core import Rules
from seabattle_qt.gui.battle.lines import Lines, Occasion
from seabattle_qt.gui.board.items.sea import Depth
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.faces import Mood, portrait
from seabattle_qt.match import Level
from seabattle_qt.play.pace import Pace
from tests.real_input import CTRL, Key, wait_until

ONE_SHIP = Rules.parse("size=6 ships=2 touch=no turn=again")


@pytest.fixture
def said(monkeypatch):
    """The opponent's lines, as a screen reader is given them."""
    lines = []
    monkeypatch.setattr("seabattle_qt.gui.battle.opponent.announce", lambda _, text: lines.append(text))
    return lines


def lines_for(occasion):
    return {f"Pip: {line}" for line in Lines().of(Level.EASY)[occasion]}


def mood(play):
    face = play.game.enemy.item.caption.face
    return next(each for each in Mood if portrait(play.match.settings.level, each) == face)


def advance(play, milliseconds):
    """Move every running animation on, so that the test does not depend on the machine's speed."""
    for animation in list(play.game.canvas.motion.running.values()):
        animation.setCurrentTime(animation.currentTime() + milliseconds)


def test_the_face_follows_the_battle(play, said):
    play.to_battle(level=Level.EASY)
    assert (mood(play), said[-1] in lines_for(Occasion.GREETING)) == (Mood.WAITING, True)
    while_aiming, after_hits = [], []
    play.controller.aiming.connect(lambda side, _: side and while_aiming.append(mood(play)))
    play.controller.landed.connect(lambda side, shot: side and shot.struck and after_hits.append(mood(play)))
    while not after_hits:
        play.fire(play.water_left()[0])
    assert (while_aiming[0], after_hits[0]) == (Mood.AIMING, Mood.PLEASED)
    play.fire(play.ships_left()[0])
    assert mood(play) is Mood.HURT
    wait_until(lambda: mood(play) is Mood.WAITING)
    play.win()
    assert (mood(play), said[-1] in lines_for(Occasion.DEFEATED)) == (Mood.HURT, True)
    play.push("Play again")
    play.deploy().fire("A1")
    play.resign()
    assert (mood(play), said[-1] in lines_for(Occasion.WON)) == (Mood.PLEASED, True)


def test_lines_vary_and_can_be_turned_off(play, said):
    for _ in range(2):
        play.to_battle(level=Level.EASY).push("home")
    assert set(said) == lines_for(Occasion.GREETING)
    said.clear()
    play.window.preferences.opponent_lines = False
    assert not play.to_battle(ONE_SHIP).game.opponent.bubble.isVisible()
    play.win()
    assert (said, mood(play)) == ([], Mood.HURT)


def test_the_lines_are_the_same_whichever_ship_was_hit(launch, tmp_path, said):
    heard = []
    for order in 1, -1:
        play = launch(tmp_path / str(order)).to_battle(level=Level.EASY)
        for ship in play.match.fleets[1].ships[:6][::order]:
            for square in *play.water_left()[:3], ship.start:
                play.fire(square)
        heard.append(said.copy())
        said.clear()
        play.quit()
    assert heard[0] == heard[1]
    assert lines_for(Occasion.WAS_HIT) & set(heard[0])


def test_a_shell_flies_and_the_mark_and_the_sound_wait_for_it(launch):
    play = launch(pace=Pace.RELAXED).to_battle()
    sea, square = play.game.enemy.item, play.ships_left()[0]
    flight = Pace.RELAXED.scaled(250)
    play.game.canvas.motion.settle()
    before = set(sea.childItems())
    play.click(play.enemy(square))
    starts = {item: item.pos() for item in set(sea.childItems()) - before}
    advance(play, flight // 4)
    (shell,) = (item for item, start in starts.items() if item.pos() != start)
    assert shell.isVisible()
    play.settle()
    mark = sea.sprite(square, "hit")
    assert (mark.opacity(), play.ear.heard[-1]) == (0, Sound.FIRE)
    wait_until(lambda: mark.opacity() > 0)
    assert (shell.scene(), play.ear.heard[-1]) == (None, Sound.HIT)


@pytest.mark.parametrize("reduced", [False, True])
def test_the_last_ship_goes_down_before_the_results_unless_motion_is_reduced(launch, reduced):
    play = launch(pace=Pace.NORMAL)
    play.window.preferences.reduce_motion = reduced
    sea = play.to_battle(ONE_SHIP).game.enemy.item
    for square in play.ships_left():
        play.fire(square)
    advance(play, 1000)
    heeling = [each for each in sea.childItems() if each.zValue() == Depth.AIM and each.rotation() % 90]
    assert ([hull.isVisible() for hull in heeling], play.card) == ([True] * (not reduced), None)
    play.results()
    assert all(hull.scene() is None for hull in heeling)
    assert Sound.WIN in play.ear.heard


@pytest.mark.parametrize("reduced", [False, True])
def test_a_tap_on_the_wrong_sea_points_to_the_right_one(launch, reduced):
    play = launch(pace=Pace.NORMAL)
    play.window.preferences.reduce_motion = reduced
    arrow, sea = play.to_battle().game.nudge.arrow, play.game.enemy.item
    play.tap(play.own("B5"))
    start = arrow.pos()
    assert (arrow.isVisible(), play.detail) == (True, "That is your own sea. Fire at the other one")
    advance(play, 600)
    assert (arrow.pos() == start) == reduced
    centre = sea.pos() + sea.water.center()
    assert QLineF(arrow.pos(), centre).length() < (centre.x() - play.own("B5").x()) / 2
    assert play.fired == []
    wait_until(lambda: not arrow.isVisible())


def test_the_log_is_folded_until_it_is_wanted_and_then_stays(launch):
    play = launch().to_battle()
    play.fire(square := play.ships_left()[0])
    assert (play.game.log.isVisible(), play.detail) == (False, f"You: {square}, hit")
    play.push(play.game.header.button(Glyph.LOG))
    assert play.game.log.isVisible()
    play.quit()
    play = launch()
    play.push("CONTINUE")
    assert play.game.log.isVisible()
    play.key(Key.Key_L, modifier=CTRL)
    assert not play.game.log.isVisible()
