"""How fast the game moves."""

from enum import StrEnum


class Pace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    INSTANT = "instant"

    def scaled(self, milliseconds: float) -> int:
        """How long something takes that takes this long at normal pace."""
        return round(milliseconds * {Pace.RELAXED: 1.6, Pace.NORMAL: 1, Pace.INSTANT: 0}[self])
