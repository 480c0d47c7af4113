"""A shot together with its answer."""

from dataclasses import dataclass
from enum import StrEnum

from seabattle_qt.core.errors import ImpossibleAnswerError
from seabattle_qt.core.ship import Ship
from seabattle_qt.core.square import Square


class Answer(StrEnum):
    MISS = "miss"
    HIT = "hit"
    SUNK = "sunk"


@dataclass(frozen=True, slots=True)
class Shot:
    """``ship`` is the ship that sank. A plain hit does not say what it struck."""

    square: Square
    answer: Answer
    ship: Ship | None = None

    def __post_init__(self) -> None:
        if (self.ship is not None) != (self.answer is Answer.SUNK):
            raise ImpossibleAnswerError(f"{self.square}: a sinking, and only a sinking, gives a ship")

    @property
    def struck(self) -> bool:
        return self.answer is not Answer.MISS

    def __str__(self) -> str:
        return f"{self.square} {self.answer}" + (f" {self.ship}" if self.ship else "")
