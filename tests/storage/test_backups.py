import pytest

from seabattle_qt.match import FIRST_PLAYER
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.trouble import DamagedError, News
from tests.storage.disks import full, refusing
from tests.storage.games import USUAL, finished, rows, stock, tamper


def games_in_backups(folder):
    return {path.name: len(rows(path, "SELECT id FROM results")) for path in (folder / "backups").iterdir()}


def test_the_latest_three_are_kept_and_the_one_before_a_reset_for_good(tmp_path, reopen):
    stock(tmp_path, "WLWWLWW")
    store = reopen()
    store.reset_statistics(FIRST_PLAYER)
    for seed in range(5):
        store.keep(finished(seed, won=True))
        Backups(tmp_path).make()
    assert games_in_backups(tmp_path) == {
        "seabattle-000001-before-reset.db": 7,
        "seabattle-000004.db": 3,
        "seabattle-000005.db": 4,
        "seabattle-000006.db": 5,
    }


@pytest.mark.parametrize(
    "harm",
    ["UPDATE results SET snapshot = lower(snapshot)", "DROP TABLE saved_games", "PRAGMA user_version = 0"],
)
def test_an_unsound_copy_replaces_nothing(tmp_path, harm):
    for seed in range(3):
        path = stock(tmp_path, "W", first_seed=seed)
        Backups(tmp_path).make()
    before = games_in_backups(tmp_path)
    tamper(path, harm)
    with pytest.raises(DamagedError):
        Backups(tmp_path).make()
    assert games_in_backups(tmp_path) == before


def test_an_abandoned_backup_leaves_nothing_behind(tmp_path):
    stock(tmp_path, "W")
    (backups := Backups(tmp_path)).abandoned.set()
    with pytest.raises(InterruptedError):
        backups.make()
    assert games_in_backups(tmp_path) == {}


@pytest.mark.parametrize("fault", [full, refusing])
def test_nothing_is_reset_if_no_backup_can_be_made(disk, reopen, told, fault):
    stock(disk, "WL")
    store = reopen(disk)
    with fault(disk):
        store.reset_statistics(FIRST_PLAYER)
    assert (told[-1], store.of(FIRST_PLAYER).tally(USUAL).games, games_in_backups(disk)) == (
        News.NOT_RESET,
        2,
        {},
    )
