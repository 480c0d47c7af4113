"""A shot together with its answer."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from seabattle_qt.core.arguments import check_type
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import ImpossibleAnswerError, NotationError, not_one_of, quoted
from seabattle_qt.core.ship import Ship
from seabattle_qt.core.square import Square


class Answer(StrEnum):
    MISS = "miss"
    HIT = "hit"
    SUNK = "sunk"


def _answer(word: object) -> Answer:
    try:
        return Answer(str(word).lower())
    except ValueError:
        raise not_one_of(word, Answer) from None


@dataclass(frozen=True, slots=True)
class Shot:
    """An answered shot. ``ship`` is the ship that sank. A plain hit does not say what it struck."""

    square: Square
    answer: Answer
    ship: Ship | None = None

    def __post_init__(self) -> None:
        check_type("square", self.square, Square)
        if not isinstance(self.answer, Answer):
            object.__setattr__(self, "answer", _answer(self.answer))
        if self.ship is not None:
            check_type("ship", self.ship, Ship)
        if (self.ship is not None) != (self.answer is Answer.SUNK):
            raise ImpossibleAnswerError(Cause.SHIP_WITHOUT_SINKING.message(square=self.square))

    @classmethod
    def parse(cls, text: str, size: int) -> Self:
        """Read ``B7 miss``, ``C3 hit`` or ``C4 sunk C3-C4``. The ship's name may follow."""
        words = text.split()
        if not 2 <= len(words) <= 4 or words[1].lower() not in list(Answer):
            raise NotationError(Cause.NOT_A_SHOT.message(text=quoted(text)))
        square, answer, *ship = words
        sunk = Ship.parse(ship[0], "".join(ship[1:]).title(), size) if ship else None
        return cls(Square.parse(square, size), Answer(answer.lower()), sunk)

    @property
    def with_name(self) -> str:
        """The notation in full: two ships of one length differ only in name."""
        return f"{self} {self.ship.name}" if self.ship else str(self)

    @property
    def struck(self) -> bool:
        return self.answer is not Answer.MISS

    def __str__(self) -> str:
        return f"{self.square} {self.answer}" + (f" {self.ship}" if self.ship else "")
