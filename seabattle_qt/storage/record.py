"""What the statistics are made of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from seabattle_qt.core.game import Side
from seabattle_qt.core.match import Match, Settings


class Outcome(StrEnum):
    WIN = "W"
    ASSISTED_WIN = "A"
    LOSS = "L"

    @classmethod
    def of(cls, match: Match) -> "Outcome":
        if match.game.winner is not Side.FIRST:
            return cls.LOSS
        return cls.ASSISTED_WIN if match.assisted else cls.WIN


@dataclass(frozen=True)
class Record:
    """A player's record in one pairing of opponent and rules."""

    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0

    @classmethod
    def of(cls, outcomes: str) -> Self:
        """``outcomes`` has an `Outcome`'s letter for each game, in the order of play."""
        # An assisted win leaves the streak as it was.
        streaks = outcomes.replace(Outcome.ASSISTED_WIN, "").split(Outcome.LOSS)
        wins = outcomes.count(Outcome.WIN) + outcomes.count(Outcome.ASSISTED_WIN)
        return cls(wins, len(streaks) - 1, len(streaks[-1]), max(map(len, streaks)))

    @property
    def games(self) -> int:
        return self.wins + self.losses


class PastGame(NamedTuple):
    """``finished_at`` is in ISO 8601."""

    number: int
    finished_at: str
    settings: Settings
    outcome: Outcome
    shots: int
