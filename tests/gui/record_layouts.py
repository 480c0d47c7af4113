"""Writes layouts.txt: what Qt delivers for each key of a real X server, under each layout.

xvfb-run python -m tests.gui.record_layouts      needs setxkbmap and xdotool

A line is [layout, Shift, keys], and a key is [key code, Qt's key, text, on the keypad].
"""

import json
import subprocess
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from tests.real_input import wait_until

TABLE = Path(__file__).with_name("layouts.txt")
LAYOUTS = ("de", "fr", "cz", "tr", "tr(f)", "gr", "ru")
SHIFT, LAST = 50, 96
LOCKS = (66, 77, 78)
# The key codes of a 105-key keyboard. F12 comes last, and marks the end of a round.
CODES = [code for code in (*range(9, 92), 94, 95, *range(104, 120), 127, 133, 135) if code not in LOCKS]


class Listener(QWidget):
    def __init__(self):
        super().__init__()
        self.keys = {}

    def focusNextPrevChild(self, forward) -> bool:
        return False

    def keyPressEvent(self, event):
        keypad = bool(event.modifiers() & Qt.KeyboardModifier.KeypadModifier)
        self.keys[event.nativeScanCode()] = [event.key(), event.text(), int(keypad)]


def listen(listener, shift):
    listener.keys = {}
    presses = ["key", *(f"{code:03}" for code in (*CODES, LAST) if code != SHIFT)]
    held = ["keydown", str(SHIFT), *presses, "keyup", str(SHIFT)]
    subprocess.run(["xdotool", *(held if shift else presses)], check=True)
    wait_until(lambda: LAST in listener.keys)
    return [[code, *key] for code, key in sorted(listener.keys.items())]


def main():
    application = QApplication([])
    listener, lines = Listener(), []
    listener.show()
    wait_until(listener.windowHandle().isExposed)
    listener.activateWindow()
    wait_until(listener.isActiveWindow)
    for layout in LAYOUTS:
        subprocess.run(["setxkbmap", layout], check=True)
        application.sync()
        for shift in False, True:
            row = [layout, shift, listen(listener, shift)]
            lines.append(json.dumps(row, ensure_ascii=False, separators=(",", ":")))
    TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
