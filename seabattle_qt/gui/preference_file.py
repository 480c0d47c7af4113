"""What the player has chosen, kept in an INI file. A value that makes no sense falls back alone."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from seabattle_qt.core import CLASSIC, Fleet, RuleError, Rules
from seabattle_qt.match import COMPUTER, Friend, Level, Settings, tidy_name
from seabattle_qt.play.pace import Pace

T = TypeVar("T")

SYSTEM = "system"
_SWITCH = {"true": True, "false": False}


class _Preference(Generic[T]):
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

    def __get__(self, preferences: "Preferences", owner: type) -> T:
        text = preferences.file.value(self._name)
        try:
            return (
                self._read(text.strip() if self._keeps_case else text.strip().lower())
                if isinstance(text, str)
                else self._default
            )
        except (KeyError, ValueError):
            return self._default

    def __set__(self, preferences: "Preferences", value: T) -> None:
        preferences.file.setValue(self._name, self._write(value))
        preferences.changed.emit()


def _one_of(choices: Mapping[str, T], default: T) -> _Preference[T]:
    names = {value: name for name, value in choices.items()}
    return _Preference(default, choices.__getitem__, names.__getitem__)


def _percent(text: str) -> int:
    if not 0 <= int(text) <= 100:
        raise ValueError(text)
    return int(text)


class Preferences(QObject):
    changed = Signal()

    level = _Preference[Level](Level.NORMAL, Level)
    friend = _one_of({COMPUTER: None, **{friend.value: friend for friend in Friend}}, None)
    name = _Preference[str]("", tidy_name, keeps_case=True)
    friend_name = _Preference[str]("", tidy_name, keeps_case=True)
    relay = _Preference[str]("", str, keeps_case=True)
    rules = _Preference[Rules](CLASSIC, Rules.parse)
    theme = _Preference[str](SYSTEM, str)
    language = _Preference[str](SYSTEM, str)
    pace = _Preference[Pace](Pace.NORMAL, Pace)
    reduce_motion = _one_of(_SWITCH, False)
    sound = _one_of(_SWITCH, True)
    volume = _Preference[int](70, _percent)
    pencil_corners = _one_of(_SWITCH, False)
    offer_hints = _one_of(_SWITCH, True)
    notebook_letters = _one_of(_SWITCH, False)
    has_placed = _one_of(_SWITCH, False)
    has_fired = _one_of(_SWITCH, False)
    window = _Preference[QByteArray](
        QByteArray(), lambda text: QByteArray(bytes.fromhex(text)), lambda geometry: geometry.data().hex()
    )

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.relay_for_this_run = ""  # From the command line.
        self.file = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat, self)

    @property
    def settings(self) -> Settings:
        return Settings(self.rules, self.friend or self.level)

    def last_fleet(self, rules: Rules) -> Fleet | None:
        try:
            return Fleet.parse(rules, str(self.file.value(f"last_fleet/{rules.key}")))
        except RuleError:
            return None

    def remember_fleet(self, fleet: Fleet) -> None:
        self.file.setValue(f"last_fleet/{fleet.rules.key}", str(fleet))
