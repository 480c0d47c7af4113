"""A player's strength on the Elo scale, and the ranks on it."""

from bisect import bisect_right
from enum import IntEnum
from math import inf, log

from seabattle_qt.match import Level

# Fitted to duels in the arena by tests/benchmarks/ratings.py.
LEVEL_RATINGS = {Level.EASY: 810, Level.NORMAL: 923, Level.HARD: 1066, Level.CRAZY: 1157, Level.ADMIRAL: 1264}

FIRST_RATING, LOWEST_RATING = 700, 400
# Standard deviations: of a newcomer's true strength, and of its change from one game to the next.
_FIRST_DOUBT, _DRIFT = 200, 10
_MOST_DOUBT_NEAR_THE_TOP = 45
_PER_POINT = log(10) / 400


class Rank(IntEnum):
    """The ranks. Each one's value is the rating at which it begins."""

    CADET = LOWEST_RATING
    MIDSHIPMAN = 750
    LIEUTENANT = 865
    COMMANDER = 980
    CAPTAIN = 1095
    COMMODORE = 1210
    FLEET_ADMIRAL = 1325

    @staticmethod
    def of(rating: int) -> "Rank":
        return _RANKS[bisect_right(_RANKS, rating) - 1]

    @property
    def above(self) -> "Rank | None":
        return next((rank for rank in Rank if rank > self), None)


_RANKS = list(Rank)
RANK_STEP = Rank.LIEUTENANT - Rank.MIDSHIPMAN


def share_of_step(rating: int) -> float:
    """How far the rating is on the way to the next rank, from 0 to 1."""
    above = Rank.of(rating).above
    return max(0, 1 - (above - rating) / RANK_STEP) if above else 1


class Rating:
    """Glickman's Glicko rating, game by game: it moves fast at first, and more slowly as games add up."""

    def __init__(self, most_doubt_near_the_top: float = _MOST_DOUBT_NEAR_THE_TOP) -> None:
        self._most_variance_near_the_top = most_doubt_near_the_top**2
        self._mean, self._variance = float(FIRST_RATING), float(_FIRST_DOUBT**2)

    @property
    def points(self) -> int:
        return round(self._mean)

    def add(self, opponent: int, *, won: bool, highest: float = inf) -> None:
        """Update the rating for a game against an opponent of this rating, to at most ``highest``."""
        if self._mean >= Rank.CAPTAIN:  # Or a newcomer's few lucky games would reach the top rank.
            self._variance = min(self._variance, self._most_variance_near_the_top)
        expected = 1 / (1 + 10 ** ((opponent - self._mean) / 400))
        self._variance = 1 / (1 / (self._variance + _DRIFT**2) + _PER_POINT**2 * expected * (1 - expected))
        moved = self._mean + _PER_POINT * self._variance * (won - expected)
        self._mean = max(LOWEST_RATING, min(moved, highest))


def highest_rating(level: Level) -> float:
    """How far wins against a level lift a rating: to the top of its rank, and for the Admiral without end."""
    above = Rank.of(LEVEL_RATINGS[level]).above
    return above - 1 if above and level is not Level.ADMIRAL else inf


def matching_level(rating: int) -> Level:
    """The level that is nearest in strength."""
    return min(Level, key=lambda level: abs(LEVEL_RATINGS[level] - rating))
