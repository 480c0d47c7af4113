import shutil
from contextlib import closing
from itertools import product
from zlib import crc32

import pytest

from seabattle_qt.match import FIRST_PLAYER
from seabattle_qt.storage import database, queries
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.tally import Tally
from seabattle_qt.storage.trouble import News
from tests.storage.disks import full, read_only, refusing
from tests.storage.games import USUAL, finished, open_store, played, rows, stock, tamper


def overwrite(path, place, data):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(data)


def test_a_damaged_backup_is_passed_over_and_kept(tmp_path, reopen, told):
    for seed in range(2):
        path = stock(tmp_path, "W", first_seed=seed)
        Backups(tmp_path).make()
    latest = Backups(tmp_path).newest_first()[0]
    for each in latest, path:
        each.write_bytes(b"ruined")
    assert (reopen().of(FIRST_PLAYER).tally(USUAL).wins, told, latest.read_bytes()) == (
        1,
        [News.RESTORED],
        b"ruined",
    )


def test_a_missing_database_is_restored(tmp_path, reopen, told):
    path = stock(tmp_path, "WL")
    Backups(tmp_path).make()
    path.unlink()
    assert (reopen().of(FIRST_PLAYER).tally(USUAL).games, told) == (2, [News.FOUND_MISSING])


def test_damage_never_overwrites_what_was_set_aside_before(tmp_path, reopen, told):
    for data in b"first", b"second":
        (tmp_path / database.FILE_NAME).write_bytes(data)
        reopen().close()
    assert [path.read_bytes() for path in sorted(tmp_path.glob("damaged/*"))] == [b"first", b"second"]
    assert told == [News.STARTED_AFRESH] * 2


def test_games_finished_since_the_backup_are_carried_over_and_not_offered_again(tmp_path, reopen):
    path = stock(tmp_path, "LW", played(1, 10))
    Backups(tmp_path).make()
    stock(tmp_path, "WW", first_seed=1)
    tamper(path, "DROP TABLE saved_games")
    store = reopen()
    assert (store.of(FIRST_PLAYER).tally(USUAL), store.saved) == (
        Tally(wins=3, losses=1, streak=3, best_streak=3),
        {},
    )


def test_a_truncated_file_with_no_backup_yields_the_games_before_the_cut(tmp_path, reopen, told):
    path = stock(tmp_path, "W" * 60, played(1, 9))
    path.write_bytes(path.read_bytes()[:-4096])
    store = reopen()
    assert 40 < store.of(FIRST_PLAYER).tally(USUAL).wins < 60
    assert (store.saved, told) == ({"game1": played(1, 9)}, [News.STARTED_AFRESH])


def test_no_garbled_byte_of_the_header_stops_the_saving(tmp_path):
    sound = stock(tmp_path / "sound", "W")
    Backups(sound.parent).make()
    for place in range(16, 100):
        # The last byte of the format's version, garbled, cannot be told from a newer release's.
        if place != 63:
            folder = shutil.copytree(sound.parent, tmp_path / str(place))
            overwrite(folder / database.FILE_NAME, place, b"\x55")
            store = open_store(folder)
            store.keep(finished(1, won=True))
            outcome = (store.failing, store.of(FIRST_PLAYER).tally(USUAL).wins)
            store.close()
            assert outcome == (False, 2), place


def latest_row(path, part):
    """Where it begins in the file. SQLite fills a page from its end."""
    ((page,),) = rows(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", part)
    start = 4096 * (page - 1)
    return start + int.from_bytes(path.read_bytes()[start + 5 : start + 7])


@pytest.mark.parametrize(
    ("part", "ask"),
    [
        ("credits", lambda of: [of.career().games, *of.career().fewest_shots.values()]),
        ("credits", lambda of: of.unjudged(9)),
        ("credits", lambda of: [game.shots for game in of.past_games(None, 9)]),
        ("credits_by_pairing", lambda of: of.shots_to_win(USUAL, 9)),
        ("solo_games", lambda of: [len(key + text) for key, text in of.solo_games("daily").items()]),
    ],
    ids=["career", "unjudged", "list", "trend", "solo"],
)
def test_a_row_whose_types_are_garbled_gives_numbers_until_it_is_repaired(tmp_path, part, ask):
    sound = stock(tmp_path / "sound", "LW")
    with closing(open_store(sound.parent)) as store:
        store.keep_solo(FIRST_PLAYER, "daily", "a", "{}")
        whole = ask(store.of(FIRST_PLAYER))
    Backups(sound.parent).make()
    # A row opens with its columns' types. These two are NULL and a blob of one byte.
    for place, garbled in product(range(9), [b"\0", b"\x0e"]):
        folder, told = shutil.copytree(sound.parent, tmp_path / f"{place} {garbled[0]}"), []
        overwrite(folder / database.FILE_NAME, latest_row(sound, part) + place, garbled)
        with closing(open_store(folder, told.append)) as store:
            assert {type(each) for each in ask(store.of(FIRST_PLAYER))} <= {int}, folder.name
            store.repair()
            assert ask(store.of(FIRST_PLAYER)) == whole, folder.name
        assert News.BUG not in [notice.news for notice in told], folder.name


def test_a_career_is_summed_afresh_when_its_own_read_finds_damage(tmp_path, reopen):
    path = stock(tmp_path, "LWW")
    store = reopen()
    assert "".join(store.of(FIRST_PLAYER).career().form) == "LWW"
    store.close()
    tamper(path, "UPDATE results SET snapshot = 'ruined' WHERE id = 1")
    overwrite(path, latest_row(path, "credits") + 3, b"\x0e")
    assert "".join(store.of(FIRST_PLAYER).career().form) == "WW"


@pytest.mark.parametrize("fault", [full, read_only, refusing])
@pytest.mark.parametrize("damaged", ["file", "game"])
def test_damage_found_on_a_failing_disk_is_set_aside_once_the_disk_works(disk, reopen, told, fault, damaged):
    path = stock(disk, "WL", played(1, 5))
    Backups(disk).make()
    if damaged == "file":
        path.write_bytes(b"ruined")
    else:
        tamper(path, "UPDATE saved_games SET snapshot = 'ruined'")
    with fault(disk):
        store = reopen(disk)
        store.keep(finished(2, won=True))
    store.catch_up()
    assert told[1:] == [News.RESTORED if damaged == "file" else News.GAME_SET_ASIDE, News.SAVING_AGAIN]
    assert [path.read_bytes() for path in disk.glob("damaged/*") if path.suffix in (".db", ".json")] == [
        b"ruined"
    ]
    assert len(rows(disk, "SELECT id FROM results")) == 3


@pytest.mark.logs_exception
def test_a_damaged_game_is_set_aside_once_however_often_its_removal_fails(tmp_path, reopen, told):
    path = stock(tmp_path, saved=played(1, 5))
    tamper(path, "UPDATE saved_games SET snapshot = 'ruined'")
    tamper(path, "CREATE TRIGGER fault AFTER DELETE ON saved_games BEGIN SELECT 1 LIMIT 'x'; END")
    store = reopen()
    store.catch_up()
    tamper(path, "DROP TRIGGER fault")
    store.catch_up()
    assert told == [News.BUG, News.GAME_SET_ASIDE, News.SAVING_AGAIN]
    assert [path.read_bytes() for path in tmp_path.glob("damaged/*")] == [b"ruined"]


@pytest.mark.logs_exception
@pytest.mark.parametrize("mistake", ["SELEC 1", "SELECT nothing FROM results", "SELECT json('{')", None])
def test_a_mistake_in_a_query_is_told_once_as_a_bug_and_the_file_stays(
    tmp_path, reopen, told, monkeypatch, mistake
):
    stock(tmp_path, "WL")
    store = reopen()
    with monkeypatch.context() as patch:
        patch.setattr(queries, "outcomes", lambda connection, _: connection.exec_driver_sql(mistake).all())
        assert store.of(FIRST_PLAYER).tally(USUAL) == store.of(FIRST_PLAYER).tally(USUAL) == Tally()
    store.keep(finished(1, won=True))
    assert (told, store.of(FIRST_PLAYER).tally(USUAL).games, (tmp_path / "damaged").exists()) == (
        [News.BUG],
        3,
        False,
    )


@pytest.mark.parametrize("column", ["rules", "opponent", "outcome"])
def test_a_result_that_this_release_cannot_name_is_no_damage(tmp_path, reopen, told, column):
    tamper(stock(tmp_path, "WLW"), f"UPDATE credits SET {column} = 'unknown' WHERE result = 2")
    store = reopen()
    store.repair()
    assert ([game.number for game in store.of(FIRST_PLAYER).past_games(None, 9)], told) == ([3, 1], [])
    assert len(rows(tmp_path, "SELECT id FROM results")) == 3


def test_a_result_under_unknown_rules_outlives_damage_elsewhere(tmp_path, reopen, told):
    path = stock(tmp_path, "WL")
    text = rows(path, "SELECT snapshot FROM results")[0][0].replace("classic", "other")
    change = "UPDATE results SET rules = 'other', snapshot = ?, checksum = ? WHERE id = 1"
    tamper(path, change, text, crc32(text.encode()))
    before = rows(path, "SELECT * FROM results")
    tamper(path, "DROP TABLE saved_games")
    reopen()
    assert (told, rows(path, "SELECT * FROM results")) == ([News.STARTED_AFRESH], before)
