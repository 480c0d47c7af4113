"""How long a player waits in the window, on a tour of every screen and then on the largest inputs.

python -m tests.benchmarks.waiting [--seed N] [--size WIDTH HEIGHT]

An input is timed until its frame is painted. Work on another thread is timed until its reply, and if it
takes longer than the goal, the screen is searched for a word of why.
"""

import argparse
import gc
import os
import time
from collections import defaultdict
from datetime import timedelta
from functools import wraps
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import msgspec
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QProgressBar

from seabattle_qt.app import start_qt
from seabattle_qt.career.daily import Try, daily_fleet
from seabattle_qt.career.puzzles import GRADE_NAMES, SIZES, Solve
from seabattle_qt.core import Rules
from seabattle_qt.gui.languages import LANGUAGES
from seabattle_qt.gui.routes import EndgameRoute, PuzzleRoute
from seabattle_qt.gui.text import days
from seabattle_qt.match import Level
from seabattle_qt.play.job import Reply
from seabattle_qt.play.worker import Worker
from seabattle_qt.puzzle.attempt import PuzzleChoice
from seabattle_qt.storage.contents import Changes, EntryId, Kind
from tests.driver import Driver
from tests.gui.stops import SEAS, Tour
from tests.real_input import Key, pause, wait_until
from tests.voyage.steps import endgame_of, right_shot

GOAL = 100  # In milliseconds.
# These work ahead, unasked. A page that needs one says that the coach is thinking.
AHEAD = {"play.verdicts._judge", "gui.review.model._judge_hiding"}
THINKING_TIME = 150  # Between two inputs. Nobody is quicker.


class Stopwatch:
    """``inputs`` has each input's milliseconds with the title after it. ``jobs`` is by the work's name."""

    def __init__(self, play):
        self.play, self.inputs, self.jobs, self.unexplained = play, [], defaultdict(list), set()
        self._depth = 0
        for owner, name in (QTest, "mouseRelease"), (QTest, "mouseClick"), (QTest, "keyClick"):
            setattr(owner, name, staticmethod(self.timed(getattr(owner, name))))
        QAction.trigger = self.timed(QAction.trigger)
        submit = Worker.submit
        Worker.submit = lambda worker, work, *replies, **named: submit(
            worker, self._timed_work(worker, work, *replies[:1]), *replies, **named
        )

    def timed(self, act, name=""):
        @wraps(act)
        def call(*arguments, **named):
            if self._depth:
                return act(*arguments, **named)
            pause(THINKING_TIME)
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
                shown = "NOTHING ON SCREEN SAYS SO" * (name in self.unexplained - AHEAD)
                print(f"  {name:48} {len(times):5} {median(times):6.0f} {max(times):6.0f} ms  {shown}")


def largest_rules(play, random):
    """Each change in the editor checks that the fleet has room, and lays one out."""
    play.window.choices.rules = Rules.parse(SEAS["largest"])
    play.go_home()
    play.push("moreRules")
    play.push("create")
    for _ in range(4):
        play.push(play.find("size").less)
    play.push(play.find("size").more)
    play.push("land")
    for _ in range(12):
        play.key(random.choice((Key.Key_Right, Key.Key_Down)))
        play.key(Key.Key_Space)
    play.go_home()
    play.to_placing(Rules.parse(SEAS["largest"]))
    for slot in range(len(play.placed)):
        play.click(play.berth(slot))


def years_of_days(play):
    """Three years of daily challenges and puzzles."""
    play.go_home()
    entries = {}
    for number in range(1, 3 * 365):
        day = days.today() - timedelta(number)
        shots = tuple(str(square) for ship in daily_fleet(day).ships for square in ship.squares)
        attempt, solve = Try(day, True, shots, True, 40), Solve(10, "easy", 90, 0, day=day, counted=True)
        for kind, value in (Kind.DAILY, attempt), (Kind.SOLVED_PUZZLE, solve):
            entries[EntryId(play.players.current, kind, attempt.id)] = msgspec.json.encode(value).decode()
    play.window.store.change(Changes(entries=entries))
    play.to_calendar().push("earlier")
    play.to_calendar().push("play")
    play.fire_daily(*play.daily_ships_left())
    play.to_progress()
    play.to_puzzles().push("drills")
    wait_until(lambda: play.panel.question)
    play.push("home")


def largest_battle(play, random):
    """Careless salvos with a hint before each, and then the review."""
    play.go_home()
    play.to_battle(Rules.parse(SEAS["largest"]), Level.ADMIRAL)
    for _ in range(4):
        play.hint()
        play.fire_salvo(*random.sample(play.match.game.charts[0].open_squares, play.match.game.shots_due))
    play.resign().push("review")
    for _ in range(20):
        play.key(Key.Key_Right)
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
        play.saves_done()
        gc.freeze()  # As the program does at this point.
        watch = Stopwatch(play)
        Tour(play, lambda *_: pause(0)).everything()
        play.activate()
        largest_rules(play, Random(given.seed))
        largest_battle(play, Random(given.seed))
        years_of_days(play)
        largest_puzzles(play)
        changes_of_look(play, watch)
        wait_until(lambda: not play.window.context.coach.busy)
        play.quit()
    watch.report()


if __name__ == "__main__":
    main()
