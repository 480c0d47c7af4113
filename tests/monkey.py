"""Uses the real window at random, and fails on an exception, a Qt warning, a dead end or a loss.

python -m tests.monkey --seconds 300 --seed 1

It finds windows, widgets and commands through Qt, so a new screen needs nothing here. A seed gives the same
choices, but the game's threads and timers can make two runs part.
"""

import argparse
import faulthandler
import itertools
import os
import re
import tempfile
import time
import traceback
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import shiboken6
from PySide6.QtCore import QPoint, QPointF, Qt, QThread, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from seabattle_qt.app import start_qt
from seabattle_qt.formats import record
from seabattle_qt.gui.text import words
from seabattle_qt.play.pace import Pace
from tests.driver import Driver
from tests.monkey_checks import Fault, caught_urls, collected_complaints, keep_qt_settings_in
from tests.monkey_faults import RULES
from tests.monkey_input import name_of
from tests.monkey_play import Playing
from tests.puzzle.samples import SMALL
from tests.real_input import CTRL, LEFT, PLAIN, RIGHT, touchscreen
from tests.relay import Relay
from tests.storage.games import finished

_CHARACTERS = "abcdefghijklmnorst0123456789 -<&ßéİбс"
_NAMED_KEYS = (
    "Return Enter Escape Tab Backtab Left Right Up Down Home End PageUp PageDown Backspace Delete F1 F11"
)
_MODIFIERS = [*[PLAIN] * 7, CTRL, Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.AltModifier]
_TEXTS = ["", "7-guitar-revenge", "<b>{name} %1 [*]</b>", "Ёж 😀\n" * 30]
_SIZES = [(320, 320), (360, 740), (740, 360), (800, 600), (1280, 800), (1920, 1080)]
_STEPS_IN_A_ROUND = 600


class Monkey(Playing):
    """``relay`` is an address on loopback. ``patience`` is the seconds after which a state is a dead end."""

    def __init__(self, folder, seed, relay, pace=Pace.INSTANT, patience=30):
        super().__init__(folder, seed)
        self.seed, self.patience = seed, patience
        self._options = {"seed": seed, "relay": relay, "pace": pace}
        self._texts = [
            *_TEXTS,
            *[record.write(finished(seed, won=True))] * 2,
            SMALL,
            SMALL.partition("Given")[0],
        ]

    def __enter__(self):
        keep_qt_settings_in(self._scratch)
        with ExitStack() as stack:
            self._complaints = stack.enter_context(collected_complaints())
            self.urls = stack.enter_context(caught_urls())
            stack.callback(QApplication.clipboard().clear)
            self._prepare_faults(stack)
            self._start(RULES[(self.seed - 1) % len(RULES)])
            stack.callback(lambda: self._quit(killed=True))
            # A menu or a dialog may run an event loop of its own, which holds up the step that opened it.
            timer = QTimer(interval=20)
            timer.timeout.connect(self._answer_if_held_up)
            timer.start()
            stack.callback(timer.stop)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, kind, error, _):
        self._stack.close()
        if not error and self._complaints:
            error = Fault(self._complaints[0])
        if error:
            error.add_note("\n  ".join([f"Seed {self.seed}. The last steps:", *self.steps]))
            raise error

    def step(self, act=None):
        """One thing that a person might do, and then the checks."""
        weights = {
            self.push_button: 22,
            self.click: 8,
            self.double_click: 5,
            self.drag: 7,
            self.touch: 7,
            self.turn_wheel: 3,
            self.press_keys: 14,
            self.use_menu: 8,
            self.paste: 2,
            self.resize: 3,
            self.go_forward: 14,
            self.play_on: 3,
            self.play_alone: 2,
            self.play_daily: 1,
            self.sail: 2,
            self.keep_rules: 0.7,
            self.change_player: 1.5,
            self.change_comforts: 1.5,
            self.play_at_one_screen: 1,
            self.browse_progress: 1,
            self.restart: 0.5,
            self.lock_the_database: 0.6,
            self.fill_the_disk: 0.6,
            self.start_while_locked: 0.4,
            self.kill: 0.6,
            self.pass_midnight: 0.5,
            self.start_again: 2,
            self.meet_a_friend: 0.8,
        }
        act = act or self._random.choices(list(weights), list(weights.values()))[0]
        self._model.watch(self.play)
        self._choose_window()
        self.steps.append(f"[{self.play.title}] {name_of(self._window)}: {act.__name__}")
        act()
        self.seen[act.__name__] += 1
        self._let_run()
        self._count_down_fault()
        if not self.play.window.isVisible():
            self.restart()
        self._check()

    # Things to do

    def push_button(self):
        self._click(self._point(QAbstractButton))

    def click(self):
        self._click(self._point(), self._random.choice([LEFT, LEFT, RIGHT]))

    def double_click(self):
        self._send(QTest.mouseDClick, LEFT, PLAIN, self._point())

    def drag(self):
        self._send(QTest.mousePress, LEFT, PLAIN, self._point())
        for _ in range(3):
            self._send(QTest.mouseMove, end := self._point())
            self._maybe_interrupt()
        self._send(QTest.mouseRelease, LEFT, PLAIN, end)

    def touch(self):
        fingers = [self._point() for _ in range(self._random.choice([1, 1, 1, 2]))]
        handle = self._window.windowHandle()
        for phase in "press", *["move"] * self._random.choice([0, 0, 2]), "release":
            if phase == "move":
                self._maybe_interrupt()
                fingers = [self._point() for _ in fingers]
            if not shiboken6.isValid(handle):  # A key has closed the menu.
                break
            self._model.watch(self.play)
            sequence = QTest.touchEvent(handle, touchscreen(), False)
            for finger, point in enumerate(fingers):
                getattr(sequence, phase)(finger, point, handle)
            sequence.commit(False)

    def turn_wheel(self):
        turn = QPoint(0, self._random.choice([-360, -120, 15, 120]))
        self._send(QTest.wheelEvent, QPointF(self._point()), turn)

    def press_keys(self):
        for _ in range(self._random.randint(1, 4)):
            if not shiboken6.isValid(self._window):
                break
            named = self._random.random() < 0.5
            self._key(
                self._random.choice(_NAMED_KEYS.split() if named else _CHARACTERS),
                self._random.choice(_MODIFIERS),
            )

    def use_menu(self):
        if self._window is self.play.window:
            bar = self._window.menuBar()
            title = bar.actionGeometry(self._random.choice(bar.actions()))
            self._click(bar.mapTo(self._window, title.center()))
        if isinstance(menu := QApplication.activePopupWidget(), QMenu):
            self._window = menu
            if commands := [each for each in menu.actions() if each.isEnabled() and each.text()]:
                command = self._random.choice(commands)
                self._note(command.text())
                self._click(menu.actionGeometry(command).center())

    def paste(self):
        QApplication.clipboard().setText(text := self._random.choice(self._texts))
        self._note(repr(text[:20]))
        self._without_hanging_up(lambda: self._key("v", CTRL))

    def resize(self):
        size = [side + self._random.randrange(40) for side in self._random.choice(_SIZES)]
        self._note(size)
        if not self._window.isFullScreen() and self._window.windowType() != Qt.WindowType.Popup:
            self._window.resize(*size)

    def restart(self):
        self._quit()
        self._start(self._random.choice(RULES))

    def _start(self, rules):
        self.play = Driver(self._folder, rules=rules, **self._options)
        self._window = self.play.window
        self.play.tally()

    def _quit(self, *, killed=False):
        """Unless the game asks, or is killed, all that it has shown must have been saved."""
        while popup := QApplication.activePopupWidget():
            popup.close()
        if not killed and self.play.window.isVisible():
            self._model.watch(self.play)
            if not self.play.window.close():
                self.seen["the question before a loss"] += 1
                self._model.lose_unsaved()
        self.play.quit()

    def _answer_if_held_up(self):
        if self._sending and QThread.currentThread().loopLevel():
            window = self._window
            self._choose_window()
            self._random.choice([self.use_menu, self.push_button, lambda: self._key("Escape")])()
            self._window = window

    def _maybe_interrupt(self):
        if self._random.random() < 0.2:
            self._random.choice([self.press_keys, self.turn_wheel, self.resize])()

    def _check(self):
        play = self.play
        if self._complaints:
            raise Fault(self._complaints[0])
        self._model.watch(play)
        if self._disk_has_caught_up():
            self._model.note_ended_duel(play.controller.decided)
            self._model.check()
        self.seen.update(type(each).__name__ for each in (*self._dialogs(), play.card) if each)
        if play.at_home:
            self.seen["Home"] += 1
        elif not play.card:
            phase = f"{play.match.phase.name.lower()} against {play.match.settings.kind}"
            self.seen[words.rules_name(play.match.settings.rules)] += 1
            self.seen[re.split(" — |,", play.title)[0] if play.side else phase] += 1
            self.seen["a head start"] += bool(play.match.game.head_start)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1, help="of the first round; each round takes the next")
    options = parser.parse_args()
    faulthandler.enable()
    os.environ.update(LANGUAGE="en")
    start_qt(offscreen=True)
    deadline, seen, steps, faults = time.monotonic() + options.seconds, Counter(), 0, 0
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        relay = Relay(Path(scratch))
        stack.callback(relay.stop)
        for seed in itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count(options.seed)):
            print(f"Seed {seed}", flush=True)
            (folder := Path(scratch, str(seed))).mkdir()
            # Every fourth round has its animations.
            monkey = Monkey(folder, seed, relay.url, Pace.INSTANT if seed % 4 else Pace.NORMAL)
            try:
                with monkey:
                    for _ in range(_STEPS_IN_A_ROUND):
                        if time.monotonic() < deadline:
                            monkey.step()
                            steps += 1
            except Exception:
                traceback.print_exc()
                faults += 1
            seen += monkey.seen
    print("Seen:", ", ".join(f"{name} {times}" for name, times in seen.most_common()))
    print(f"Steps: {steps}. Faults: {faults}.")
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
