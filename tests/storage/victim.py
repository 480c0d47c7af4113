"""The real program, forked so that it starts fast, with a script at its controls. Unix only."""

import json
import os
import select
import signal
import sys
import traceback
from importlib import import_module
from pkgutil import walk_packages

from PySide6.QtCore import QTimer

import seabattle_qt
from seabattle_qt import app
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.match import OPPONENTS, Settings
from tests.driver import Driver, Ear
from tests.real_input import wait_until

# Seconds of silence that count as a hang.
PATIENCE = 60
PAIRINGS = [Settings(rules, opponent) for rules in RULE_SETS.values() for opponent in OPPONENTS.values()]


def preload():
    """Imports once what every victim would import. It starts no thread, so forking stays safe."""
    for module in walk_packages(seabattle_qt.__path__, "seabattle_qt."):
        if not module.name.endswith("__main__"):
            import_module(module.name)


def say(**facts):
    os.write(1, json.dumps(facts).encode() + b"\n")


class Hands(Driver):
    """Drives a window that `main` has opened."""

    def __init__(self, folder, window):
        self.folder, self.window = folder, window
        self.controller = window.controller
        self.activate()

    def games_counted(self):
        records = []
        self.window.store.ask(lambda statistics: list(map(statistics.tally, PAIRINGS)), records.extend)
        wait_until(lambda: records)
        return sum(record.wins + record.losses for record in records)


class Victim:
    def __init__(self, folder, seed, script, *arguments):
        self._output, writing = os.pipe()
        self._unread = b""
        sys.stdout.flush()
        self._pid = os.fork()
        if not self._pid:
            os.dup2(writing, 1)
            os.dup2(writing, 2)
            _or_die(lambda: os._exit(_run(folder, seed, script, arguments)))
        os.close(writing)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.status = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        os.close(self._output)

    def __iter__(self):
        """What the script says, until the program ends. Any other output is a failure."""
        while True:
            while b"\n" in self._unread:
                line, _, self._unread = self._unread.partition(b"\n")
                assert line.startswith(b"{"), (line + b"\n" + self._unread).decode()
                yield json.loads(line)
            assert select.select([self._output], [], [], PATIENCE)[0], "the program hangs"
            if not (more := os.read(self._output, 65536)):
                return
            self._unread += more

    def kill(self):
        os.kill(self._pid, signal.SIGKILL)


def _run(folder, seed, script, arguments):
    assemble = app.assemble

    def assemble_with_hands(folder, options):
        window = assemble(folder, options, Ear())
        window.resize(640, 480)

        def play():
            script(Hands(folder, window))
            window.close()

        window.first_painted.connect(lambda: QTimer.singleShot(0, lambda: _or_die(play)))
        return window

    app.assemble = assemble_with_hands
    return app.main(["--data-dir", str(folder), "--pace", "instant", "--seed", str(seed), *arguments])


def _or_die(action):
    try:
        action()
    except BaseException:
        os.write(2, traceback.format_exc().encode())
        os._exit(1)
