"""Start-up time and memory beside KNavalBattle. Needs Xvfb, openbox, dbus and knavalbattle.

python -m tests.benchmarks.startup [--rounds N] [FROZEN_PROGRAM]

The figures are the times until PLAY is painted ("window"), until Enter has brought the placing screen, and
from "window" until the last change to home, which brings the harbour and the player's rank ("rest").
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from Xlib import XK, X, display
from Xlib.ext import xtest

WIDTH, HEIGHT = 1440, 900
PANEL = 0.8  # The share of the window's width at which home has PLAY.


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, name):
        self._display = display.Display(name)
        self._root = self._display.screen().root

    def _window(self, name):
        found = self._root.get_full_property(self._display.intern_atom(name), X.AnyPropertyType)
        return found and len(found.value) and found.value[0]

    def active(self):
        number = self._window("_NET_CLIENT_LIST")
        if number and number == self._window("_NET_ACTIVE_WINDOW"):
            return self._display.create_resource_object("window", number)
        return None

    def painted(self, across):
        """Whether a line down the active window, at this share of its width, has more than a flat colour."""
        if not (window := self.active()):
            return False
        size = window.get_geometry()
        line = window.get_image(int(size.width * across), 0, 1, size.height, X.ZPixmap, 0xFFFFFF).data
        return len({line[at : at + 3] for at in range(0, len(line), 4)}) > 8

    def picture(self):
        window = self.active()
        size = window.get_geometry()
        # A few columns only: fetching the whole window would slow the program that is being timed.
        return [
            window.get_image(size.width * place // 32, 0, 1, size.height, X.ZPixmap, 0xFFFFFF).data
            for place in (4, 5, 16, 26)
        ]

    def title(self):
        return self.active().get_full_text_property(self._display.intern_atom("_NET_WM_NAME"))

    def press_enter(self):
        for kind in X.KeyPress, X.KeyRelease:
            xtest.fake_input(self._display, kind, self._display.keysym_to_keycode(XK.XK_Return))
        self._display.sync()


def wait(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.003)


def resident(process):
    return psutil.Process(process.pid).memory_info().rss / 2**20


def last_change(desktop, seconds):
    """Watch the window for so long, and return the milliseconds until it last changed."""
    start = changed = time.perf_counter()
    shown = desktop.picture()
    while time.perf_counter() < start + seconds:
        time.sleep(0.01)
        if shown != (shown := desktop.picture()):
            changed = time.perf_counter()
    return 1000 * (changed - start)


def measure(desktop, command, environment, *, enter, across=PANEL):
    """Milliseconds until it is painted and until what follows, and MiB when painted and 2 s later."""
    wait(lambda: not desktop.active())
    start = time.perf_counter()
    with running(command, env=environment, stdout=subprocess.DEVNULL) as process:
        wait(lambda: desktop.painted(across))
        figures = {"window": 1000 * (time.perf_counter() - start)}
        if enter:
            desktop.press_enter()
            wait(lambda: desktop.title().startswith("Place your fleet"))
            return figures | {"placing": 1000 * (time.perf_counter() - start)}
        figures["memory"] = resident(process)
        figures["rest"] = last_change(desktop, 2)
        return figures | {"settled": resident(process)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("frozen", nargs="*")
    options = parser.parse_args()
    ours = {"From source": [sys.executable, "-m", "seabattle_qt"], "Frozen": options.frozen}
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory())
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        name = (
            ":"
            + stack.enter_context(running(screen, stdout=subprocess.PIPE)).stdout.readline().decode().strip()
        )
        # KNavalBattle will not start without a session bus.
        bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        address = stack.enter_context(running(bus, stdout=subprocess.PIPE)).stdout.readline().decode().strip()
        environment = {
            "PATH": os.environ["PATH"] + ":/usr/games",
            "DISPLAY": name,
            "HOME": home,
            "LANG": "C.UTF-8",
        }
        environment |= {"XDG_RUNTIME_DIR": home, "DBUS_SESSION_BUS_ADDRESS": address}
        desktop = Desktop(name)
        stack.enter_context(running(["openbox"], env=environment))
        time.sleep(1)
        runs = {}
        for number in range(options.rounds + 1):
            found = [
                ("KNavalBattle", measure(desktop, ["knavalbattle"], environment, enter=False, across=0.5))
            ]
            for label, command in ours.items():
                for enter in (False, True) if command else ():
                    # The runs with Enter get new data each time, or Enter would continue the last game.
                    data = ["--data-dir", f"{home}/{label}-{number if enter else 'kept'}"]
                    found.append((label, measure(desktop, command + data, environment, enter=enter)))
            for label, figures in found if number else []:  # The first round only warms the caches.
                for key, value in figures.items():
                    runs.setdefault(label, {}).setdefault(key, []).append(value)
    base = {key: median(values) for key, values in runs["KNavalBattle"].items()}
    for label, figures in runs.items():
        print(label)
        for key, values in figures.items():
            unit = "MiB" if key in ("memory", "settled") else "ms"
            times = "" if key == "rest" else f"{median(values) / base.get(key, base['window']):.2f} times"
            print(f"  {key:8} {median(values):5.0f} {unit:3} {times}")


if __name__ == "__main__":
    main()
