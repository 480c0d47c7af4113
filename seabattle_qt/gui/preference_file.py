"""This computer's settings, kept in an INI file."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QByteArray, QObject, QSettings, QTimer, Signal

from seabattle_qt.gui.languages import LANGUAGES
from seabattle_qt.match import FIRST_PLAYER
from seabattle_qt.play.pace import Pace
from seabattle_qt.storage.backups import place_aside

T = TypeVar("T")

SYSTEM = "system"
SWITCH = {"true": True, "false": False}
_KEY = re.compile(r"[a-z0-9_]+(/[ -~]+)?")
# A stray quote makes one value of many lines, and another encoding leaves characters that were not decoded.
_GARBLED = re.compile("[\0\n\N{REPLACEMENT CHARACTER}]")


class _Texts(Protocol):
    def text(self, name: str) -> str | None: ...

    def set_text(self, name: str, text: str) -> None: ...


class Setting(Generic[T]):
    """An attribute that its owner keeps as text. If that is missing or invalid, it has its default."""

    def __init__(
        self,
        default: T,
        read: Callable[[str], T],
        write: Callable[[T], str] = str,
        *,
        keeps_case: bool = False,
    ) -> None:
        self._keeps_case = keeps_case
        self._default, self._read, self._write = default, read, write

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, texts: _Texts, owner: type) -> T:
        text = texts.text(self._name)
        return self._parse(text) if text is not None and self.accepts(text) else self._default

    def __set__(self, texts: _Texts, value: T) -> None:
        texts.set_text(self._name, self._write(value))

    def accepts(self, text: str) -> bool:
        try:
            self._parse(text)
        except (KeyError, ValueError):
            return False
        return True

    def _parse(self, text: str) -> T:
        return self._read(text.strip() if self._keeps_case else text.strip().lower())


def one_of(choices: Mapping[str, T], default: T) -> Setting[T]:
    names = {value: name for name, value in choices.items()}
    return Setting(default, choices.__getitem__, names.__getitem__)


def _percent(text: str) -> int:
    if not 0 <= int(text) <= 100:
        raise ValueError(text)
    return int(text)


class Preferences(QObject):
    """A file that is not wholly understood is never written over: it is moved, and a new one is begun.

    The new one has the values that were understood. ``notice`` then says what has happened.
    """

    changed = Signal()
    set_aside = Signal()

    player = Setting[int](FIRST_PLAYER, int)
    relay = Setting[str]("", str, keeps_case=True)
    theme = Setting[str](SYSTEM, str)
    language = Setting[str](SYSTEM, lambda text: {each.lower(): each for each in LANGUAGES}.get(text, text))
    pace = Setting[Pace](Pace.NORMAL, Pace)
    reduce_motion = one_of(SWITCH, False)
    sound = one_of(SWITCH, True)
    volume = Setting[int](70, _percent)
    pencil_corners = one_of(SWITCH, False)
    offer_hints = one_of(SWITCH, True)
    notebook_letters = one_of(SWITCH, False)
    mute_phrases = one_of(SWITCH, False)
    opponent_lines = one_of(SWITCH, True)
    show_log = one_of(SWITCH, False)
    puzzle_clock = one_of(SWITCH, True)
    window = Setting[QByteArray](
        QByteArray(), lambda text: QByteArray(bytes.fromhex(text)), lambda geometry: geometry.data().hex()
    )

    def __init__(self, folder: Path) -> None:
        super().__init__()
        # From the command line.
        self.relay_for_this_run = ""
        self.pace_for_this_run: Pace | None = None
        self._path = folder / "preferences.ini"
        self._aside: Path | None = None
        self.texts, understood = self._read()
        self._unsaved: set[str] = set()
        self._saving_due = QTimer(self, singleShot=True)
        self._saving_due.timeout.connect(self.save)
        if not understood and self._move_aside():
            self.save()

    @property
    def notice(self) -> str:
        if not self._aside:
            return ""
        if self.relay:
            text = self.tr("Some of your preferences could not be read. The file is kept as {path}")
        else:
            text = self.tr(
                "Some of your preferences could not be read, and the relay for online games is the public "
                "one again. The file is kept as {path}"
            )
        return text.format(path=self._aside)

    def text(self, name: str) -> str | None:
        return self.texts.get(name)

    def set_text(self, name: str, text: str) -> None:
        self.texts[name] = text
        self._unsaved.add(name)
        self._saving_due.start()
        self.changed.emit()

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            self.texts.pop(name, None)
            self._unsaved.add(name)
        self.save()

    def save(self) -> None:
        """Write what has changed. If that fails, it is tried again with the next change and on closing."""
        # The file may have been edited since the start.
        if self._unsaved and (self._read()[1] or self._move_aside()):
            file = self._open()
            for name in self._unsaved:
                if name in self.texts:
                    file.setValue(name, self.texts[name])
                else:
                    file.remove(name)
            file.sync()
            if file.status() == QSettings.Status.NoError:
                self._unsaved.clear()

    def _open(self) -> QSettings:
        return QSettings(str(self._path), QSettings.Format.IniFormat)

    def _read(self) -> tuple[dict[str, str], bool]:
        """The values that are understood, and whether those are all that the file holds."""
        file = self._open()
        stored = {name: file.value(name) for name in file.allKeys()}
        texts = {name: text for name, text in stored.items() if _is_understood(name, text)}
        return texts, texts == stored and file.status() != QSettings.Status.FormatError

    def _move_aside(self) -> bool:
        try:
            self._aside = self._path.replace(place_aside(self._path.parent, "preferences", ".ini"))
        except OSError:
            self._aside = self._path
        else:
            self._unsaved |= self.texts.keys()
        self.set_aside.emit()
        return self._aside != self._path


def _is_understood(name: str, text: object) -> bool:
    """A well-formed name that this release does not know may be a newer one's, and is left alone."""
    if not (isinstance(text, str) and _KEY.fullmatch(name)) or _GARBLED.search(text):
        return False
    setting = vars(Preferences).get(name)
    return setting.accepts(text) if isinstance(setting, Setting) else True
