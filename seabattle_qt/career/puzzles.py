"""The puzzles that a player has solved: times, streaks and medals."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from seabattle_qt.career.medals import Medal
from seabattle_qt.career.streaks import longest_run_of_days, run_of_days

SIZES = (6, 7, 8, 10, 12, 15)
GRADE_NAMES = ("easy", "medium", "hard", "expert")
_SOLVED_FOR_MEDAL, _MOST_HINTS_FOR_MEDAL = 25, 3


@dataclass(frozen=True)
class Solve:
    """One solving of a puzzle. It sets no best time if the puzzle, or a copy of it, was ``typed`` in.

    A puzzle of the day has its ``day``, and is ``counted`` for the streak if it was begun on it.
    """

    size: int
    grade: str
    seconds: int
    hints: int
    typed: bool = False
    day: date | None = None
    counted: bool = False
    version: int = 1
    solution: str = ""

    @property
    def unaided(self) -> bool:
        return not (self.hints or self.typed)

    @property
    def is_own_work(self) -> bool:
        """Whether it was one of the game's puzzles, and took no more than a few hints."""
        return not self.typed and self.hints <= _MOST_HINTS_FOR_MEDAL


class PuzzleLog:
    """A player's solved puzzles, with their best times, streaks and medals.

    ``solves`` has the first solving of each puzzle, by its id, and ``days`` that of each day's puzzle. It is
    made from every solving, under keys that begin with the puzzle's id and sort in the order of play.
    """

    def __init__(self, solves: Mapping[str, Solve] | None = None) -> None:
        latest_first = sorted((solves or {}).items(), key=lambda pair: pair[0], reverse=True)
        self.solves = {key.partition(" ")[0]: each for key, each in latest_first}
        self.days = {each.day: each for _, each in latest_first if each.day}

    def best_time(self, size: int, grade: str) -> int | None:
        alike = (each for each in self.solves.values() if each.size == size and each.grade == grade)
        return min((each.seconds for each in alike if each.unaided), default=None)

    def streak(self, today: date) -> int:
        return run_of_days(self._counted_days, today)

    @property
    def best_streak(self) -> int:
        return longest_run_of_days(self._counted_days)

    @property
    def medals(self) -> set[Medal]:
        earned = {
            Medal.HARD_PUZZLE: any(
                each.grade in ("hard", "expert") and each.unaided for each in self.solves.values()
            ),
            Medal.MANY_PUZZLES: sum(each.is_own_work for each in self.solves.values()) >= _SOLVED_FOR_MEDAL,
        }
        return {medal for medal, has in earned.items() if has}

    @property
    def _counted_days(self) -> set[date]:
        return {day for day, solve in self.days.items() if solve.counted}
