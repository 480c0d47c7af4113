"""Letter keys that work under any keyboard layout."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_LATIN_ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_RUSSIAN = dict(zip("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "".join(_LATIN_ROWS), strict=True))
_CHORD = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)

if sys.platform == "darwin":

    def _letter_at_that_place(event: QKeyEvent) -> str:
        # The letters in the order of the system's virtual key codes.
        return (
            dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM"))
            .get(event.nativeVirtualKey(), "")
            .strip()
        )

else:
    # The scan codes with which the three rows begin. X11 and Wayland count them from 8.
    _ROW_STARTS = (16, 30, 44) if sys.platform == "win32" else (24, 38, 52)
    _BY_SCAN_CODE = {
        code: letter
        for start, row in zip(_ROW_STARTS, _LATIN_ROWS, strict=True)
        for code, letter in enumerate(row, start)
    }

    def _letter_at_that_place(event: QKeyEvent) -> str:
        return _BY_SCAN_CODE.get(event.nativeScanCode(), "")


def typed_character(event: QKeyEvent) -> str:
    """The capital Latin letter or the digit that a key stands for; empty for any other key."""
    return "" if event.modifiers() & _CHORD else _character(event)


def as_latin(event: QKeyEvent) -> QKeySequence:
    """The shortcut that this key would be under a Latin layout; empty unless it is a letter or a digit."""
    if not (character := _character(event)):
        return QKeySequence()
    modifiers = event.modifiers() if event.modifiers() & _CHORD else Qt.KeyboardModifier.NoModifier
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(ord(character))))


def _character(event: QKeyEvent) -> str:
    if not 0 < event.key() <= sys.maxunicode:
        return ""
    character = chr(event.key()).upper()
    if character.isascii():
        return character if character.isalnum() else ""
    # On-screen keyboards give no scan code, so the Russian layout is also known by its letters.
    return _RUSSIAN.get(character) or _letter_at_that_place(event)
