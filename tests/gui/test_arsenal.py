"""Arsenal and land in the window."""

import pytest
from PySide6.QtCore import QPoint

from seabattle_qt.core import Rules
from seabattle_qt.core.rules import ARSENAL
from seabattle_qt.core.weapons import Weapon
from seabattle_qt.match import Friend, Level
from seabattle_qt.play.pace import Pace
from tests.controls import find_button, text_of
from tests.gui.test_look import check_screen
from tests.real_input import Key, wait_until


def with_kegs(play, kegs=3, rules=ARSENAL, level=Level.EASY):
    play.to_battle(rules, level)
    for square in play.water_left()[-kegs:]:
        play.fire(square)
    return play


def button(play, weapon, sea=None):
    return find_button(play.game.arsenal.racks[sea or play.game.target], weapon.name.lower())


def previewed(play):
    footprint = play.game.target.item.footprint
    return str(footprint.strike) if footprint.isVisible() else ""


def fired(play):
    return list(map(str, play.match.game.strikes(play.match.me)))


def test_a_key_takes_and_turns_a_weapon_and_esc_puts_it_back(play):
    with_kegs(play).type("e54")
    assert previewed(play) == "Torpedo: A5 right"
    play.type("4")
    assert previewed(play) == "Torpedo: E1 down"
    play.type("c3")
    assert (previewed(play), play.game.arsenal.weapon) == ("Torpedo: C1 down", Weapon.TORPEDO)
    play.key(Key.Key_Escape)
    assert (previewed(play), play.card) == ("", None)
    play.type("3")
    play.key(Key.Key_Return)
    play.settle()
    assert fired(play) == ["Depth charges: B3-D3"]
    assert "shot 5" in play.title


def test_a_mistyped_name_fires_no_weapon_and_no_shot(play):
    shots = with_kegs(play).fired
    for typed in "t5", "t1", "7", "0", "k5", "b19":
        play.key(Key.Key_Down)
        play.type(typed)
        play.key(Key.Key_Return)
        assert (play.fired, fired(play), play.game.arsenal.weapon) == (shots, [], None)
        assert play.detail.startswith(f"There is no {typed.upper()}:")


@pytest.mark.parametrize("size", [(360, 640), (800, 600), (1280, 800)])
def test_a_button_previews_under_the_pointer_and_a_finger_fires(launch, size):
    play = with_kegs(launch(size=size))
    check_screen(play)
    racks = [rack.geometry() for rack in play.game.arsenal.racks.values()]
    assert all(play.game.rect().contains(rack) for rack in racks)
    assert not any(rack.intersects(sea.item.place.whole) for rack in racks for sea in play.game.seas)
    play.push(button(play, Weapon.BROADSIDE))
    play.move(play.enemy("D4"))
    assert previewed(play) == "Broadside: D4"
    play.tap(play.enemy("B2"))
    play.settle()
    assert (fired(play), play.match.game.rack(play.match.me).kegs) == (["Broadside: B2"], 0)
    assert "used" in button(play, Weapon.BROADSIDE).accessibleName()


def test_what_cannot_be_paid_for_or_fired_says_why_and_costs_nothing(play):
    with_kegs(play, 1, Rules.parse("arsenal land=A1,A2,B1,B2")).type("2")
    assert "Too few kegs: 1 of the 3" in play.detail
    play.type("5")
    play.click(play.enemy("A1"))
    assert "no open square" in play.detail
    play.key(Key.Key_Escape)
    play.click(play.enemy("A1"))
    assert "A1 is land" in play.detail
    assert (fired(play), play.match.game.rack(play.match.me).kegs) == ([], 1)


def test_the_sonars_count_stays_on_the_sea_and_is_read_out(play):
    with_kegs(play, 1).type("b25")
    play.key(Key.Key_Return)
    play.settle()
    enemy = play.game.enemy
    count = (play.match.fleets[1].mask & enemy.model.sonar.strike.mask(ARSENAL.grid)).bit_count()
    assert enemy.item.sonar_box.isVisible()
    assert f"sonar's box, with {count} ship square" in enemy.model.describe(ARSENAL.square("A1"))


@pytest.mark.parametrize("key", "12345")
def test_a_game_closed_in_mid_strike_goes_on(launch, key):
    play = with_kegs(launch())
    play.controller.pace = Pace.RELAXED
    play.type("e5" + key)
    play.key(Key.Key_Return)
    wait_until(lambda: play.match.game.strike)
    play.quit()
    play = launch()
    play.push("resume")
    play.settle()
    assert len(fired(play)) == 1 and not play.match.game.pending


@pytest.mark.parametrize("opponent", [Level.EASY, Friend.HERE])
def test_a_wounded_ship_shows_only_to_an_owner_who_is_alone(play, opponent):
    play.to_placing(ARSENAL, opponent).type("rf")
    if opponent is Friend.HERE:
        play.key(Key.Key_Return)
        play.type("rf")
    while not all(chart.hit_mask for chart in play.match.game.charts):
        play.settle()
        game = play.match.game
        has_hit = game.charts[game.turn].hit_mask
        play.controller.human.fire(play.water_left()[0] if has_hit and not game.turn else play.good_turn()[0])
        play.settle()
    names = [
        " ".join(each.accessibleName() for each in play.game.arsenal.racks[sea].buttons)
        for sea in play.game.seas
    ]
    assert ["is hit" in each for each in names] == [False, opponent is Level.EASY]


def test_a_hinted_weapon_is_in_hand(play):
    hint = with_kegs(play, 4).hint()
    assert previewed(play) == str(hint.strike)
    play.key(Key.Key_Return)
    play.settle()
    assert fired(play) == [str(hint.strike)]


def test_a_weapon_is_one_shot_in_the_results_and_loses_none_in_the_review(play):
    with_kegs(play, 4).type("e52")
    play.key(Key.Key_Return)
    play.settle()
    play.resign()
    assert (play.text("firstShots"), play.text("firstAccuracy")) == ("5", "0%")
    play.push("review")
    wait_until(lambda: play.review.review.complete)
    assert len(play.review.review.game.verdicts_of(play.match.me)) == 4
    play.review.review.go_to(
        next(turn.first_move for turn in play.match.game.announced if turn.side is play.match.me)
    )
    assert "A weapon's turn loses no shots" in text_of(play.side.panel, "text")


def test_land_is_painted_or_taken_from_a_map_and_no_ship_goes_on_it(play):
    play.push("moreRules")
    play.push("create")
    play.push("land")
    play.push("Strait")
    assert play.card.parts.land.bit_count() == 12
    play.push("No land")
    sea = play.card.map
    cell, corner = sea.width() // 10, sea.mapTo(play.window, QPoint(5, 5))
    play.drag(corner, corner + QPoint(cell, 0))
    play.key(Key.Key_Down, Key.Key_Space, Key.Key_Return)
    assert play.field("text").text().endswith("land=A1,B1,B2")
    play.push("choose")
    play.push("play")
    play.put("A1-D1")
    assert ("cannot lie on land" in play.detail, play.editor.layout.at_sea) == (True, ())
