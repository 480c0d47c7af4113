"""Visits every screen, popup and dialog on a screen as large as the window, and prints what does not fit.

python -m tests.gui.tour WIDTH HEIGHT SCALE POINTS LANGUAGE [--relay URL] [--pictures FOLDER]
    [--theme NAME] [--text PERCENT] [--quick]

In Russian the columns have the notebook's letters, and a square with a Latin name is a fault too.
"""

import argparse
import json
import os
import re
import sys
from contextlib import ExitStack, chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from seabattle_qt.app import start_qt
from seabattle_qt.core.game import Side
from seabattle_qt.gui.daily import tries
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.text import words
from tests.controls import find
from tests.driver import NO_RELAY, Driver
from tests.gui.painted_text import faults, let_layouts_settle, painted, visible_widgets
from tests.gui.stops import NAMES, Tour

LATIN_SQUARE = re.compile(r"\b(?!F11?\)?$)[A-O](1[0-5]|[1-9])\b")


class Inspector:
    def __init__(self, play, pictures):
        self.play, self._pictures = play, pictures
        self._stops = 0

    def look(self, stop, root=None):
        """``root`` is a window of its own. Without it, the main window's popup or screen is looked at."""
        play, window = self.play, self.play.window
        let_layouts_settle()
        self._stops += 1
        if self._pictures:
            (root or window).grab().save(f"{self._pictures}/{self._stops:02}-{stop}.png")
        found = [fault for fault in faults(root or play.card or window) if not self._is_long_name(fault)]
        scroller = window.overlay if play.card else play.at_home and find(play.home, "scroller")
        if (
            not root
            and scroller
            and scroller.verticalScrollBar().maximum()
            and window.choices.text_size == 100
        ):
            found.append("the panel scrolls")
        if window.screen().size().expandedTo((root or window).size()) != window.screen().size():
            found.append("the window is larger than the screen")
        if window.preferences.notebook_letters:
            found += [f"'{text}' is Latin" for text in texts(root or window) if LATIN_SQUARE.search(text)]
        for fault in dict.fromkeys(found):
            print(f"{stop}: {fault}")

    def _is_long_name(self, fault):
        """The log and a small sea's caption may shorten the longer of the typed names."""
        name, match = NAMES[self.play.window.preferences.language][0], self.play.match
        ends = re.fullmatch(r"(?:qt_scrollarea_viewport|QWidget): '(.{4,})…(.*)' is shortened", fault)
        wholes = (name, words.sea_name(match, Side.FIRST)) if ends and match.screen_shared else ()
        return any(whole.startswith(ends[1]) and whole.endswith(ends[2]) for whole in wholes)


def texts(root):
    """All that is painted, and all that a screen reader can ask for."""
    for widget in visible_widgets(root):
        yield from (text.words for text in painted(widget))
        yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())


def start_qt_on_screen(folder, width, height, scale):
    screen = {"name": "only", "width": round(width * scale), "height": round(height * scale)}
    (folder / "screen.json").write_text(json.dumps({"windowFrameMargins": False, "screens": [screen]}))
    # The platform's options are split at colons, so the path must not name a drive.
    os.environ.update(QT_QPA_PLATFORM="offscreen:configfile=screen.json", QT_SCALE_FACTOR=str(scale))
    with chdir(folder):
        return start_qt(offscreen=False)


def set_preferences(folder, language, theme):
    preferences = Preferences(folder)
    preferences.language, preferences.theme = language, theme
    preferences.notebook_letters = language == "ru"
    preferences.save()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, kind in ("width", int), ("height", int), ("scale", float), ("points", int), ("language", str):
        parser.add_argument(name, type=kind)
    parser.add_argument("--theme", default="notebook")
    parser.add_argument("--relay", help="a relay on loopback, for the popups of a game online")
    parser.add_argument("--pictures", help="a folder for a picture of each stop")
    parser.add_argument("--text", type=int, default=100, help="the player's own text size, in percent")
    parser.add_argument("--quick", action="store_true", help="visit only one game, Progress and the dialogs")
    given = parser.parse_args()
    tries.PAR_GAMES = 1
    sys.stdout.reconfigure(encoding="utf-8")
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        folder = Path(scratch)
        font = start_qt_on_screen(folder, given.width, given.height, given.scale).font()
        font.setPointSize(given.points)
        QApplication.setFont(font)

        def launch(name):
            set_preferences(folder / name, given.language, given.theme)
            play = Driver(folder / name, size=(given.width, given.height), relay=given.relay or NO_RELAY)
            stack.callback(play.quit)
            return play

        tour = Tour(play := launch("player"), Inspector(play, given.pictures).look)
        assert tour.play.window.devicePixelRatioF() == given.scale
        tour.play.window.commands.redo.setShortcut("Ctrl+Shift+Z")  # As on most real desktops.
        tour.play.window.choices.text_size = given.text
        if given.quick:
            tour.game()
            tour.progress()
            tour.dialogs()
            return
        tour.everything()
        if given.relay:
            tour.online(launch("friend"))


if __name__ == "__main__":
    main()
