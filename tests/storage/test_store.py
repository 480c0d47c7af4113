from contextlib import closing

import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.core.match import Level, Settings
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.database import glance
from seabattle_qt.storage.record import Record
from seabattle_qt.storage.store import Store
from tests.storage.games import finished, played

USUAL = Settings(CLASSIC, Level.NORMAL)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, Backups(tmp_path), print, None)) as store:
        yield store


def test_the_latest_position_is_kept_until_the_game_becomes_a_result(store, tmp_path):
    store.catch_up()
    assert glance(tmp_path) is None
    for shots in 0, 1, 30:
        store.keep(played(1, shots))
        assert glance(tmp_path) == played(1, shots)
    store.keep(played(1))
    store.keep(played(1))
    assert (glance(tmp_path), store.record(USUAL).games) == (None, 1)


def test_each_pairing_has_its_own_record_with_streaks_in_the_order_of_play(store):
    for seed, outcome in enumerate("WLWWWLLWW"):
        store.keep(finished(seed, won=outcome == "W"))
        store.keep(finished(100 + seed, won=False, rules=FIVE_SHIPS))
    assert store.record(USUAL) == Record(wins=6, losses=3, streak=2, best_streak=3)
    assert store.record(Settings(FIVE_SHIPS, Level.NORMAL)) == Record(losses=9)
    assert store.record(Settings(CLASSIC, Level.HARD)) == Record()
