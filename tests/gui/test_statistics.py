from contextlib import closing
from dataclasses import replace

import pytest

from seabattle_qt.core.game import Side
from tests.driver import Key, wait_until
from tests.storage.games import finished, open_store, played, stock


def open_statistics(play, tab):
    play.window.commands.statistics.trigger()
    dialog = play.dialog("statistics")
    play.activate(dialog)
    dialog.ui.tabs.setCurrentIndex(tab)
    play.settle()
    return dialog


def test_the_trend_charts_the_shots_of_each_win_in_the_chosen_pairing_and_their_mean(launch, tmp_path):
    shots = []
    with closing(open_store(tmp_path)) as store:
        for seed in range(12):
            match = played(seed, 40 - 3 * seed)
            store.keep(replace(match, game=match.game.resigned_by(Side.SECOND)))
            store.keep(finished(100 + seed, won=False))
            shots.append(sum(move.side is Side.FIRST for move in match.game.moves))
    play = launch()
    ui = open_statistics(play, 1).ui
    dots, line = ui.trend.series
    assert dots.values == shots
    assert [line.values[0], line.values[-1]] == pytest.approx([shots[0], sum(shots[2:]) / 10])
    assert f"last 12 wins, oldest first. Fewest: {min(shots)}." in ui.trendLine.text()
    drawn = ui.trend.grab().toImage()
    ui.pairing.setFocus()
    play.key(Key.Key_Down)
    play.settle()
    assert (ui.trend.series, ui.trendLine.text()[:15]) == ([], "Win a game here")
    assert ui.trend.grab().toImage() != drawn


def test_past_games_load_as_the_list_scrolls(launch, tmp_path):
    stock(tmp_path, "L" + "W" * 229)
    play = launch()
    dialog = open_statistics(play, 2)
    history, loaded = dialog.history, []
    for _ in range(4):
        loaded.append(history.rowCount())
        dialog.ui.games.scrollToBottom()
        play.settle()
    assert loaded == [100, 200, 230, 230]
    assert [game.number for game in history.games] == list(range(230, 0, -1))
    assert [history.index(row, 1).data() for row in (0, 229)] == ["Won", "Lost"]


def test_a_game_that_ends_while_the_window_is_open_joins_the_list(play):
    history = open_statistics(play, 2).history
    play.activate()
    play.to_battle().fire("A1")
    play.resign()
    wait_until(history.rowCount)
    game, outcome, shots = (history.index(0, column).data() for column in range(3))
    assert (game.splitlines()[0], outcome, shots) == ("Normal · Classic", "Lost", "1")
