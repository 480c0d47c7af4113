import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.gui.results.card import ResultsCard
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.prompt import PromptCard
from seabattle_qt.match import Level, Settings
from seabattle_qt.storage.tally import Tally
from tests.real_input import CTRL, LEFT, Key, wait_until


def texts(play, *names):
    return [play.text(name) for name in names]


def test_the_first_start_offers_normal_and_classic_and_later_ones_the_last_choice(launch):
    first = launch()
    assert first.title == "New game — Sea Battle"
    assert first.window.choices.settings == Settings(CLASSIC, Level.NORMAL)
    assert first.button("PLAY").isDefault()
    assert not first.button("CONTINUE").isVisible()
    before = texts(first, "levelLine", "rulesLine")
    first.choose(FIVE_SHIPS, Level.CRAZY)
    assert not set(before) & set(texts(first, "levelLine", "rulesLine"))
    first.quit()
    second = launch()
    assert [second.button(name).isChecked() for name in ("Five ships", "Crazy")] == [True, True]


def test_the_settings_can_be_chosen_by_keyboard(play):
    play.key(Key.Key_Backtab, Key.Key_Backtab, Key.Key_Right, Key.Key_Backtab, Key.Key_Left, Key.Key_Return)
    assert play.title == "Place your fleet — Sea Battle"
    assert play.match.settings == Settings(FIVE_SHIPS, Level.EASY)


def test_a_fleet_half_placed_is_offered_and_continued(launch):
    first = launch().to_placing(FIVE_SHIPS, Level.HARD)
    first.put("B2-B6")
    first.quit()
    second = launch()
    assert second.text("savedLine") == "Hard · Five ships · placing the fleet"
    second.key(Key.Key_Return)
    assert second.placed == ["B2-B6", None, None, None, None]


def test_play_asks_before_it_replaces_a_battle_and_cancel_changes_nothing(launch):
    first = launch().to_battle()
    first.fire("A1")
    battle = first.match
    first.quit()
    second = launch()
    assert second.text("savedLine") == "Normal · Classic · 1 shot fired"
    second.push("PLAY")
    assert "count as a loss" in second.text()
    second.key(Key.Key_Return)
    assert (second.window.store.saved, second.tally()) == ({battle.id: battle}, Tally())
    second.to_placing(FIVE_SHIPS)
    second.push(second.card.buttons["confirm"])
    assert (second.tally(battle.settings), second.tally()) == (Tally(losses=1), Tally())


def test_a_game_with_no_shot_is_replaced_without_a_question_or_a_loss(play):
    play.to_battle().key(Key.Key_N, modifier=CTRL)
    play.push("PLAY")
    assert (play.title, play.tally()) == ("Place your fleet — Sea Battle", Tally())


@pytest.mark.parametrize(
    "cancel", [lambda play: play.key(Key.Key_Escape), lambda play: play.push(play.card.buttons["cancel"])]
)
def test_a_cancelled_resignation_changes_nothing(play, cancel):
    play.to_battle().fire("A1")
    before = play.match
    play.key(Key.Key_Escape)
    play.push("Resign")
    assert isinstance(play.card, PromptCard)
    cancel(play)
    assert play.title == "Paused — Sea Battle"
    play.key(Key.Key_Return)
    assert (play.match, play.controller.human.aiming) == (before, True)


def test_resigning_reveals_the_enemy_and_counts_once_the_player_has_fired(play):
    play.to_battle()
    assert "is not counted" in play.resign().text("reason")
    assert play.tally() == Tally()
    play.push("Play again")
    play.deploy().fire(play.water_left()[0])
    play.resign()
    assert (play.title, play.text("losses")) == ("You lost — Sea Battle", "1")
    assert all(play.game.enemy.item.sprite(ship.start, ship) for ship in play.match.fleets[1].ships)


def test_the_results_give_each_sides_figures_and_the_record(play):
    play.to_battle().win()
    assert play.title == "You won — Sea Battle"
    assert texts(play, "firstSunk", "firstShots", "firstAccuracy") == ["10 / 10", "20", "100%"]
    assert texts(play, "secondSunk", "secondShots", "secondAccuracy") == ["0 / 10", "0", "—"]
    play.push("Play again")
    play.deploy().fire("A1")
    play.resign()
    record = texts(play, "wins", "losses", "rate", "streak", "best")
    assert record == ["1", "1", "50%", "0", "1"]


def test_the_results_ignore_keys_at_first_and_can_be_closed_and_opened_again(play):
    play.to_battle().fire("A1")
    play.resign()
    card = play.card
    wait_until(lambda: not card.guard.ignores_keys)
    play.raw_key(Key.Key_Return, repeat=True)
    assert play.card is card
    play.key(Key.Key_Escape)
    assert (play.card, play.title) == (None, "You lost — Sea Battle")
    play.game.header.button(Glyph.RESULTS).click()
    play.key(Key.Key_Return, Key.Key_Space, Key.Key_Escape)
    assert isinstance(play.card, ResultsCard)
    wait_until(lambda: not play.card.guard.ignores_keys)
    play.key(Key.Key_Return)
    assert play.title == "Place your fleet — Sea Battle"


def test_the_statistics_show_each_played_pairing_and_reset_after_asking(play):
    play.to_battle(CLASSIC, Level.HARD).win()
    play.to_progress(1)
    model = play.find("records", QTableView).model()

    def rows():
        for _ in range(2):
            play.saves_done()
        return [[model.index(row, column).data() for column in range(6)] for row in range(model.rowCount())]

    played = [["Hard\nClassic", "1", "0", "100%", "1", "1"]]
    assert rows() == played
    for answer, left in ("Cancel", played), ("Reset", []):
        play.push("Reset…")
        play.answer(answer)
        assert rows() == left


def test_the_second_half_of_a_double_click_never_answers_the_popup_that_the_first_opened(play):
    play.to_battle().fire("A1")
    play.key(Key.Key_Escape)
    play.push("Resign")
    question = play.card
    for button in question.buttons.values():
        QTest.mouseDClick(button, LEFT)
        QTest.mouseRelease(button, LEFT)
    assert (play.card, play.over) == (question, False)


def test_chords_work_under_a_russian_layout(play):
    play.to_placing().type("r")
    play.raw_key(ord("Я"), modifier=CTRL)
    assert not any(play.placed)
    play.raw_key(ord("Т"), modifier=CTRL)
    assert play.title == "New game — Sea Battle"
