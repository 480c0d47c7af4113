"""Data as a release wrote it. Every later release must open it whole, so these files never change."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Rules, Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import QUICK
from seabattle_qt.formats import snapshot
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.routes import PuzzleGridRoute
from seabattle_qt.gui.text import days
from seabattle_qt.match import FIRST_PLAYER, Level, Link, Settings
from seabattle_qt.play.pace import Pace
from seabattle_qt.storage import database
from seabattle_qt.storage.tally import Tally
from tests.real_input import Key
from tests.storage.games import played, rows, stock, tamper

FLEET = "C9-G9 H7-H10 D6-F6 F3-F5 H3-I3"


def copy_of(name, tmp_path):
    return shutil.copytree(Path(__file__).with_name("fixtures") / name, tmp_path / "copy")


@pytest.fixture
def folder(tmp_path):
    return copy_of("format-1", tmp_path)


def test_the_saved_battle_opens(folder, reopen, told):
    saved = reopen(folder).saved["game9"]
    assert (saved.id, saved.seed, saved.settings, told) == ("game9", 9, Settings(FIVE_SHIPS, Level.HARD), [])
    assert [str(fleet) for fleet in saved.fleets] == [FLEET, "D1-D5 F10-I10 A4-C4 A6-A8 A9-B9"]
    shots = ", ".join(str(move.shot) for move in saved.game.moves)
    assert shots == "B6 miss, B8 miss, H1 miss, F3 hit, I7 miss, G3 miss"
    assert saved.participants[0].pencilled == Square.parse("A1").bit | Square.parse("J10").bit


def test_the_games_with_friends_and_the_admirals_memory_open(folder, reopen):
    store = reopen(folder)
    assert [match.settings.kind for match in store.saved.values()] == ["friend", "online", "computer"]
    here, online, _ = store.saved.values()
    assert (here.names, here.me, len(here.game.moves)) == (("Лазурь", "North"), 1, 5)
    assert online.link == Link("11" * 32, "22" * 32, "33" * 32, Square.parse("J1"))
    assert (online.fleets[1], len(online.game.moves)) == (None, 4)
    memory = store.of(FIRST_PLAYER).past_match(7).memory
    assert (memory.fleets, len(memory.openings[0])) == ((store.of(FIRST_PLAYER).past_match(1).fleets[0],), 20)


def test_a_second_saved_game_of_a_kind_opens_as_the_latest(folder, reopen):
    second = "INSERT INTO saved_games (kind, game_id, snapshot) VALUES ('computer game1', 'game1', ?)"
    tamper(folder / database.FILE_NAME, second, snapshot.dump(played(1, 9)))
    assert list(reopen(folder).saved) == ["game10", "ab" * 16, "game9", "game1"]


def test_every_result_counts_and_replays(folder, reopen):
    store = reopen(folder)
    assert [
        (game.finished_at, game.settings.rules.key, game.settings.opponent, game.outcome, game.shots)
        for game in store.of(FIRST_PLAYER).past_games(None, 99)
    ] == [
        ("2026-03-07T18:30:00+00:00", "classic", "admiral", "A", 2),
        ("2026-03-06T18:30:00+00:00", "five-ships", "easy", "L", 48),
        ("2026-03-05T18:30:00+00:00", "five-ships", "easy", "W", 48),
        ("2026-03-04T18:30:00+00:00", "classic", "crazy", "L", 2),
        ("2026-03-03T18:30:00+00:00", "classic", "normal", "L", 33),
        ("2026-03-02T18:30:00+00:00", "classic", "normal", "W", 61),
        ("2026-03-01T18:30:00+00:00", "classic", "normal", "W", 52),
    ]
    assert store.of(FIRST_PLAYER).tally(Settings(CLASSIC, Level.NORMAL)) == Tally(
        wins=2, losses=1, streak=0, best_streak=2
    )
    games = [snapshot.load(text).game for (text,) in rows(folder, "SELECT snapshot FROM results ORDER BY id")]
    assert [game.winner for game in games] == [0, 0, 1, 1, 0, 1, 0]
    assert [len(game.charts[0].shots) for game in games] == [52, 61, 33, 2, 48, 48, 2]
    database.check_whole(folder / database.FILE_NAME)


def test_once_opened_it_has_the_tables_and_indexes_of_a_new_database(folder, reopen, tmp_path):
    reopen(folder)
    shape = """SELECT part.name, field.name, field.type, field."notnull", field.pk, indexed.name
        FROM sqlite_master AS part
        LEFT JOIN pragma_table_info(part.name) AS field LEFT JOIN pragma_index_info(part.name) AS indexed"""
    assert set(rows(folder, shape)) == set(rows(stock(tmp_path / "new"), shape))


def test_the_preferences_open(folder, launch):
    expected = {
        "theme": "night-sea",
        "language": "ru",
        "pace": Pace.RELAXED,
        "reduce_motion": True,
        "sound": False,
        "volume": 35,
        "pencil_corners": True,
    }
    for _ in range(2):  # The second start finds the choices in the database.
        window = (play := launch(folder)).window
        assert {name: getattr(window.preferences, name) for name in expected} == expected
        choices = window.choices
        assert (choices.settings, choices.has_placed, choices.has_fired) == (
            Settings(FIVE_SHIPS, Level.HARD),
            True,
            True,
        )
        assert str(choices.last_fleet(FIRST_PLAYER, FIVE_SHIPS)) == FLEET
        play.saves_done()
        play.quit()


def test_house_rules_and_a_salvo_that_is_landing_open(tmp_path, reopen, told, launch):
    store = reopen(folder := copy_of("format-2", tmp_path))
    (saved,) = store.saved.values()
    rules = saved.settings.rules
    assert str(rules) == "size=15 ships=6,5,5,4,4,4,3,3,3,2,2,2,1,1,1 touch=no turn=salvo"
    assert " ".join(map(str, saved.game.pending)) == "K13 L4 G2 N8 E10 D14 N6 E13 C7 I11"
    assert (len(saved.game.moves), saved.participants[0].pencilled, told) == (5, rules.square("O15").bit, [])
    games = [store.of(FIRST_PLAYER).past_match(number).game for number in (1, 2, 3)]
    assert [(str(game.rules), len(game.charts[0].shots), game.winner) for game in games] == [
        ("classic", 2, 0),
        ("salvo", 95, 0),
        ("quick", 33, 0),
    ]
    store.close()
    choices, preferences = (window := launch(folder).window).choices, window.preferences
    assert (choices.rules, choices.rules_names) == (rules, {str(rules): "На даче, =1"})
    assert (preferences.notebook_letters, preferences.offer_hints) == (True, False)


def test_players_with_their_games_tries_and_puzzles_open(tmp_path, reopen, told, launch):
    store = reopen(folder := copy_of("format-3", tmp_path))
    player = store.of(Preferences(folder).player)
    assert (sorted(store.roster.names.values()), told) == (["", "North", "Лазурь"], [])
    here, nearby = store.saved.values()
    assert [store.roster.names[here.player_on(side)] for side in Side] == ["North", "Лазурь"]
    assert (nearby.link.nearby, nearby.link.host, nearby.names[1]) == (True, "192.0.2.7", "South")
    assert (player.career().games, player.career().fewest_shots) == (2, {"quick": 9})
    assert player.shots_lost() == []  # The skill that it kept was another measure.
    assert store.of(here.player_on(here.me.other)).score(player.past_match(2)) == Tally(losses=1)
    store.close()
    play = launch(folder)
    assert str(play.window.choices.last_fleet(player.player, QUICK)) == "E5-E7 E1-E2 B6-C6 A3 G7"
    (attempt,) = play.solo.calendar().tries.values()
    assert [str(shot) for shot in attempt.chart.shots] == ["A1 miss", "A4 hit"]
    assert (attempt.day, attempt.counted, attempt.par, attempt.pencilled) == (
        date(2026, 12, 29),
        True,
        45,
        ("J10",),
    )
    assert [(solve.size, solve.grade) for solve in play.solo.puzzle_log().solves.values()] == [(7, "easy")]
    (begun,) = play.solo.unfinished_puzzles()
    assert (begun.can_be_continued, begun.hints, begun.marks.water.bit_count(), begun.wrong) == (
        True,
        1,
        7,
        0,
    )
    play.quit()
    database.check_whole(folder / database.FILE_NAME)


def test_the_voyage_weapons_land_and_a_head_start_open(tmp_path, launch):
    play = launch(folder := copy_of("format-4", tmp_path))
    choices, solo = play.window.choices, play.solo
    assert (play.players.given_name, choices.avatar, choices.text_size) == ("Лазурь", "cat", 125)
    assert (solo.visit("pip").stars, solo.stars) == (3, 14)
    assert solo.visit("three-guns").steps == ("salvo A3 B3 C3", "A3 hit", "B3 hit", "C3 hit")
    assert [each.shots for each in solo.calendar().tries.values()] == [("A1", "E5")]
    assert [(each.size, each.grade) for each in solo.puzzle_log().solves.values()] == [(6, "easy")]
    assert [(each.grade, each.hints) for each in solo.unfinished_puzzles()] == [("medium", 1)]
    assert (len(solo.passed_drills()), play.tally(Settings(FIVE_SHIPS, Level.NORMAL)).wins) == (1, 1)
    play.key(Key.Key_Return)
    match = play.match
    assert match.settings == Settings(Rules.parse("arsenal land=A1,A2,B1,E5,E6"), Level.HARD)
    assert (play.fired, match.is_aided(match.me)) == (["I9", "J9", "H10", "I10", "J10"], True)
    assert [list(map(str, match.game.strikes(side))) for side in Side] == [["Sonar: C3"], ["Sonar: G8"]]
    play.window.navigator.go(PuzzleGridRoute(6))
    assert (play.side.clues.rows[:2], play.window.banner.notices) == ((3, None), [])
    play.quit()
    database.check_whole(folder / database.FILE_NAME)


def test_a_whole_folder_of_release_1_0_0_goes_on_where_it_stopped(tmp_path, launch, monkeypatch):
    monkeypatch.setattr(days, "today", lambda: date(2027, 1, 2))
    folder, house = (
        copy_of("release-1.0.0", tmp_path),
        Rules.parse("size=8 ships=4,3,2,2 touch=no turn=salvo"),
    )
    for _ in range(2):
        play = launch(folder)
        choices = play.window.choices
        assert [play.players.name(each) for each in play.players.everyone] == ["Player 1", "North", "Лазурь"]
        assert (play.players.given_name, choices.settings) == ("Лазурь", Settings(house, Level.HARD))
        assert [play.players.name(each) for each in play.players.seats] == ["Лазурь", "North"]
        assert [choices.rules_names[str(each)] for each in choices.kept_rules()] == ["Tiny", "На даче, =1"]
        assert str(choices.last_fleet(play.players.current, house)) == "A5-A8 G5-G7 F1-G1 C4-C5"
        assert str(choices.last_fleet(FIRST_PLAYER, CLASSIC)).startswith("E1-H1 D7-D9")
        assert (choices.puzzle_grade, play.solo.puzzle_log().best_time(7, "easy")) == ("medium", 2)
        assert play.tally(Settings(CLASSIC, Level.EASY), FIRST_PLAYER).wins == 1
        play.window.commands.unfinished.trigger()
        assert [button.accessibleName() for button in play.card.buttons.values()] == [
            "Hard · На даче, =1 · 4 shots fired",
            "Лазурь – North · Quick · placing the fleet",
            "Daily challenge · 2 Jan 2027 · 3 shots fired",
            "Puzzle · 7 × 7 · Medium · 0:01",
        ]
        assert play.window.banner.notices == []
        play.quit()
    assert sorted(Preferences(folder).texts) == ["player", "window"]
    play = launch(folder)
    play.to_calendar().key(Key.Key_Return)
    play.fire_daily("J10")
    play.to_puzzles().key(Key.Key_Return)
    assert play.attempt.moves == ("#G1", "#B2", "#C2")
    play.solve_puzzle()
    (attempt,) = play.solo.calendar().tries.values()
    assert (attempt.shots, attempt.counted, attempt.par) == (("A1", "E5", "C3", "J10"), True, 52)
    assert (play.solo.unfinished_puzzles(), len(play.solo.puzzle_log().solves)) == ([], 2)
