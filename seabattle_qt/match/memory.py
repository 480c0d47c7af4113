"""What the computer remembers of a player, and what a shooter can know of whoever hid a fleet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from seabattle_qt.core import Fleet, Rules, Square
from seabattle_qt.match.settings import Level


@dataclass(frozen=True)
class Memory:
    """The player's fleets and first shots in their latest games, oldest first."""

    GAMES: ClassVar = 10
    OPENING: ClassVar = 20

    fleets: tuple[Fleet, ...] = ()
    openings: tuple[tuple[Square, ...], ...] = ()

    @classmethod
    def parse(cls, rules: Rules, fleets: Sequence[str], openings: Sequence[str]) -> Self:
        shots = (tuple(map(rules.square, text.split()[: cls.OPENING])) for text in openings)
        return cls(tuple(Fleet.parse(rules, text) for text in fleets), tuple(shots))


NOTHING_REMEMBERED = Memory()


@dataclass(frozen=True)
class Hider:
    """What is public about whoever hid a fleet. ``Hider()`` is somebody of whom nothing is known.

    ``openings`` are the shooter's, as the Admiral remembers them. ``earlier_fleets`` are a person's own.
    """

    level: Level | None = None
    openings: tuple[tuple[Square, ...], ...] = ()
    earlier_fleets: tuple[Fleet, ...] = ()

    @classmethod
    def of(cls, level: Level | None, openings: Sequence[Sequence[Square]] = ()) -> Self:
        """A level as a hider. Those that hide at random are equal to ``Hider()``."""
        level = None if level is None else Level(level)
        if level is Level.ADMIRAL:
            return cls(level, tuple(map(tuple, openings)))
        return cls(level if level in (Level.HARD, Level.CRAZY) else None)
