"""A player's record in one pairing of level and rules."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Record:
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0

    @classmethod
    def of(cls, outcomes: str) -> Self:
        """``outcomes`` has a 1 for each win and a 0 for each loss, in the order of play."""
        streaks = outcomes.split("0")
        return cls(outcomes.count("1"), len(streaks) - 1, len(streaks[-1]), max(map(len, streaks)))

    @property
    def games(self) -> int:
        return self.wins + self.losses
