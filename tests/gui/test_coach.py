import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog

from seabattle_qt import ai
from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.core.square import SQUARES
from seabattle_qt.formats import record
from seabattle_qt.gui.results.card import ResultsCard
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.match import Level
from seabattle_qt.storage.tally import Tally
from tests.driver import CTRL, Key, wait_until
from tests.monkey_checks import keep_qt_settings_in
from tests.storage.games import finished


def with_odds(sea):
    return [square for square in SQUARES if sea.model.cell(square).chance]


def ask_for_hint(play):
    play.type("t")
    wait_until(lambda: play.game.hints.current)
    return play.game.hints.current


def opened_review(play):
    wait_until(lambda: play.review)
    screen = play.review
    wait_until(lambda: screen.review.complete)
    assert play.title == "Review — Sea Battle"
    return screen


def test_a_hint_shows_the_odds_and_why_until_the_next_shot(play):
    for square in play.to_battle().match.fleets[1].ships[0].squares[1:3]:
        play.fire(square)
    best = ask_for_hint(play).odds.best
    assert play.game.hint_reason.text.startswith(str(best))
    assert play.game.hint_reason.text.endswith("Continues the line of hits")
    assert len(with_odds(play.game.enemy)) == 98
    assert play.game.enemy.model.cell(best).chance.best
    play.key(Key.Key_Return)
    assert (play.fired[-1], with_odds(play.game.enemy)) == (str(best), [])


def test_an_assisted_win_counts_but_leaves_the_streak_and_an_assisted_loss_ends_it(launch):
    play = launch()
    play.push(play.to_battle().win().again)
    play.deploy().push(play.game.header.button(Glyph.HINT))
    wait_until(lambda: play.game.hints.current)
    play.quit()
    play = launch()
    play.key(Key.Key_Return)
    results = play.win()
    assert "hint" in results.reason.text()
    assert play.tally() == Tally(wins=2, streak=1, best_streak=1)
    play.push(results.again)
    ask_for_hint(play.deploy())
    play.fire("A1")
    play.resign()
    assert play.tally() == Tally(wins=2, losses=1, streak=0, best_streak=1)


def test_the_admiral_remembers_finished_games_under_these_rules_and_never_the_current_fleet(
    launch, monkeypatch
):
    play = launch()
    earlier = [finished(seed, won=True, rules=FIVE_SHIPS) for seed in range(12)]
    for match in *earlier, finished(99, won=True, rules=CLASSIC):
        play.window.store.keep(match)
    play.to_battle(FIVE_SHIPS, Level.ADMIRAL)
    play.quit()
    seen, real = [], ai.choose_shot
    monkeypatch.setattr(
        ai, "choose_shot", lambda *given, **more: seen.append(more["seen"]) or real(*given, **more)
    )
    play = launch()
    play.window.store.reset_statistics()
    play.key(Key.Key_Return)
    play.fire("A1")
    assert seen == [tuple(match.fleets[0] for match in earlier[2:])]
    assert play.match.memory.openings[-1] == tuple(shot.square for shot in earlier[-1].game.charts[0].shots)


@pytest.fixture
def blunder(play):
    """A short game in which the player left a wounded Carrier, under review."""
    carrier = play.to_battle(FIVE_SHIPS).match.fleets[1].ships[0]
    far = max(
        play.water_left(),
        key=lambda square: min(
            abs(square.row - carrier.start.row), abs(square.column - carrier.start.column)
        ),
    )
    for square in *carrier.squares[1:3], far:
        play.fire(square)
    play.push(play.resign().review)
    return opened_review(play)


def test_a_review_steps_through_both_seas_with_the_odds_as_they_stood(play, blunder):
    stage, header = blunder, blunder.header.ui
    assert (len(with_odds(stage.enemy)), with_odds(stage.own)) == (100, [])
    play.key(Key.Key_Right)
    assert (with_odds(stage.enemy), len(with_odds(stage.own))) == ([], 100)
    assert header.detail.text().startswith(f"Computer: {play.match.game.moves[1].shot.square}")
    assert "Its chance was" in header.detail.text()
    assert not any(stage.own.model.cell(square).ship for square in SQUARES)
    play.push(blunder.panel.ui.forward)
    assert (header.status.text(), len(with_odds(stage.enemy))) == ("Review, shot 2", 99)
    play.key(Key.Key_End)
    assert header.status.text() == "You lost"
    assert "You: skill" in blunder.panel.ui.figures.text()
    play.key(Key.Key_Escape)
    assert isinstance(play.card, ResultsCard)


def test_a_mistake_is_named_and_can_be_tried_again_with_nothing_counted(play, blunder):
    match, ui = play.match, blunder.panel.ui
    assert ui.faults.text() == f"{play.fired[2]}: left a wounded ship"
    play.push(ui.moment1)
    play.push(ui.retry)
    assert with_odds(blunder.enemy) == []
    better, sea = match.fleets[1].ships[0].squares[3], blunder.enemy.item
    play.click(play.spot(sea.pos() + sea.centre(better)))
    wait_until(lambda: blunder.review.retry_verdict)
    assert blunder.header.ui.detail.text().startswith(f"You: {better}, hit. Its chance was")
    assert (play.match, play.tally(), play.window.store.saved) == (match, Tally(losses=1), {})


def test_a_past_game_opens_from_the_statistics_and_the_battle_waits(play):
    play.window.store.keep(past := finished(7, won=True))
    play.to_battle().fire("A1")
    battle = play.match
    play.window.commands.statistics.trigger()
    dialog = play.dialog("statistics")
    dialog.ui.tabs.setCurrentWidget(dialog.ui.habitsPage)
    play.settle()
    hidden_on = [square for square in SQUARES if dialog.ui.habits.model.cell(square).chance.percent == 100]
    assert sum(square.bit for square in hidden_on) == past.fleets[0].mask
    assert not dialog.grab().isNull()
    dialog.ui.tabs.setCurrentWidget(dialog.ui.gamesPage)
    dialog.ui.games.selectRow(0)
    play.push(dialog.ui.review)
    assert opened_review(play).review.match == past
    play.activate()
    play.key(Key.Key_Escape, Key.Key_Escape)
    assert (play.match, play.title) == (battle, "Your turn, shot 2 — Sea Battle")


def test_a_record_is_copied_saved_and_opened_again_without_touching_the_statistics(play, blunder, tmp_path):
    game, path = play.match.game, tmp_path / "партия #1.txt"
    play.key(Key.Key_C, modifier=CTRL)
    play.records.save_file(str(path))
    assert path.read_text() == QApplication.clipboard().text()
    path.write_text(path.read_text(), encoding="utf-16")  # As Notepad's "Unicode" saves it.
    for reopen in (
        lambda: play.key(Key.Key_V, modifier=CTRL),
        lambda: play.records.open_file(str(path)),
    ):
        play.key(Key.Key_Escape)
        reopen()
        assert opened_review(play).review.match.game == game
    assert play.tally() == Tally(losses=1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            record.write(finished(1, won=True)).replace("classic", "<b>x</b>").encode(),
            "line 2: '<b>x</b>'",
        ),
        (bytes(range(256)), "line 1"),
        (b" " * 70_000, "64 KiB"),
        (None, "no such file"),
    ],
    ids=["illegal", "binary", "large", "missing"],
)
def test_a_bad_record_is_refused_with_the_cause(play, tmp_path, content, cause):
    if content:
        (tmp_path / "record.txt").write_bytes(content)
    play.records.open_file(str(tmp_path / "record.txt"))
    assert cause in play.window.banner.ui.message.text()
    assert play.review is None


def paste(play, text):
    QApplication.clipboard().setText(text)
    play.key(Key.Key_V, modifier=CTRL)
    return play.window.banner.notices


def test_the_latest_word_on_a_record_replaces_the_last_and_no_other_notice(play):
    text = record.write(finished(1, won=True))
    play.window.banner.post("The disk is full.")
    paste(play, "hello")
    other, refusal = paste(play, text.replace("classic", "chess"))
    assert "'chess'" in refusal
    assert play.window.banner.ui.message.text() == refusal
    assert paste(play, f"Look!\n```\n{text}```") == [other]
    assert play.title == "Review — Sea Battle"


def test_a_record_is_refused_in_the_players_language(play):
    play.window.preferences.language = "ru"
    (refusal,) = paste(play, record.write(finished(1, won=True)).replace("fleet: ", "fleet: С7 ", 1))
    assert "строка 4: в 'С7' русская буква С" in refusal


@pytest.mark.parametrize("key", [Key.Key_O, Key.Key_S])
def test_a_file_dialog_opens_in_documents(play, blunder, tmp_path, monkeypatch, key):
    keep_qt_settings_in(tmp_path)
    (documents := tmp_path / "Documents").mkdir()
    folders = {QStandardPaths.StandardLocation.DocumentsLocation: str(documents)}
    monkeypatch.setattr(QStandardPaths, "writableLocation", folders.get)
    play.key(key, modifier=CTRL)
    assert documents.samefile(play.window.findChild(QFileDialog).directory().path())
