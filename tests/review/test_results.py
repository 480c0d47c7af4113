"""The verdict on the results, and the coach's work during the battle."""

from threading import Event

import pytest
from PySide6.QtCore import QRect, QTimer

from seabattle_qt.analysis import review
from seabattle_qt.analysis.findings import Odds, Verdict
from seabattle_qt.core import FIVE_SHIPS
from seabattle_qt.core.game import Side
from seabattle_qt.gui.text import coach_words
from seabattle_qt.play.verdicts import JudgedGame
from tests.controls import text_of
from tests.core.positions import SQUARES
from tests.real_input import Key, pause, wait_until
from tests.review.steps import opened_review
from tests.storage.games import played


@pytest.fixture
def judged(monkeypatch):
    """The shots that the coach has begun to judge."""
    shots, real = [], review.judge
    monkeypatch.setattr(
        review, "judge", lambda chart, shot, *more: shots.append(shot) or real(chart, shot, *more)
    )
    return shots


def test_each_shot_is_judged_once_while_the_player_thinks_and_then_the_coach_rests(play, judged):
    play.to_battle(FIVE_SHIPS).fire("A1")
    cache = play.verdicts
    wait_until(lambda: len(cache.played.verdicts) == 2)
    assert not (cache.worker.busy or any(timer.isActive() for timer in cache.findChildren(QTimer)))
    play.win()
    wait_until(lambda: play.text("verdict").startswith("You gave away"))
    verdict = play.text("verdict")
    assert (play.button("Review").key, verdict in play.card.accessibleDescription()) == ("V", True)
    wait_until(lambda: not play.card.guard.ignores_keys)
    play.key(Key.Key_V)
    assert text_of(opened_review(play), "verdict").startswith(verdict)
    assert len(judged) == len(play.match.game.moves)


def test_a_hint_does_not_wait_for_a_verdict(play, monkeypatch):
    begun, may_end = Event(), Event()
    monkeypatch.setattr(review, "judge", lambda *_: (begun.set(), may_end.wait(60), None)[-1])
    play.to_battle(FIVE_SHIPS).fire("A1")
    try:
        wait_until(begun.is_set)
        play.hint()
        assert play.verdicts.played.verdicts == {}
    finally:
        may_end.set()


def test_the_revealed_fleet_stays_in_view_beside_the_results_or_on_them(play):
    play.to_battle().fire("A1")
    play.resign()

    def in_window(widget):
        return QRect(widget.mapTo(play.window, widget.rect().topLeft()), widget.size())

    for size in (800, 600), (1280, 800), (2560, 1440):
        play.resize(*size)
        pause(10)
        assert not in_window(play.card).intersects(in_window(play.game.enemy.table)), size
        assert not play.find("fleet").isVisible()
    play.resize(360, 640)
    wait_until(play.find("fleet").isVisible)
    assert {play.find("fleet").model.cell(square).ship for square in SQUARES} == {
        None,
        *play.match.fleets[1].ships,
    }


@pytest.mark.parametrize(
    ("chance", "cost", "line"),
    [
        (0.9, 0, "You gave away no shots. Luck was unkind."),
        (0.05, 6, "You gave away about 6 shots. Luck was kind."),
        (None, 1.2, "You gave away about 1 shot."),
    ],
)
def test_the_verdict_says_what_the_numbers_do(play, chance, cost, line):
    game = JudgedGame(match := played(3))
    chart = match.game.charts[0]
    for index, (_, shot) in enumerate(game.moves):
        chances, other = [chance or chart.hits / len(chart.shots)] * 100, SQUARES[shot.square.index - 1]
        game.verdicts[index] = Verdict(shot, Odds(tuple(chances), other), cost / len(chart.shots))
    assert coach_words.game_verdict(match, game, Side.FIRST) == line
