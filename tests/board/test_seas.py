"""Seas and fleets of every size, through the window."""

from itertools import combinations, product
from random import Random

import pytest
from PySide6.QtCore import QRect, QRectF, QSize

from seabattle_qt.core import Rules
from seabattle_qt.core.rules import SHIP_NAMES
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.gui.board import plan
from seabattle_qt.gui.board.items.bars import lay_out_bars
from seabattle_qt.gui.placing.dock import dock_areas
from seabattle_qt.gui.text import words
from tests.real_input import CTRL, RIGHT, Key

LARGEST = "size=15 ships=6,6,5,5,4,4,3,3,3,2,2,2,1,1,1 touch=no turn=salvo"
WIDE = "size=15 ships=6,2,1 touch=no turn=one"
PHONE = (360, 640)


def by_mouse(play, squares):
    play.mark(*squares)
    if play.match.game.rules.salvo:
        play.push(play.game.fire)


def by_touch(play, squares):
    for square in squares:
        play.tap(play.target(square))
    if play.match.game.rules.salvo:
        play.tap(play.middle(play.game.fire))


def by_keys(play, squares):
    for square in squares:
        play.type(str(square))
        play.key(Key.Key_Return)
    if play.match.game.rules.salvo:
        play.key(Key.Key_Return, modifier=CTRL)


@pytest.mark.parametrize("take_turn", [by_mouse, by_touch, by_keys])
@pytest.mark.parametrize("rules", ["salvo", "quick", LARGEST], ids=["salvo", "quick", "largest"])
def test_a_whole_game(placing, rules, take_turn):
    play = placing(rules, size=PHONE).deploy()
    while not play.over:
        squares, before = play.good_turn(), play.match.game.chosen_by(play.match.me)
        take_turn(play, squares)
        play.settle()
        assert list(play.match.game.chosen_by(play.match.me)) == [*before, *squares]
    assert play.results().text("title") == "You won"
    assert (play.tally().wins, play.find("fleet").model.grid) == (1, Rules.parse(rules).grid)


def test_ships_reach_the_far_corner_by_drag_click_and_keys_and_are_remembered(placing):
    play = placing(WIDE, size=PHONE)
    play.drag(play.berth(0), play.own("N15"))
    play.put("O12-O13")
    play.key(*[Key.Key_Up] * 20, *[Key.Key_Right] * 20, Key.Key_Return)
    assert play.placed == (placed := ["J15-O15", "O12-O13", "O1"])
    play.type("f")
    play.quit()
    play = placing(WIDE.replace("15", "14"))
    assert not play.window.commands.last.isEnabled()
    play.quit()
    play = placing(WIDE)
    play.type("l")
    assert play.placed == placed


def test_one_window_goes_from_a_large_sea_to_a_small_one_and_back(placing):
    play = placing(WIDE).deploy()
    for name in "quick", WIDE, "classic":
        last = play.match.game.rules.grid.squares[-1]
        play.click(play.enemy(last), RIGHT)
        play.type(str(last))
        play.move(play.enemy(last))
        play.key(Key.Key_N, modifier=CTRL)
        play.to_battle(rules := Rules.parse(name)).key(*[Key.Key_Down, Key.Key_Right] * 15)
        for sea in play.game.seas:
            assert (sea.model.rowCount(), sea.table.size()) == (rules.size, sea.item.place.water.size())
        assert play.game.enemy.table.currentIndex().data() == f"{rules.grid.squares[-1]}, not fired at"


def test_column_m_wins_over_the_sound_which_gets_s(placing):
    play = placing(WIDE).deploy()
    preferences, sound = play.window.preferences, play.window.commands.sound
    for name in "m13", "o16", "p1", "s5":
        play.type(name)
        play.key(Key.Key_Return)
        play.settle()
        assert preferences.sound == (name != "s5")
    assert (play.fired, play.detail) == (["M13"], "There is no S5: the sea runs from A1 to O15")
    assert sound.shortcut().toString() == "S"
    preferences.notebook_letters = True
    assert (sound.shortcut().toString(), words.column_names(15)[10:]) == ("M", "ЛМНОП")


ROOMS = [QRect(0, 60, *size) for size in ((360, 556), (740, 280), (800, 520), (1280, 720), (2560, 1300))]


@pytest.mark.parametrize("size", range(6, 16))
def test_the_parts_of_a_plan_keep_clear_of_one_another(size):
    for room, fire in product(ROOMS, (QSize(0, 0), QSize(108, 54))):
        tall = room.height() > room.width()
        battle = (plan.tall_battle if tall else plan.wide_battle)(room, size, 17, 170, fire)
        placing = (plan.tall_placing if tall else plan.wide_placing)(room, size, 160)
        assert battle.fire.width() >= fire.width() and battle.fire.height() >= fire.height()
        assert battle.enemy.cell >= (20 if room.height() > 500 else 10)
        for parts in (
            [battle.own.whole, battle.enemy.whole, battle.log, battle.fire],
            [placing.own.water, placing.dock, placing.panel],
        ):
            parts = [part for part in parts if not part.isEmpty()]
            assert all(map(room.contains, parts)), (room, parts)
            assert not any(one.intersects(other) for one, other in combinations(parts, 2)), (room, parts)


def test_any_fleet_fits_the_dock_and_the_caption(qapp):
    random = Random(1)
    fleets = [sorted(random.choices(range(1, 7), k=count), reverse=True) for count in [*range(1, 16)] * 4]
    dock = QRect(8, 300, 344, 90)
    for lengths in *fleets, [6] * 15, [1] * 15:
        berths = dock_areas(dock, lengths, 18, 13)
        assert berths[0].height() >= 9, lengths
        layouts = [(QRectF(dock), berths)]
        for unit in 13, 30, 60:
            area = QRectF(0, 0, 9.6 * unit, unit)
            bars = lay_out_bars([ShipClass(SHIP_NAMES[each], each) for each in lengths], area, unit).bars
            assert [row for bar in bars for row in bar.rows] == list(range(len(lengths)))
            layouts.append((area, [bar.hull for bar in bars]))
        for area, parts in layouts:
            assert all(map(area.adjusted(-1, -1, 1, 1).contains, parts)), lengths
            assert not any(one.intersects(other) for one, other in combinations(parts, 2)), lengths
