import sys

import pytest

from seabattle_qt import __version__
from tests.processes import python, script, seabattle

NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None, "XDG_SESSION_TYPE": None}
DRIVEN = """
import sys
from pathlib import Path
from seabattle_qt.app import start_qt
application = start_qt(offscreen=True)
from tests.driver import *
from tests.real_input import *
"""


def one_line(result):
    assert result.returncode in (1, 2)
    (line,) = result.stderr.splitlines()
    return line


def test_the_self_test_passes_with_no_display_and_leaves_the_data_folder_alone(tmp_path):
    result = seabattle("--self-test", "--data-dir", tmp_path, **NO_DISPLAY)
    assert (result.returncode, result.stderr) == (0, "")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.lengthy
def test_the_self_test_fails_if_the_game_is_not_recorded():
    code = """import sys, seabattle_qt.app, seabattle_qt.storage.store as store
store.Store.change = lambda *_: None
sys.exit(seabattle_qt.app.main(["--self-test"]))"""
    assert "not recorded" in one_line(python("-c", code))


@pytest.mark.lengthy
def test_the_self_test_fails_if_the_computer_does():
    code = """import sys, seabattle_qt.app, seabattle_qt.ai as ai
ai.place_fleet = lambda *_, **__: 1 / 0
sys.exit(seabattle_qt.app.main(["--self-test"]))"""
    assert "ZeroDivisionError" in one_line(python("-c", code))


@pytest.mark.parametrize(
    ("option", "answer"), [("--version", f"Sea Battle {__version__}"), ("--help", "--data-dir")]
)
def test_version_and_help_load_no_qt(option, answer):
    result = python("-X", "importtime", "-m", "seabattle_qt", option, **NO_DISPLAY)
    assert result.returncode == 0
    assert answer in result.stdout
    assert "PySide6" not in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--fast"], "--fast"),
        (["--seed", "x"], "--seed"),
        (["--pace", "slow"], "relaxed"),
        (["--data-dir", ""], "empty"),
    ],
)
def test_a_wrong_option_gets_one_line(arguments, cause):
    assert cause in one_line(seabattle(*arguments))


@pytest.mark.parametrize("inside", ["", "below"])
def test_an_unusable_data_folder_gets_one_line_and_is_left_alone(tmp_path, inside):
    (file := tmp_path / "file").write_text("mine")
    assert str(file) in one_line(seabattle("--data-dir", file / inside))
    assert file.read_text() == "mine"


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a display")
@pytest.mark.parametrize("display", [None, "nonsense"])
def test_with_no_display_it_says_so_and_points_to_the_self_test(tmp_path, display):
    line = one_line(
        seabattle("--data-dir", tmp_path, **NO_DISPLAY | {"DISPLAY": display}, XDG_RUNTIME_DIR=str(tmp_path))
    )
    assert "display" in line
    assert "--self-test" in line


def test_the_play_panel_is_painted_right_before_numpy_and_sqlalchemy_load_and_early_keys_count(
    launch, tmp_path
):
    earlier = launch().to_battle()
    earlier.fire("A1")
    earlier.quit()
    code = """
from PySide6.QtCore import QObject
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and watched.objectName() == "savedLine":
            application.removeEventFilter(self)
            print(watched.text(), {"numpy", "sqlalchemy"} & set(sys.modules))
        return False
application.installEventFilter(watch := Watch())
play = Driver(Path(sys.argv[1]))
play.key(Key.Key_Return)
play.type("j9")
play.key(Key.Key_Return)
print(play.fired)
play.quit()
"""
    printed = script(DRIVEN + code, tmp_path, PYTHONUTF8="1")
    assert printed.splitlines() == ["Normal · Classic · 1 shot fired set()", "['A1', 'J9']"]


def test_keys_that_come_before_the_seas_are_built_count(tmp_path):
    code = """
window = assemble(Path(sys.argv[1]), Options())
window.show()
window.activateWindow()
for key in Key.Key_Return, Key.Key_R, Key.Key_F:
    QTest.keyClick(window.focusWidget(), key)
wait_until(lambda: window.controller.human.aiming)
print(window.focusWidget().accessibleName())
window.close()
"""
    assert script(DRIVEN + code, tmp_path) == "Enemy's sea"


def test_a_click_one_pixel_inside_a_corner_hits_that_square_at_150_percent(tmp_path):
    code = """
from tests.core.positions import SQUARES
play = Driver(Path(sys.argv[1])).to_battle()
assert play.window.devicePixelRatioF() == 1.5
sea, handle, aimed = play.game.enemy.item, play.window.windowHandle(), 0
for size in (911, 633), (375, 701):
    play.resize(*size)
    for square in SQUARES[::11]:
        for x, y in (0, 0), (0, 1), (1, 0), (1, 1):
            corner = sea.pos() + QPointF(square.column + x, square.row + y) * sea.cell
            play.press(point := play.spot(corner + QPointF(1 - 2 * x, 1 - 2 * y)))
            aimed += sea.crosshair.square == square
            play.key(Key.Key_Escape)
            play.release(point)
print(aimed)
play.quit()
"""
    assert script(DRIVEN + code, tmp_path, QT_SCALE_FACTOR="1.5") == "80"


@pytest.mark.parametrize("moment", ["play.game.canvas.motion.running", "thinking.is_set()"])
def test_closing_during_an_animation_or_while_the_computer_thinks_exits_cleanly(tmp_path, moment):
    code = f"""
import threading, time
from seabattle_qt.ai import levels
thinking, real = threading.Event(), levels.choose_shot
levels.choose_shot = lambda *given, **more: thinking.set() or time.sleep(0.2) or real(*given, **more)
play = Driver(Path(sys.argv[1]), pace=Pace.NORMAL).to_battle()
play.click(play.enemy(play.water_left()[0]))
wait_until(lambda: {moment})
QTimer.singleShot(0, play.window.close)
print(application.exec())
"""
    assert script(DRIVEN + code, tmp_path) == "0"
