"""One game from its settings to its end: everything that is saved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import ClassVar, Self

from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.square import Square


class Level(StrEnum):
    """How well the computer plays. It is here, not in `ai`, so that the start popup needs no numpy."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    CRAZY = "crazy"
    ADMIRAL = "admiral"


class Phase(Enum):
    PLACING = auto()
    BATTLE = auto()
    OVER = auto()


@dataclass(frozen=True)
class Settings:
    rules: Rules
    level: Level


@dataclass(frozen=True)
class Memory:
    """What a regular opponent would remember of a player's latest games, oldest first."""

    GAMES: ClassVar = 10
    OPENING: ClassVar = 20

    fleets: tuple[Fleet, ...] = ()
    openings: tuple[tuple[Square, ...], ...] = ()

    @classmethod
    def of(cls, matches: Sequence["Match"]) -> Self:
        shots = (match.game.charts[Side.FIRST].shots[: cls.OPENING] for match in matches)
        return cls(
            tuple(fleet for match in matches if (fleet := match.fleets[Side.FIRST])),
            tuple(tuple(shot.square for shot in opening) for opening in shots),
        )


NOTHING_REMEMBERED = Memory()


@dataclass(frozen=True)
class Match:
    """``layout`` is the fleet being placed; ``pencilled`` masks the player's notes on the enemy's sea.

    ``memory`` is the computer's, fixed at the start; it is None until it has been read from the results.
    """

    id: str
    settings: Settings
    seed: int
    layout: Layout
    game: Game
    fleets: tuple[Fleet | None, Fleet | None] = (None, None)
    pencilled: int = 0
    assisted: bool = False
    memory: Memory | None = NOTHING_REMEMBERED

    @classmethod
    def new(cls, id: str, settings: Settings, seed: int) -> Self:
        memory = None if settings.level is Level.ADMIRAL else NOTHING_REMEMBERED
        return cls(id, settings, seed, Layout.empty(settings.rules), Game.new(settings.rules), memory=memory)

    @property
    def phase(self) -> Phase:
        if self.game.over:
            return Phase.OVER
        return Phase.BATTLE if all(self.fleets) else Phase.PLACING

    @property
    def at_stake(self) -> bool:
        """Whether giving up now would count as a loss."""
        return bool(self.game.moves) and not self.game.over

    def with_fleet(self, side: Side, fleet: Fleet) -> "Match":
        return replace(
            self, fleets=(fleet, self.fleets[1]) if side is Side.FIRST else (self.fleets[0], fleet)
        )
