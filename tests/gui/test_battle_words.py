"""What the battle tells besides the marks: sinkings, the log, the captions, the headings and the hint."""

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.board.sinkings import READING_TIME
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.match import Friend
from seabattle_qt.play.pace import Pace
from tests.controls import find
from tests.core.positions import SQUARES
from tests.gui.test_friend_here import fire, place_both, water
from tests.real_input import RIGHT, Key, pause, wait_until


@pytest.fixture
def battle(play):
    return play.to_battle()


def notice(play, sea):
    return play.game.notices[sea]


def sink(play, slot):
    for square in play.match.fleets[1].ships[slot].squares:
        play.fire(square)


def fill(play, callout):
    spot = callout.sceneBoundingRect()
    return play.game.grab().toImage().pixelColor(round(spot.center().x()), round(spot.top()) + 3)


def pencilled(play):
    return " ".join(map(str, squares_in(play.match.participants[0].pencilled)))


@pytest.mark.parametrize(("pace", "reduced"), [(Pace.INSTANT, False), (Pace.NORMAL, True)])
def test_a_sinking_is_named_for_as_long_at_any_pace_and_not_timed_in_a_pause(launch, pace, reduced):
    play = launch(pace=pace)
    play.window.preferences.reduce_motion = reduced
    sink(play.to_battle(), 1)
    shown = notice(play, play.game.enemy)
    assert (shown.callout.text, shown.callout.opacity()) == ("Sunk: Cruiser", 1)
    assert (shown.timer.isActive(), shown.timer.interval()) == (True, READING_TIME)
    play.key(Key.Key_Escape)
    assert not shown.timer.isActive()
    play.key(Key.Key_Escape)
    assert (shown.callout.isVisible(), shown.timer.isActive()) == (True, True)
    shown.timer.start(1)
    wait_until(lambda: not shown.callout.isVisible())


def test_ships_that_sink_in_a_row_are_all_named_and_a_new_game_starts_clean(battle):
    shown = notice(battle, battle.game.enemy)
    shown.timer.setInterval(600_000)
    for slot in 1, 8, 9:
        sink(battle, slot)
    assert shown.callout.text == "Sunk: Cruiser, Boat\N{NO-BREAK SPACE}×2"
    battle.win().push("Play again")
    battle.deploy()
    assert not shown.callout.isVisible()


def test_the_notice_moves_out_of_the_way_and_the_shot_under_it_is_fired(battle):
    sea, shown = battle.game.enemy.item, notice(battle, battle.game.enemy)
    shown.timer.setInterval(600_000)
    sink(battle, 9)

    def covers(square):
        return shown.callout.sceneBoundingRect().contains(sea.pos() + sea.centre(square))

    square = next(filter(covers, battle.water_left()))
    battle.tap(battle.enemy(square))
    assert (battle.fired[-1], covers(square), shown.callout.isVisible()) == (str(square), False, True)


@pytest.mark.parametrize(
    ("size", "language", "points"),
    [((900, 500), "en", 9), ((440, 900), "ru", 9), ((360, 640), "ru", 20), ((1280, 800), "ru", 20)],
)
def test_a_win_and_a_loss_differ_and_no_words_are_cut_or_covered(launch, request, size, language, points):
    usual, font = QApplication.font(), QApplication.font()
    request.addfinalizer(lambda: QApplication.setFont(usual))
    font.setPointSize(points)
    QApplication.setFont(font)
    play = launch(size=size)
    play.window.preferences.language, play.window.choices.rules = language, FIVE_SHIPS
    play.key(Key.Key_Return)
    game = play.deploy().game
    for each in game.notices.values():
        each.timer.setInterval(600_000)
    sink(play, 0)
    while not play.match.game.charts[1].wrecks:
        play.fire(play.water_left()[0])
    won, lost = (notice(play, sea).callout for sea in (game.enemy, game.own))
    assert words.ship_name("Carrier") in won.text
    assert words.ship_name(play.match.game.charts[1].wrecks[0].name) in lost.text
    assert fill(play, won) != fill(play, lost)
    play.hint()
    for callout in won, lost, game.hint_reason:
        area = callout.sceneBoundingRect()
        assert QRectF(game.rect()).contains(area)
        assert not any(
            area.intersects(each.geometry()) for each in (game.log, game.header) if each.isVisible()
        )
    caption = game.enemy.item.caption
    assert [name for name, _ in caption.bars.names] == [
        words.ship_name(kind.name) for kind in FIVE_SHIPS.ships
    ]
    edges = [edge for _, place in caption.bars.names for edge in (place.left(), place.right())]
    assert [0, *edges, caption.rect().width()] == sorted([0, *edges, caption.rect().width()])


def test_the_log_scrolls_to_its_start_and_follows_only_from_its_end(launch):
    play = launch(size=(1280, 800)).to_battle()
    play.window.commands.log.trigger()
    log = play.game.log
    bar = log.verticalScrollBar()
    for _ in range(8):
        play.fire(play.water_left()[0])
    wait_until(lambda: bar.value() == bar.maximum() > 0)
    assert play.game.enemy.item.caption.fire.number == 9
    log.setFocus()
    play.key(Key.Key_Home)
    play.fire(play.water_left()[0])
    pause(5)
    assert log.indexAt(QPoint(5, 5)).data().startswith("1. You: ")
    log.setFocus()
    play.key(Key.Key_End)
    end = bar.value()
    play.fire(play.water_left()[0])
    wait_until(lambda: bar.value() == bar.maximum() > end)


def test_the_aim_lights_its_headings_and_hides_no_water(battle):
    sea = battle.game.enemy.item
    for aim, name in (lambda: battle.type("c5"), "C5"), (lambda: battle.move(battle.enemy("J1")), "J1"):
        aim()
        assert (sea.headings.square, sea.headings.isVisible()) == (Square.parse(name), True)
        assert not any(
            sea.water.intersects(tag.mapRectToParent(tag.boundingRect())) for tag in sea.headings.childItems()
        )
    battle.move(battle.middle(battle.game.header))
    assert sea.headings.square == Square.parse("C5")
    battle.key(Key.Key_Return)
    assert not sea.headings.isVisible()


def test_own_ships_keep_their_strength_while_the_other_sea_is_fired_at(battle):
    def ship():
        return (
            battle.window.grab().toImage().pixelColor(battle.own(battle.match.fleets[0].ships[0].squares[1]))
        )

    dimmed = ship()
    battle.game.own.item.set_dimmed(False)
    assert ship() == dimmed


def right_drag(play, start, end):
    play.press(play.enemy(start), RIGHT)
    play.move(play.enemy(end))
    play.release(play.enemy(end), RIGHT)


def finger_drag(play, start, end):
    play.window.commands.pencil.setChecked(True)
    play.touch(press=play.enemy(start))
    play.touch(move=play.enemy(end))
    play.touch(release=play.enemy(end))


def shifted_arrows(play, start, end):
    play.type(start)
    steps = Square.parse(end).column - Square.parse(start).column
    play.key(*[Key.Key_Right] * steps, modifier=Qt.KeyboardModifier.ShiftModifier)


@pytest.mark.parametrize("run", [right_drag, finger_drag, shifted_arrows])
def test_a_run_is_pencilled_or_rubbed_out_and_passes_over_known_squares(battle, run):
    battle.fire("D2")
    run(battle, "B2", "F2")
    assert pencilled(battle) == "B2 C2 E2 F2"
    run(battle, "C2", "G2")
    assert (pencilled(battle), battle.fired) == ("B2", ["D2"])


def test_the_hint_s_reason_stands_by_its_square_and_pencil_marks_stay(battle):
    battle.fire(battle.ships_left()[1])
    marked = battle.water_left()[0]
    battle.click(battle.enemy(marked), RIGHT)
    sea, reason = battle.game.enemy.item, battle.game.hint_reason
    best = sea.pos() + sea.centre(battle.hint().odds.best)
    area = reason.sceneBoundingRect()
    assert reason.isVisible()
    assert not area.contains(best)
    assert area.adjusted(0, -sea.cell, 0, sea.cell).contains(best)
    assert sea.sprite(marked, "pencil")
    battle.push(battle.game.header.button(Glyph.HINT))
    assert sea.sprite(marked, "small-pencil")
    battle.window.preferences.offer_hints = False
    assert not (reason.isVisible() or battle.game.hints.current)


def test_the_notice_covers_neither_a_later_shot_nor_the_hint(battle):
    sink(battle, 0)
    shown, sea = notice(battle, battle.game.enemy), battle.game.enemy.item

    def covered(square):
        return shown.callout.sceneBoundingRect().contains(sea.pos() + sea.centre(square))

    square = next(filter(covered, battle.water_left()))
    battle.controller.human.fire(square)
    wait_until(lambda: not covered(square) and battle.controller.human.aiming)
    assert shown.callout.isVisible()
    battle.hint()
    assert not shown.callout.isVisible()


def test_a_preference_hides_the_hint(battle):
    battle.window.choices.knows_cost_of_hints = True
    for offered in False, True:
        battle.window.preferences.offer_hints = offered
        assert battle.game.header.button(Glyph.HINT).isVisible() == offered
        battle.window.commands.hint.trigger()
        battle.work_done()
        assert battle.match.assisted == offered


def test_at_a_shared_screen_the_sea_under_fire_is_framed_in_the_shooter_s_colour(play):
    game = place_both(play.to_placing(FIVE_SHIPS, Friend.HERE)).game
    for target, waiting, name in (game.enemy, game.own, "azure"), (game.own, game.enemy, "coral"):
        colour = game.canvas.theme.colour(name)
        assert (target.item.frame.isVisible(), waiting.item.frame.isVisible()) == (True, False)
        assert (target.item.frame.pen().color(), find(game, "status").ink) == (colour, name)
        assert (target.item.caption.fire, waiting.item.caption.fire) == ((1, name, "Shot {number}"), None)
        assert waiting.item.caption.colour == name
        fire(play, water(play))


@pytest.mark.parametrize(("rules", "shaded"), [(CLASSIC, "E1 A2 B2 C2 D2 E2"), (FIVE_SHIPS, "")])
def test_placing_shades_the_water_kept_clear_and_names_the_dock(play, rules, shaded):
    play.to_placing(rules).put("A1-D1")
    fleet, model = play.placing.fleet, play.placing.own.model
    assert " ".join(map(str, squares_in(fleet.kept_clear))) == shaded
    assert [str(each) for each in SQUARES if "too close" in model.index_of(each).data()] == shaded.split()
    assert {name.text() for name in fleet.names} == {kind.name for kind in rules.ships}
    assert all(QRectF(fleet.dock).contains(name.sceneBoundingRect()) for name in fleet.names)
    play.hold(play.own("B1"), play.own("E6"))
    assert fleet.kept_clear == 0


@pytest.mark.parametrize(("command", "stays"), [("pause", True), ("new_game", False), ("", False)])
def test_a_sinkings_notice_waits_under_a_pause_but_not_under_the_results_or_home(play, command, stays):
    sink(play.to_battle(), 1)
    notice = play.game.notices[play.game.enemy]
    notice.timer.setInterval(10**6)
    getattr(play.window.commands, command).trigger() if command else play.resign()
    assert (notice.callout.isVisible() and play.game.isVisible()) == stays
