"""Every key of several layouts, as a real X server delivers it. `record_layouts` writes the table."""

import json
import sys
from itertools import product
from typing import NamedTuple

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu

from seabattle_qt.core import FIVE_SHIPS, Rules
from seabattle_qt.core.square import LETTERS
from seabattle_qt.gui.keys import ENTER_KEYS, as_latin, typed_character
from seabattle_qt.match import Friend
from tests.gui.record_layouts import LAYOUTS, TABLE
from tests.puzzle.samples import SMALL
from tests.real_input import PLAIN, Key, pause, wait_until

Modifier = Qt.KeyboardModifier
WIDE_SEA = Rules.parse("size=15 ships=6,3,2 touch=no turn=salvo")
B, V, KEYPAD_0 = 56, 55, 90
DIGIT_ROW, KEYPAD = range(10, 20), (87, 88, 89, 83, 84, 85, 79, 80, 81)
by_place = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac numbers its keys in another way")


class Stroke(NamedTuple):
    code: int
    key: int
    text: str
    modifiers: Modifier

    @property
    def types(self):
        return (
            self.text.isprintable() and self.text.strip()
        ) or Key.Key_Dead_Grave <= self.key <= Key.Key_Dead_Greek

    def send(self):
        scan_code = self.code - 8 * (sys.platform == "win32")
        for kind in QEvent.Type.KeyPress, QEvent.Type.KeyRelease:
            event = QKeyEvent(kind, self.key, self.modifiers, scan_code, 0, 0, self.text)
            QApplication.sendEvent(QApplication.focusWidget() or QApplication.activeWindow(), event)


KEYS = {
    (layout, shift): {
        code: Stroke(
            code,
            key,
            text,
            (Modifier.ShiftModifier if shift else PLAIN) | (Modifier.KeypadModifier if keypad else PLAIN),
        )
        for code, key, text, keypad in keys
    }
    for layout, shift, keys in map(json.loads, TABLE.read_text(encoding="utf-8").splitlines())
}
J9, ENTER = (KEYS["de", False][44], KEYS["de", False][18]), KEYS["de", False][36]
# Their job is to fire, to leave the screen or to open another window.
LEAVING = (*ENTER_KEYS, Key.Key_Space, Key.Key_Escape, Key.Key_F1, Key.Key_F4, Key.Key_F11, Key.Key_Menu)
# The layouts share many keys, and each different one is sent once.
STROKES = list(dict.fromkeys(stroke for keys in KEYS.values() for stroke in keys.values()))


def test_the_table_has_the_keys_that_are_hard():
    assert list(KEYS) == list(product(LAYOUTS, (False, True)))
    assert set("ßèýıİğςΣбЁ") <= {stroke.text for stroke in STROKES}


def test_any_character_is_one_character_and_a_valid_shortcut_or_none():
    for key in (*range(0x2200), 0xD800, 0xFB00, 0x1F600, sys.maxunicode + 1, Key.Key_unknown):
        event = QKeyEvent(QEvent.Type.KeyPress, key, PLAIN)
        assert len(typed_character(event)) <= 1
        assert as_latin(event).toString() in ("", typed_character(event))


def review(play):
    play.to_battle().fire("A1")
    play.resign().push("Review")
    wait_until(lambda: play.review.review.complete)


def dialog(name):
    def bring_up(play):
        getattr(play.window.commands, name).trigger()
        play.activate(play.dialog(name))

    return bring_up


def asked_to_resign(play):
    play.to_battle().key(Key.Key_Escape)
    play.push("Resign")


def asked_for_code(play):
    play.choose(opponent=Friend.ONLINE)
    play.push("JOIN")


def drill(play):
    play.to_puzzles().push("Drills")
    wait_until(lambda: play.panel.question)


def marked_salvo(play):
    play.to_battle(WIDE_SEA).mark("A1", "M13", "O15")


SCREENS = {
    "home": lambda play: None,
    "code": asked_for_code,
    "placing": lambda play: play.to_placing(),
    "hand-over": lambda play: play.to_placing(opponent=Friend.HERE).type("rf"),
    "battle": lambda play: play.to_battle(),
    "salvo": marked_salvo,
    "pause": lambda play: play.to_battle().key(Key.Key_Escape),
    "question": asked_to_resign,
    "results": lambda play: play.to_battle().resign(),
    "review": review,
    "puzzle": lambda play: play.paste_puzzle(SMALL),
    "drill": drill,
    "friends": lambda play: play.push("friends"),
    "progress": lambda play: play.to_progress(),
    **{name: dialog(name) for name in ("preferences", "help", "about")},
}


@pytest.mark.parametrize("screen", SCREENS)
def test_no_key_raises_fires_or_leaves_the_screen(play, screen):
    SCREENS[screen](play)
    window, focus = QApplication.activeWindow(), QApplication.focusWidget()
    title, game = play.title, play.match.game
    for stroke in STROKES:
        opens_review = screen == "results" and (stroke.code == V or stroke.key == Key.Key_V)
        if stroke.key not in LEAVING and not opens_review:
            if screen == "placing":
                play.editor.clear()  # Or F would begin the battle.
            if screen == "puzzle":
                play.side.game.put_hint_away()  # Or the hints would solve it.
            if focus:
                focus.setFocus()
            stroke.send()
    pause(0)
    assert (QApplication.activeWindow(), play.title, play.controller.decided.game) == (window, title, game)


@pytest.fixture(params=[FIVE_SHIPS, WIDE_SEA], ids=lambda rules: f"{rules.size} wide")
def rules(request):
    return request.param


@pytest.fixture
def shots(play, rules):
    """The squares that the keys ask to fire at. None is fired, so that each can be asked for again."""
    aiming, wanted = play.to_battle(rules).game.enemy.aiming, []
    aiming.fire_wanted.disconnect()
    aiming.fire_wanted.connect(lambda square: wanted.append(str(square)))

    def after(*strokes):
        wanted.clear()
        for stroke in (*strokes, ENTER):
            stroke.send()
        return list(wanted)

    return after


@by_place
def test_the_keys_marked_with_digits_are_digits_in_every_layout_and_without_num_lock(shots, rules):
    for (layout, shift), keys in KEYS.items():
        b = next((each for each in keys.values() if each.key == Key.Key_B), keys[B])
        for *codes, zero in DIGIT_ROW, (*KEYPAD, KEYPAD_0):
            names = [
                *([keys[code]] for code in codes),
                *([keys[codes[0]], keys[code]] for code in (zero, *codes)),
            ]
            fired = [shot for digits in names[: rules.size] for shot in shots(b, *digits)]
            assert fired == [f"B{row + 1}" for row in range(rules.size)], (layout, shift)


@by_place
def test_a_key_before_a_digit_names_its_own_column_or_fires_nothing(shots, rules):
    for (layout, shift), keys in KEYS.items():
        columns = {}
        for stroke in keys.values():
            if stroke.types:
                # A whole name is aimed at first, so that a key which is passed over shows as a shot.
                for shot in shots(*J9, stroke, keys[DIGIT_ROW[4]]):
                    columns[stroke.text] = shot
        letters = {"ru": "фисвуапршолдьтщ", "gr": "αβψδεφγηιξκλμνο"}.get(layout, "abcdefghijklmno")
        expected = {
            letter: f"{column}5" for letter, column in zip(letters, LETTERS[: rules.size], strict=False)
        }
        if layout.startswith("tr"):
            expected["ı"] = "I5"
        if shift:
            expected = {letter.upper(): shot for letter, shot in expected.items()}
            expected |= {"İ": "I5"} if layout.startswith("tr") else {}
        assert columns == expected, (layout, shift)


@by_place
def test_with_notebook_letters_a_key_names_the_column_that_it_bears_or_fires_nothing(play, shots, rules):
    play.window.preferences.notebook_letters = True
    russian = {stroke.text: code for code, stroke in KEYS["ru", False].items()}
    expected = {
        russian[letter]: f"{column}5"
        for letter, column in zip("абвгдежзиклмноп", LETTERS[: rules.size], strict=False)
    }
    whole_name = (KEYS["ru", False][russian["к"]], KEYS["ru", False][DIGIT_ROW[8]])
    for layout, shift in product(("ru", "de", "gr"), (False, True)):
        keys = KEYS[layout, shift]
        fired = {
            code: shot
            for code, stroke in keys.items()
            if stroke.types
            for shot in shots(*whole_name, stroke, keys[DIGIT_ROW[4]])
        }
        assert fired == expected, (layout, shift)


def test_with_notebook_letters_the_hint_gives_its_key_to_the_column(play):
    hint = play.to_battle().window.commands.hint
    play.window.preferences.notebook_letters = True
    hints = []
    play.game.enemy.aiming.hint_wanted.connect(lambda: hints.append(True))
    play.type("t5")
    play.key(Key.Key_Return)
    assert (play.fired, hints) == (["F5"], [])
    for slip, name in ("h5", "H5"), ("a5", "Ф5"), ("t11", "Е11"):
        play.type(slip)
        play.key(Key.Key_Return)
        assert play.detail == f"There is no {name}: the sea runs from А1 to К10"
    assert (play.fired, hints, hint.toolTip()[-3:]) == (["F5"], [], "(H)")
    play.raw_key(ord("Р"), "р")
    wait_until(lambda: hints)
    play.window.preferences.notebook_letters = False
    assert hint.toolTip().endswith("(T)")


def test_a_second_start_closes_a_menu_that_would_keep_the_keyboard(play):
    (menu := QMenu(play.window)).addAction("Top")
    menu.popup(play.window.pos())
    assert QApplication.activePopupWidget() is menu
    play.window.come_forward()
    assert QApplication.activePopupWidget() is None
