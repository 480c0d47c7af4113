"""What 100,000 games over 10 players cost: at the start, in each screen, in a save and in the upgrade.

python -m tests.benchmarks.storage [STARTS [KILLS]]      works in TMPDIR, which must be on a real disk
"""

import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from seabattle_qt.app import start_qt
from seabattle_qt.core.game import Game
from seabattle_qt.core.rules import QUICK
from seabattle_qt.match import Friend, Settings
from seabattle_qt.storage import database
from tests.benchmarks.smoothness import Frames
from tests.driver import Driver
from tests.processes import PROJECT
from tests.real_input import CTRL, Key, pause, wait_until
from tests.storage.games import USUAL, open_store, played, rows, tamper
from tests.storage.released import old_database, old_row

GAMES, PLAYERS = 100_000, 10
UPGRADE = """
import pathlib, sys
from seabattle_qt.storage import backups, store
folder = pathlib.Path(sys.argv[1])
print(flush=True)
store.Store(folder, backups.Backups(folder), print).catch_up()
"""
FIRST_PAINT = """
import os, sys
from seabattle_qt import app
from seabattle_qt.gui.window import MainWindow
def show(window, plain=MainWindow.show):
    window.first_painted.disconnect()
    window.first_painted.connect(lambda: (print(flush=True), os._exit(0)))
    plain(window)
MainWindow.show = show
app.main(["--data-dir", sys.argv[1]])
"""


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def fill(folder):
    """A file of the first release. Every tenth game is at a shared screen, and the rest in one pairing."""
    matches = [played(seed) for seed in range(50)]
    here = Settings(USUAL.rules, Friend.HERE)
    samples = [
        old_row(
            replace(each, settings=here).with_participants(name=("North", "South"))
            if each.seed % 10 == 9
            else each
        )
        for each in matches
    ]
    return old_database(
        folder, (samples[number % 50] | {"game_id": f"{number:032x}"} for number in range(GAMES))
    )


def share_out(path):
    """Deal the first player's games to as many more as make up `PLAYERS`, each game judged."""
    tamper(path, f"UPDATE credits SET player = 1 + result / 10 % {PLAYERS - 2} WHERE player = 1")
    tamper(path, "UPDATE credits SET shots_lost = 4.5, judged = 1")
    tamper(path, "INSERT OR IGNORE INTO players SELECT player, player FROM credits")


def upgrade(folder, kill_after=None):
    """The seconds that it took."""
    with subprocess.Popen(
        [sys.executable, "-c", UPGRADE, folder], cwd=PROJECT, stdout=subprocess.PIPE
    ) as program:
        program.stdout.readline()
        began = time.perf_counter()
        try:
            assert program.communicate(timeout=kill_after)[0] == b""
        except subprocess.TimeoutExpired:
            program.kill()
    return time.perf_counter() - began


def upgrade_and_kills(scratch, kills):
    original, folder = fill(scratch / "old"), scratch / "full"
    print(f"{GAMES:,} games, {original.stat().st_size / 1e6:.0f} MB")
    shutil.copytree(original.parent, folder)
    print(f"  the upgrade, with its backup: {(seconds := upgrade(folder)):.1f} s")
    query = "SELECT count(*), sum(player * shots) FROM credits"
    expected, versions = rows(folder, query), Counter()
    for number in range(kills):
        shutil.rmtree(folder)
        shutil.copytree(original.parent, folder)
        upgrade(folder, kill_after=seconds * (number + Random(number).random()) / kills)
        versions[database.version_of(folder / database.FILE_NAME)] += 1
        upgrade(folder)
        assert rows(folder, query) == expected and not (folder / "damaged").exists()
    print(f"  {kills} kills, spread over it: all whole after the next start; versions left: {dict(versions)}")
    return folder


def click_to_paint(play, frames, name):
    """Milliseconds from a click at home to the first frame, and to the frame that has the store's answers."""
    play.go_home()
    play.work_done()
    pause(600)  # Or the press would count as half of a double click.
    play.press(point := play.middle(play.button(name)))
    pause(30)
    # The button's own repaint, as it comes up, does not count.
    play.window.navigator.changed.connect(
        lambda: frames.spans.clear(), Qt.ConnectionType.SingleShotConnection
    )
    began = time.perf_counter()
    play.release(point)
    wait_until(lambda: frames.spans and not play.at_home)
    first = frames.spans[0][1]
    if name == "progress":  # The other screens do not wait for the store.
        play.saves_done()
        assert play.find("rank", QLabel).text()
        pause(0)
    return 1000 * (first - began), 1000 * (frames.spans[-1][1] - began)


def screens(play):
    frames, names = Frames(play.window), ("daily", "puzzles", "friends", "progress", "player", "play")
    rounds = [[click_to_paint(play, frames, name) for name in names] for _ in range(5)]
    play.window.removeEventFilter(frames)
    for name, (first, *later) in zip(names, zip(*rounds, strict=True), strict=True):
        painted, filled = map(median, zip(*later, strict=True))
        line = f"  from a click on {name!r} to its screen: first {first[0]:.0f} ms, then {painted:.0f} ms"
        print(line + (f"; with its figures {first[1]:.0f} and {filled:.0f} ms" if name == "progress" else ""))


def figures(folder):
    """In the real window: each screen that home leads to, and how long the results wait for their figures."""
    tamper(folder / database.FILE_NAME, "DELETE FROM saved_games")
    play = Driver(folder)
    play.work_done()
    pause(2000)
    play.work_done()  # The first backup.
    screens(play)
    play.key(Key.Key_N, modifier=CTRL)
    play.to_battle(QUICK).win()
    play.work_done()
    results = []
    for _ in range(9):
        play.window.commands.results.trigger()
        began = time.perf_counter()
        wait_until(play.find("rank", QLabel).text)
        results.append(1000 * (time.perf_counter() - began))
        play.work_done()
    print(f"  a player with {play.ask(lambda statistics: statistics.career()).games:,} games")
    print(f"  the figures of the results: median {median(results):.0f} ms, worst {max(results):.0f} ms")
    play.quit()


def positions():
    for seed in range(60, 65):
        match = played(seed)
        game = Game.new(USUAL.rules)
        for move in match.game.moves[:-1]:
            yield replace(match, game=(game := game.after(move.shot)))


def bare_flush(folder):
    """What the disk and the scheduler take for one page, which no save can beat."""
    with (folder / "page").open("wb", buffering=0) as file:
        return median(milliseconds(lambda: (file.write(bytes(4096)), os.fsync(file))) for _ in range(200))


def start(folder):
    """Milliseconds from the launch to the first paint."""
    began = time.perf_counter()
    command = [sys.executable, "-c", FIRST_PAINT, folder]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE) as program:
        assert program.stdout.readline()
        return 1000 * (time.perf_counter() - began)


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    rounds, kills = [*map(int, sys.argv[1:]), *(15, 10)[len(sys.argv) - 1 :]]
    with TemporaryDirectory() as scratch:
        full, empty = upgrade_and_kills(Path(scratch), kills), Path(scratch, "empty")
        share_out(full / database.FILE_NAME)
        old_database(empty, [])
        upgrade(empty)
        none, many = map(median, zip(*((start(empty), start(full)) for _ in range(rounds)), strict=True))
        print(
            f"  first paint: median {many:.0f} ms, and {none:.0f} ms with no games ({many / none - 1:+.1%})"
        )
        with closing(open_store(full)) as store:
            saves = [milliseconds(store.keep, match) for match in positions()]
            assert not store.failing
        print(f"  saving a shot: median {median(saves):.2f} ms, 99th {quantiles(saves, n=100)[-1]:.1f} ms")
        print(f"  a bare write and flush: median {bare_flush(full):.2f} ms")
        start_qt(offscreen=True)
        figures(full)


if __name__ == "__main__":
    main()
