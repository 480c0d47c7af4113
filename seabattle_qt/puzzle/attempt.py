"""A player's work on one puzzle, in the form in which it is stored."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import accumulate, product
from random import Random
from typing import NamedTuple

from seabattle_qt.career.ids import new_id
from seabattle_qt.career.puzzles import Solve
from seabattle_qt.core import Fleet, RuleError, Square
from seabattle_qt.core.solver import Watch
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle.clues import Marks
from seabattle_qt.puzzle.maker import make_puzzle, rules_for
from seabattle_qt.puzzle.puzzle import Puzzle

# Beyond these, the two oldest moves become one.
_MOST_MOVES = 1000
_SHIP, _WATER, _EMPTY = "#~."


class PuzzleChoice(NamedTuple):
    """The size and grade of a puzzle that is to be made."""

    size: int
    grade: str

    def attempt(self, random: Random, watch: Watch) -> "Attempt":
        """Make such a puzzle, and return a blank attempt at it."""
        puzzle = make_puzzle(rules_for(self.size), self.grade, random, watch=watch)
        return Attempt(str(puzzle), str(puzzle.solution(watch=watch)), self.grade)


@dataclass(frozen=True)
class Attempt:
    """A move lists the squares that it changes, as ``#A1 ~B2 .C3``: to ship, to water and to empty.

    The last ``undone`` moves have been taken back. The highest ``order`` is that of the latest attempt.
    During a ``trial``, that is the number of moves that were made before it.
    Release 1.0.0 stored solved attempts as ``closed``. The other fields are those of a `Solve`.
    """

    text: str
    solution: str
    grade: str
    typed: bool = False
    day: date | None = None
    counted: bool = False
    moves: tuple[str, ...] = ()
    undone: int = 0
    seconds: int = 0
    hints: int = 0
    order: int = 0
    closed: bool = False
    stop: str = ""  # Of the voyage, if the puzzle belongs to one.
    trial: int | None = None
    version: int = 1
    id: str = field(default_factory=new_id, compare=False)

    @property
    def puzzle(self) -> Puzzle:
        return _parsed(self.text, self.solution)[0]

    @property
    def fleet(self) -> Fleet:
        return _parsed(self.text, self.solution)[1]

    @property
    def size(self) -> int:
        return self.puzzle.rules.size

    @property
    def solution_key(self) -> str:
        """A text that is equal for puzzles whose solutions are alike, even if turned or mirrored."""
        last, squares = self.size - 1, list(squares_in(self.fleet.mask))
        views = (
            sorted((abs(top - at.row), abs(left - at.column))[::order] for at in squares)
            for top, left, order in product((0, last), (0, last), (1, -1))
        )
        return "".join(f"{row:x}{column:x}" for row, column in min(views))

    @property
    def begun(self) -> bool:
        return bool(self.moves or self.hints)

    @property
    def can_be_continued(self) -> bool:
        try:
            return not self.closed and 0 <= self.undone <= len(self.moves) and not self.solved
        except RuleError:
            return False

    @property
    def marks(self) -> Marks:
        return self._history[-1 - self.undone]

    @property
    def solved(self) -> bool:
        """The water need not be marked."""
        return self.marks.ships == self.fleet.mask

    @property
    def can_undo(self) -> bool:
        return self.undone < len(self.moves)

    @property
    def wrong(self) -> int:
        return self.marks.ships & ~self.fleet.mask | self.marks.water & self.fleet.mask

    @property
    def oldest_wrong(self) -> int:
        """One square's bit, or 0. Later mistakes often follow from it."""
        standing = self.wrong
        for marks in reversed(self._history[: len(self._history) - self.undone]):
            if not (older := standing & ~marks.differences(self.marks)):
                break
            standing = older
        return standing & -standing

    @property
    def position(self) -> int:
        """How many moves stand."""
        return len(self.moves) - self.undone

    @property
    def before_trial(self) -> Marks:
        return self.marks if self.trial is None else self._history[min(self.trial, self.position)]

    def at(self, position: int) -> "Attempt":
        """Undo or redo until so many moves stand. Undoing past the start of a trial ends it."""
        trial = self.trial if position >= (self.trial or 0) else None
        return replace(self, undone=len(self.moves) - position, trial=trial)

    def before_first_mistake(self) -> "Attempt":
        """Undo until no mark is wrong."""
        ships = self.fleet.mask
        right = (
            not (marks.ships & ~ships or marks.water & ships) for marks in self._history[: self.position + 1]
        )
        return self.at(max(position for position, is_right in enumerate(right) if is_right))

    def with_marks(self, marks: Marks, *, amending: bool = False) -> "Attempt":
        """One more move or, ``amending``, another in place of the last."""
        kept = max(0, self.position - amending)
        moves, trial = self.moves[:kept], self.trial
        if move := _move(self._history[kept], marks):
            moves += (move,)
        if len(moves) > _MOST_MOVES:
            moves = (_move(self._history[0], self._history[2]), *moves[2:])
            trial = trial and trial - 1
        return replace(self, moves=moves, undone=0, trial=trial)

    def as_solve(self) -> Solve:
        solve = Solve(self.size, self.grade, self.seconds, self.hints, self.typed, self.day, self.counted)
        return replace(solve, solution=self.solution_key)

    @cached_property
    def _history(self) -> list[Marks]:
        changes = (_changes(move, self.size) for move in self.moves)
        return list(accumulate(changes, lambda marks, each: marks.changed(*each), initial=self.puzzle.start))


def id_of(puzzle: Puzzle) -> str:
    """Neither the order of the givens nor the way of taking turns makes it another puzzle."""
    parts: tuple[Iterable[object], ...] = (puzzle.lengths, puzzle.rows, puzzle.columns, sorted(puzzle.givens))
    if land := puzzle.rules.land:
        parts += ([land],)
    return sha256(";".join(",".join(map(str, part)) for part in parts).encode()).hexdigest()[:16]


@lru_cache(maxsize=16)
def _parsed(text: str, solution: str) -> tuple[Puzzle, Fleet]:
    puzzle = Puzzle.parse(text)
    return puzzle, Fleet.parse(puzzle.rules, solution)


def _move(before: Marks, after: Marks) -> str:
    return " ".join(
        f"{_SHIP if square.bit & after.ships else _WATER if square.bit & after.water else _EMPTY}{square}"
        for square in squares_in(before.differences(after))
    )


@lru_cache(maxsize=2 * _MOST_MOVES)
def _changes(move: str, size: int) -> tuple[int, ...]:
    return tuple(
        sum({Square.parse(name, size).bit for name in re.findall(rf"[{sign}](\S*)", move)})
        for sign in (_SHIP, _WATER, _EMPTY)
    )
