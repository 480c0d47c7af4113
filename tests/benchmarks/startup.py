"""Start-up time and memory beside KNavalBattle. Needs Xvfb, openbox, dbus and knavalbattle.

python -m tests.benchmarks.startup [FROZEN_PROGRAM]
"""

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

ROUNDS = 7
WIDTH, HEIGHT = 1440, 900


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

    def painted(self):
        """Whether a line through the middle of the active window has more than a flat colour on it."""
        if not (window := self.active()):
            return False
        size = window.get_geometry()
        line = window.get_image(size.width // 2, 0, 1, size.height, X.ZPixmap, 0xFFFFFF).data
        return len({line[at : at + 3] for at in range(0, len(line), 4)}) > 8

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


def measure(desktop, command, environment, *, enter):
    """Milliseconds until it is painted and until the placing screen, and MiB when painted and 2 s later."""
    wait(lambda: not desktop.active())
    start = time.perf_counter()
    with running(command, env=environment, stdout=subprocess.DEVNULL) as process:
        wait(desktop.painted)
        figures = {"window": 1000 * (time.perf_counter() - start)}
        if enter:
            desktop.press_enter()
            wait(lambda: desktop.title().startswith("Place your fleet"))
            return figures | {"placing": 1000 * (time.perf_counter() - start)}
        figures["memory"] = resident(process)
        time.sleep(2)
        return figures | {"settled": resident(process)}


def main():
    ours = {"From source": [sys.executable, "-m", "seabattle_qt"], "Frozen": sys.argv[1:]}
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
        for number in range(ROUNDS + 1):
            found = [("KNavalBattle", measure(desktop, ["knavalbattle"], environment, enter=False))]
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
            ratio = median(values) / base.get(key, base["window"])
            print(f"  {key:8} {median(values):5.0f} {unit:3} {ratio:.2f} times")


if __name__ == "__main__":
    main()
