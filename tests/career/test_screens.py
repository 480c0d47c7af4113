import pytest

from seabattle_qt.career.medals import Medal
from seabattle_qt.core import FIVE_SHIPS
from seabattle_qt.core.rules import QUICK
from seabattle_qt.gui.progress import older_games
from seabattle_qt.match import Level
from tests.controls import find, text_of
from tests.real_input import CTRL, Key, pause, wait_until
from tests.storage.games import finished, open_store, played, rows, stock
from tests.storage.released import old_database, old_row


@pytest.mark.parametrize("name", ["progress", "help", "preferences"])
def test_home_leads_to_progress_and_each_window_by_touch(play, name):
    pause(5)
    play.tap(play.middle(play.button(name)))
    assert play.title == "Progress — Sea Battle" if name == "progress" else play.dialog(name).isVisible()


@pytest.mark.parametrize("name", ["help", "preferences"])
def test_the_pause_menu_leads_to_help_and_preferences(play, name):
    play.to_placing().key(Key.Key_Escape)
    play.push(name)
    assert play.dialog(name).isVisible()


def test_continue_leads_until_a_choice_is_changed(launch, tmp_path):
    stock(tmp_path, saved=played(1, 0))
    play = launch()
    resume, start = play.button("CONTINUE"), play.button("PLAY")
    assert (play.home.default_button(), resume.key, start.key) == (resume, "Enter", "")
    pause(5)
    place = play.middle(start)
    play.choose(FIVE_SHIPS, Level.HARD)
    assert (resume.key, start.key, play.middle(start)) == ("", "Enter", place)
    play.key(Key.Key_Return)
    assert (play.match.settings.rules, play.match.settings.level) == (FIVE_SHIPS, Level.HARD)


def test_the_results_show_the_limit_of_a_level_a_new_best_and_whom_to_play(launch, tmp_path):
    store = open_store(tmp_path)
    for seed in range(3):
        won = next(
            match
            for number in range(99)
            if (match := played(99 * seed + number, rules=QUICK, level=Level.EASY)).game.winner == 0
        )
        store.keep(won)
    before = store.of(1).career().rating
    store.close()
    play = launch().to_battle(QUICK, Level.EASY).win()
    after = play.ask(lambda statistics: statistics.career()).rating
    assert (before, after, play.text("rank")) == (864, 864, "Midshipman · 864\xa0(0)")
    assert play.text("news").endswith(
        "New best: 9 shots. This level can lift your rating no further. Play the level “Normal”."
    )
    play.push("Normal →")
    assert (play.match.settings.rules, play.match.settings.level, play.card) == (QUICK, Level.NORMAL, None)


def test_a_seeded_game_counts_in_the_records_and_earns_nothing(play):
    play.start_again(seed=5)
    play.to_battle(QUICK).win()
    career = play.ask(lambda statistics: statistics.career())
    assert (play.tally().wins, career.rated_games, career.medals, career.fewest_shots) == (1, 0, set(), {})
    assert play.text("news") == "A game with a chosen seed is not rated."


def test_the_first_hint_that_would_cost_something_says_so_and_only_the_first(launch):
    play = launch().to_battle(QUICK)
    play.type("t")
    wait_until(lambda: play.notice)
    play.work_done()
    assert ("earns no rating" in play.notice, play.match.assisted) == (True, False)
    play.quit()
    play = launch()
    play.key(Key.Key_Return)
    play.type("t")
    wait_until(lambda: play.game.hints.current)
    assert (play.notice, play.match.assisted) == ("", True)


def test_a_fallen_rank_is_explained_once(launch, tmp_path):
    wins = (played(seed, rules=QUICK, level=Level.EASY) for seed in range(200))
    old_database(tmp_path, [old_row(match) for match in wins if match.game.winner == 0][:12])
    play = launch()
    wait_until(lambda: play.notice)
    assert ("Your rank was " in play.notice, "is now Midshipman." in play.notice) == (True, True)
    play.quit()
    play = launch()
    play.saves_done()
    play.ask(lambda statistics: None)
    assert play.notice == ""


def test_the_admiral_has_a_portrait_and_a_remark_after_a_resignation(play):
    play.to_battle(QUICK, Level.ADMIRAL).resign()
    wait_until(play.find("remarkLine").text)
    assert (play.text("remarkLine"), play.find("portrait").isVisible()) == (
        "I know nothing of your habits yet.",
        True,
    )


def test_a_win_with_a_hint_says_that_it_is_not_rated(play):
    play.to_battle(QUICK).hint()
    play.win()
    assert (play.text("rank"), play.text("news")) == (
        "Cadet · 700",
        "A win with a hint is not rated.",
    )


def test_the_admiral_says_what_it_has_learned(play):
    play.to_battle(QUICK, Level.ADMIRAL).win()
    wait_until(play.find("remarkLine").text)
    assert play.text("remarkLine") == "I remember 1 of your fleets, and see no clear habit yet."
    play.push("Play again")
    play.type("lf")
    play.settle()
    play.win()
    wait_until(play.find("remarkLine").text)
    assert play.text("remarkLine") == "I have learned to look for your ships where they lay before."


def test_the_progress_screen_with_no_game_and_with_one(play):
    screen = play.to_progress()
    form, medals = find(screen, "form"), screen.overview.medals
    assert screen.tabs.currentWidget() is screen.overview
    assert (text_of(screen, "rank"), form.won) == ("Cadet", [])
    assert not (find(screen, "shotsLost").isVisible() or any(row.earned for row in medals.values()))
    play.push("home")
    play.to_battle(QUICK).win()
    wait_until(lambda: play.ask(lambda statistics: statistics.shots_lost()))  # Stored with the screen away.
    play.to_progress()
    wait_until(lambda: "in your first game" in text_of(screen, "shotsLostLine"))
    assert form.won == [True]
    assert (medals[Medal.NO_SHIP_LOST].earned, medals[Medal.LAST_SHIP].earned) == (True, False)


def test_the_latest_older_games_are_judged_and_only_while_the_screen_is_up(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(older_games, "LATEST_GAMES", 3)
    store = open_store(tmp_path)
    for match in *(played(seed, rules=QUICK) for seed in range(4)), finished(9, won=False):
        store.keep(match)
    store.close()
    play = launch()
    play.window.commands.progress.trigger()
    screen = play.side
    play.go_home()
    for _ in range(5):
        play.work_done()
    assert rows(tmp_path, "SELECT sum(judged) FROM credits") == [(0,)]
    play.window.commands.progress.trigger()
    wait_until(
        lambda: "in 2 games" in text_of(screen, "shotsLostLine") and not screen.overview.older_games.waiting
    )
    assert rows(tmp_path, "SELECT judged, shots_lost >= 0 FROM credits") == [
        (0, None),
        (0, None),
        (1, 1),
        (1, 1),
        (1, None),
    ]
    assert len(find(screen, "shotsLost").values) == 2


def test_enter_r_f_still_starts_a_battle_for_a_newcomer(play):
    play.key(Key.Key_Return)
    play.deploy()
    assert play.title == "Your turn, shot 1 — Sea Battle"
    play.key(Key.Key_N, modifier=CTRL)
    assert play.button("player").accessibleName() == "Player: Player 1"
