"""Names with joiners, emoji, accents and right-to-left letters."""

import re

import pytest
from PySide6.QtGui import QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit

from seabattle_qt.core import CLASSIC
from seabattle_qt.formats import record
from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.characters import position_after, whole_characters
from seabattle_qt.gui.widgets.length_limit import LengthLimit
from seabattle_qt.match import Friend
from seabattle_qt.match.names import cut, isolated, name_key, tidy_name
from seabattle_qt.match.roster import checked_name, id_for
from tests.real_input import Key
from tests.review.test_record_details import MATCH

PERSIAN, HEBREW = "علی\u200cرضا", "שרה"
FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
CHARACTERS = [
    FAMILY,
    SCOTLAND,
    "❤\ufe0f\u200d🔥",
    "👍🏽",
    "🇺🇦",
    "1\ufe0f\u20e3",
    "🩷",
    "x\u0323\u0301",
    "กำ",
    "कि",
]
FSI, PDI = "\u2068", "\u2069"


@pytest.mark.parametrize("name", [PERSIAN, "ශ්\u200dරී", "അവന്\u200d", "葛\U000e0100", *CHARACTERS])
def test_a_name_stays_as_typed_also_in_a_record_that_was_passed_on(name):
    assert tidy_name(name) == checked_name(name) == name
    text = record.write(MATCH.with_participants(name=(name, f"Bo {name}")))
    for passed_on in text, text.replace("\n", " "), text.replace("\n", "\r\n> \u200e"):
        assert record.read(passed_on).names == (name, f"Bo {name}")


def test_controls_overrides_and_joiners_that_join_nothing_do_not_stay():
    assert tidy_name("\u200dA\u202eB\x1b\u2067C\u2069 \u200c\U000e0067\ud83d") == "A B C"
    assert tidy_name("\u200d\u200c") == ""


@pytest.mark.parametrize("character", [*CHARACTERS, "\u1112\u1161\u11ab", "ｶﾞ"])
def test_a_name_is_cut_and_wrapped_only_between_whole_characters(qapp, character):
    name = character * 30
    assert list(whole_characters(name)) == [character] * 30
    for longest in range(30):
        assert cut(name, longest) == character * (longest // len(character))
    assert tidy_name(name * 2) == character * (40 // len(character))
    wrapped = words.breakable(name)
    assert wrapped.split("\u200b") == [character * 14, character * 14, character * 2]
    assert words.breakable(wrapped) == wrapped


def test_a_field_takes_whole_characters_up_to_its_limit(qtbot):
    qtbot.addWidget(field := QLineEdit())
    LengthLimit(field, 12)
    field.insert(FAMILY * 3)
    assert field.text() == FAMILY * 2
    QTest.keyClick(field, Key.Key_Left)
    QTest.keyClicks(field, "abc")
    assert field.text() == f"{FAMILY}ab{FAMILY}"


@pytest.mark.parametrize(
    ("typed", "stored", "player"),
    [
        (PERSIAN, "علی رضا", 603797564),
        (FAMILY, "👨 👩 👧", 4275697187),
        (f"Ann {SCOTLAND}", "Ann 🏴", 1374360483),
    ],
)
def test_a_name_finds_the_player_that_an_earlier_release_stored_for_it(typed, stored, player):
    assert (tidy_name(stored), name_key(typed)) == (stored, name_key(stored))
    assert id_for(typed) == id_for(stored) == player


def test_only_a_right_to_left_name_is_isolated_and_only_once(qapp):
    assert [isolated(name) for name in ("Ann", "Борис", FAMILY, "")] == ["Ann", "Борис", FAMILY, ""]
    assert words.breakable(isolated(HEBREW)) == words.friend(HEBREW) == f"{FSI}{HEBREW}{PDI}"
    assert FSI not in record.write(MATCH)


def from_left_to_right(text, parts):
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return sorted(parts, key=lambda part: line.cursorToX(position_after(text[: text.index(part) + 1]))[0])


def test_right_to_left_names_are_isolated_wherever_they_stand_and_keep_their_score(play):
    def check():
        texts = [label.text() for label in play.window.findChildren(QLabel) if label.isVisible()]
        texts += [play.title, *(sea.table.accessibleName() for sea in play.game.seas)]
        assert re.search(f"{PERSIAN}|{HEBREW}", "".join(texts))
        assert [text for text in texts if re.search(f"(?<!{FSI})({PERSIAN}|{HEBREW})", text)] == []

    play.seat(PERSIAN, HEBREW)
    play.to_placing(CLASSIC, Friend.HERE)
    for _ in range(2):
        if play.card:
            check()
            play.push(play.card.default_button())
        check()
        play.type("rf")
    if play.card:
        play.push(play.card.default_button())
    for _ in range(2):
        play.settle()
        play.mark(play.good_turn()[0] if play.match.game.moves else play.water_left()[0])
    play.settle()
    check()
    assert play.game.log.model().index(0).data().startswith(f"1. {FSI}{PERSIAN}{PDI}: ")
    score = play.resign().text("score")
    check()
    assert from_left_to_right(score, [HEBREW, "0", "1", PERSIAN]) == [PERSIAN, "1", "0", HEBREW]
    play.window.commands.review.trigger()
    play.work_done()
    check()
