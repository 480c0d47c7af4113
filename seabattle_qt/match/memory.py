"""What the computer remembers of a player."""

from dataclasses import dataclass
from typing import ClassVar

from seabattle_qt.core import Fleet, Square


@dataclass(frozen=True)
class Memory:
    """The player's fleets and first shots in their latest games, oldest first."""

    GAMES: ClassVar = 10
    OPENING: ClassVar = 20

    fleets: tuple[Fleet, ...] = ()
    openings: tuple[tuple[Square, ...], ...] = ()


NOTHING_REMEMBERED = Memory()
