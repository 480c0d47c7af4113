from functools import partial

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QWidget

from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.gui.help.dialog import pages
from seabattle_qt.match import Level, Settings
from seabattle_qt.play.pace import Pace
from tests.controls import find, find_button
from tests.real_input import Key

NONSENSE = """[General]
level=impossible
rules=Five-Ships\x20
theme=tartan
language=tlh
pace=1, 2
volume=900
sound=False
window=c0ffee
[last_fleet]
five-ships=A1-A99
"""


def test_nonsense_falls_back_value_by_value(launch, tmp_path):
    (tmp_path / "preferences.ini").write_text(NONSENSE)
    play = launch(pace=None, size=None)
    preferences = play.window.preferences
    assert play.window.choices.settings == Settings(FIVE_SHIPS, Level.NORMAL)
    assert (play.game.canvas.theme.key, play.controller.pace) == ("notebook", Pace.NORMAL)
    assert (preferences.volume, preferences.sound) == (70, False)
    assert play.to_battle(FIVE_SHIPS).title == "Your turn, shot 1 — Sea Battle"


@pytest.mark.parametrize("content", [bytes(range(256)) * 4, b"[General\nlevel"])
def test_a_file_that_is_no_ini_gives_defaults_and_takes_new_choices(launch, tmp_path, content):
    (tmp_path / "preferences.ini").write_bytes(content)
    play = launch()
    assert play.window.choices.settings == Settings(CLASSIC, Level.NORMAL)
    play.choose(opponent=Level.HARD)
    play.quit()
    assert launch().window.choices.settings.level is Level.HARD


def test_the_window_remembers_its_size_and_place_unless_that_screen_is_gone(launch):
    first = launch()
    first.window.setGeometry(place := QRect(40, 60, 500, 620))
    first.quit()
    second = launch(size=None)
    assert second.window.geometry() == place
    second.window.move(9000, -7000)
    second.quit()
    assert QApplication.primaryScreen().geometry().contains(launch(size=None).window.geometry())


@pytest.mark.parametrize(
    ("box", "preference"), [("offerHints", "offer_hints"), ("notebookLetters", "notebook_letters")]
)
def test_a_check_box_changes_its_preference_for_good(launch, box, preference):
    play = launch()
    before = getattr(play.window.preferences, preference)
    play.window.commands.preferences.trigger()
    play.activate(dialog := play.dialog("preferences"))
    find_button(dialog, box).setFocus()
    play.key(Key.Key_Space)
    play.quit()
    assert getattr(launch().window.preferences, preference) is not before


def test_notebook_letters_reach_the_seas_and_the_help_but_not_a_record(play):
    play.to_battle().fire("G7")
    play.window.commands.help.trigger()
    play.window.preferences.notebook_letters = True
    model = play.game.enemy.model
    assert (
        "".join(model.headerData(column, Qt.Orientation.Horizontal) for column in range(10)) == "АБВГДЕЖЗИК"
    )
    assert model.index(6, 6).data().startswith("Ж7, ")
    assert "from А1 to К10" in find(play.dialog("help"), "page").toPlainText()
    controls = pages("en")[2].markdown
    assert ("| H |" in controls, "| T |" in controls, "| F1 |" in controls) == (True, False, True)
    play.activate()
    play.resign()
    play.window.commands.copy_record.trigger()
    assert "G7" in QApplication.clipboard().text()


def test_the_dialogs_and_menus_of_qt_follow_the_language(play):
    play.push("player")
    for language, undo, cancel in ("ru", "Отменить", "Отмена"), ("en", "Undo", "Cancel"):
        play.window.preferences.language = language
        menu = play.field().createStandardContextMenu()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, play.window).buttons()
        assert undo in menu.actions()[0].text().replace("&", "")
        assert buttons[0].text().replace("&", "") == cancel


@pytest.mark.parametrize(
    ("system", "window", "text"),
    [(12, (1280, 800), 13), (26, (1280, 800), 26), (26, (360, 640), 15), (12, (2560, 1600), 26)],
)
def test_text_has_the_systems_size_as_far_as_the_window_has_room(qapp, launch, request, system, window, text):
    font = qapp.font()
    request.addfinalizer(partial(qapp.setFont, qapp.font()))
    font.setPixelSize(system)
    qapp.setFont(font)
    assert launch(size=window).find("rulesLine").font().pixelSize() == text


@pytest.mark.parametrize(("choice", "value"), [("text_size", 150), ("high_contrast", True)])
def test_the_pointer_shows_that_the_window_is_being_restyled(play, choice, value):
    class Watcher(QWidget):
        def changeEvent(self, event):
            if event.type() == QEvent.Type.StyleChange:
                pointers.append(QApplication.overrideCursor().shape())

    pointers, watcher = [], Watcher(play.window)
    watcher.ensurePolished()
    setattr(play.window.choices, choice, value)
    assert set(pointers) == {Qt.CursorShape.WaitCursor} and QApplication.overrideCursor() is None
