import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from seabattle_qt.core import FIVE_SHIPS, RuleError
from seabattle_qt.gui.help.diagram import diagrams
from seabattle_qt.gui.help.dialog import HelpDialog, pages
from seabattle_qt.gui.languages import LANGUAGES
from seabattle_qt.gui.theme import themes
from seabattle_qt.paths import RESOURCES
from tests.controls import find, find_button
from tests.puzzle.samples import SMALL
from tests.real_input import LEFT, Key, pause, touchscreen, wait_until


@pytest.fixture
def guide(play):
    play.key(Key.Key_F1)
    dialog = play.window.findChild(HelpDialog)
    play.activate(dialog)
    return dialog


def heading(guide):
    return find(guide, "page").document().firstBlock().text()


def diagrams_by_page(language):
    return {
        path.name: re.findall(r"^!\[.+\]\((.+)\)$", path.read_text(encoding="utf-8"), re.MULTILINE)
        for path in (RESOURCES / "help" / language).glob("*.md")
    }


def test_f1_opens_the_help_beside_the_game_and_escape_closes_it(play, guide):
    assert guide.isVisible()
    assert not guide.isModal()
    assert heading(guide) == "The rules"
    play.key(Key.Key_Escape)
    assert not guide.isVisible()


def test_under_other_rules_it_opens_on_those_of_the_game_and_follows_them(launch):
    play = launch(rules="size=15 ships=6,6,1 touch=no turn=salvo")
    play.push("friends")
    play.push("PLAY")
    play.window.choices.rules = FIVE_SHIPS
    play.key(Key.Key_F1)
    guide = play.dialog("help")
    guide.resize(360, 640)
    pause(1)
    text = " ".join(find(guide, "page").toPlainText().split())
    for fact in (
        "15 × 15 squares, from A1 to O15",
        "never touch",
        "A salvo a turn",
        "Dreadnought 6 2 Boat 1 1",
    ):
        assert fact in text
    assert (heading(guide), find(guide, "page").horizontalScrollBar().maximum()) == ("This game", 0)
    play.window.commands.new_game.trigger()
    assert "Five ships" in find(guide, "page").toPlainText()


def test_keys_scroll_and_turn_the_pages_and_a_new_page_starts_at_its_top(play, guide):
    bar = find(guide, "page").verticalScrollBar()
    play.key(Key.Key_PageDown)
    assert bar.value() > 0
    play.key(Key.Key_Right)
    assert (heading(guide), bar.value()) == ("More rules", 0)
    play.key(Key.Key_Left, Key.Key_Left, Key.Key_Left)
    assert heading(guide) == pages("en")[-1].title


def test_a_click_in_the_contents_opens_a_page(guide):
    contents = find(guide, "contents")
    row = contents.visualItemRect(contents.item(3))
    assert row.height() >= 44
    QTest.mouseClick(guide.windowHandle(), LEFT, pos=contents.viewport().mapTo(guide, row.center()))
    assert heading(guide) == "Controls"


def test_a_finger_scrolls_the_page(guide):
    handle, start = guide.windowHandle(), find(guide, "page").geometry().center()
    QTest.touchEvent(handle, touchscreen(), False).press(0, start, handle).commit()
    for distance in range(20, 200, 20):
        pause(10)
        QTest.touchEvent(handle, touchscreen(), False).move(0, start - QPoint(0, distance), handle).commit()
    QTest.touchEvent(handle, touchscreen(), False).release(0, start - QPoint(0, 180), handle).commit()
    wait_until(lambda: find(guide, "page").verticalScrollBar().value() > 50, seconds=5)
    assert not find(guide, "page").textCursor().hasSelection()


def test_a_change_of_language_or_theme_keeps_the_page_and_the_place_in_it(play, guide):
    page = find(guide, "page")
    play.key(Key.Key_Right, Key.Key_Right, Key.Key_PageDown)
    place = page.verticalScrollBar().value()
    play.window.preferences.theme = "night-sea"
    assert page.verticalScrollBar().value() == place > 0
    assert themes()["night-sea"].colour("accent").name() in page.toHtml()
    play.window.preferences.language = "ru"
    assert heading(guide) == find(guide, "contents").currentItem().text() == "Управление"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_scrolls_sideways_on_a_phone(play, guide, language):
    play.window.preferences.language = language
    guide.resize(360, 640)
    for row, page in enumerate(pages(language), start=1):
        find(guide, "chooser").setCurrentIndex(row)
        pause(1)
        assert (guide.width(), heading(guide)) == (360, page.title)
        assert find(guide, "page").horizontalScrollBar().maximum() == 0
    assert find(guide, "chooser").isVisible()
    assert min(find(guide, "chooser").height(), find_button(guide, "dismiss").height()) >= 44


def test_every_language_has_the_same_pages_and_all_the_diagrams():
    english = diagrams_by_page("en")
    assert {name for names in english.values() for name in names} == set(diagrams())
    for language in LANGUAGES:
        assert diagrams_by_page(language) == english


def test_every_diagram_follows_the_theme_and_the_pixel_ratio(qapp):
    for name, diagram in diagrams().items():
        light, dark = (diagram.render(themes()[key], 16, 1) for key in ("notebook", "night-sea"))
        assert light.toImage() != dark.toImage(), name
    assert diagram.render(themes()["notebook"], 16, 2).size() == light.size() * 2


@pytest.mark.parametrize(
    "fault",
    [
        {"shots": "D5 E5 F5"},
        {"targets": "B2"},
        {"fleet": "A1-D1 A2-C2 A4-C4 A6-B6 A8-B8 A10-B10 J1 J3 J5 J7"},
    ],
)
def test_a_diagram_of_an_impossible_position_is_refused(qapp, fault):
    with pytest.raises(RuleError):
        replace(diagrams()["marks"], **fault).render(themes()["notebook"], 16, 1)


def test_it_opens_on_the_page_for_what_is_on_the_screen(play):
    def opened_page():
        play.key(Key.Key_F1)
        title = find(play.dialog("help"), "chooser").currentText()
        play.dialog("help").close()
        play.activate()
        return title

    play.paste_puzzle(SMALL)
    assert opened_page() == "Puzzles"
    play.to_calendar()
    assert opened_page() == "Players and progress"
    play.key(Key.Key_Escape)
    play.to_battle().fire(play.water_left()[0])
    assert opened_page() == "The rules"
    play.resign().push("Review")
    assert opened_page() == "Hint and review"
