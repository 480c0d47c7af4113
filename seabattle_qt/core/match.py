"""One game from its settings to its end: everything that is saved."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Self

from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.rules import Rules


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
class Match:
    """``layout`` is the fleet being placed; ``pencilled`` masks the player's notes on the enemy's sea."""

    id: str
    settings: Settings
    seed: int
    layout: Layout
    game: Game
    fleets: tuple[Fleet | None, Fleet | None] = (None, None)
    pencilled: int = 0

    @classmethod
    def new(cls, id: str, settings: Settings, seed: int) -> Self:
        return cls(id, settings, seed, Layout.empty(settings.rules), Game.new(settings.rules))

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
