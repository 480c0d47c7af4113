"""What the statistics are made of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from seabattle_qt.core.link import Check
from seabattle_qt.core.match import Match, Settings


class Outcome(StrEnum):
    WIN = "W"
    ASSISTED_WIN = "A"
    LOSS = "L"
    UNVERIFIED = "U"
    CHEATED = "C"
    NOT_COUNTED = "N"

    @classmethod
    def of(cls, match: Match) -> "Outcome":
        game, check = match.game, match.link.check if match.link else Check.VERIFIED
        if check.cheated:
            return cls.CHEATED
        if game.resigned is not None and not game.charts[game.resigned].shots:
            return cls.NOT_COUNTED
        # A defeat that cannot be checked is no loss. A resignation is the player's own word.
        if check is Check.UNVERIFIED and game.winner is not match.me and game.resigned is not match.me:
            return cls.UNVERIFIED
        if game.winner is not match.me:
            return cls.LOSS
        return cls.ASSISTED_WIN if match.assisted else cls.WIN


_NO_PART_IN_STREAKS = {
    ord(outcome): None for outcome in Outcome if outcome not in (Outcome.WIN, Outcome.LOSS)
}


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
        streaks = outcomes.translate(_NO_PART_IN_STREAKS).split(Outcome.LOSS)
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
