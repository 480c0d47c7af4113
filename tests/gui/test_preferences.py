import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.match import Level, Settings
from seabattle_qt.play.pace import Pace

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
    assert play.card.settings == Settings(FIVE_SHIPS, Level.NORMAL)
    assert (play.game.canvas.theme.key, play.controller.pace) == ("notebook", Pace.NORMAL)
    assert (preferences.volume, preferences.sound) == (70, False)
    assert play.to_battle(FIVE_SHIPS).title == "Your turn, shot 1 — Sea Battle"


@pytest.mark.parametrize("content", [bytes(range(256)) * 4, b"[General\nlevel"])
def test_a_file_that_is_no_ini_gives_defaults_and_takes_new_choices(launch, tmp_path, content):
    (tmp_path / "preferences.ini").write_bytes(content)
    play = launch()
    assert play.card.settings == Settings(CLASSIC, Level.NORMAL)
    play.choose(opponent=Level.HARD)
    play.quit()
    assert launch().card.settings.level is Level.HARD


def test_the_window_remembers_its_size_and_place_unless_that_screen_is_gone(launch):
    first = launch()
    first.window.setGeometry(place := QRect(40, 60, 500, 620))
    first.quit()
    second = launch(size=None)
    assert second.window.geometry() == place
    second.window.move(9000, -7000)
    second.quit()
    assert QApplication.primaryScreen().geometry().contains(launch(size=None).window.geometry())
