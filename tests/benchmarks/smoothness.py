"""Frame times, input delay and idle load, with software rendering.

python -m tests.benchmarks.smoothness [--rules TEXT]

It uses the display if there is one, else the offscreen platform. With ``--rules`` it times RANDOM and the
frames of whole games under those rules.
"""

import argparse
import os
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QObject

from seabattle_qt.app import start_qt
from seabattle_qt.core import CLASSIC, Fleet, Rules, Square
from seabattle_qt.core.game import Game
from seabattle_qt.match import Level, Match, Settings
from seabattle_qt.play.pace import Pace
from seabattle_qt.storage.store import Store
from tests.driver import Driver
from tests.real_input import pause, wait_until

FLEET = Fleet.parse(CLASSIC, "B2-E2 H2-H4 B8-D8 A4-A5 F6-G6 I8-I9 J1 D5 F10 J6")
# Each side wounds ships and then misses. That leaves 15 flames, besides three on the Battleship.
OPENING = "B2 C2 D2 H2 H3 B8 C8 A4 F6 I8 A1  B2 C2 D2 H2 H3 B8 C8 A4 A1"
# The player then sinks all but the last square of the Battleship.
ENDING = f"{OPENING} H4 D8 A5 G6 I9 J1 D5 F10 J6"


class Frames(QObject):
    """Times each repaint of the whole window, from its request until it is flushed."""

    def __init__(self, window):
        super().__init__(window)
        self.spans = []
        self._inside = False
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.UpdateRequest or self._inside:
            return False
        self._inside, start = True, time.perf_counter()
        watched.event(event)
        self._inside = False
        self.spans.append((start, time.perf_counter()))
        return True


def burning(shots=OPENING):
    game = Game.new(CLASSIC)
    for name in shots.split():
        game = game.after(FLEET.answer(Square.parse(name), game.charts[game.turn]))
    return replace(Match.new("bench", Settings(CLASSIC, Level.EASY), 1), game=game).with_participants(
        fleet=(FLEET, FLEET)
    )


def resume(play, match=None):
    play.window.store.keep(match or burning())
    play.go_home()
    play.push("CONTINUE")
    pause(100)


def last_ship(play, size):
    """The busiest effect: the last ship goes down among fireworks. The results come only after it."""
    play.resize(*size)
    frames, times = Frames(play.window), []
    for number in range(8):
        resume(play, replace(burning(ENDING), id=f"won {size} {number}"))
        frames.spans.clear()
        play.click(play.enemy("E2"))
        pause(1550)
        assert play.over and not play.card
        times += [1000 * (end - start) for start, end in frames.spans]
    play.window.removeEventFilter(frames)
    worst = quantiles(times, n=100)[98]
    print(f"Frame while the last ship sinks at {size}: median {median(times):.1f} ms, 99 % {worst:.1f} ms")


def click_to_frame(play, commit_seconds):
    real = Store.keep
    Store.keep = lambda *given: time.sleep(commit_seconds) or real(*given)
    frames, times = Frames(play.window), []
    for _ in range(40):
        resume(play)
        play.press(point := play.enemy("E2"))
        pause(30)
        frames.spans.clear()
        start = time.perf_counter()
        play.release(point)
        wait_until(lambda: frames.spans)
        times.append(1000 * (frames.spans[0][1] - start))
        play.settle()
    Store.keep = real
    play.window.removeEventFilter(frames)
    print(f"Click to first frame, commits {commit_seconds:.2f} s longer: median {median(times):.1f} ms")


def idle(what):
    pause(1000)
    start = time.process_time()
    pause(10_000)
    print(f"{what}: {10 * (time.process_time() - start):.2f} % of a core")


def game_time(play):
    """A player who takes no time to think misses 30 times and then sinks the fleet. The seed is fixed."""
    play.to_battle(CLASSIC, Level.EASY)
    start = time.perf_counter()
    for _ in range(30):
        play.fire(play.water_left()[0])
    play.win()
    seconds = time.perf_counter() - start
    print(f"A game of {len(play.match.game.moves)} shots, until the results: {seconds:.1f} s")
    play.work_done()
    play.go_home()


def report(what, times):
    figures = f"median {median(times):.1f} ms, 99 % {quantiles(times, n=100, method='inclusive')[98]:.1f} ms"
    print(f"{what}, {len(times)} times: {figures}, worst {max(times):.1f} ms")


def shuffles(play, frames):
    delays = []
    pause(1500)  # A person needs as long to find the button, and the computer's code loads meanwhile.
    frames.spans.clear()
    for _ in range(30):
        start, before = time.perf_counter(), len(frames.spans)
        play.type("r")
        wait_until(lambda before=before: len(frames.spans) > before)
        delays.append(1000 * (frames.spans[before][1] - start))
        pause(450)
    report("RANDOM to its first frame", delays)
    report("Frame while the ships sail", [1000 * (end - start) for start, end in frames.spans])


def whole_game(play, frames):
    """Two shots in three hit, so that there are many blasts and flames at once."""
    random = Random(1)
    play.deploy()
    pause(100)
    frames.spans.clear()
    while not play.over:
        game, hits, water = play.match.game, play.ships_left(), play.water_left()
        random.shuffle(water)
        count = sum(random.random() < 2 / 3 for _ in range(game.shots_due))
        squares = [*hits[:count], *water, *hits[count:]][: game.shots_due]
        play.fire_salvo(*squares) if game.rules.salvo else play.fire(*squares)
        pause(300)
    report("Frame in a battle", [1000 * (end - start) for start, end in frames.spans])
    play.results()


def under_rules(play, rules):
    frames = Frames(play.window)
    for size in (1280, 800), (2560, 1440):
        print(f"At {size}")
        play.resize(*size)
        play.window.commands.new_game.trigger()
        shuffles(play.to_placing(rules), frames)
        whole_game(play, frames)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=Rules.parse)
    options = parser.parse_args()
    application = start_qt(offscreen="DISPLAY" not in os.environ)
    print("Platform:", application.platformName())
    with TemporaryDirectory() as folder:
        play = Driver(Path(folder), pace=Pace.NORMAL, size=(1280, 800))
        if options.rules:
            under_rules(play, options.rules)
        else:
            idle("Home")
            game_time(play)
            click_to_frame(play, 0)
            click_to_frame(play, 0.05)
            resume(play)
            idle("Waiting with 18 flames")
            last_ship(play, (1280, 800))
            last_ship(play, (2560, 1440))
        play.quit()


if __name__ == "__main__":
    main()
