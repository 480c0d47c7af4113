"""A shot together with its answer."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from seabattle_qt.core.errors import ImpossibleAnswerError, NotationError, quoted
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

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read ``B7 miss``, ``C3 hit`` or ``C4 sunk C3-C4``. The ship's name may follow."""
        words = text.split()
        if not 2 <= len(words) <= 4 or words[1].lower() not in list(Answer):
            raise NotationError(f"{quoted(text)} is not a shot: write a square, then miss, hit or sunk")
        square, answer, *ship = words
        sunk = Ship.parse(ship[0], "".join(ship[1:]).title()) if ship else None
        return cls(Square.parse(square), Answer(answer.lower()), sunk)

    @property
    def with_name(self) -> str:
        """The notation in full: two ships of one length differ only in name."""
        return f"{self} {self.ship.name}" if self.ship else str(self)

    @property
    def struck(self) -> bool:
        return self.answer is not Answer.MISS

    def __str__(self) -> str:
        return f"{self.square} {self.answer}" + (f" {self.ship}" if self.ship else "")
