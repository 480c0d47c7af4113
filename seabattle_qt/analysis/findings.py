"""What the coach has to say, as plain values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from math import sqrt
from typing import Self

from seabattle_qt.core import Chart, Ship, Shot, Square
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.weapons import Strike

# In shots lost: a shot that costs less than the first is as good as the best, and from the second it is weak.
_GOOD_FROM, WEAK_FROM = 0.02, 0.1
_MOST_LISTED = 3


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
    """The odds, why their best square is best, and the longest ship that could lie on it.

    If a weapon is better than any shot, ``strike`` is its aim.
    """

    odds: Odds
    reason: Reason
    ship: ShipClass
    strike: Strike | None = None

    @property
    def square(self) -> Square:
        """The square to point at."""
        return self.strike.middle if self.strike else self.odds.best


class Fault(Enum):
    """Why a weak shot was weak."""

    IMPOSSIBLE = auto()
    LEFT_WOUNDED = auto()
    BETTER_BESIDE = auto()
    BETTER_ELSEWHERE = auto()


class Quality(Enum):
    BEST = auto()
    GOOD = auto()
    WEAK = auto()
    MISTAKE = auto()  # One of the game's costliest shots: see `mistakes`.

    @staticmethod
    def of(cost: float) -> "Quality":
        return Quality.BEST if cost < _GOOD_FROM else Quality.GOOD if cost < WEAK_FROM else Quality.WEAK


@dataclass(frozen=True)
class Verdict:
    """A shot, the odds as they stood, and its ``cost`` in shots lost.

    A weak shot has a ``fault``, and ``beside`` goes with `Fault.BETTER_BESIDE`.
    """

    shot: Shot
    odds: Odds
    cost: float = 0
    fault: Fault | None = None
    beside: Square | None = None

    @property
    def chance(self) -> float:
        return self.odds.of(self.shot.square)

    @property
    def quality(self) -> Quality:
        return Quality.of(self.cost)


@dataclass(frozen=True)
class Summary:
    """How well one side shot. ``luck`` runs over its shots, from 0 before the first.

    ``usual_luck`` is the standard deviation of the luck that shots with these chances bring.
    """

    shots_lost: float
    luck: tuple[float, ...]
    usual_luck: float = 0

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> Self:
        surprises = (verdict.shot.struck - verdict.chance for verdict in verdicts)
        variance = sum(max(0, verdict.chance * (1 - verdict.chance)) for verdict in verdicts)
        lost = sum(verdict.cost for verdict in verdicts)
        return cls(lost, tuple(accumulate(surprises, initial=0.0)), sqrt(variance))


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
    """The position before a mistake, to be asked again. ``others`` are the rest of its salvo.

    ``costs`` has the shots that each open square would lose.
    """

    chart: Chart
    others: tuple[Square, ...]
    played: Square
    hint: Hint
    costs: Mapping[Square, float]

    @property
    def cost(self) -> float:
        return self.costs[self.played]

    def quality_of(self, square: Square) -> Quality:
        return Quality.MISTAKE if square == self.played else Quality.of(self.costs[square])


def mistakes(verdicts: Sequence[Verdict]) -> list[int]:
    """The numbers of one side's costliest weak shots, in the order of play. A tie goes to the earlier."""
    weak = (number for number, verdict in enumerate(verdicts) if verdict.fault)
    return sorted(sorted(weak, key=lambda number: -verdicts[number].cost)[:_MOST_LISTED])
