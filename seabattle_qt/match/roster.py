"""The players who share one computer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import count
from unicodedata import normalize
from zlib import crc32

from seabattle_qt.match.names import LONGEST_NAME, name_key, one_line

# The player who is there from the start. Nobody is asked for a name, so at first it has none.
FIRST_PLAYER = 1


class NameFault(Enum):
    EMPTY = "the name is empty"
    TOO_LONG = f"the name has more than {LONGEST_NAME} characters"
    TAKEN = "another player has that name"


class PlayerNameError(ValueError):
    """A name that no player may be given."""

    def __init__(self, fault: NameFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


def checked_name(text: str) -> str:
    name = normalize("NFC", one_line(text))
    if not name or len(name) > LONGEST_NAME:
        raise PlayerNameError(NameFault.TOO_LONG if name else NameFault.EMPTY)
    return name


def id_for(name: str) -> int:
    """The id that a name is first given. It needs no database, which may be out of reach."""
    return FIRST_PLAYER + 1 + crc32(name_key(name).encode())


def players_named(own: str, other: str) -> tuple[int, int | None]:
    """Whose game at a shared screen it was, if it carries only names. The second may be nobody's."""
    distinct = name_key(other) not in ("", name_key(own))
    return id_for(own) if name_key(own) else FIRST_PLAYER, id_for(other) if distinct else None


@dataclass(frozen=True)
class Roster:
    """Each player's name, by an id that a change of name leaves as it is."""

    names: Mapping[int, str] = field(default_factory=lambda: {FIRST_PLAYER: ""})

    def in_order(self) -> list[int]:
        return sorted(self.names, key=lambda player: name_key(self.names[player]))

    def new_id(self, name: str) -> int:
        return next(player for player in count(id_for(name)) if player not in self.names)

    def with_name(self, player: int, name: str) -> "Roster":
        return Roster({**self.names, player: name})

    def without(self, player: int) -> "Roster":
        return Roster({other: name for other, name in self.names.items() if other != player})
