"""Marks on a puzzle's sea, read as ships: which are whole, which may grow, and which are missing."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from seabattle_qt.core import Rules
from seabattle_qt.core.grid import Grid
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle.clues import Clues, Marks
from seabattle_qt.puzzle.steps import BrokenRule, Failure, Subject


class Run(NamedTuple):
    """Ship squares that touch. ``ends`` are the squares onto which it could grow."""

    hull: int
    length: int
    corners: int
    ends: int


class Place(NamedTuple):
    """Where a ship could lie. ``tips`` are its two ends, and ``line`` indexes `Clues.every_line`."""

    hull: int
    ring: int
    tips: int
    line: int


class Position:
    """What follows from a puzzle's marks. ``surplus`` holds closed runs that match no ship still missing."""

    def __init__(self, clues: Clues, marks: Marks) -> None:
        self.clues, self.marks = clues, marks
        self.ships, self.water = marks
        self.open = clues.grid.water & ~(self.ships | self.water)
        self.whole: list[Run] = []
        self.growing: list[Run] = []
        self.surplus: list[Run] = []
        self.missing = list(clues.lengths)
        for run in _runs(self.ships, clues.grid):
            if run.ends & self.open or run.corners & run.hull:
                self.growing.append(run)
            elif run.length in self.missing:
                self.missing.remove(run.length)
                self.whole.append(run)
            else:
                self.surplus.append(run)
        self.longest = self.missing[0] if self.missing else 0

    def with_those_found(self, run: Run) -> int:
        """The run, and the marks that show the ships of its length or more to be found."""
        basis = run.hull
        for each in self.whole:
            if each.length >= run.length:
                basis |= each.hull | each.ends
        return basis

    def places(self, length: int) -> list[Place]:
        """Where a missing ship of this length could lie."""
        every, growing = _places(length, self.clues.rules), {run.hull for run in self.growing}
        unfinished = [place for place in every if place.hull & ~self.ships or place.hull in growing]
        return self.still_free(unfinished)

    def still_free(self, places: list[Place]) -> list[Place]:
        ships, water, lines, middles = self.ships, self.water, self.clues.every_line, self.clues.middles
        return [
            place
            for place in places
            if not (place.hull & water or place.ring & ships or place.tips & middles)
            and ((place.hull | ships) & lines[place.line].mask).bit_count() <= lines[place.line].total
        ]

    def failures(self, changed: int = -1) -> Iterator[Failure]:
        """The rules that the marks break. Lines away from the ``changed`` squares are passed over."""
        ships, room = self.ships, self.ships | self.open
        for line in self.clues.lines:
            if line.mask & changed:
                if (line.mask & ships).bit_count() > line.total:
                    yield Failure(BrokenRule.LINE_OVER, line.mask & ships, Subject(line))
                elif (line.mask & room).bit_count() < line.total:
                    yield Failure(BrokenRule.LINE_SHORT, line.mask & self.water, Subject(line))
        for run in self.growing:
            if run.corners & run.hull:
                yield Failure(BrokenRule.TOUCHING, run.corners & run.hull)
            elif run.length > self.longest:
                yield Failure(BrokenRule.TOO_LONG, self.with_those_found(run), Subject(at=run.hull))
        for run in self.surplus:
            fault = BrokenRule.ONE_TOO_MANY if run.length <= self.clues.lengths[0] else BrokenRule.TOO_LONG
            yield Failure(fault, self.with_those_found(run) | run.ends, Subject(at=run.hull))
        for middle, across, down in sides_of(self.clues.middles, self.clues.grid):
            if not (self.may_lie(across, down) or self.may_lie(down, across)):
                yield Failure(BrokenRule.MISSHAPEN, middle | across | down, Subject(at=middle))

    def may_lie(self, along: int, beside: int) -> bool:
        """Whether a ship can pass through a middle on these two sides, and not on the others."""
        return (along & ~self.water).bit_count() == 2 and not beside & self.ships


@lru_cache(maxsize=256)
def sides_of(mask: int, grid: Grid) -> tuple[tuple[int, int, int], ...]:
    """For each square: its bit, the squares to its left and right, and those above and below it."""
    return tuple(
        (
            square.bit,
            grid.beside(square, 0, -1) | grid.beside(square, 0, 1),
            grid.beside(square, -1, 0) | grid.beside(square, 1, 0),
        )
        for square in squares_in(mask)
    )


@lru_cache(maxsize=1024)
def _runs(ships: int, grid: Grid) -> tuple[Run, ...]:
    runs = []
    while ships:
        run = _run(ships & -ships, grid)
        while joined := (run.corners | run.ends) & ships & ~run.hull:
            run = _run(run.hull | joined, grid)
        runs.append(run)
        ships &= ~run.hull
    return tuple(runs)


@lru_cache(maxsize=4096)
def _run(hull: int, grid: Grid) -> Run:
    corners = grid.corners_of(hull)
    return Run(hull, hull.bit_count(), corners, grid.with_ring(hull) & ~(hull | corners))


@cache
def _places(length: int, rules: Rules) -> tuple[Place, ...]:
    return tuple(
        Place(
            ship.mask,
            rules.room_taken(ship.mask) & ~ship.mask,
            ship.start.bit | ship.squares[-1].bit,
            len(rules.grid.rows) + ship.start.column if ship.down else ship.start.row,
        )
        for ship in rules.placements(ShipClass("", length))
    )
