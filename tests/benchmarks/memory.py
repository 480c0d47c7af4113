"""Resident memory from the 5th game to the 50th, for each kind of play and for all kinds in turn.

python -m tests.benchmarks.memory [KIND ...]

Each kind has a process of its own, with effects on. Under ``all`` the count begins once each kind has been
played twice, since a screen's code and pictures are loaded when it is first opened.
"""

import gc
import os
import subprocess
import sys
from datetime import timedelta
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from PySide6.QtCore import QObject

from seabattle_qt.app import start_qt
from seabattle_qt.career.daily import Try
from seabattle_qt.core import CLASSIC, FIVE_SHIPS
from seabattle_qt.core.rules import ARSENAL, SALVO
from seabattle_qt.core.weapons import Weapon
from seabattle_qt.gui.routes import DailyRoute, DrillRoute, EndgameRoute, PuzzleRoute
from seabattle_qt.gui.text import days
from seabattle_qt.match import Friend, Level
from seabattle_qt.play import controller
from seabattle_qt.play.computer import ComputerAgent
from seabattle_qt.play.pace import Pace
from seabattle_qt.play.spare_memory import IDLE_TIME
from seabattle_qt.play.worker import Worker
from seabattle_qt.puzzle.attempt import PuzzleChoice
from tests.driver import Driver
from tests.real_input import Key, pause, wait_until
from tests.voyage.steps import STOPS, open_stop, right_shot, take_turn, win

FIRST, LAST = 5, 50
RANDOM = Random(1)


def fight(play):
    """Two squares in three hit."""
    while not play.over:
        wait_until(lambda: play.controller.human.aiming)
        game, fleet = play.match.game, play.match.fleets[play.match.game.turn.other]
        if weapons := game.rack(game.turn).affordable:
            play.type(str(list(Weapon).index(weapons[0]) + 1))
        squares = sorted(
            game.charts[game.turn].open_squares,
            key=lambda at: RANDOM.random() - 0.1 * bool(at.bit & fleet.mask),
        )
        play.fire_salvo(*squares[: game.shots_due]) if game.rules.salvo else play.mark(squares[0])
        play.settle()
        assert not play.game.canvas.motion.still, "the effects are off"
        pause(20)


def battle(rules, level):
    def play_one(play):
        play.to_battle(rules, level).hint()
        fight(play)
        play.results()

    return play_one


def review(play):
    battle(FIVE_SHIPS, Level.HARD)(play)
    play.window.commands.review.trigger()
    wait_until(lambda: play.review.review.complete)
    play.key(*[Key.Key_Right] * 12)
    play.to_progress(1)


def friend(play):
    play.to_placing(FIVE_SHIPS, Friend.HERE).type("rf")
    play.push(play.card.buttons["ready"])
    fight(play.deploy())
    play.results()


def daily(play):
    play.window.navigator.go(
        DailyRoute(Try(days.today() - timedelta(len(play.solo.calendar().tries)), False))
    )
    fight(play)
    wait_until(lambda: play.panel.shown.par)


def puzzle(play):
    play.window.navigator.go(PuzzleRoute(PuzzleChoice(RANDOM.choice((6, 8, 10)), "medium")))
    play.puzzle_ready().ask_hint()
    play.solve_puzzle()


def drill(play):
    play.window.navigator.go(DrillRoute())
    wait_until(lambda: play.panel.question)
    play.push("onward")


def sure_sinking(play):
    play.window.navigator.go(EndgameRoute("medium"))
    while not play.over:
        take_turn(play, [right_shot(play)])


def voyage(play):
    stop = RANDOM.choice(list(STOPS.values()))
    play.window.choices.knows_puzzles = True
    win(open_stop(play, stop.id), stop)


KINDS = {
    "classic": battle(CLASSIC, Level.ADMIRAL),
    "salvo": battle(SALVO, Level.CRAZY),
    "arsenal": battle(ARSENAL, Level.NORMAL),
    **{each.__name__: each for each in (review, friend, daily, puzzle, drill, sure_sinking, voyage)},
}


def measure(name):
    start_qt(offscreen="DISPLAY" not in os.environ)
    # Only the pauses are left out. The pace stays normal, since the instant one turns the effects off.
    ComputerAgent.needs_pacing = False
    controller.SALVO_WARNING = controller.SALVO_GAP = controller.STRIKE_GAP = 20
    kinds = list(KINDS.values()) if name == "all" else [KINDS[name]]
    with TemporaryDirectory() as folder:
        play, found = Driver(Path(folder), pace=Pace.NORMAL, size=(1280, 800)), []
        start = 1 - 2 * len(kinds) * (name == "all")
        for number, kind in zip(range(start, LAST + 1), cycle(kinds), strict=False):
            kind(play)
            pause(300)
            play.go_home()
            if number in (FIRST, LAST):
                wait_until(lambda: not any(each.busy for each in play.window.findChildren(Worker)), 120)
                pause(IDLE_TIME + 500)
                objects = len(play.window.findChildren(QObject))  # First, since counting loads their classes.
                gc.collect()
                found.append((psutil.Process().memory_info().rss / 1e6, objects))
        play.quit()
    (before, objects), (after, later) = found
    print(f"{name:13} {before:6.1f} MB, then {after - before:+5.1f}", end="; ")
    print(f"{objects} Qt objects, then {later - objects:+}")


if __name__ == "__main__":
    if len(names := sys.argv[1:] or [*KINDS, "all"]) == 1:
        measure(names[0])
    else:
        runs = [subprocess.Popen([sys.executable, "-m", __spec__.name, name]) for name in names]
        sys.exit(max(run.wait() for run in runs))
