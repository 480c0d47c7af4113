"""Players, their credits and their solo games: through the migration, damage and a locked file."""

from dataclasses import replace
from random import Random
from threading import Event

import pytest

from seabattle_qt.career.credit import credits_of
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Rules
from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import QUICK
from seabattle_qt.formats import snapshot
from seabattle_qt.match import FIRST_PLAYER, Check, Friend, Level, Link, Settings
from seabattle_qt.match.roster import id_for
from seabattle_qt.play import async_store
from seabattle_qt.storage import database, migrations
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.trouble import News
from tests.real_input import Key, wait_until
from tests.storage.disks import busy
from tests.storage.games import USUAL, finished, played, rows, seen_from, tamper
from tests.storage.released import old_database, old_row

NORTH, SOUTH = id_for("North"), id_for("South")
TABLES = ("players", "credits", "entries")


def shared(seed, names):
    return replace(played(seed), settings=Settings(CLASSIC, Friend.HERE)).with_participants(name=names)


def test_the_migration_credits_each_game_as_the_game_itself_would(tmp_path, reopen):
    random, matches = Random(1), []
    for seed in range(40):
        rules = random.choice(
            [CLASSIC, FIVE_SHIPS, Rules.parse("quick"), Rules.parse("size=6 ships=2,1 touch=yes turn=one")]
        )
        match = played(seed, rules=rules) if seed % 4 else finished(seed, won=seed % 8 == 0, rules=rules)
        opponent = random.choice([*Friend, Friend.HERE, Level.HARD, Level.EASY])
        match = replace(
            match, id=f"{seed:032x}", settings=Settings(rules, opponent), assisted=opponent is Level.EASY
        )
        if opponent in list(Friend):
            names = tuple(random.choice(["", "North", "NORTH", "South", "a sunk b"]) for _ in Side)
            link = (
                Link("11" * 32, "22" * 32, "33" * 32, check=Check.VERIFIED)
                if opponent is Friend.ONLINE
                else None
            )
            match = seen_from(random.choice(list(Side)), replace(match, link=link)).with_participants(
                name=names
            )
        matches.append(match)
    old_database(tmp_path, old := [old_row(match) for match in matches])
    roster = reopen().roster
    expected = {
        (player, number, *credit)
        for number, row in enumerate(old, 1)
        for player, credit in credits_of(snapshot.load(row["snapshot"])).items()
    }
    assert (
        set(
            rows(
                tmp_path,
                "SELECT player, result, opponent, rules, outcome, shots, ships_lost, rival, seeded, aided "
                "FROM credits",
            )
        )
        == expected
    )
    assert sorted(name.lower() for name in roster.names.values()) == [
        "",
        "a sunk b",
        "north",
        "south",
        "лазурь",
    ]


def test_shared_games_go_to_their_names_and_all_others_to_the_first_player(tmp_path, reopen):
    games = [played(1), shared(2, ("North", "South")), shared(3, ("south", "")), shared(4, ("", ""))]
    old_database(tmp_path, map(old_row, games))
    store = reopen()
    numbers = {
        player: [game.number for game in store.of(player).past_games(None, 9)]
        for player in (FIRST_PLAYER, NORTH, SOUTH)
    }
    assert numbers == {FIRST_PLAYER: [4, 1], NORTH: [2], SOUTH: [3, 2]}
    assert [match.belongs_to(FIRST_PLAYER) for match in store.saved.values()] == [True] * 3
    assert [match.belongs_to(NORTH) for match in store.saved.values()] == [True, False, False]


def test_a_long_upgrade_shows_its_progress_and_then_the_saved_games(tmp_path, launch, monkeypatch):
    monkeypatch.setattr(async_store, "LONG_UPGRADE", 0)
    old_database(tmp_path, [old_row(shared(2, ("North", "South")))])
    go_on = Event()
    *earlier, latest = migrations.MIGRATIONS
    monkeypatch.setattr(migrations, "MIGRATIONS", [*earlier, [lambda *_: go_on.wait(30), *latest]])
    play = launch(player="north")
    values = []
    play.find("bar").valueChanged.connect(values.append)
    play.key(Key.Key_Return, Key.Key_Escape)
    title = play.title
    go_on.set()
    assert title == "Updating your data — Sea Battle"
    wait_until(lambda: play.title == "New game — Sea Battle")
    assert (values[-1], play.button("player").accessibleName(), play.button("CONTINUE").isVisible()) == (
        100,
        "Player: North",
        True,
    )


@pytest.fixture
def family(tmp_path, reopen):
    """A backup, and after it a new player with a judged game and a try."""
    store = reopen()
    store.keep(played(1))
    store.keep_entry(FIRST_PLAYER, "daily", "monday", "begun")
    Backups(tmp_path).make()
    store.name_player(NORTH, "North")
    store.name_player(FIRST_PLAYER, "Renamed")
    store.keep(shared(2, ("Renamed", "North")).with_participant(Side.SECOND, player=NORTH))
    store.keep_shots_lost(NORTH, "game2", 0.75)
    store.keep_entry(FIRST_PLAYER, "daily", "monday", "finished")
    store.keep_entry(NORTH, "daily", "monday", "marker")
    store.close()
    return {table: set(rows(tmp_path, f"SELECT * FROM {table}")) for table in TABLES}


def test_recovery_carries_every_table_over(tmp_path, family, reopen, told):
    tamper(tmp_path / database.FILE_NAME, "UPDATE results SET checksum = 0 WHERE id = 1")
    reopen().repair()
    assert (told, {table: set(rows(tmp_path, f"SELECT * FROM {table}")) for table in TABLES}) == (
        [News.RESTORED],
        family,
    )


@pytest.mark.parametrize("text", [b"marker", b"Renamed", b"entries", b"ships_lost"])
def test_a_garbled_byte_in_a_new_table_is_damage(tmp_path, family, text):
    path = tmp_path / database.FILE_NAME
    data = path.read_bytes()
    start = data.rindex(b"CREATE TABLE credits") if text == b"ships_lost" else 0
    path.write_bytes(data[:start] + data[start:].replace(text, text[:-1] + b"X", 1))
    with pytest.raises(database.DamagedError):
        database.check_whole(path)


@pytest.mark.parametrize("part", ["players", "players_by_name"])
def test_no_garbled_byte_among_the_players_gives_a_game_to_nobody(tmp_path, family, reopen, part):
    path = tmp_path / database.FILE_NAME
    ((page,),) = rows(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", part)
    sound = path.read_bytes()
    for place in range(4096 * page - 30, 4096 * page, 2):
        path.write_bytes(sound[:place] + bytes([sound[place] ^ 1]) + sound[place + 1 :])
        store = reopen()
        assert (store.roster.names.keys(), store.failing) == ({FIRST_PLAYER, NORTH}, False), place
        store.close()


def test_a_restored_backup_gives_the_same_rating_and_medals(tmp_path, family, reopen, told):
    before = reopen().of(FIRST_PLAYER).career()
    Backups(tmp_path).make()
    reopen().close()
    (tmp_path / database.FILE_NAME).unlink()
    after = reopen().of(FIRST_PLAYER).career()
    assert (after.rating, after.medals, after.games, told) == (
        before.rating,
        before.medals,
        2,
        [News.FOUND_MISSING],
    )


def test_changes_to_players_wait_for_a_locked_file_but_a_removal_is_refused(tmp_path, family, reopen, told):
    store = reopen()
    with busy(tmp_path):
        store.name_player(SOUTH, "South")
        store.keep(replace(played(3), owner=SOUTH).with_participant(Side.FIRST, player=SOUTH))
        store.remove_player(NORTH)
        assert (store.of(SOUTH).career().games, News.NOT_REMOVED in told) == (1, True)
    store.catch_up()
    store = reopen()
    assert (sorted(store.roster.names), store.of(SOUTH).tally(USUAL).games) == (
        sorted([FIRST_PLAYER, NORTH, SOUTH]),
        1,
    )


def test_a_reset_forgets_only_that_players_battles(tmp_path, family, reopen):
    store = reopen()
    store.reset_statistics(FIRST_PLAYER)
    assert [store.of(player).career().games for player in (FIRST_PLAYER, NORTH)] == [0, 1]
    assert (store.of(NORTH).shots_lost(), store.entries(FIRST_PLAYER, "daily")) == (
        [0.75],
        {"monday": "finished"},
    )


def advance(store, match):
    """With the career as its figures, which can be compared."""
    found = store.of(FIRST_PLAYER).advance(match)
    career = found.career
    return found._replace(career=(career.games, career.rating, career.medals, career.form))


def test_a_career_that_is_summed_as_it_goes_agrees_with_one_read_afresh(tmp_path, reopen):
    store, games, advances = reopen(), [played(seed) for seed in range(6)], []
    for match in games:
        store.keep(match)
        store.of(FIRST_PLAYER).career()
        advances.append(advance(store, match))
    assert [advance(store, match) for match in games[::-1]] == advances[::-1]
    assert [advance(reopen(), match) for match in games] == advances
    store = reopen()
    assert (store.of(FIRST_PLAYER).career().games, store.of(FIRST_PLAYER).career().rating) == (
        6,
        advances[-1].rating,
    )
    store.reset_statistics(FIRST_PLAYER)
    store.keep(games[0])
    assert (store.of(FIRST_PLAYER).career().games, advance(store, games[0])) == (
        1,
        advances[0],
    )


def test_games_that_risk_no_rating_do_not_push_the_admirals_own_out_of_its_memory(reopen):
    store = reopen()
    against_admiral = [played(seed, rules=QUICK, level=Level.ADMIRAL) for seed in range(3)]
    against_easy = [played(seed, rules=QUICK, level=Level.EASY) for seed in range(3, 15)]
    seeded = replace(played(15, rules=QUICK, level=Level.ADMIRAL), seeded=True)
    for match in *against_admiral, *against_easy, seeded:
        store.keep(match)
    remembered = store.of(FIRST_PLAYER).memory(QUICK).fleets
    assert remembered == tuple(match.fleets[0] for match in (*against_admiral, *against_easy[-7:]))
