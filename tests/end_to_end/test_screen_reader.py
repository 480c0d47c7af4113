"""A blind player's game: the real program on a real X server, played by keys and by what AT-SPI tells."""

import os
import re
import sys
import time

import pytest

from seabattle_qt.gui.widgets.guard import KEYS_IGNORED_FOR
from tests.end_to_end.desktop import NAMES, SHOT, SQUARE, desktop, is_control, missing_packages

# Qt says this of any program, when the AT-SPI library asks for a shortcut that Qt does not offer.
HARMLESS = 'does not implement "GetApplicationBusAddress"'


@pytest.fixture
def player(tmp_path):
    if sys.platform != "linux":
        pytest.skip("AT-SPI is how screen readers work on Linux")
    if missing := missing_packages():
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"Needs Debian's {', '.join(missing)}")
    with desktop(tmp_path) as player:
        yield player


def choose_a_game(player):
    player.ask("activate")
    player.follow_focus(None, "PLAY")
    doors = ["Voyage", "Today", "Puzzles", "Friends", "Progress"]
    tools = ["Text size and helping hand", "Rules and strategy", "Preferences"]
    deadline = time.monotonic() + 10  # PLAY comes first, and the rest of home a moment later.
    while "Today" not in (thing["name"] for thing in player.survey()) and time.monotonic() < deadline:
        pass
    elsewhere = [*doors, "Player: Player 1", *tools]
    assert [player.focused("Tab") for _ in elsewhere] == elsewhere
    assert [player.focused(key) for key in ("Tab", "Right", "Tab", "Tab", "Tab")] == [
        "Normal",
        "Hard",
        "Classic",
        "More rules",
        "PLAY",
    ]
    controls = [thing for thing in player.survey() if "New game" in thing["inside"] and is_control(thing)]
    assert all(thing["description"] for thing in controls if thing["name"] in doors)
    assert {thing["name"]: "checked" in thing["states"] for thing in controls} == {
        "Admiral": False,
        "Easy": False,
        "Normal": False,
        "Hard": True,
        "Crazy": False,
        "Classic": True,
        "Five ships": False,
        "Arsenal": False,
        "More rules": False,
        "PLAY": False,
        **dict.fromkeys(elsewhere, False),
    }
    assert not {"Log of shots", "Menu"} & set(player.follow_focus("Return", "Your sea"))


def place_the_fleet(player):
    assert re.fullmatch(r"Place your fleet\. Arrows .*\. Battleship, 4 squares, in the dock", player.told())
    assert player.focused("Right") == "B1, not fired at"
    assert player.told("space") == "Down"
    assert player.told("Return") == "Battleship, 4 squares, B1–B4. Cruiser, 3 squares, in the dock"
    assert player.told("Return") == "Ships may not touch, even at a corner"
    assert player.told("ctrl+z") == "Battleship, 4 squares, in the dock"
    assert player.told("ctrl+shift+z") == "Battleship, 4 squares, B1–B4"
    assert squares_of_ships(player.sea("Your sea")) == {"B1", "B2", "B3", "B4"}
    assert player.told("r") == "Every ship is at sea"
    fleet = squares_of_ships(player.sea("Your sea"))
    assert len(fleet) == 20
    player.survey()
    assert player.follow_focus("f", "Enemy's sea") == []
    assert player.told() == "Your turn. Arrows or a square's name aim, Enter fires"
    return fleet


def squares_of_ships(sea):
    return {square for square, content in sea.items() if content[0].isupper()}


def fire(player, square, shots):
    """Notes every shot up to the player's next one, and says whether the battle goes on."""
    player.press("Return")
    turn = "You"
    while True:
        side, target, answer, state = re.fullmatch(SHOT, player.told()).groups()
        assert side == turn
        assert side == "Imani" or target == square
        shots[side][target] = answer
        if state in ("You won", "You lost"):
            return False
        if answer == "miss":
            turn = "Imani" if side == "You" else "You"
            assert state == {"You": "Your turn", "Imani": "Imani's turn"}[turn]
        else:
            assert state is None
        if turn == "You":
            return True


def sweep(player):
    """Walks the enemy's sea to and fro with the arrows, and yields each square that is heard to be open."""
    yield "A1"
    for number, row in enumerate(NAMES):
        along, squares = ("Left", row[::-1]) if number % 2 else ("Right", row)
        for square in squares:
            if square != "A1":
                name, content = player.focused("Down" if square == squares[0] else along).split(", ", 1)
                assert name == square
                if content == "not fired at":
                    yield square


def check_marks(sea, shots):
    for square, answer in shots.items():
        assert sea[square].split(", ")[-1] in (("miss",) if answer == "miss" else ("hit", "sunk"))


def check_nothing_is_given_away(player, shots):
    sea = player.sea("Enemy's sea")
    check_marks(sea, shots)
    assert {sea[square] for square in sea.keys() - shots.keys()} <= {"not fired at", "clear"}
    assert all(sea[square].endswith(", sunk") for square in squares_of_ships(sea))
    open_squares = []
    for thing in player.survey():
        if "Enemy's sea" in thing["inside"] and thing["role"] == "table cell":
            if thing["name"].endswith("not fired at"):
                open_squares.append((thing["description"], thing["children"], *sorted(thing["states"])))
        elif thing["role"] == "table cell" and "Your sea" not in thing["inside"]:
            assert thing["name"].endswith("not fired at"), "The placing screen's hidden sea must be empty"
        elif "Your sea" not in thing["inside"] and not re.fullmatch(rf"(\d+\. )?{SHOT}", thing["name"]):
            text = f"{thing['name']} {thing['description']}"
            assert not re.search(SQUARE, text.removesuffix("Rules and strategy (F1)"))  # A key, not a square.
    assert len(open_squares) > 50
    assert len(set(open_squares)) == 1, "Open water and a hidden ship must sound alike"


def pause_and_resume(player):
    assert player.focused("Escape") == "Resume"
    player.survey()
    player.follow_focus("Escape", "Enemy's sea")


def read_the_results(player, shots):
    player.follow_focus(None, "Play again")
    # The record is fetched behind the popup's back.
    deadline = time.monotonic() + 10
    while not {"Losses 1", "Cadet · 700"} <= set(lines := results(player)) and time.monotonic() < deadline:
        pass
    expected = ["You lost", "Your whole fleet is sunk."]
    for side, answers in shots.items():
        sunk = sum(answer.startswith("sank") for answer in answers.values())
        hits = sum(answer != "miss" for answer in answers.values())
        accuracy = round(100 * hits / len(answers))
        expected += [side, f"Ships sunk {sunk} / 10", f"Shots fired {len(answers)}", f"Accuracy {accuracy}%"]
    record = ["Your record: Hard · Classic", "Wins 0", "Losses 1", "Win rate 0%", "Streak 0", "Best streak 0"]
    del lines[2 : lines.index("Cadet · 700")]  # The coach's verdict, which may not be ready.
    assert (lines.pop(2), lines.pop(2)) == ("Cadet · 700", "A game with a chosen seed is not rated.")
    assert lines == expected + record


def results(player):
    (popup,) = (thing for thing in player.survey() if (thing["role"], thing["name"]) == ("dialog", "Results"))
    return popup["description"].splitlines()


def begin_a_second_game(player):
    # The results ignore keys for their first moment.
    time.sleep(KEYS_IGNORED_FOR / 1000)
    player.follow_focus("ctrl+n", "PLAY")
    player.follow_focus("Return", "Your sea")
    # The coach's verdict on the first game comes before, if it was ready in time.
    assert any(player.told().startswith("Place your fleet") for _ in range(2))
    assert set(player.sea("Your sea").values()) == {"not fired at"}
    assert player.told("r") == "Every ship is at sea"
    player.follow_focus("f", "Enemy's sea")
    assert player.told() == "Your turn. Hard · Classic"
    assert set(player.sea("Enemy's sea").values()) == {"not fired at"}
    player.press("c", "7")
    player.follow_focus(None, "C7, not fired at")
    assert fire(player, "C7", {"You": {}, "Imani": {}})


def make_house_rules(player):
    player.follow_focus("ctrl+n", "CONTINUE")
    assert [player.focused("Tab") for _ in range(3)] == ["Hard", "Classic", "More rules"]
    player.follow_focus("Return", "Salvo")
    player.survey()
    assert [player.focused("Tab") for _ in range(3)] == ["Edit: Salvo", "Quick", "Edit: Quick"]
    player.follow_focus("Return", "Squares along the sea's side")
    assert [player.focused("Tab") for _ in range(2)] == ["Ships may touch", "Dreadnought, 6 squares"]
    assert player.told("End") == "A fleet has from 1 to 15 ships, not 20."
    assert player.told("Home").startswith("These are the rules of “Quick”")
    sliders = [thing for thing in player.survey() if is_control(thing) and thing["role"] == "slider"]
    assert len(sliders) == 7
    player.follow_focus("Return", "PLAY")


def try_the_daily_challenge(player):
    assert [player.focused("Tab") for _ in range(2)] == ["Voyage", "Today"]
    player.follow_focus("Return", "Challenge")
    player.follow_focus("Return", "Enemy's sea")
    assert re.fullmatch("B7, (hit|miss)", player.told("b", "7", "Return"))
    assert not squares_of_ships(player.sea("Enemy's sea")) - {"B7"}


def begin_a_puzzle(player):
    player.follow_focus("ctrl+n", "CONTINUE")
    player.press("alt+g", "z")
    player.follow_focus(None, "PLAY")
    player.follow_focus("Return", "The fleet to find")
    while "A number counts the ship squares" not in player.told():
        pass
    player.follow_focus("Tab", "Skip")
    player.press("Return")
    while "Enter marks a ship" not in player.told():
        pass
    assert "will set no best time" in player.told("t")
    assert re.search(rf"\. {SQUARE}", player.told("t")), "A hint names the squares that it lights"
    assert re.match(rf"{SQUARE}, (water|ship)|\d+ squares changed", player.told("t"))
    cells = [cell for row in player.ask("table", "The fleet to find") for cell in row]
    assert len(cells) == 49 and any(cell.endswith(", water") for cell in cells)
    player.survey()


def test_a_screen_reader_plays_a_whole_game(player):
    choose_a_game(player)
    fleet = place_the_fleet(player)

    shots = {"You": {}, "Imani": {}}
    for number, square in enumerate(sweep(player), start=1):
        if not fire(player, square, shots):
            break
        if number == 15:
            check_nothing_is_given_away(player, shots["You"])
            pause_and_resume(player)
    assert len(shots["You"]) > 15
    assert {square for square, answer in shots["Imani"].items() if answer != "miss"} == fleet

    read_the_results(player, shots)
    assert player.lines and not any(re.search(SQUARE, line) for _, line in player.lines)
    check_marks(player.sea("Your sea"), shots["Imani"])
    assert len(squares_of_ships(player.sea("Enemy's sea"))) == 20, "The survivors are revealed at the end"
    begin_a_second_game(player)
    make_house_rules(player)
    try_the_daily_challenge(player)
    begin_a_puzzle(player)

    player.press("ctrl+q")
    assert player.ask("exit_status") == 0
    assert [line for line in player.complaints.read_text().splitlines() if HARMLESS not in line] == []
