"""Letter and digit keys that work under any keyboard layout."""

import sys
import unicodedata

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from seabattle_qt.gui.text import words

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM,")
# On-screen keyboards give no scan code, so the Russian layout is also known by its letters.
_TO_RUSSIAN = dict(zip("".join(_ROWS[1:]), "ЙЦУКЕНГШЩЗФЫВАПРОЛДЖЯЧСМИТЬБ", strict=True))
_FROM_RUSSIAN = {russian: latin for latin, russian in _TO_RUSSIAN.items() if latin.isalpha()}
_TURKISH = {"İ": "I"}
_KEYPAD_WITHOUT_NUM_LOCK = {
    Qt.Key[f"Key_{name}"].value: str(digit)
    for digit, name in enumerate(
        ("Insert", "End", "Down", "PageDown", "Left", "Clear", "Right", "Home", "Up", "PageUp")
    )
}
_DEAD_KEYS = range(Qt.Key.Key_Dead_Grave, Qt.Key.Key_Dead_Longsolidusoverlay + 1)
_CHORD = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)

if sys.platform == "darwin":
    # In the order of the system's virtual key codes.
    _BY_KEY_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))

    def _qwerty_character(event: QKeyEvent) -> str:
        return _BY_KEY_CODE.get(event.nativeVirtualKey(), "").strip()

else:
    # The scan codes with which the rows begin. X11 and Wayland count them from 8.
    _ROW_STARTS = (2, 16, 30, 44) if sys.platform == "win32" else (10, 24, 38, 52)
    _BY_SCAN_CODE = {
        code: character
        for start, row in zip(_ROW_STARTS, _ROWS, strict=True)
        for code, character in enumerate(row, start)
    }

    def _qwerty_character(event: QKeyEvent) -> str:
        return _BY_SCAN_CODE.get(event.nativeScanCode(), "")


def typed_character(event: QKeyEvent) -> str:
    """The capital Latin letter or the digit that a key stands for, or else the character that it types.

    It is empty for a key that types nothing, and with Ctrl or Alt.
    """
    return "" if event.modifiers() & _CHORD else _character(event)


def russian_letter(event: QKeyEvent) -> str:
    """The capital that a key types under the Russian layout, whichever layout is on. It may be empty."""
    character = typed_character(event)
    if not character or character in _TO_RUSSIAN.values():
        return character
    # Layouts move their commas and semicolons about, and some swap Y and Z.
    if event.nativeScanCode() and (character in "YZ" or not _is_latin_or_digit(character)):
        character = _qwerty_character(event)
    return _TO_RUSSIAN.get(character, "")


def hint_key() -> str:
    """T is also the key of the notebook's column Е."""
    return "H" if words.has_notebook_letters() else "T"


def sound_keys(size: int) -> list[str]:
    """The first is the one to show. On a sea with a column M, M is the sound's only while nobody aims."""
    return ["S", "M"] if "M" in words.column_names(size) else ["M"]


def keypad_digit(event: QKeyEvent) -> str:
    """The digit on a key of the keypad, while Num Lock is off."""
    # A Mac has no Num Lock, and counts its arrow keys as part of the keypad.
    on_keypad = sys.platform != "darwin" and event.modifiers() & Qt.KeyboardModifier.KeypadModifier
    return _KEYPAD_WITHOUT_NUM_LOCK.get(event.key(), "") if on_keypad else ""


def as_latin(event: QKeyEvent) -> QKeySequence:
    """The shortcut that this key would be under a Latin layout; empty unless it is a letter or a digit."""
    if not _is_latin_or_digit(character := _character(event)):
        return QKeySequence()
    modifiers = event.modifiers() if event.modifiers() & _CHORD else Qt.KeyboardModifier.NoModifier
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(ord(character))))


def _character(event: QKeyEvent) -> str:
    if event.key() in _DEAD_KEYS:
        character = "´"
    elif ord(" ") < event.key() <= sys.maxunicode:
        character = chr(event.key())
    else:
        return ""
    if len(capital := character.upper()) == 1:  # The capital of ß is SS.
        character = capital
    character = _FROM_RUSSIAN.get(character) or _TURKISH.get(character, character)
    if _is_latin_or_digit(character):
        return character
    place = _qwerty_character(event)
    other_alphabet = unicodedata.category(character)[0] in "LM" and "LATIN" not in unicodedata.name(
        character, ""
    )
    # French and Czech keys show their digits, but type them only with Shift.
    return place if place.isdigit() or (place.isalpha() and other_alphabet) else character


def _is_latin_or_digit(character: str) -> bool:
    return character.isascii() and character.isalnum()
