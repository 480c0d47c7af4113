"""How long a player waits in the window, on a tour of every screen and then on the largest inputs.

python -m tests.benchmarks.waiting [--seed N] [--size WIDTH HEIGHT]

An input is timed until its frame is painted. Work on another thread is timed until its reply, and if it
takes longer than the goal, the screen is searched for a word of why.
"""

import argparse
import os
import time
from collections import defaultdict
from functools import wraps
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QLabel, QProgressBar

from seabattle_qt.app import start_qt
from seabattle_qt.career.puzzles import GRADE_NAMES, SIZES
from seabattle_qt.core import Rules
from seabattle_qt.gui.languages import LANGUAGES
from seabattle_qt.gui.routes import EndgameRoute, PuzzleRoute
from seabattle_qt.match import Level
from seabattle_qt.play.job import Reply
from seabattle_qt.play.worker import Worker
from seabattle_qt.puzzle.attempt import PuzzleChoice
from tests.driver import Driver
from tests.gui.stops import SEAS, Tour
from tests.real_input import Key, RealInput, pause, wait_until
from tests.voyage.steps import endgame_of, right_shot

GOAL = 100  # In milliseconds.
THINKING_TIME = 150  # Between two inputs. Nobody is quicker.


class Stopwatch:
    """``inputs`` has each input's milliseconds with the title after it. ``jobs`` is by the work's name."""

    def __init__(self, play):
        self.play, self.inputs, self.jobs, self.unexplained = play, [], defaultdict(list), set()
        self._depth = 0
        for owner, names in (RealInput, ("release", "push", "key")), (QAction, ("trigger",)):
            for name in names:
                setattr(owner, name, self.timed(getattr(owner, name)))
        submit = Worker.submit
        Worker.submit = lambda worker, work, *replies, **named: submit(
            worker, self._timed_work(worker, work, *replies[:1]), *replies, **named
        )

    def timed(self, act, name=""):
        @wraps(act)
        def call(*arguments, **named):
            if self._depth:
                return act(*arguments, **named)
            pause(THINKING_TIME if name or act.__name__ != "release" else 0)
            before, start, self._depth = self.play.title, time.perf_counter(), 1
            act(*arguments, **named)
            for kind in QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest:
                QApplication.sendPostedEvents(None, kind)
            self._depth = 0
            front = type(self.play.window.overlay.card or QApplication.activeWindow()).__name__
            where = name or f"{before} → {self.play.title} ({front})".replace(" — Sea Battle", "")
            self.inputs.append((1000 * (time.perf_counter() - start), where))
            return None

        return call

    def _timed_work(self, worker, work, reply=None):
        start, done = time.perf_counter(), []
        function = getattr(work, "func", work)
        name = f"{function.__module__.removeprefix('seabattle_qt.')}.{function.__name__}"

        def look():
            if not done and isinstance(reply, Reply) and reply.wanted and not self._says_why():
                self.unexplained.add(name)

        def run():
            try:
                return work()
            finally:
                done.append(True)
                self.jobs[name].append(1000 * (time.perf_counter() - start))

        QTimer.singleShot(GOAL, worker, look)
        return run

    def _says_why(self):
        front = self.play.front
        labels = [each.text() for each in front.findChildren(QLabel) if each.isVisible()]
        has_bar = any(each.isVisible() and not each.maximum() for each in front.findChildren(QProgressBar))
        return has_bar or any(word in text for text in labels for word in ("…", "'s turn", "is judging"))

    def report(self):
        times = [each for each, _ in self.inputs]
        usual = f"median {median(times):.1f} ms, 99 % {quantiles(times, n=100)[98]:.0f} ms"
        print(
            f"{len(times)} inputs: {usual}, {sum(each > GOAL for each in times)} over {GOAL} ms. The slowest:"
        )
        for milliseconds, where in sorted(self.inputs, reverse=True)[:20]:
            print(f"  {milliseconds:4.0f} ms  {where}")
        print("Work on other threads that took longer: times, median, worst")
        for name, times in sorted(self.jobs.items(), key=lambda pair: -max(pair[1])):
            if max(times) > GOAL:
                shown = "NOTHING ON SCREEN SAYS SO" * (name in self.unexplained)
                print(f"  {name:48} {len(times):5} {median(times):6.0f} {max(times):6.0f} ms  {shown}")


def largest_battle(play, random):
    """Careless salvos with a hint before each, and then the review."""
    play.go_home()
    play.to_battle(Rules.parse(SEAS["largest"]), Level.ADMIRAL)
    for _ in range(4):
        play.hint()
        play.fire_salvo(*random.sample(play.match.game.charts[0].open_squares, play.match.game.shots_due))
    play.resign().push("review")
    play.key(*[Key.Key_Right] * 20)
    play.window.commands.copy_record.trigger()
    play.window.commands.paste_record.trigger()


def largest_puzzles(play):
    for grade in GRADE_NAMES:
        play.window.navigator.go(PuzzleRoute(PuzzleChoice(SIZES[-1], grade)))
        play.puzzle_ready()
        for _ in range(12):
            if not play.attempt.solved:
                play.ask_hint()
                play.push("hint")
    play.window.navigator.go(EndgameRoute("hard"))
    endgame_of(play)
    while not play.over:
        play.click(play.on_side(right_shot(play)))
        play.settle()


def changes_of_look(play, watch):
    """Every screen has been built by now, so these cost most."""
    window = play.window
    play.go_home()
    window.commands.preferences.trigger()
    for owner, name, values in (
        (window.preferences, "theme", ("night-sea", "notebook")),
        (window.preferences, "language", (*LANGUAGES, "en")),
        (window.choices, "text_size", (150, 100)),
        (window.choices, "high_contrast", (True, False)),
    ):
        for value in values:
            watch.timed(setattr, f"{name} {value}")(owner, name, value)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 800))
    given = parser.parse_args()
    start_qt(offscreen="DISPLAY" not in os.environ)
    with TemporaryDirectory() as folder:
        play = Driver(Path(folder), seed=given.seed, size=given.size)
        play.window.preferences.language = "en"
        watch = Stopwatch(play)
        Tour(play, lambda *_: pause(0)).everything()
        play.activate()
        largest_battle(play, Random(given.seed))
        largest_puzzles(play)
        changes_of_look(play, watch)
        wait_until(lambda: not play.window.context.coach.busy)
        play.quit()
    watch.report()


if __name__ == "__main__":
    main()
