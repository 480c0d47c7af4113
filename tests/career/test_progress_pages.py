"""The pages of the progress screen."""

from dataclasses import replace

from PySide6.QtWidgets import QLabel, QTableView

from seabattle_qt.career.daily import Try, daily_fleet
from seabattle_qt.core import CLASSIC
from seabattle_qt.gui.text import days, words
from seabattle_qt.match import Friend, Settings
from seabattle_qt.play.solo_games import SoloGames
from tests.real_input import wait_until
from tests.storage.disks import busy
from tests.storage.games import finished, stock

HISTORY, FAMILY = 1, 2


def family_table(play):
    labels = play.to_progress(FAMILY).family.widget().findChildren(QLabel)
    return " | ".join(label.text() for label in labels)


def keep_win(play, seed, winner, loser):
    match = replace(finished(seed, won=True), settings=Settings(CLASSIC, Friend.HERE))
    play.window.store.keep(match.with_participants(player=(winner, loser)))


def test_the_family_table_has_each_pairs_score_after_a_reset_and_while_the_disk_is_locked(play):
    east, north, south = map(play.players.add, ("East", "North", "South"))
    assert "each pair's score is kept here" in family_table(play)
    games = (north, south), (south, north), (north, south), (south, east), (north, None)
    for seed, pair in enumerate(games):
        keep_win(play, seed, *pair)
    scores = "At this screen | North | 2 : 1 | South | East | 0 : 1 | South"
    assert family_table(play).endswith(scores)
    play.players.switch_to(north)
    play.window.store.reset_statistics()
    assert family_table(play).endswith(scores)
    with busy(play.folder):
        keep_win(play, 9, north, south)
        assert family_table(play).endswith(scores.replace("2 : 1", "3 : 1"))


def test_the_family_table_has_todays_results_side_by_side(play, monkeypatch):
    today = days.today()
    monkeypatch.setattr(days, "today", lambda: today)
    north, none = play.players.add("North"), words.NOTHING
    shots = tuple(str(each) for ship in daily_fleet(today).ships for each in ship.squares)
    SoloGames(play.window.store, north).keep_try(Try(today, True, shots, True, 45))
    play.solo.keep_try(Try(today, False, shots, True, 45))
    assert f"Player 1 | {none} | {none} | North | 17 shots | {none}" in family_table(play)


def test_with_nothing_played_no_page_has_a_table(play):
    for page in 0, HISTORY:
        screen = play.to_progress(page)
        assert not any(table.isVisible() for table in screen.findChildren(QTableView))
        assert not any(label.isVisible() and label.text() == "0" for label in screen.findChildren(QLabel))
    assert (play.find("noGames").isVisible(), screen.tabs.isTabVisible(FAMILY)) == (True, False)


def test_back_from_a_review_returns_to_its_row_in_the_history(launch, tmp_path):
    stock(tmp_path, "WLWL")
    screen = (play := launch()).to_progress(HISTORY)
    (games := play.find("games")).selectRow(2)
    play.push("Review")
    wait_until(lambda: play.side is not screen)
    assert play.review.review.match.id == "game101"
    play.push("back")
    play.saves_done()
    assert (games.isVisible(), games.hasFocus(), games.currentIndex().row()) == (True, True, 2)
