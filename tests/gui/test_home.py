"""Home, its doors, the way back to it, and each player's own text size and contrast."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractButton, QApplication

from seabattle_qt.career.medals import Medal
from seabattle_qt.gui.daily import tries
from seabattle_qt.gui.widgets.faces import Mood, portrait
from seabattle_qt.match import Friend, Level
from tests.gui.painted_text import let_layouts_settle
from tests.puzzle.samples import SMALL
from tests.real_input import Key, pause, wait_until

DOORS = ("daily", "puzzles", "friends", "progress")


def notes(play):
    play.saves_done()
    return [play.button(door).note for door in DOORS]


def test_a_first_game_is_enter_r_f(play):
    assert play.at_home
    play.key(Key.Key_Return)
    play.type("rf")
    play.settle()
    assert play.title == "Your turn, shot 1 — Sea Battle"


def test_a_tapped_portrait_looks_up_says_who_it_is_and_is_played(play):
    portraits = [play.choice("levels", number) for number in range(len(Level))]
    for button, chosen, name in zip(
        portraits, Level, ("Pip", "Marco", "Imani", "Wanda", "Barnaby"), strict=True
    ):
        play.tap(play.middle(button))
        faces = [portrait(level, Mood.PLEASED if level is chosen else Mood.WAITING) for level in Level]
        assert [each.face for each in portraits] == faces
        assert name in play.text("levelLine")
    play.key(Key.Key_Return)
    assert play.match.settings.level is Level.ADMIRAL


def test_every_unfinished_game_is_one_tap_away(play):
    def tap(name):
        play.push("home")
        let_layouts_settle()
        play.tap(play.middle(play.button(name)))

    play.paste_puzzle(SMALL).click(play.on_side("A1"))
    play.to_calendar().push("play")
    play.fire_daily(play.daily_ships_left()[0])
    play.push("home")
    shared = play.to_placing(opponent=Friend.HERE).match.id
    play.type("r")
    play.push("home")
    play.to_battle().fire("A1")
    tap("CONTINUE")
    assert (play.choosing, play.fired) == (False, ["A1"])
    tap("other0")
    assert (play.choosing, play.match.id) == (False, shared)
    tap("other1")
    assert len(play.panel.shown.shots) == 1
    tap("other2")
    assert play.puzzle_ready().side.puzzle_text() == str(SMALL)


def test_each_door_shows_its_state(play, monkeypatch):
    monkeypatch.setattr(tries, "PAR_GAMES", 1)
    today = play.button("daily")
    assert notes(play) == ["Two to play", "Try one", "Here or online", f"{len(Medal)} to win"]
    assert (today.done, today.streak) == (False, 0)
    play.push("daily")
    play.push("play")
    play.fire_daily(*play.daily_ships_left())
    play.push("home")
    assert (notes(play)[0], today.done, today.streak) == ("Puzzle to do", False, 1)
    play.push("daily")
    play.push("puzzle")
    play.puzzle_ready().solve_puzzle()
    play.players.add("Ann")
    play.push("home")
    *states, medals = notes(play)
    assert (states, today.done) == (["All done", "1 solved", "1 here"], True)
    assert "medal" in medals
    assert today.accessibleDescription() == "All done. 1 day in a row"


def test_tab_reaches_everything_at_home_and_enter_opens_each_door(play):
    play.to_placing().push("home")
    stops = set()
    for _ in range(20):
        play.key(Key.Key_Tab)
        stops.add(QApplication.focusWidget())
    buttons = [each for each in play.home.findChildren(QAbstractButton) if each.isVisible()]
    # The arrows lead on from the chosen button of a row.
    assert stops == {each for each in buttons if each.isChecked() or not each.group()}
    for door in *DOORS, "player":
        play.button(door).setFocus()
        play.key(Key.Key_Return)
        assert play.choosing and not play.at_home, door
        play.key(Key.Key_Escape)
        assert play.at_home, door


@pytest.mark.parametrize("size", [(1000, 700), (360, 640)])
def test_back_and_home_keep_their_places_and_home_leads_home(launch, size):
    def pause_menu():
        play.to_battle().push("back")

    def results():
        play.push("CONTINUE")
        play.resign()

    def drill():
        play.to_puzzles().push("Drills")

    play, places = launch(size=size), set()
    for way in *DOORS, "player", "moreRules", pause_menu, results, play.window.commands.review.trigger, drill:
        way() if callable(way) else play.push(way)
        let_layouts_settle()
        back, home = play.button("back"), play.button("home")
        places.add((play.middle(back).toTuple(), play.middle(home).toTuple()))
        assert play.window.childAt(play.middle(back)) is back, way
        play.push(home)
        assert play.at_home, way
    assert not back.isVisible()
    assert len(places) == 1
    assert play.middle(play.to_placing().button("back")).toTuple() == places.pop()[0]


def test_text_size_and_high_contrast_are_each_players_own(launch):
    def look(play):
        let_layouts_settle()
        return play.find("levelLine").font().pixelSize(), play.window.appearance.theme.key

    def switch_to(name):
        play.push("player")
        play.push(name)

    play = launch()
    usual, large = look(play), (26, "notebook in high contrast")
    play.add_player("Gran")
    play.push("text-size")
    play.push("200%")
    let_layouts_settle()
    play.button("highContrast").setFocus()
    play.key(Key.Key_Space)
    play.push("home")
    assert look(play) == large
    switch_to("Player 1")
    assert look(play) == usual == (13, "notebook")
    switch_to("Gran")
    assert look(play) == large
    play.quit()
    assert look(launch()) == large


class PaintCounter(QObject):
    paints = 0

    def eventFilter(self, watched, event) -> bool:
        self.paints += event.type() == QEvent.Type.Paint
        return False


def test_an_idle_home_paints_nothing(qapp, launch):
    play = launch(pace=None)
    wait_until(lambda: play.text("goal"))
    play.saves_done()
    pause(50)
    qapp.installEventFilter(counter := PaintCounter())
    pause(1100)  # Longer than the wait between two looks at the date.
    qapp.removeEventFilter(counter)
    assert counter.paints == 0
