"""The monkey's friend online: another copy of the game, in a process of its own, which plays by itself."""

import subprocess
import sys
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Thread

from tests.processes import PROJECT


class Friend:
    def __init__(self, folder, relay):
        folder.mkdir()
        command = [sys.executable, "-m", __name__, folder, relay]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, cwd=PROJECT, text=True, bufsize=1, **pipes)

    def join(self, code):
        print(code, file=self._process.stdin)

    def invite(self):
        """Returns the code."""
        print("invite", file=self._process.stdin)
        return self._process.stdout.readline().strip()

    def close(self):
        with self._process:
            self._process.kill()


def _take_a_step(play, random):
    from seabattle_qt.match import Level
    from seabattle_qt.play.seeding import computer_turn, dealt_fleet

    match, person = play.match, play.controller.human
    if match.finished and play.session and not play.session.rematch_wanted:
        play.session.want_rematch(True)
    elif person.placing:
        person.lock(dealt_fleet(match.settings.rules, random.getrandbits(32), 0))
    elif person.aiming and random.random() < 0.005:
        play.controller.resign(match.me)
    elif person.aiming:
        chart, rack = match.game.charts[match.me], match.game.rack(match.me)
        person.take_turn(
            computer_turn(Level.EASY, chart, random.getrandbits(32), match.game.shots_due, rack=rack)
        )


def main(folder, relay):
    from seabattle_qt.app import start_qt
    from tests.driver import Driver
    from tests.net.steps import code_of
    from tests.real_input import pause

    start_qt(offscreen=True)
    play, random, commands = Driver(Path(folder), relay=relay, player="Friend"), Random(1), SimpleQueue()
    play.window.setUpdatesEnabled(False)
    reader = Thread(target=lambda: [commands.put(line.strip()) for line in sys.stdin], daemon=True)
    reader.start()
    while reader.is_alive():
        if not commands.empty():
            play.online.hang_up()
            if (command := commands.get()) == "invite":
                play.start_again(invite=True, rules=random.choice(["quick", "quick", "salvo", "arsenal"]))
                print(code_of(play), flush=True)
            else:
                play.start_again(join=command)
        if play.match.online and not play.choosing:
            _take_a_step(play, random)
        pause(10)


if __name__ == "__main__":
    main(*sys.argv[1:])
