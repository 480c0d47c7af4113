"""What a player has done at a stop, in the form in which it is stored."""

from dataclasses import dataclass, replace
from typing import Self

from seabattle_qt.core.game import Side
from seabattle_qt.match import Match, Memory
from seabattle_qt.puzzle.attempt import Attempt

FAILURES_TO_SAIL_ON, MOST_STARS = 3, 3


@dataclass(frozen=True)
class Visit:
    """The best ``stars`` and all ``failures``. The other fields are about the try that is under way.

    A hunt has its ``fleet``, a sure sinking its ``position``, and both the ``steps`` taken since.
    A duel is a saved game. ``wins`` counts its rounds, and the rest is what its opponent has learned.
    """

    stars: int = 0
    failures: int = 0
    tries: int = 1
    hinted: bool = False
    fleet: str = ""
    position: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    pencilled: int = 0
    puzzle: Attempt | None = None
    wins: int = 0
    fleets_shown: tuple[str, ...] = ()
    openings: tuple[str, ...] = ()
    version: int = 1

    @property
    def opens_next(self) -> bool:
        return self.stars > 0 or self.failures >= FAILURES_TO_SAIL_ON

    @property
    def under_way(self) -> bool:
        return bool(self.steps or self.wins or (self.puzzle and self.puzzle.begun))

    def won(self, stars: int) -> "Visit":
        return Visit(max(self.stars, stars), self.failures)

    def failed(self) -> Self:
        """A hunt gets a new fleet, but a sure sinking is tried again as it was."""
        hinted = self.hinted and bool(self.position)
        counted = replace(self, failures=self.failures + 1, tries=self.tries + 1, wins=0)
        return replace(counted, hinted=hinted, fleet="", steps=(), pencilled=0)

    def after_round(self, match: Match, rounds: int) -> "Visit":
        """The visit after this finished round of a duel. A win's further stars wait for the coach."""
        won = match.game.winner is match.me
        if won and self.wins + 1 >= rounds:
            return self.won(1)
        shots = match.game.charts[Side.FIRST].shots[: Memory.OPENING]
        return replace(
            replace(self, wins=self.wins + 1, hinted=match.assisted) if won else self.failed(),
            fleets_shown=(*self.fleets_shown, str(match.fleets[match.me]))[-Memory.GAMES :],
            openings=(*self.openings, " ".join(str(shot.square) for shot in shots))[-Memory.GAMES :],
        )

    def with_puzzle(self, attempt: Attempt) -> Self:
        """A try at a puzzle ends with a restart, or once enough ship squares are marked but wrong ones."""

        def is_full(each: Attempt) -> bool:
            return each.marks.ships.bit_count() >= each.fleet.mask.bit_count()

        before, start = self.puzzle or attempt, attempt.puzzle.start
        restarted = attempt.marks == start and before.marks.differences(start).bit_count() > attempt.size
        ended = restarted or (is_full(attempt) and not (attempt.solved or is_full(before)))
        return replace(self, puzzle=attempt, tries=self.tries + ended, failures=self.failures + ended)
