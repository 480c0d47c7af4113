"""What is chosen before a match: the rules and the opponent."""

from dataclasses import dataclass
from enum import StrEnum

from seabattle_qt.core import Rules


class Level(StrEnum):
    """How well the computer plays. It is here, not in `ai`, so that the home screen needs no numpy."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    CRAZY = "crazy"
    ADMIRAL = "admiral"


class Friend(StrEnum):
    HERE = "friend"
    ONLINE = "online"


class Solo(StrEnum):
    """No opponent: a match with one side. Whoever starts it stores it, and it adds no result."""

    DAILY = "daily"
    DRILL = "drill"
    HUNT = "hunt"
    ENDGAME = "endgame"


OPPONENTS: dict[str, Level | Friend] = {opponent.value: opponent for opponent in (*Level, *Friend)}
COMPUTER = "computer"


@dataclass(frozen=True)
class Settings:
    rules: Rules
    opponent: Level | Friend | Solo

    @property
    def level(self) -> Level | None:
        return self.opponent if isinstance(self.opponent, Level) else None

    @property
    def kind(self) -> str:
        """The kind of opponent, with all levels of the computer as one."""
        return COMPUTER if self.level else self.opponent
