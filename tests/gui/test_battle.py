import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QApplication, QMenu

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Mark, Square
from seabattle_qt.gui.board.aiming_tool import HINT_DELAY
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.match import Friend
from seabattle_qt.play.controller import AIMING_TIME
from seabattle_qt.play.pace import Pace
from tests.core.positions import SQUARES
from tests.real_input import LEFT, PLAIN, RIGHT, Key, pause, touchscreen, wait_until


@pytest.fixture
def battle(play):
    return play.to_battle()


def drawn(driver, square):
    parts = ("miss", "cleared", "hit", "flame", "sunk", "latest", "pencil")
    return {part for part in parts if driver.game.enemy.item.sprite(square, part)}


def test_every_mark_the_bars_the_log_and_the_sounds(battle):
    enemy, cruiser = battle.game.enemy, battle.match.fleets[1].ships[1]
    bow, *rest = cruiser.squares
    battle.ear.heard.clear()
    battle.fire(bow)
    assert drawn(battle, bow) == {"hit", "flame", "latest"}
    assert enemy.model.cell(bow).ship is None
    assert battle.title == "Your turn, shot 2 — Sea Battle"
    for square in rest:
        battle.fire(square)
    assert drawn(battle, bow) == {"sunk"}
    assert enemy.item.sprite(bow, "wreck")
    assert [entry.place for entry in enemy.fleet.entries if entry.place] == [cruiser]
    ring = [square for square in SQUARES if enemy.model.cell(square).mark is Mark.CLEARED]
    assert ring
    assert all(drawn(battle, square) == {"cleared"} for square in ring)
    water = battle.water_left()[0]
    battle.fire(water)
    assert drawn(battle, water) == {"miss", "latest"}
    log = battle.game.log.model()
    lines = [log.index(row).data() for row in range(log.rowCount())]
    assert lines[2:4] == [f"3. You: {rest[-1]}, sank the Cruiser", f"4. You: {water}, miss"]
    assert len(lines) == len(battle.match.game.moves) > 4
    assert battle.ear.heard[1:8:2] == [Sound.HIT, Sound.HIT, Sound.SUNK, Sound.MISS]


def test_press_slide_lift(battle):
    crosshair = battle.game.enemy.item.crosshair
    battle.press(battle.enemy("B2"))
    assert (str(crosshair.square), crosshair.isVisible()) == ("B2", True)
    battle.move(battle.enemy("G7"))
    assert (str(crosshair.square), battle.fired) == ("G7", [])
    battle.release(battle.enemy("G7"))
    assert (battle.fired, crosshair.isVisible()) == (["G7"], False)
    battle.drag(battle.enemy("A1"), battle.own("E5"))
    assert battle.fired == ["G7"]


def test_clicks_beside_the_enemys_sea_fire_nothing(battle):
    cell = battle.game.enemy.item.cell
    half = cell // 2
    for point in (
        battle.enemy("A5") - QPoint(half + 1, 0),
        battle.enemy("E1") - QPoint(0, half + 1),
        battle.enemy("J5") + QPoint(half, 0),
        battle.enemy("E10") + QPoint(0, half),
        battle.enemy("A5") - QPoint(cell + half, 0),
        battle.own("E5"),
    ):
        battle.click(point)
    assert battle.fired == []


def test_a_double_click_is_one_shot_even_when_it_strays_over_a_border(battle):
    ship = battle.match.fleets[1].ships[0]
    battle.fire(ship.squares[0])
    viewport = battle.game.view.viewport()
    QTest.mouseDClick(viewport, LEFT, PLAIN, viewport.mapFrom(battle.window, battle.enemy(ship.squares[1])))
    QTest.mouseRelease(viewport, LEFT, PLAIN, viewport.mapFrom(battle.window, battle.enemy(ship.squares[1])))
    assert len(battle.fired) == 1
    QTest.mouseDClick(battle.window.windowHandle(), LEFT, PLAIN, battle.enemy(ship.squares[1]))
    assert len(battle.fired) == 2


def test_the_mouse_event_made_from_a_touch_fires_nothing(battle):
    battle.tap(battle.enemy("B2"))
    battle.settle()
    viewport = battle.game.view.viewport()
    at = QPointF(viewport.mapFrom(battle.window, battle.enemy("H8")))
    for kind in QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease:
        QApplication.sendEvent(viewport, QMouseEvent(kind, at, at, LEFT, LEFT, PLAIN, touchscreen()))
    assert battle.fired == ["B2"]


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
def test_a_menu_that_opens_in_mid_press_ends_the_press_and_leaves_the_keys_working(battle, finger):
    # Before PySide 6.12, a menu from `QAction.menu` is lost with the action's wrapper.
    point, menu = battle.enemy("C3"), battle.window.menuBar().findChildren(QMenu)[-1]
    battle.touch(press=point) if finger else battle.press(point)
    menu.popup(battle.window.mapToGlobal(point) + QPoint(200, 0))
    pause(5)
    menu.close()
    battle.activate()
    battle.type("j9")
    battle.key(Key.Key_Return)
    battle.touch(release=point) if finger else battle.release(point)
    assert battle.fired == ["J9"]


def test_a_held_enter_is_one_shot(battle):
    battle.key(Key.Key_Return)
    for _ in range(3):
        battle.settle()
        battle.key(Key.Key_Down, Key.Key_Down)
        battle.raw_key(Key.Key_Return, repeat=True)
    assert battle.fired == ["A1"]


def test_a_second_finger_does_not_disturb_an_aim(battle):
    first = (0, battle.enemy("C3"))
    battle.touch(press=first[1])
    battle.touch(press=battle.enemy("H8"), finger=1, still=first)
    battle.touch(release=battle.enemy("H8"), finger=1, still=first)
    assert battle.fired == []
    battle.touch(release=first[1])
    assert battle.fired == ["C3"]


def test_a_square_fired_at_or_marked_clear_is_refused_at_no_cost(battle):
    boat = battle.match.fleets[1].ships[-1].start
    battle.fire(boat)
    before = battle.match
    cleared = next(square for square in SQUARES if square.bit & before.game.charts[0].cleared_mask)
    for square, why in (boat, "fired at already"), (cleared, "known to be clear"):
        battle.fire(square)
        assert battle.match == before
        assert battle.detail.startswith(str(square))
        assert why in battle.detail


def test_input_during_the_computers_turn_is_dropped(launch):
    battle = launch(pace=Pace.NORMAL).to_battle(FIVE_SHIPS)
    battle.click(battle.enemy("A1"))
    wait_until(lambda: battle.title == "Computer's turn — Sea Battle")
    battle.click(battle.enemy("B2"))
    battle.type("c3")
    battle.key(Key.Key_Return)
    battle.press(battle.enemy("D4"))
    battle.settle()
    battle.release(battle.enemy("D4"))
    assert battle.fired == ["A1"]


def test_the_computer_holds_its_fire_while_the_game_is_paused(launch):
    battle = launch(pace=Pace.NORMAL).to_battle(FIVE_SHIPS)
    sides = []
    battle.controller.fired.connect(lambda side, _: sides.append(side))
    battle.click(battle.enemy("A1"))
    # Once the computer has chosen its square, only a timer stands between it and the shot.
    pausing = battle.controller.aiming.connect(
        lambda: QTimer.singleShot(0, battle.window.commands.pause.trigger)
    )
    wait_until(lambda: battle.card)
    QObject.disconnect(pausing)
    pause(AIMING_TIME + 100)
    assert (battle.title, sides) == ("Paused — Sea Battle", [0])
    battle.key(Key.Key_Escape)
    battle.settle()
    assert sides == [0, 1]


@pytest.mark.parametrize(("typed", "shot"), [("b7", "B7"), ("j10", "J10"), ("k3f4", "F4"), ("b7m", "B7")])
def test_a_typed_name_fires_at_that_square(battle, typed, shot):
    battle.type(typed)
    battle.key(Key.Key_Return)
    assert battle.fired == [shot]


def test_a_name_that_is_not_wholly_understood_is_refused_however_often_it_is_confirmed(battle):
    for typed in "k5", "b11", "c0", "t5", "m4", "x4", "б8", "7", "b", "b-7", "b7?":
        battle.key(Key.Key_Down)
        for character in typed:
            battle.type(character) if character.isascii() else battle.raw_key(ord(character.upper()))
        battle.key(Key.Key_Return, Key.Key_Space)
        assert battle.fired == []
        assert battle.detail.startswith(f"There is no {typed.upper()}:")
    battle.key(Key.Key_Backspace, Key.Key_Return)
    assert battle.fired == ["B7"]


def test_t_asks_for_a_hint_unless_a_digit_follows(battle):
    battle.window.choices.knows_cost_of_hints = True
    asked = QSignalSpy(battle.window.commands.hint.triggered)
    battle.type("t5")
    pause(HINT_DELAY + 100)  # Timers fire in order, so a hint that was due has been asked for by now.
    assert (asked.count(), battle.match.assisted) == (0, False)
    battle.type("t")
    battle.key(Key.Key_Return)
    wait_until(lambda: battle.game.hints.current)
    assert (asked.count(), battle.match.assisted, battle.fired) == (1, True, [])


def two_at_one_screen(play):
    play.to_placing(FIVE_SHIPS, Friend.HERE).type("rf")
    play.key(Key.Key_Return)
    play.type("rf")
    return play


def moves(play):
    play.settle()
    return [str(move.shot.square) for move in play.match.game.moves]


@pytest.mark.parametrize("confirm", [Key.Key_Return, Key.Key_Space])
def test_after_the_turn_passes_the_next_player_aims_afresh(play, confirm):
    two_at_one_screen(play).type("b2")
    for _ in range(3):
        play.key(confirm)
        assert moves(play) == ["B2"]
    assert play.detail.startswith("Aim first")
    play.key(Key.Key_Right, confirm)
    assert moves(play) == ["B2", "B1"]


@pytest.fixture
def slow_double_taps(qapp):
    """Two taps are a double tap, however slow the machine."""
    usual = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(60_000)
    yield
    qapp.setDoubleClickInterval(usual)


def test_a_double_tap_does_not_fire_the_other_players_shot(launch, slow_double_taps):
    play = two_at_one_screen(launch(size=(400, 760)))
    play.tap(point := play.enemy("E5"))
    wait_until(lambda: (play.own("E5") - point).manhattanLength() < 5)  # The seas have changed places.
    play.tap(point + QPoint(6, 6))
    assert moves(play) == ["E5"]
    play.tap(play.own("A1"))
    assert moves(play) == ["E5", "A1"]


def test_pressing_a_popups_button_twice_fires_nothing(launch, slow_double_taps):
    battle = launch(size=(400, 760)).to_battle(FIVE_SHIPS)
    battle.fire("J10")
    battle.key(Key.Key_Down, Key.Key_Left, Key.Key_Escape, Key.Key_Return)
    battle.settle()
    battle.key(Key.Key_Return, Key.Key_Escape)
    pause(0)
    battle.tap(point := battle.middle(battle.button("Resume")))
    wait_until(lambda: battle.controller.human.aiming)
    assert battle.game.enemy.item.square_at(QPointF(battle.game.view.mapFrom(battle.window, point)))
    battle.tap(point)
    assert battle.fired == ["J10"]


def test_quick_taps_in_different_places_all_count(launch, slow_double_taps):
    play = launch(size=(400, 760))
    play.tap(play.middle(play.button("Five ships")))
    play.tap(play.middle(play.button("PLAY")))
    play.tap(play.middle(play.button("Random")))
    play.tap(play.middle(play.button("FIGHT")))
    play.settle()
    play.tap(play.middle(play.button("back")))
    pause(0)
    assert play.controller.paused
    play.tap(play.middle(play.button("Resume")))
    assert not play.controller.paused


def test_tab_reaches_the_buttons_where_the_system_would_skip_them(qapp, launch):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    battle, stops = launch().to_battle(), set()
    for _ in range(8):
        battle.key(Key.Key_Tab)
        stops.add(QApplication.focusWidget())
    tools = map(battle.game.header.button, (Glyph.HINT, Glyph.PENCIL, Glyph.LOG))
    assert {battle.button("back"), battle.button("home"), *tools} <= stops


def capitals(driver, letter):
    driver.key(Key(ord(letter)), modifier=Qt.KeyboardModifier.ShiftModifier)


def caps_lock(driver, letter):
    driver.raw_key(ord(letter), letter)


def russian(driver, letter):
    cyrillic = {"R": "К", "C": "С", "F": "А", "B": "И", "M": "Ь"}[letter]
    driver.raw_key(ord(cyrillic), cyrillic.lower())


@pytest.mark.parametrize("press", [capitals, caps_lock, russian])
def test_letter_keys_work_in_any_case_and_layout(play, press):
    play.to_placing()
    press(play, "R")
    assert all(play.placed)
    press(play, "C")
    assert not any(play.placed)
    press(play, "R")
    press(play, "F")
    wait_until(lambda: play.controller.human.aiming)
    press(play, "B")
    play.type("7")
    play.key(Key.Key_Return)
    assert play.fired == ["B7"]
    press(play, "M")
    assert not play.window.preferences.sound


def test_the_sound_switch(battle):
    battle.type("m")
    battle.ear.heard.clear()
    battle.fire("A1")
    assert battle.ear.heard == []
    battle.key(Key.Key_Escape)
    assert battle.button("sound").text() == "Turn the sound on"
    battle.push("sound")
    assert battle.button("sound").text() == "Turn the sound off"
    battle.push("Resume")
    battle.fire("J10")
    assert Sound.FIRE in battle.ear.heard


def test_pencil_marks_by_right_click_key_and_switch_rub_out_are_saved_and_change_no_rule(launch):
    battle = launch().to_battle()
    a1, b2, c3 = map(Square.parse, ("A1", "B2", "C3"))
    battle.click(battle.enemy(a1), RIGHT)
    battle.type("b2x")
    battle.push(battle.game.header.button(Glyph.PENCIL))
    for square in c3, "D4", "D4":
        battle.tap(battle.enemy(square))
    assert battle.fired == []
    battle.quit()
    again = launch()
    again.key(Key.Key_Return)
    assert [square for square in SQUARES if drawn(again, square)] == [a1, b2, c3]
    again.fire(b2)
    assert again.fired == ["B2"]
    assert "pencil" not in drawn(again, b2)


def test_a_preference_pencils_in_the_corners_of_a_classic_hit(battle):
    first, second, *_ = battle.match.fleets[1].ships[0].squares
    battle.fire(first)
    assert battle.match.participants[0].pencilled == 0
    battle.window.preferences.pencil_corners = True
    battle.fire(second)
    assert battle.match.participants[0].pencilled == CLASSIC.grid.corners_of(second.bit) != 0


def test_the_first_placing_and_the_first_battle_say_what_to_do(play):
    assert "Drag the ships" in play.to_placing().detail
    assert "to fire" in play.deploy().detail
    play.fire("A1")
    play.resign().push("Play again")
    assert play.detail == play.deploy().detail == "Normal · Classic"
