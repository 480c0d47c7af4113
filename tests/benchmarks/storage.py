"""The time to save a shot, and what a long record costs at the start and in the results dialog.

python -m tests.benchmarks.storage [STARTS]      works in TMPDIR, which must be on a real disk
"""

import os
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from seabattle_qt.core.game import Game
from seabattle_qt.match import FIRST_PLAYER
from seabattle_qt.storage.recovery import writing_engine
from seabattle_qt.storage.schema import results
from seabattle_qt.storage.writes import result_row
from tests.processes import PROJECT
from tests.storage.games import USUAL, open_store, played, stock

SIZES = (0, 10_000, 100_000)
FIRST_PAINT = """
import os, sys, time
from seabattle_qt import app
from seabattle_qt.gui.window import MainWindow
def show(window, plain=MainWindow.show):
    window.first_painted.disconnect()
    window.first_painted.connect(lambda: (print(time.process_time(), flush=True), os._exit(0)))
    plain(window)
MainWindow.show = show
app.main(["--data-dir", sys.argv[1]])
"""


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def fill(folder, size):
    """Whole games, all in one pairing: the worst case for its query."""
    samples = [result_row(played(seed), "2026-01-01T12:00:00+00:00") for seed in range(50)]
    engine = writing_engine(stock(folder, saved=played(50, 60)))
    for first in range(0, size, 5000):
        games = [
            samples[number % 50] | {"game_id": f"{number:032x}"} for number in range(first, first + 5000)
        ]
        with engine.begin() as connection:
            connection.execute(results.insert(), games)
    engine.dispose()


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
    """Milliseconds on the clock and of the processor, from the launch to the first paint."""
    began = time.perf_counter()
    command = [sys.executable, "-c", FIRST_PAINT, folder]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE) as program:
        processor = float(program.stdout.readline())
        return 1000 * (time.perf_counter() - began), 1000 * processor


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as scratch:
        folders = {size: Path(scratch, str(size)) for size in SIZES}
        for size, folder in folders.items():
            fill(folder, size)
        starts = {size: [] for size in SIZES}
        for _ in range(int(sys.argv[1]) if sys.argv[1:] else 15):
            for size, folder in folders.items():
                starts[size].append(start(folder))
        for size, folder in folders.items():
            clock, processor = map(median, zip(*starts[size], strict=True))
            slower = clock / median(each for each, _ in starts[0]) - 1
            with closing(open_store(folder)) as store:
                queries = [milliseconds(store.record, USUAL) for _ in range(31)]
                assert store.of(FIRST_PLAYER).tally(USUAL).games == size
                saves = [milliseconds(store.keep, match) for match in positions()]
                assert not store.failing
            print(f"{size:,} games, {(folder / 'seabattle.db').stat().st_size / 1e6:.0f} MB")
            print(f"  first paint: median {clock:.0f} ms ({slower:+.1%}), processor {processor:.0f} ms")
            print(f"  results query: median {median(queries):.1f} ms, first {queries[0]:.1f} ms")
            print(
                f"  saving a shot: median {median(saves):.2f} ms, 99th {quantiles(saves, n=100)[-1]:.1f} ms"
            )
            print(f"  a bare write and flush: median {bare_flush(folder):.2f} ms")


if __name__ == "__main__":
    main()
