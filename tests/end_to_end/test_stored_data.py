"""Faults of the disk and the file, as the player meets them."""

import shutil
import sys
import threading

import pytest

from seabattle_qt.play import async_store
from seabattle_qt.storage import database
from seabattle_qt.storage.backups import Backups
from tests.controls import find_button
from tests.processes import python
from tests.real_input import wait_until
from tests.storage.disks import full, locked, read_only, refusing, small_disk
from tests.storage.games import USUAL, open_store, played, read_saved_games, rows, stock, tamper

CAUSES = {full: "the disk is full", read_only: "its folder is read-only", refusing: "disk I/O error"}


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(async_store, "RETRY_TIME", 20)
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.05)
    monkeypatch.setattr(async_store, "FIRST_BACKUP_DELAY", 0)


@pytest.fixture
def disk(tmp_path):
    with small_disk(tmp_path / "disk") as folder:
        yield folder


def notices(play):
    wait_until(play.window.banner.isVisible)
    return play.window.banner.notices


def resume(play):
    play.push("CONTINUE")
    play.settle()
    return play


def play_unsaved(play, fault):
    """The player dismisses the one notice, and wins."""
    play.fire(play.ships_left()[0])
    (notice,) = notices(play)
    assert notice.startswith(f"The game cannot be saved: {CAUSES[fault]}")
    play.push(find_button(play.window.banner, "OK"))
    play.win()
    assert (play.tally().games, play.window.banner.notices) == (3, [])


def check_caught_up(play):
    assert notices(play) == ["Saving works again, and everything is saved."]
    play.quit()
    assert rows(play.folder, "SELECT outcome FROM credits ORDER BY result") == [("W",), ("L",), ("W",)]
    assert read_saved_games(play.folder) == []
    database.check_whole(play.folder / database.FILE_NAME)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs fork and SIGKILL")
def test_random_kills_and_random_damage():
    result = python("-m", "tests.benchmarks.durability", "--kills", 3, "--damages", 3)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("fault", [full, refusing])
def test_the_disk_fails_during_a_game_and_recovers(launch, disk, fault):
    stock(disk, "WL", played(1, 40))
    play = resume(launch(disk))
    wait_until(Backups(disk).newest_first)
    with fault(disk):
        play_unsaved(play, fault)
    check_caught_up(play)


@pytest.mark.parametrize("fault", CAUSES)
@pytest.mark.parametrize("crashed", [False, True])
def test_the_game_starts_on_a_failing_disk_which_recovers(launch, tmp_path, disk, fault, crashed):
    stock(live := tmp_path / "live", "WL")
    store = open_store(live)
    store.keep(played(1, 40))
    if not crashed:
        store.close()
    shutil.copytree(live, disk, dirs_exist_ok=True)
    store.close()
    with fault(disk):
        play = launch(disk)
        assert play.window.store.own_saved == [played(1, 40)]
        play_unsaved(resume(play), fault)
    check_caught_up(play)


@pytest.mark.parametrize("left", [lambda data: data[:5000], lambda _: b"", lambda _: b"Dear diary" * 999])
def test_a_ruined_database_is_set_aside_and_the_backup_restored(launch, tmp_path, left):
    path = stock(tmp_path, "WLW", played(1, 9))
    Backups(tmp_path).make()
    path.write_bytes(ruin := left(path.read_bytes()))
    play, aside = launch(), tmp_path / "damaged" / "seabattle-1.db"
    (notice,) = notices(play)
    assert "backup was restored" in notice
    assert notice.endswith(str(aside))
    assert (aside.read_bytes(), play.tally(USUAL).games) == (ruin, 3)
    assert play.window.store.own_saved == [played(1, 9)]


def test_damage_in_an_old_game_is_found_by_the_backup_and_mended_during_play(launch, tmp_path):
    stock(tmp_path, "WL")
    Backups(tmp_path).make()
    path = stock(tmp_path, "W", played(1, 9), first_seed=5)
    tamper(path, "UPDATE results SET snapshot = lower(snapshot) WHERE id = 1")
    play = launch()
    assert "backup was restored" in notices(play)[0]
    assert (play.tally(USUAL).games, read_saved_games(tmp_path)) == (3, [played(1, 9)])
    database.check_whole(path)


@pytest.mark.parametrize("harm", ["substr(snapshot, 9)", "replace(snapshot, 'miss', 'hit')", "x'ff00'", "''"])
def test_a_damaged_saved_game_is_set_aside_alone(launch, tmp_path, harm):
    tamper(stock(tmp_path, "WLW", played(1, 9)), f"UPDATE saved_games SET snapshot = {harm}")
    ((ruin,),) = rows(tmp_path, "SELECT CAST(snapshot AS BLOB) FROM saved_games")
    play = launch()
    (notice,), (aside,) = notices(play), tmp_path.glob("damaged/*")
    assert notice.endswith(str(aside))
    assert (aside.read_bytes(), play.tally(USUAL).games) == (ruin, 3)
    assert not play.button("CONTINUE").isVisible()


def test_a_newer_release_s_database_is_left_byte_for_byte(launch, tmp_path):
    path = stock(tmp_path, "W", played(1, 9))
    tamper(path, f"PRAGMA user_version = {database.schema_version() + 1}")
    tamper(path, "UPDATE format_version SET version = version + 1")
    before = path.read_bytes()
    play = launch()
    play.to_battle().win()
    (notice,) = notices(play)
    assert "newer release" in notice
    play.quit()
    assert path.read_bytes() == before
    assert {each.name for each in tmp_path.iterdir()} == {path.name, "preferences.ini"}


def test_an_odd_path_works_for_saving_backups_and_recovery(launch, tmp_path):
    name = "мой бой 海 #1 100% %41 [a]" + ("" if sys.platform == "win32" else " ?mode=ro")
    (folder := tmp_path / name).mkdir()
    play = launch(folder).to_battle()
    play.fire("A1")
    play.resign()
    wait_until(lambda: any(rows(path, "SELECT id FROM results") for path in Backups(folder).newest_first()))
    play.quit()
    (folder / database.FILE_NAME).write_bytes(b"")
    assert launch(folder).tally(USUAL).losses == 1
    assert list(tmp_path.iterdir()) == [folder]


def test_a_slow_backup_holds_up_neither_the_window_nor_the_saving(launch, tmp_path, monkeypatch):
    checking, may_finish = threading.Event(), threading.Event()
    monkeypatch.setattr(
        "seabattle_qt.storage.backups.check_whole", lambda *_: checking.set() or may_finish.wait(60)
    )
    play = launch()
    try:
        wait_until(checking.is_set)
        play.to_battle().fire("A1")
        assert (read_saved_games(tmp_path), Backups(tmp_path).newest_first()) == ([play.match], [])
    finally:
        may_finish.set()
    wait_until(Backups(tmp_path).newest_first)


def test_a_battle_that_was_locked_away_at_the_start_is_offered_once_it_is_free(launch, tmp_path):
    stock(tmp_path, saved=played(1, 9))
    with locked(tmp_path):
        play = launch()
        assert "locked" in notices(play)[0]
        assert not play.button("CONTINUE").isVisible()
    wait_until(lambda: play.button("CONTINUE").isVisible())
    play.push("PLAY")
    assert "count as a loss" in play.text()


def test_a_game_begun_while_the_database_is_locked_replaces_nothing(launch, tmp_path):
    stock(tmp_path, saved=played(1, 9))
    with locked(tmp_path):
        play = launch().to_placing()
    wait_until(lambda: "Saving works again" in notices(play)[0])
    play.deploy().fire("A1")
    assert read_saved_games(tmp_path) == [played(1, 9), play.match]
    play.window.commands.new_game.trigger()
    play.push("other0")
    assert play.match == played(1, 9)
