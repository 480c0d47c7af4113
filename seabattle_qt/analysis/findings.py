"""What the coach has to say, as plain values."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from math import sqrt
from typing import Self

from seabattle_qt.core import Answer, Chart, Ship, Shot, Square
from seabattle_qt.core.ship import ShipClass

# A shot this close to the best one's chance is as good, and one with this share of it is good.
_AS_GOOD, _GOOD_SHARE = 0.01, 2 / 3


@dataclass(frozen=True)
class Odds:
    """The chance of a ship on each square, by `Square.index`, and the shot that the coach would fire."""

    chances: tuple[float, ...]
    best: Square

    def of(self, square: Square) -> float:
        return self.chances[square.index]


class Reason(Enum):
    CONTINUES_LINE = auto()
    BESIDE_HIT = auto()
    CERTAIN = auto()
    ONLY_ONE_FITS = auto()
    FAVOURITE_HIDEOUT = auto()
    OPEN_WATER = auto()


@dataclass(frozen=True)
class Hint:
    """The odds, why their best square is best, and the longest ship that could lie on it."""

    odds: Odds
    reason: Reason
    ship: ShipClass


class Fault(Enum):
    IMPOSSIBLE = auto()
    LEFT_WOUNDED = auto()
    BETTER_BESIDE = auto()


class Quality(Enum):
    BEST = auto()
    GOOD = auto()
    WEAK = auto()
    MISTAKE = auto()


@dataclass(frozen=True)
class Verdict:
    """A shot, against the odds as they stood. ``beside`` goes with `Fault.BETTER_BESIDE`."""

    shot: Shot
    odds: Odds
    fault: Fault | None = None
    beside: Square | None = None

    @property
    def chance(self) -> float:
        return self.odds.of(self.shot.square)

    @property
    def shortfall(self) -> float:
        """The chance given up against the best shot, which may itself give up some to save shots later."""
        return max(0, self.odds.of(self.odds.best) - self.chance)

    @property
    def quality(self) -> Quality:
        """By its chance alone. Whether it counts as a mistake depends on the other shots: see `mistakes`."""
        if self.shortfall <= _AS_GOOD:
            return Quality.BEST
        return Quality.GOOD if self.chance >= _GOOD_SHARE * self.odds.of(self.odds.best) else Quality.WEAK


@dataclass(frozen=True)
class Summary:
    """How well one side shot. ``luck`` runs over its shots, from 0 before the first.

    ``usual_luck`` is the standard deviation of the luck that shots with these chances bring.
    """

    skill: float | None
    luck: tuple[float, ...]
    usual_luck: float = 0

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> Self:
        on_offer = sum(verdict.odds.of(verdict.odds.best) for verdict in verdicts)
        skill = 1 - sum(verdict.shortfall for verdict in verdicts) / on_offer if on_offer else None
        surprises = (verdict.shot.struck - verdict.chance for verdict in verdicts)
        variance = sum(max(0, verdict.chance * (1 - verdict.chance)) for verdict in verdicts)
        return cls(skill, tuple(accumulate(surprises, initial=0.0)), sqrt(variance))


@dataclass(frozen=True)
class Hiding:
    """How well a fleet was hidden: its mean cost to a careful shooter, beside that of random fleets.

    A cost counts shots, or only misses where a hit earns another shot. ``margin`` is half the width of the
    95 % interval of their difference. ``first_found`` is the ship that gives itself away, if one does.
    """

    cost: float
    usual_cost: float
    margin: float
    first_found: Ship | None


@dataclass(frozen=True)
class Drill:
    """The position before a mistake, to be asked again. ``others`` are the rest of its salvo."""

    chart: Chart
    others: tuple[Square, ...]
    played: Square
    hint: Hint

    def quality_of(self, square: Square) -> Quality:
        quality = Verdict(Shot(square, Answer.MISS), self.hint.odds).quality
        return Quality.MISTAKE if square == self.played else quality


def mistakes(verdicts: Sequence[Verdict]) -> list[int]:
    """Which of one side's shots were mistakes, in the order of play.

    A fault that hit anyway cost nothing, and leaving a wounded ship counts once until the next sinking.
    """
    numbers, already_left = [], False
    for number, verdict in enumerate(verdicts):
        leaves = verdict.fault is Fault.LEFT_WOUNDED
        if verdict.shot.ship:
            already_left = False
        elif verdict.fault and not verdict.shot.struck and not (leaves and already_left):
            numbers.append(number)
            already_left |= leaves
    return numbers
