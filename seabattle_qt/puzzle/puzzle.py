"""A puzzle whose clues have been checked, with its solutions and the way to the one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice, product

import seabattle_qt.puzzle.text as puzzle_text
from seabattle_qt.core import Fleet, Rules
from seabattle_qt.core.arguments import check_type
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import PuzzleError
from seabattle_qt.core.solver import Places, Watch, unwatched
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle.clues import Clues, Given, Shape
from seabattle_qt.puzzle.hints import next_step
from seabattle_qt.puzzle.search import search
from seabattle_qt.puzzle.steps import Step


@dataclass(frozen=True)
class Puzzle(Clues):
    """Clues whose counts add up and whose givens agree. They may have any number of solutions."""

    def __post_init__(self) -> None:
        check_rules(self.rules)
        object.__setattr__(self, "givens", tuple(dict.fromkeys(self.givens)))
        needed = sum(self.lengths)
        for name, counts in ("Rows", self.rows), ("Columns", self.columns):
            given = sum(filter(None, counts))
            if given > needed or (given < needed and None not in counts):
                raise PuzzleError(Cause.WRONG_SUM.message(name=name, given=given, needed=needed))
        self._check_givens()

    @staticmethod
    def parse(text: str) -> "Puzzle":
        check_type("text", text, str)
        return Puzzle.of(puzzle_text.read(text))

    @staticmethod
    def of(clues: Clues) -> "Puzzle":
        return Puzzle(clues.rules, clues.rows, clues.columns, clues.givens)

    def __str__(self) -> str:
        return puzzle_text.write(self)

    def solutions(self, *, watch: Watch = unwatched) -> Iterator[Fleet]:
        """Every fleet that fits, each once."""
        rules = self.rules
        ships = {kind: {ship.mask: ship for ship in rules.placements(kind)} for kind in set(rules.ships)}
        for hulls in search(self, self._places(), watch):
            in_order = sorted(hulls, key=lambda hull: (-hull.bit_count(), hull))
            yield Fleet(
                rules, tuple(ships[kind][hull] for kind, hull in zip(rules.ships, in_order, strict=True))
            )

    def solution(self, *, watch: Watch = unwatched) -> Fleet:
        """The one fleet that fits the clues. Raises a `PuzzleError` if there is none, or more than one."""
        found = list(islice(self.solutions(watch=watch), 2))
        if found[1:]:
            square = next(squares_in(found[0].mask ^ found[1].mask))
            raise PuzzleError(Cause.SEVERAL_SOLUTIONS.message(square=square))
        if found:
            return found[0]
        for given in self.givens:
            if given.shape is not Shape.WATER and not any(map(self._within_counts, self._places_on(given))):
                raise PuzzleError(Cause.GIVEN_OVER_COUNT.message(given=given))
        raise PuzzleError(Cause.NO_SOLUTION.message())

    def steps(self) -> Iterator[Step]:
        """The steps by which a person could solve it. One step settles each square that is not given."""
        marks, solution = self.start, self.solution()
        while step := next_step(self, marks, solution):
            yield step
            marks = marks.changed(step.ship_mask, step.water_mask)

    def _places(self) -> Places:
        places, grid = self.rules.free_places(set(self.lengths), self.start.water), self.grid
        for given in self.givens:
            bit = given.square.bit
            for length, free in places.items():
                places[length] = [place for place in free if not place[1] & bit or given.allows(*place, grid)]
        return places

    def _places_on(self, given: Given) -> list[tuple[int, int]]:
        bit, places = given.square.bit, self.rules.free_places(set(self.lengths)).values()
        return [
            place for free in places for place in free if place[0] & bit and given.allows(*place, self.grid)
        ]

    def _within_counts(self, place: tuple[int, int]) -> bool:
        return all(
            ((place[0] | self.start.ships & ~place[1]) & line.mask).bit_count() <= line.total
            for line in self.lines
        )

    def _check_givens(self) -> None:
        by_square: dict[object, Given] = {}
        for given in self.givens:
            if given.square.bit & self.rules.land:
                raise PuzzleError(Cause.ON_LAND.message(place=given.square))
            if (first := by_square.setdefault(given.square, given)) != given:
                raise PuzzleError(Cause.GIVENS_AT_ODDS.message(first=first, second=given))
        places = {given: self._places_on(given) for given in self.givens}
        for given in self.givens:
            if given.shape is not Shape.WATER and not places[given]:
                raise PuzzleError(Cause.GIVEN_MISFITS.message(given=given))
        for first, second in combinations(self.givens, 2):
            # Water is a ship of no squares that keeps others off its own.
            own, others = (places[each] or [(0, each.square.bit)] for each in (first, second))
            if not any(
                one == other or not (one[0] & other[1] or other[0] & one[1])
                for one, other in product(own, others)
            ):
                raise PuzzleError(Cause.GIVENS_AT_ODDS.message(first=first, second=second))


def check_rules(rules: Rules) -> None:
    check_type("rules", rules, Rules)
    if rules.may_touch:
        raise PuzzleError(Cause.PUZZLE_TOUCHES.message())
