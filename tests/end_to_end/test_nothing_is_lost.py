"""What a player has made stays, and stays theirs, whatever else is begun and whenever saving fails."""

import os
import sys
from datetime import timedelta

import pytest
from PySide6.QtWidgets import QFileDialog

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Rules
from seabattle_qt.core.rules import QUICK, RULE_SETS, SALVO
from seabattle_qt.core.square import squares_in
from seabattle_qt.formats import record
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.text import days, unsaved
from seabattle_qt.gui.widgets.day_watch import DayWatch
from seabattle_qt.match import FIRST_PLAYER, Friend, Level, Settings
from seabattle_qt.play import async_store
from seabattle_qt.storage import database
from seabattle_qt.storage.contents import Changes, EntryId, Kind
from tests.puzzle.samples import SMALL
from tests.real_input import Key, pause, wait_until
from tests.storage.disks import busy, locked, refusing
from tests.storage.games import finished, played, read_saved_games, rows, stock

POND = Rules.parse("size=6 ships=3,2 touch=yes turn=one")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(async_store, "RETRY_TIME", 20)
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.01)


def saving_again(play):
    wait_until(lambda: any("Saving works again" in each for each in play.window.banner.notices))
    play.saves_done()


def new_puzzle(play, size=0):
    """Opens one, and makes a move in it."""
    play.push(play.to_puzzles().choice("sizes", size))
    play.push("PLAY")
    play.puzzle_ready().click(play.on_side(next(squares_in(play.side.model.reading.open))))
    return play.attempt.text


def share_screen(play, first, second):
    play.window.commands.new_game.trigger()
    return play.seat(first, second).to_placing(QUICK, Friend.HERE)


def chosen_at_home(play):
    return list(RULE_SETS.values())[play.find("ruleSets").chosen], list(Level)[play.find("levels").chosen]


# New games


@pytest.mark.parametrize("way", ["play", "again", "next level"])
def test_every_way_into_a_new_game_asks_about_the_battle_that_it_would_end(launch, tmp_path, way):
    stock(tmp_path, saved=played(1, 9, FIVE_SHIPS, Level.HARD))
    with locked(tmp_path):
        play = launch().to_battle(QUICK, Level.EASY)
    saving_again(play)
    play.win()

    def begin():
        if way == "play":
            play.window.commands.new_game.trigger()
            play.push("PLAY")
        elif way == "again":
            play.push("Play again")
        else:
            play.request_new_game()
        assert play.text().startswith("Hard · Five ships · 5 shots fired")

    begin()
    play.push(play.card.buttons["cancel"])
    assert type(play.front).__name__ == ("HomeScreen" if way == "play" else "ResultsCard")
    assert list(play.window.store.saved) == ["game1"]
    begin()
    play.push(play.card.buttons["confirm"])
    play.saves_done()
    assert (rows(tmp_path, "SELECT outcome FROM credits ORDER BY result"), play.title[:5]) == (
        [("W",), ("L",)],
        "Place",
    )


def test_a_shared_game_replaces_only_the_placed_fleets_of_the_same_pair(play):
    share_screen(play, "North", "South").type("r")
    share_screen(play, "East", "West").type("r")
    share_screen(play, "south", "north").type("r")
    play.saves_done()
    assert [match.names for match in read_saved_games(play.folder)] == [("East", "West"), ("South", "North")]


def test_a_game_in_which_nothing_is_done_is_not_saved(launch):
    play = share_screen(launch(), "", "South")
    play.type("r")
    play.window.commands.new_game.trigger()
    play.to_battle(QUICK).win().push("Play again")
    wait_until(lambda: play.match.fleets[1])
    play.to_puzzles().key(Key.Key_Return)
    play.puzzle_ready().to_calendar().key(Key.Key_Return)
    play.quit()
    play = launch()
    assert [match.settings.opponent for match in play.window.store.own_saved] == [Friend.HERE]
    assert (play.solo.open_puzzles(), play.solo.calendar().tries) == ([], {})


def test_the_marks_of_an_unfired_salvo_are_saved(launch):
    play = launch().to_battle(SALVO)
    play.mark("C3", "A1", "J10")
    play.quit()
    play = launch()
    play.key(Key.Key_Return)
    play.settle()
    assert play.marks == ["C3", "A1", "J10"]
    play.fire_salvo("B2", "B3")
    assert (play.fired, play.marks) == (["C3", "A1", "J10", "B2", "B3"], [])


# Games played alone


def test_a_puzzle_begun_under_a_lock_is_saved_beside_the_one_that_could_not_be_read(launch, tmp_path):
    first = new_puzzle(play := launch())
    play.quit()
    with locked(tmp_path):
        second = new_puzzle(play := launch())
    saving_again(play)
    assert len(rows(tmp_path, "SELECT * FROM entries WHERE kind = 'puzzle'")) == 2
    assert [each.text for each in play.solo.unfinished_puzzles()] == [second, first]


def test_every_unfinished_game_is_listed_and_goes_on_from_there(launch):
    play = launch().to_battle()
    play.fire("A1")
    play.to_calendar().key(Key.Key_Return)
    play.fire_daily("B2")
    texts = [new_puzzle(play, size) for size in (0, 1)]
    play.quit()
    play = launch()
    play.to_puzzles().push("Unfinished games")
    seen = []
    for row in 3, 2, 1:
        play.push(play.card.buttons[row])
        seen.append(play.panel.shown.shots if row == 1 else (play.attempt.text, len(play.attempt.moves)))
        play.key(Key.Key_Escape)
    assert seen == [(texts[0], 1), (texts[1], 1), ("B2",)]
    play.push(play.card.buttons[0])
    assert play.fired == ["A1"]


def test_a_puzzle_that_is_half_typed_in_is_kept(launch):
    play = launch().to_puzzles()
    play.push("Type one in")
    play.push("As text")
    play.find("The puzzle as text").insertPlainText("1 2 3")
    play.quit()
    play = launch().to_puzzles()
    play.push("Type one in")
    play.push("As text")
    assert "Rows: 1 2 3\n" in play.find("The puzzle as text").toPlainText()


def test_a_change_of_player_leaves_the_open_puzzle_with_whoever_began_it(play):
    new_puzzle(play)
    play.side.clock.start(1)
    wait_until(lambda: play.attempt.seconds)
    play.start_again(player="South")
    assert play.solo.open_puzzles() == []
    play.players.switch_to(FIRST_PLAYER)
    assert [bool(each.seconds) for each in play.solo.open_puzzles()] == [True]


@pytest.mark.parametrize("away", ["help", "minimised"])
def test_a_puzzles_clock_stands_while_it_cannot_be_worked_on(play, away):
    play.paste_puzzle(SMALL).side.clock.start(1)
    if away == "help":
        play.window.commands.help.trigger()
        play.activate(play.dialog("help"))
    else:
        play.window.showMinimized()
    seconds = play.attempt.seconds
    pause(30)
    assert play.attempt.seconds == seconds
    play.window.showNormal()
    play.activate()
    wait_until(lambda: play.attempt.seconds > seconds)


def test_the_day_turns_under_an_open_calendar(play, monkeypatch):
    tomorrow = days.today() + timedelta(1)
    play.to_calendar()
    monkeypatch.setattr(days, "today", lambda: tomorrow)
    play.card.findChild(DayWatch).start(1)
    wait_until(lambda: play.card.day == tomorrow)
    assert play.text("dayLine") == "Today: one try counts"
    play.key(Key.Key_Return)
    assert (play.panel.shown.day, play.panel.shown.counted) == (tomorrow, True)


# Closing


@pytest.mark.parametrize("fault", [busy, refusing])
def test_closing_asks_only_while_work_is_unsaved_and_says_what(launch, fault):
    play = launch().to_battle(QUICK)
    play.saves_done()
    with fault(play.folder):
        play.win()
        play.window.choices.keep_rules(POND, "Pond")
        new_puzzle(play)
        play.window.close()
        lost = play.question.text().splitlines()[1:]
        play.answer("Cancel")
    assert lost == ["• The result of 1 battle", "• Work on a puzzle", "• Your own rules"]
    play.window.close()
    assert not play.window.isVisible()
    play = launch()
    assert (play.tally(Settings(QUICK, Level.NORMAL)).wins, play.window.choices.kept_rules()) == (1, [POND])


@pytest.mark.parametrize("kind", [each for each in Kind if each not in (Kind.CHOICE, Kind.LAST_FLEET)])
def test_every_kind_of_a_players_work_is_named_if_it_is_unsaved(qapp, kind):
    assert unsaved.warning(Changes(entries={EntryId(1, kind, "key"): "text"})).count("•") == 1


def test_the_player_may_quit_all_the_same(play):
    play.to_battle().saves_done()
    with busy(play.folder):
        play.fire("A1")
        play.window.close()
        assert "The latest moves of a battle" in play.question.text()
        play.answer("Quit and lose it")
        assert not play.window.isVisible()


# Players


def test_each_player_has_their_own_choices_and_instructions_and_all_share_the_rule_sets(launch):
    play = launch().to_battle(FIVE_SHIPS, Level.CRAZY)
    play.window.choices.keep_rules(POND, "Pond")
    play.fire("A1")
    play.window.commands.new_game.trigger()
    play.add_player("Child")
    assert (chosen_at_home(play), play.window.choices.kept_rules()) == ((CLASSIC, Level.NORMAL), [POND])
    assert play.to_placing(CLASSIC, Level.EASY).detail.startswith("Drag the ships")
    assert play.deploy().detail == "Click or tap the enemy's sea to fire"
    play.quit()
    assert chosen_at_home(launch(player="Player 1")) == (FIVE_SHIPS, Level.CRAZY)


def test_a_name_picked_for_a_shared_screen_is_not_what_a_friend_online_is_told(play):
    share_screen(play, "North", "South")
    assert (play.players.current, play.players.own_name) == (FIRST_PLAYER, "")


def test_a_saved_record_is_the_one_for_which_its_dialog_was_opened(play, tmp_path):
    play.to_battle(QUICK).win()
    game = play.match.game
    play.window.commands.save_record.trigger()
    play.card.accept()
    (dialog := play.window.findChild(QFileDialog)).fileSelected.emit(str(tmp_path / "game.txt"))
    dialog.reject()
    assert (play.match.game.moves, record.read((tmp_path / "game.txt").read_text()).game) == ((), game)


# Files


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_file_opens_whatever_the_encoding_of_its_name(launch, tmp_path):
    (path := tmp_path / os.fsdecode("бой.txt".encode("cp1251"))).write_text(
        record.write(finished(1, won=True))
    )
    assert launch(file=str(path)).title.startswith("Review")


def test_a_request_with_a_file_that_cannot_be_opened_changes_nothing(launch, tmp_path):
    play = launch(player="South", rules="quick", file=str(tmp_path / "missing.txt"))
    assert play.window.banner.notices == ["The record cannot be opened: there is no such file."]
    assert (play.players.everyone, chosen_at_home(play)[0]) == ([FIRST_PLAYER], CLASSIC)


INI = "[General]\nrelay=ws://127.0.0.1:1/v1\nsound=false\ntheme=night-sea\n"


@pytest.mark.parametrize(
    ("content", "keeps_relay"),
    [
        (INI.encode("utf-16"), False),
        (INI.replace("relay=", 'relay="').encode(), False),
        (INI.replace("sound=", 'sound="').encode(), True),
        (f"{INI}name=Ёж\n".encode("cp1251"), True),
        (f"{INI}volume=loud\n".encode(), True),
        (f"{INI}a line of prose\n".encode(), True),
    ],
    ids=["UTF-16", "quote in the relay", "quote after it", "Windows-1251", "bad value", "prose"],
)
def test_preferences_that_are_not_wholly_understood_are_set_aside(launch, tmp_path, content, keeps_relay):
    (tmp_path / "preferences.ini").write_bytes(content)
    play, aside = launch(), tmp_path / "damaged" / "preferences-1.ini"
    (notice,) = play.window.banner.notices
    assert (notice.endswith(str(aside)), "public one again" in notice) == (True, not keeps_relay)
    play.quit()
    assert (aside.read_bytes(), bool(Preferences(tmp_path).relay)) == (content, keeps_relay)
    assert launch().window.banner.notices == []


def test_preferences_that_are_spoilt_while_the_game_runs_are_set_aside_too(launch, tmp_path):
    (tmp_path / "preferences.ini").write_text(INI)
    play = launch()
    (tmp_path / "preferences.ini").write_text(INI, encoding="utf-16")
    play.key(Key.Key_M)
    wait_until(lambda: play.window.banner.notices)
    assert (tmp_path / "damaged" / "preferences-1.ini").read_text("utf-16") == INI
    assert (Preferences(tmp_path).theme, Preferences(tmp_path).sound) == ("night-sea", True)


def test_old_rule_sets_leave_the_preferences_only_once_the_database_has_them(launch, tmp_path):
    stock(tmp_path)
    preferences = Preferences(tmp_path)
    preferences.set_text(name := f"rules_names/{POND}", "Pond")
    preferences.save()
    for fault in locked, busy:
        with fault(tmp_path):
            (play := launch()).saves_done()
            play.quit()
        assert name in Preferences(tmp_path).texts
    (play := launch()).saves_done()
    assert (play.window.choices.kept_rules(), name in Preferences(tmp_path).texts) == ([POND], False)
