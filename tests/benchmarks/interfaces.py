"""The time of each call of the Python API and of each command line, on small and on large inputs.

python -m tests.benchmarks.interfaces [--seed N] [--games N]

The positions come from careless games, in which every other shot falls at random.
"""

import argparse
import os
import subprocess
import sys
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from numpy.random import default_rng

from seabattle_qt import ai
from seabattle_qt.analysis import shots_lost
from seabattle_qt.career.puzzles import GRADE_NAMES
from seabattle_qt.core import Chart, Fleet, Rules
from seabattle_qt.core.game import Side
from seabattle_qt.formats import record
from seabattle_qt.match import Level, Match, Settings
from seabattle_qt.puzzle import Puzzle, make_endgame, make_puzzle
from seabattle_qt.puzzle.maker import rules_for

SEAS = {
    "small": "size=7 ships=3,3,2,1 touch=no turn=one land=D4",
    "large": "size=14 ships=6,5,5,4,4,3,3,2,2,2,1,1 touch=no turn=salvo land=G7,G8,H7,B13",
}
PUZZLE_SIZES = {"small": 6, "large": 15}
# Ends the game as soon as its title begins with the first argument.
UNTIL_TITLE = """
import os, sys
from seabattle_qt import app
from seabattle_qt.gui.window import MainWindow
def show(window, plain=MainWindow.show):
    def check():
        if window.windowTitle().startswith(sys.argv[1]):
            window.repaint()
            os._exit(0)
    window.first_painted.connect(check)
    window.windowTitleChanged.connect(lambda: window.isVisible() and check())
    plain(window)
MainWindow.show = show
app.main(sys.argv[2:])
"""


class Times(defaultdict):
    """Milliseconds, by what was done and the size of its input."""

    size = ""

    def of(self, name, function, *arguments, **named):
        start = time.perf_counter()
        result = function(*arguments, **named)
        self[name, self.size].append(1000 * (time.perf_counter() - start))
        return result

    def report(self):
        print(f"{'Median (worst), ms':32}", *(f"{size:>18}" for size in SEAS))
        for name in dict.fromkeys(name for name, _ in self):
            cells = (self.get((name, size)) for size in SEAS)
            print(
                f"{name:32}",
                *(f"{f'{median(each):.1f} ({max(each):.0f})' if each else '':>18}" for each in cells),
            )


def battle(times, text, rng):
    rules = times.of("Rules.parse", Rules.parse, text)
    times.of("random_fleet", ai.random_fleet, rules, rng)
    fleets = [times.of("place_fleet", ai.place_fleet, level, rules, rng) for level in ai.Level]
    fleet, chart = times.of("Fleet.parse", Fleet.parse, rules, str(fleets[0])), Chart(rules)
    while not chart.all_sunk:
        aimed = [
            times.of("choose_shot", ai.choose_shot, level, chart, rng, seen=fleets) for level in ai.Level
        ]
        square = (
            aimed[-1] if len(chart.shots) % 2 else chart.open_squares[rng.integers(len(chart.open_squares))]
        )
        if not len(chart.shots) % 6:
            times.of(
                "choose_salvo", ai.choose_salvo, ai.Level.ADMIRAL, chart, min(5, len(chart.open_squares)), rng
            )
            chances = times.of("hit_chances", ai.hit_chances, chart, rng)
            times.of("shot_values", ai.shot_values, chart, chances)
            times.of("shots_lost", shots_lost, chart, square, rng)
        chart = times.of("chart.after", chart.after, times.of("fleet.answer", fleet.answer, square, chart))


def puzzles(times, size, rng):
    for grade in GRADE_NAMES:
        puzzle = times.of("make_puzzle", make_puzzle, rules_for(size), grade, rng)
        times.of("Puzzle.parse", Puzzle.parse, str(puzzle))
        times.of("puzzle.solutions", list, puzzle.solutions())
        times.of("puzzle.steps", list, puzzle.steps())
    endgame = times.of("make_endgame", make_endgame, "easy" if size < 10 else "hard", rng)
    chart = endgame.chart
    while not chart.all_sunk:
        chart = chart.after(times.of("endgame.answer", endgame.answer, chart.open_squares[0], chart))
    return puzzle


def finished_game(rules, rng):
    match, fleets = Match.new("", Settings(rules, Level.EASY), 0), [ai.random_fleet(rules, rng) for _ in Side]
    game = match.game
    while not game.over:
        turn = ai.choose_salvo(Level.EASY, game.charts[game.turn], game.shots_due, rng)
        game = game.after_turn(tuple(turn), fleets[game.turn.other])
    return replace(match, game=game).with_participants(fleet=fleets)


def commands(times, rules, puzzle, seed):
    def run(name, *arguments, status=0):
        settings = {
            "capture_output": True,
            "env": os.environ | {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"},
        }
        assert (
            times.of(name, subprocess.run, [sys.executable, *arguments], **settings).returncode == status
        ), name

    with TemporaryDirectory() as folder:
        files = {
            "Review": record.write(finished_game(Rules.parse(rules), default_rng(seed))),
            "Puzzle": str(puzzle),
        }
        game = "--data-dir", folder, "--relay", "ws://127.0.0.1:9/v1"
        for title, text in files.items():
            (path := Path(folder, f"{title}.txt")).write_text(text, encoding="utf-8")
            run(f"FILE, until {title}", "-c", UNTIL_TITLE, title, *game, path)
        run(
            "--rules --player, until home",
            "-c",
            UNTIL_TITLE,
            "New game",
            *game,
            "--rules",
            rules,
            "--player",
            "Kim",
        )
    run(
        "arena, 20 games of the Admiral",
        "-m",
        "seabattle_qt.arena",
        "admiral",
        "--rules",
        rules,
        "--games",
        "20",
    )
    if times.size == "small":
        run("a wrong option", "-m", "seabattle_qt", "--rules", "chess", status=2)
        for option in "--version", "--help", "--self-test":
            run(option, "-m", "seabattle_qt", option)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=3)
    given, times = parser.parse_args(), Times(list)
    for times.size, rules in SEAS.items():
        for number in range(given.games):
            rng = default_rng([given.seed, number])
            battle(times, rules, rng)
            commands(times, rules, puzzles(times, PUZZLE_SIZES[times.size], rng), given.seed + number)
    times.report()


if __name__ == "__main__":
    main()
