"""A desktop with an accessibility bus, and a player who knows only what a screen reader tells."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.processes import PROJECT

SYSTEM_PYTHON = "/usr/bin/python3"
LISTENER = Path(__file__).with_name("screen_reader.py")
NAMES = [[f"{column}{row}" for column in "ABCDEFGHIJ"] for row in range(1, 11)]
SQUARE = r"\b[A-J](?:10|[1-9])\b"
SHOT = rf"(You|Imani): ({SQUARE}), (miss|hit|sank the \w+)(?:\. (.+))?"
LINE = rf"(?!{SHOT})Imani: "  # What the opponent says between the shots.


def missing_packages():
    programs = {"xvfb": "Xvfb", "xdotool": "xdotool", "dbus": "dbus-run-session"}
    missing = [package for package, program in programs.items() if not shutil.which(program)]
    if not Path("/usr/share/dbus-1/services/org.a11y.Bus.service").exists():
        missing.append("at-spi2-core")
    probe = [SYSTEM_PYTHON, "-c", "import pyatspi"]
    if not shutil.which(SYSTEM_PYTHON) or subprocess.run(probe, capture_output=True, check=False).returncode:
        missing.append("python3-pyatspi")
    return missing


@contextmanager
def running(command, **options):
    """The process leads a group of its own, so that whatever it starts ends with it."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", start_new_session=True, **options
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


class Player:
    def __init__(self, listener, complaints):
        self._listener, self.complaints = listener, complaints
        self._unread, self.lines = [], []

    def ask(self, *request):
        print(json.dumps(request), file=self._listener.stdin, flush=True)
        for line in self._listener.stdout:
            # The buses that the listener wakes greet it on the same pipe.
            if line.startswith('{"answer"'):
                return json.loads(line)["answer"]
        pytest.fail(f"The screen reader has stopped. The game said: {self.complaints.read_text()}")

    def press(self, *keys):
        self.ask("press", *keys)

    def hear(self, kind):
        """The next announcement, or the name of the next thing to get the focus."""
        while True:
            for position, (heard_kind, text) in enumerate(self._unread):
                if heard_kind == kind:
                    del self._unread[position]
                    return text
            heard = self.ask("listen")
            assert heard, f"Silence, where a player waits for the next {kind}"
            for each in heard:
                (self.lines if re.match(LINE, each[1]) else self._unread).append(each)

    def told(self, *keys):
        if keys:
            self.press(*keys)
        return self.hear("announcement")

    def focused(self, key):
        self.press(key)
        return self.hear("focus")

    def follow_focus(self, key, destination):
        """Returns the stops on the way."""
        if key:
            self.press(key)
        return list(iter(lambda: self.hear("focus"), destination))

    def sea(self, name):
        """What each square holds. Each must say its own name first."""
        rows = [[cell.split(", ", 1) for cell in row] for row in self.ask("table", name)]
        assert [[square for square, _ in row] for row in rows] == NAMES
        return {square: content for row in rows for square, content in row}

    def survey(self):
        """Everything in the tree. Whatever the keyboard can reach must have a name."""
        things = list(flatten(self.ask("tree")))
        assert [thing for thing in things if is_control(thing) and not thing["name"]] == []
        return things


def flatten(thing, inside=()):
    yield thing | {"inside": inside, "children": len(thing["children"])}
    for child in thing["children"]:
        yield from flatten(child, (*inside, thing["name"]))


def is_control(thing):
    # Qt calls the viewport that holds the two seas focusable, though the focus never stops there.
    return {"focusable", "showing", "enabled"} <= set(thing["states"]) and thing["role"] != "filler"


@contextmanager
def desktop(folder):
    (folder / "preferences.ini").write_text("[General]\nsound=false\n")
    complaints = folder / "complaints.txt"
    with ExitStack() as stack:
        x_server = stack.enter_context(
            running(
                ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1440x900x24"],
                stderr=subprocess.DEVNULL,
            )
        )
        display = x_server.stdout.readline().strip()
        assert display, "Xvfb did not start"
        # Nothing is inherited that could lead to the developer's own desktop or screen reader.
        environment = {name: os.environ[name] for name in ("PATH", "LANGUAGE", "LC_ALL")} | {
            "DISPLAY": f":{display}",
            "QT_QPA_PLATFORM": "xcb",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "GSETTINGS_BACKEND": "memory",
        }
        for name in "HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME":
            environment[name] = str(folder)
        game = [
            sys.executable,
            "-m",
            "seabattle_qt",
            "--data-dir",
            folder,
            "--seed",
            "1",
            "--pace",
            "instant",
        ]
        listener = stack.enter_context(
            running(
                ["dbus-run-session", "--", SYSTEM_PYTHON, LISTENER, complaints, *game],
                cwd=PROJECT,
                env=environment,
                stdin=subprocess.PIPE,
            )
        )
        yield Player(listener, complaints)
