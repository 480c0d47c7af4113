"""Arsenal's rules, and land."""

from dataclasses import replace

import pytest

from seabattle_qt.ai import Level
from seabattle_qt.career.credit import Credit
from seabattle_qt.career.medals import Medal
from seabattle_qt.career.summary import Career
from seabattle_qt.core import Chart, Fleet, Mark, RuleError, Rules, Shot
from seabattle_qt.core.game import Game, HeadStart, Side
from seabattle_qt.core.maps import MAPS, land_of
from seabattle_qt.core.rules import ARSENAL
from seabattle_qt.core.weapons import SonarCount, Strike, Weapon
from seabattle_qt.formats import record, snapshot
from tests.core.arsenal import SEAS, positions

FLEET = "A1-E1 A3-D3 F5-H5 J2-J4 C8-C9"
WATER = "A10 B10 D10 F10 G10 H10 I10 J10"


def armed(rules=ARSENAL, fleet=FLEET, fired=WATER):
    fleet, game = Fleet.parse(rules, fleet), replace(Game.new(rules), one_sided=True)
    for name in fired.split():
        game = game.after_turn((rules.square(name),), fleet)
    return game, fleet


def answers(game, fleet, aim):
    after = game.after_turn(Strike.parse(aim, game.rules.size), fleet)
    return ", ".join(map(str, after.answers_to(Side.FIRST)[len(game.answers_to(Side.FIRST)) :]))


@pytest.mark.parametrize(
    ("rules", "aim", "expected"),
    [
        ("arsenal", "Air strike: E4", "D3 hit, F3 miss, E4 miss, D5 miss, F5 hit"),
        ("arsenal", "Air strike: A1", "A1 hit, B2 miss"),
        ("arsenal", "Broadside: B9", "A8 miss, B8 miss, C8 hit, A9 miss, B9 miss, C9 sunk C8-C9, C10 miss"),
        ("arsenal", "Depth charges: J4-J2", "J2 hit, J3 hit, J4 sunk J2-J4"),
        ("arsenal", "Torpedo: J5 left", "J5 miss, I5 miss, H5 hit"),
        ("arsenal", "Torpedo: A10 right", "C10 miss, E10 miss"),
        ("arsenal", "Torpedo: C10 up", "C10 miss, C9 hit"),
        ("arsenal", "Sonar: B2", "Sonar: B2 6"),
        ("arsenal land=A5,D5", "Torpedo: B5 right", "B5 miss, C5 miss"),
        ("arsenal land=G2,G1", "Air strike: G2", "F1 miss, H1 miss, F3 miss, H3 miss"),
        (
            "size=10 ships=5,4,3,3,2 touch=no turn=arsenal",
            "Broadside: C9",
            "B8 miss, C8 hit, D8 miss, B9 miss, C9 sunk C8-C9",
        ),
    ],
)
def test_each_weapon_is_answered_on_its_open_squares_in_order(rules, aim, expected):
    assert answers(*armed(Rules.parse(rules)), aim) == expected


def test_a_torpedo_passes_a_hit():
    assert answers(*armed(fired=WATER + " F5"), "Torpedo: A5 right").endswith("E5 miss, G5 hit")


def test_only_an_ordinary_miss_earns_a_keg_and_a_weapon_is_one_shot():
    game, fleet = armed(fired="A10 B10 A1 D10")
    game = game.after_turn(Strike.parse("Air strike: G8", 10), fleet)
    assert (game.rack(Side.FIRST).kegs, game.shots_taken(Side.FIRST), len(game.moves)) == (1, 5, 9)
    assert [shot.struck for shot in game.ordinary_shots(Side.FIRST)] == [False, False, True, False]


@pytest.mark.parametrize(
    ("rules", "fired", "aim", "cause"),
    [
        ("arsenal", "A10 B10", "Broadside: E5", "too few kegs: 2 of the 3"),
        ("arsenal", WATER, "Depth charges: F10-H10", "no open square"),
        ("arsenal", WATER, "Depth charges: A5-D5", "three squares"),
        ("arsenal", WATER, "Torpedo: B5 right", "first water"),
        ("arsenal", WATER, "Torpedo: A5", "write it like 'Torpedo: A5 right'"),
        ("arsenal land=A5", WATER, "Torpedo: A5 right", "first water"),
        ("arsenal", WATER, "Sonar: K1", "off the sea"),
        ("five-ships", WATER, "Sonar: E5", "no weapons"),
    ],
)
def test_an_aim_that_cannot_be_fired_says_why(rules, fired, aim, cause):
    with pytest.raises(RuleError, match=cause):
        answers(*armed(Rules.parse(rules), fired=fired), aim)


def test_a_weapon_works_once_and_is_lost_with_its_ship():
    fleet, game = Fleet.parse(ARSENAL, FLEET), Game.new(ARSENAL)
    for aim in ["A10", "C8", "B10", "C9", "Depth charges: F7-H7", "A1"]:
        game = game.after_turn(Strike.parse(aim, 10) if ":" in aim else (ARSENAL.square(aim),), fleet)
    assert game.rack(Side.FIRST, fleet).wounded == (Weapon.AIR_STRIKE,)
    assert game.rack(Side.FIRST).wounded == ()
    for aim, cause in ("Depth charges: F8-H8", "only once"), ("Sonar: E5", "went down"):
        with pytest.raises(RuleError, match=cause):
            game.announce(Strike.parse(aim, 10))


def test_a_sonars_box_is_cleared_once_its_count_is_found():
    game, fleet = armed()
    game = game.after_turn(Strike.parse("Sonar: E6", 10), fleet)
    assert game.charts[0].sonar.ships == 1 and not game.charts[0].cleared_mask
    assert answers(game, fleet, "Broadside: E6") == "D5 miss, E5 miss, F5 hit"
    with pytest.raises(RuleError, match="count"):
        Chart(ARSENAL).after(SonarCount(ARSENAL.square("A1"), 4)).after(Shot(ARSENAL.square("B2"), "miss"))


def test_land_is_neither_open_nor_a_place_for_a_ship():
    rules = Rules.parse("size=10 ships=5,4,3,3,2 touch=yes turn=one LAND = h7; c3 D3")
    assert str(rules).endswith("turn=one land=C3,D3,H7") and Rules.parse(str(rules)) == rules
    chart, land = Chart(rules), rules.square("C3")
    assert chart.mark(land) is Mark.LAND and land not in chart.open_squares
    for refused in lambda: chart.check_shot(land), lambda: Fleet.parse(rules, FLEET):
        with pytest.raises(RuleError, match="on land"):
            refused()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("size=6 ships=5 touch=yes turn=one land=B2,C3,D4,E5,A3,C1,F4,D6", "cannot fit"),
        ("size=10 ships=5,4,3 touch=yes turn=arsenal", "five ships"),
        ("quick land=H8", "off the sea"),
        ("classic land=reef", "not a square"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(text, cause):
    with pytest.raises(RuleError, match=cause):
        Rules.parse(text)


@pytest.mark.parametrize("name", MAPS)
def test_every_map_holds_the_main_fleets(name):
    for like in Rules.parse("classic"), ARSENAL:
        land = land_of(MAPS[name], 10)
        assert (
            Rules.of(10, like.lengths, may_touch=like.may_touch, turn=like.turn, land=land).land == land > 0
        )


@pytest.mark.parametrize("rules", SEAS, ids=str)
@pytest.mark.parametrize("level", Level)
def test_every_position_is_saved_and_every_game_recorded(rules, level):
    matches = list(positions(rules, list(Level).index(level), level, HeadStart(Side.SECOND, 2)))
    in_mid_strike = [match for match in matches if match.game.pending]
    assert in_mid_strike
    for match in *in_mid_strike[::4], matches[-1]:
        assert snapshot.load(snapshot.dump(match)).game == match.game
    text = record.write(matches[-1])
    for written in text, text.upper().replace("\n", "\r\n"), text.replace("\n", " "):
        assert record.read(written).game == matches[-1].game
    for match in in_mid_strike[::4] + [
        each for each in in_mid_strike if isinstance(each.game.awaited, Strike)
    ]:
        resigned = replace(match, game=match.game.resigned_by(Side.FIRST))
        assert record.read(record.write(resigned)).game == resigned.game


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Broadside: E5", "line 8: too few kegs"),
        ("Sonar: B2 5", "line 8: 'Sonar: B2 5' is wrong: the fleet answers 'Sonar: B2 6'"),
        ("Sonar: B2\nA9 miss", "line 8: .*Sonar: E5 2"),
        ("Depth charges: A5-C5\nB5 miss", "line 9: B5 is not the next"),
        ("Depth charges:\nA5 miss", "line 8: .*D5-F5"),
    ],
)
def test_a_record_with_a_wrong_move_is_refused_with_its_line(lines, cause):
    head = (
        f"Sea Battle record 1\nRules: arsenal\nOpponent: easy\nFirst fleet: {FLEET}\nSecond fleet: {FLEET}\n"
    )
    with pytest.raises(RuleError, match=cause):
        record.read(f"{head}A10 miss\nA10 miss\n{lines}\nResigned: first\n")


def test_arsenal_is_rated_but_takes_no_part_in_two_medals():
    career = Career([Credit("hard", "arsenal", "W", 18, 2)])
    assert (career.rated_games, career.medals) == (1, {Medal.FIRST_WIN})
    for rules in "classic", "five-ships", "salvo", "quick":
        assert Medal.EVERY_RULE_SET not in career.medals
        career.add(Credit("hard", rules, "W", 60, 2))
    four = Career(Credit("hard", rules, "W", 60, 2) for rules in ("classic", "five-ships", "salvo", "quick"))
    assert Medal.EVERY_RULE_SET in career.medals & four.medals
