from dataclasses import replace
from datetime import date
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from seabattle_qt.analysis.findings import Odds, Quality
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart
from seabattle_qt.core.game import Side
from seabattle_qt.formats import record
from seabattle_qt.gui.board.items.chances import ink_on, tint_of
from seabattle_qt.gui.board.sea_model import Chance, heat_map
from seabattle_qt.gui.results.card import ResultsCard
from seabattle_qt.gui.review.model import Stage
from seabattle_qt.gui.theme import themes
from seabattle_qt.match import Friend, Settings
from seabattle_qt.storage.tally import Tally
from tests.controls import find, text_of
from tests.core.positions import SQUARES
from tests.gui.test_look import contrast
from tests.real_input import CTRL, Key, pause, wait_until
from tests.review.steps import card_of, click_on, opened_review, with_odds
from tests.storage.games import finished


def ships_shown(sea):
    return {ship for square in SQUARES if (ship := sea.model.cell(square).ship)}


def test_a_review_opens_on_the_verdict_and_the_quality_of_each_shot(play, blunder):
    assert play.text("verdict") == "You gave away less than one shot. Luck was kind. This one cost the most."
    assert (float(play.text("firstLost")), play.text("firstLuck")[0]) == (pytest.approx(0.4, abs=0.1), "+")
    assert sorted(map(str, with_odds(blunder.enemy))) == sorted(play.fired)
    last = play.match.game.charts[0].shots[-1].square
    assert blunder.enemy.model.data(blunder.enemy.model.index_of(last)).endswith("Costliest")
    click_on(play, blunder.enemy, last)
    assert card_of(blunder)[0] == "Shot 3: you left a wounded ship."


def test_a_review_steps_through_both_seas_with_the_odds_as_they_stood(play, blunder):
    play.key(Key.Key_Right)
    assert (len(with_odds(blunder.enemy)), with_odds(blunder.own)) == (100, [])
    assert sum(blunder.enemy.model.cell(square).chance.numbered for square in SQUARES) <= 6
    play.key(Key.Key_Right)
    assert (with_odds(blunder.enemy), len(with_odds(blunder.own))) == ([], 100)
    title, text = card_of(blunder)
    assert title.startswith(f"Shot 1 · Marco: {play.match.game.moves[1].shot.square}")
    assert " had " in text
    assert not ships_shown(blunder.own)
    play.push(blunder.forward)
    assert (card_of(blunder)[0][:6], len(with_odds(blunder.enemy))) == ("Shot 2", 99)
    corner = with_odds(blunder.enemy)[0]
    click_on(play, blunder.enemy, corner)
    assert blunder.enemy.model.cell(corner).chance.numbered
    play.key(Key.Key_End)
    wait_until(lambda: "costs a careful shooter" in card_of(blunder)[1])
    play.key(Key.Key_Escape)
    assert isinstance(play.card, ResultsCard)


def test_no_step_gives_the_enemys_fleet_away_before_the_player_asks(play, blunder):
    for _ in range(len(blunder.review.moves) + 2):
        assert not ships_shown(blunder.enemy)
        play.key(Key.Key_Right)
    play.push("Show the fleets")
    assert ships_shown(blunder.enemy) == set(play.match.fleets[1].ships)
    blunder.review.open_page(blunder.review.mistakes[0])
    assert not ships_shown(blunder.enemy)


def test_a_mistake_is_asked_first_and_can_be_tried_with_nothing_counted(play, blunder):
    match, review = play.match, blunder.review
    play.key(Key.Key_Return)
    assert card_of(blunder) == ("Shot 3: you left a wounded ship.", "Can you find a better shot?")
    assert len(with_odds(blunder.enemy)) == 1
    play.key(Key.Key_Return, Key.Key_Return)
    play.work_done()
    assert (review.stage, with_odds(blunder.enemy)) == (Stage.AIMING, [])
    play.key(Key.Key_Escape)
    assert (play.review, review.stage) == (blunder, Stage.QUESTION)
    play.push("main")
    click_on(play, blunder.enemy, match.game.moves[0].shot.square)
    assert text_of(blunder, "detail").endswith("is not open")
    click_on(play, blunder.enemy, better := match.fleets[1].ships[0].squares[3])
    wait_until(lambda: review.stage is Stage.TRIED)
    title, text = card_of(blunder)
    assert (title, len(with_odds(blunder.enemy))) == (f"Your try: {better}, hit", 98)
    assert f"In the game you chose {play.fired[2]}" in text
    play.key(Key.Key_Escape)
    assert card_of(blunder)[1].startswith(f"{review.verdict.odds.best} had ")
    play.key(Key.Key_Return)
    assert card_of(blunder)[0] == "How you hid"
    assert (play.match, play.tally(), play.window.store.saved) == (match, Tally(losses=1), {})


def test_the_timeline_takes_a_click_a_drag_and_a_tap(play, blunder):
    timeline, review = blunder.timeline, blunder.review

    def at(step):
        return timeline.mapTo(play.window, timeline.point_of(step)).toPoint()

    play.click(at(1))
    assert review.step == 1
    play.drag(at(0), at(3))
    assert review.step == 3
    play.tap(at(review.mistakes[0]))
    assert review.stage is Stage.QUESTION
    assert "left a wounded ship" in timeline.accessibleDescription()


@pytest.mark.parametrize(("step", "why"), [(0, "save more shots later"), (2, "to finish that ship")])
def test_a_ring_that_is_not_on_the_highest_number_is_explained(play, blunder, step, why):
    review = blunder.review
    verdict = review.verdicts[step]
    chances = list(verdict.odds.chances)
    chances[
        next(each for each in review.game.chart_before(step).open_squares if each != verdict.odds.best).index
    ] = 0.99
    review.verdicts[step] = replace(verdict, odds=Odds(tuple(chances), verdict.odds.best))
    review.go_to(step)
    assert "had 99%, but" in card_of(blunder)[1]
    assert why in card_of(blunder)[1]


def test_the_heat_is_stretched_but_like_chances_look_alike():
    def heats(low, high):
        odds = Odds((0, *np.linspace(low, high, 99)), SQUARES[-1])
        return [chance.heat for chance in heat_map(Chart(CLASSIC), odds).values()]

    none, least, *_, most = heats(0.15, 0.25)
    assert (none, most) == (0, 1)
    assert 0 < least < 0.1
    assert min(heats(0.2, 0.205)[1:]) > 0.9


@pytest.mark.parametrize("theme", themes().values(), ids=list(themes()))
def test_a_number_has_a_contrast_of_4_5_to_1_on_every_tint(theme):
    heats = [Chance(0, shade / 12, False) for shade in range(13)]
    for chance in *heats, *(Chance(0, 0, False, quality) for quality in Quality):
        tint = tint_of(theme, chance)
        over, water, ink = (
            np.array(each.getRgbF()[:3]) for each in (tint, theme.colour("water"), ink_on(theme, tint))
        )
        assert contrast(ink, over * tint.alphaF() + water * (1 - tint.alphaF())) >= 4.5, chance


@pytest.mark.parametrize("points", [9, 20])
@pytest.mark.lengthy
def test_every_page_fits_without_scrolling(qapp, launch, points, request):
    font, usual = qapp.font(), qapp.font()
    request.addfinalizer(lambda: qapp.setFont(usual))
    font.setPointSize(points)
    qapp.setFont(font)
    play = launch(file=str(Path(__file__).with_name("released_record.txt")))
    screen = opened_review(play)
    review = screen.review
    wait_until(lambda: review.hiding)
    wordiest = max(review.verdicts, key=lambda step: review.go_to(step) or len("".join(card_of(screen))))
    for language, size in product(
        ("en", "ru"), [(360, 640), (800, 600), (900, 500), (1280, 800), (2560, 1440)]
    ):
        play.window.preferences.language = language
        play.resize(*size)
        for step in -1, review.mistakes[0], wordiest, len(review.moves):
            review.open_page(step)
            pause(10)
            where = (language, size, step)
            assert not find(screen, "scroll").verticalScrollBar().isVisible(), where
            for button in screen.panel.findChildren(QAbstractButton):
                if button.isVisible():
                    assert button.fontMetrics().horizontalAdvance(button.text()) + 8 <= button.width(), where
            seas = [sea.table for sea in screen.seas if sea.table.isVisible()]
            parts = [
                each.geometry() for each in (*seas, screen.header, screen.panel, screen.timeline, screen.back)
            ]
            assert all(map(screen.rect().contains, parts)), where
            assert not any(one.intersects(other) for one, other in combinations(parts, 2)), where


def test_a_records_names_and_date_are_shown_as_plain_text(play):
    match = replace(
        finished(5, won=True), settings=Settings(CLASSIC, Friend.HERE), played_on=date(2025, 3, 9)
    ).with_participants(name=("<i>Ann", "Bo"))
    QApplication.clipboard().setText(record.write(match))
    play.key(Key.Key_V, modifier=CTRL)
    screen = opened_review(play)
    assert text_of(screen, "detail") == "<i>Ann won · Friend here · Classic · 9 Mar 2025"
    assert [line.split(" gave away ")[0] for line in text_of(screen, "verdict").splitlines()] == [
        "<i>Ann",
        "Bo",
    ]
    assert {label.textFormat() for label in screen.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_past_game_opens_from_the_statistics_and_the_battle_waits(play):
    play.window.store.keep(past := finished(7, won=True))
    play.to_battle().fire("A1")
    battle = play.match
    screen = play.to_progress(1)
    hidden_on = [
        square for square in SQUARES if find(screen, "habits").model.cell(square).chance.percent == 100
    ]
    assert sum(square.bit for square in hidden_on) == past.fleets[0].mask
    assert not screen.grab().isNull()
    find(screen, "games").selectRow(0)
    play.push("Review")
    wait_until(lambda: play.side is not screen)
    assert opened_review(play).review.match == past
    play.key(Key.Key_Escape)
    play.saves_done()
    assert (find(screen, "games").isVisible(), find(screen, "games").currentIndex().row()) == (True, 0)
    play.key(Key.Key_Escape, Key.Key_Escape)
    assert (play.match, play.title) == (battle, "Your turn, shot 2 — Sea Battle")


def test_a_double_click_does_one_thing_and_enter_stays_with_the_main_button(play, blunder):
    review = blunder.review
    play.double_push(play.button("main"))
    assert review.stage is Stage.QUESTION
    play.push("second")
    play.key(Key.Key_Return)
    assert review.stage is Stage.END


def test_a_small_laptop_has_room_for_the_list_of_mistakes(play, blunder):
    play.resize(1366, 660)
    assert find(blunder, "contents").isVisible()


def test_a_whole_game_has_the_shots_lost_for_each_side(play):
    play.to_battle(FIVE_SHIPS).win()
    play.results().push("Review")
    opened_review(play)
    lost = [play.review.review.game.summary(side).shots_lost for side in Side]
    assert [float(play.text(name)) for name in ("firstLost", "secondLost")] == pytest.approx(lost, abs=0.051)
    assert play.text("verdict").startswith(f"You gave away about {round(lost[0])} shot")
