from contextlib import closing
from dataclasses import replace

import pytest

from seabattle_qt.core import Fleet, Rules
from seabattle_qt.core.game import Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.gui.progress.table import TextTable, TextTableView
from seabattle_qt.match import Level, Match, Settings
from tests.controls import find, text_of
from tests.real_input import Key, pause, wait_until
from tests.storage.games import finished, open_store, played, stock


def open_history(play):
    return play.to_progress(1).history


def first_column(model):
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def test_the_trend_charts_the_shots_of_each_win_in_the_chosen_pairing_and_their_mean(launch, tmp_path):
    shots = []
    with closing(open_store(tmp_path)) as store:
        for seed in range(12):
            match = played(seed, 40 - 3 * seed)
            store.keep(replace(match, game=match.game.resigned_by(Side.SECOND)))
            store.keep(finished(100 + seed, won=False))
            shots.append(sum(move.side is Side.FIRST for move in match.game.moves))
        store.keep(finished(200, won=False, level=Level.HARD))
    play = launch()
    page = open_history(play)
    trend = find(page, "trend")
    assert trend.values == shots
    assert [trend.means[0], trend.means[-1]] == pytest.approx([shots[0], sum(shots[2:]) / 10])
    assert f"last 12 wins, oldest first. Fewest: {min(shots)}." in text_of(page, "trendLine")
    find(page, "records").setFocus()
    play.key(Key.Key_Down)
    wait_until(trend.isHidden)
    play.key(Key.Key_Up)
    wait_until(trend.isVisible)


def test_past_games_load_as_the_list_scrolls(launch, tmp_path):
    stock(tmp_path, "L" + "W" * 229)
    play = launch()
    page = open_history(play)
    history, loaded = page.games, []
    for _ in range(4):
        loaded.append(history.rowCount())
        find(page, "games").scrollToBottom()
        play.saves_done()
    assert loaded == [100, 200, 230, 230]
    assert [game.number for game in history.games] == list(range(230, 0, -1))
    assert [history.index(row, 1).data() for row in (0, 229)] == ["Won", "Lost"]


def test_a_game_that_ends_after_a_visit_joins_the_list(play):
    history = open_history(play).games
    play.push("home")
    play.to_battle().fire("A1")
    play.resign()
    open_history(play)
    wait_until(history.rowCount)
    game, outcome, shots = (history.index(0, column).data() for column in range(3))
    assert (game.splitlines()[0], outcome, shots) == ("Normal · Classic", "Lost", "1")


def test_the_history_lists_the_sets_that_were_played_and_no_others(launch, tmp_path):
    named, first, second = (Rules.of(12, ships, may_touch=True, turn="one") for ships in ([6], [2], [3]))
    with closing(open_store(tmp_path)) as store:
        for seed, rules in enumerate((second, first, named)):
            fleet = Fleet.parse(rules, f"L{13 - rules.lengths[0]}-L12")
            match = Match.new(f"game{seed}", Settings(rules, Level.EASY), seed).with_participants(
                fleet=(fleet, fleet)
            )
            game = match.game
            while not game.over:
                chart = game.charts[game.turn]
                game = game.after(fleet.answer(fleet.ships[0].squares[len(chart.shots)], chart))
            store.keep(replace(match, game=game, layout=Layout.of(fleet)))
    play = launch(rules="quick")
    play.window.choices.keep_rules(named, "Lake")
    page = open_history(play)
    others = ["Lake", "House rules 12 × 12", "House rules 12 × 12 (2)"]
    assert first_column(page.records) == [f"Easy\n{name}" for name in others]
    assert [page.records.index(row, 1).data() for row in range(3)] == list("111")
    assert [text.splitlines()[0] for text in first_column(page.games)] == [
        f"Easy · {name}" for name in others
    ]
    assert find(page, "habits").model.rowCount() == 12
    assert "100" in find(page, "habits").model.index(11, 11).data()
    play.window.choices.keep_rules(named, "Pond")
    wait_until(lambda: first_column(page.records)[0] == "Easy\nPond")
    play.window.store.reset_statistics()
    wait_until(find(page, "noGames").isVisible)
    assert first_column(page.records) == []


class Wordy(TextTable):
    def rowCount(self, parent=None):
        return 3

    def headings(self):
        return "Game", "Outcome", "Shots"

    def texts(self, row):
        return "Admiral · House rules 15 × 15\n3 Jan 2027, 10:00", "Not counted", "100"


def test_a_tables_text_has_one_size_for_a_width_whether_or_not_it_scrolls(play):
    """Or a scroll bar that shrinks the text would make itself needless, and come and go without end."""
    view = TextTableView(play.window)
    view.show_table(Wordy(view))
    view.show()
    for width in range(240, 420, 9):
        looks = set()
        for height in 400, *range(170, 90, -3):
            view.resize(width, height)
            pause(0)
            looks.add((view.styleSheet(), view.rowHeight(0)))
        assert len(looks) == 1, width
