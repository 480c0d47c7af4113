"""What the player has chosen, kept in an INI file. An invalid value gets its default; the others are kept."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar
from unicodedata import normalize

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from seabattle_qt.core import CLASSIC, Fleet, RuleError, Rules
from seabattle_qt.core.rules import READY_MADE
from seabattle_qt.match import COMPUTER, FIRST_PLAYER, Friend, Level, Settings, tidy_name
from seabattle_qt.play.pace import Pace

T = TypeVar("T")

SYSTEM = "system"
LONGEST_RULES_NAME = 24
_RULES_NAMES = "rules_names"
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


def tidy_rules_name(text: str) -> str:
    return tidy_name(normalize("NFC", text))[:LONGEST_RULES_NAME].strip()


class Preferences(QObject):
    changed = Signal()

    player = _Preference[int](FIRST_PLAYER, int)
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
    mute_phrases = _one_of(_SWITCH, False)
    puzzle_size = _Preference[int](7, int)
    puzzle_grade = _Preference[str]("easy", str)
    puzzle_clock = _one_of(_SWITCH, True)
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

    @property
    def rules_names(self) -> dict[str, str]:
        """The kept sets' names, by the text of their rules. Parsing that would slow the start."""
        self.file.beginGroup(_RULES_NAMES)
        stored = {key: self.file.value(key) for key in self.file.childKeys()}
        self.file.endGroup()
        names = {key: tidy_rules_name(name) for key, name in stored.items() if isinstance(name, str)}
        return {key: name for key, name in names.items() if name}

    def kept_rules(self) -> list[Rules]:
        """In the order of their names. What this release cannot read stays in the file."""
        names, kept = self.rules_names, []
        for key in sorted(names, key=lambda key: names[key].casefold()):
            with suppress(RuleError):
                if (rules := Rules.parse(key)).key == key and key not in READY_MADE:
                    kept.append(rules)
        return kept

    def keep_rules(self, rules: Rules, name: str) -> None:
        self.file.setValue(f"{_RULES_NAMES}/{rules}", name)
        self.changed.emit()

    def forget_rules(self, rules: Rules) -> None:
        self.file.remove(f"{_RULES_NAMES}/{rules}")
        self.changed.emit()

    def last_fleet(self, player: int, rules: Rules) -> Fleet | None:
        try:
            return Fleet.parse(rules, str(self.file.value(f"{_fleets_group(player)}/{rules.key}")))
        except RuleError:
            return None

    def remember_fleet(self, player: int, fleet: Fleet) -> None:
        self.file.setValue(f"{_fleets_group(player)}/{fleet.rules.key}", str(fleet))

    def forget_fleets(self, player: int) -> None:
        self.file.remove(_fleets_group(player))


def _fleets_group(player: int) -> str:
    return "last_fleet" if player == FIRST_PLAYER else f"last_fleet_{player}"
