"""Sure sinkings: positions in which a right plan sinks the ships afloat, whatever the answers are."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count, islice
from math import inf

from seabattle_qt.core import Answer, Chart, Fleet, Shot, Square
from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import ImpossibleAnswerError, not_one_of
from seabattle_qt.core.grid import SIDES
from seabattle_qt.core.rules import unchecked_rules
from seabattle_qt.core.rules_text import Parts
from seabattle_qt.core.solver import (
    RandomNumbers,
    SearchTooLongError,
    Watch,
    random_try,
    solutions,
    unwatched,
)
from seabattle_qt.core.square import squares_in

# By grade: the lengths of the ships that may be afloat, and the fewest and the most open squares.
_GRADES = {
    "easy": (((3,), (4,)), 6, 9),
    "medium": (((3,), (4,), (3, 2)), 9, 14),
    "hard": (((3,), (4,), (3, 2), (4, 2)), 10, 17),
}
ENDGAME_GRADES = tuple(_GRADES)
ENDGAME_RULES = unchecked_rules(Parts(7, (4, 3, 2), may_touch=False, turn="one"))
# A position with more fleets, or a longer search, is too much for a person and too slow to answer.
_MOST_FLEETS, _MOST_STEPS, _MOST_MISSES = 30, 2500, 4


class Endgame:
    """A chart on which no fleet is hidden: every fleet that fits it is still possible.

    Inside, a set of fleets is a mask with a bit for each.
    """

    def __init__(self, chart: Chart, most_steps: float = inf) -> None:
        self.chart, self._most_steps = chart, most_steps
        self._fleets = list(islice(_fleets_on(chart), None if most_steps == inf else _MOST_FLEETS + 1))
        if len(self._fleets) > _MOST_FLEETS and most_steps < inf:
            raise SearchTooLongError
        self._covering = {
            square.bit: fleets
            for square in chart.open_squares
            if (
                fleets := sum(
                    1 << number for number, each in enumerate(self._fleets) if sum(each) & square.bit
                )
            )
        }
        self._known: dict[tuple[int, int, int], bool] = {}

    @cached_property
    def misses(self) -> int:
        """The fewest misses within which the ships can surely all be sunk."""
        return self.misses_needed(self.chart)

    def misses_needed(self, chart: Chart) -> int:
        """As `misses`, for a later chart."""
        return self._needed(self._fitting(chart), chart.hit_mask | chart.sunk_mask)

    def answer(self, square: Square, chart: Chart) -> Shot:
        """The answer that is true for some fleet, and leaves the shooter the most misses to make."""
        chart.check_shot(square)
        hits = chart.hit_mask | chart.sunk_mask | square.bit
        groups = self._by_answer(self._fitting(chart), hits, square.bit)

        def badness(hull: int | None) -> tuple[int, bool, int]:
            missed = hull is None
            needed = self._needed(groups[hull], hits & ~square.bit if missed else hits)
            return missed + needed, missed, groups[hull].bit_count()

        if not (hull := max(groups, key=badness)):
            return Shot(square, Answer.MISS if hull is None else Answer.HIT)
        ships = (ship for kind in chart.afloat for ship in chart.rules.placements(kind))
        return Shot(square, Answer.SUNK, next(ship for ship in ships if ship.mask == hull))

    def winning_shots(self, chart: Chart, misses_left: int) -> list[Square]:
        """The sensible shots that still sink everything within so many misses, the likeliest first."""
        fleets, hits = self._fitting(chart), chart.hit_mask | chart.sunk_mask
        wins = (bit for bit in self._sensible(fleets, hits) if self._wins_by(bit, fleets, hits, misses_left))
        return [next(squares_in(bit)) for bit in wins]

    def is_of_grade(self, grade: str) -> bool:
        if not 1 <= self.misses <= _MOST_MISSES:
            return False
        winning, sensible = len(self.winning_shots(self.chart, self.misses)), len(self._covering)
        if grade == "easy":
            return self.misses <= 2 and winning < sensible
        if grade == "medium":
            return self.misses in (2, 3) and 2 * winning < sensible
        return self.misses >= 3 and sensible >= 8 and winning <= 2

    def _fitting(self, chart: Chart) -> int:
        hits, wrecks = chart.hit_mask | chart.sunk_mask, {wreck.mask for wreck in chart.wrecks}
        new_hits, water = hits & ~self.chart.sunk_mask, chart.miss_mask | chart.cleared_mask
        fitting = sum(
            1 << number
            for number, hulls in enumerate(self._fleets)
            if not (sum(hulls) & water or new_hits & ~sum(hulls))
            and all((hull in wrecks) == (hull & hits == hull) for hull in hulls)
        )
        if not fitting:
            raise ImpossibleAnswerError(Cause.NO_FLEET_FITS.message())
        return fitting

    def _by_answer(self, fleets: int, hits: int, bit: int) -> dict[int | None, int]:
        """The fleets, by their answer to a shot: None for a miss, 0 for a hit, or the hull that sinks."""
        groups: dict[int | None, int] = {}
        for number in range(fleets.bit_length()):
            if fleets >> number & 1:
                hull = next((hull for hull in self._fleets[number] if hull & bit), None)
                answer = 0 if hull and hull & ~(hits | bit) else hull
                groups[answer] = groups.get(answer, 0) | 1 << number
        return groups

    def _sensible(self, fleets: int, hits: int) -> list[int]:
        """The open squares that some fleet covers, the likeliest first."""
        bits = (bit for bit, covering in self._covering.items() if covering & fleets and not bit & hits)
        return sorted(bits, key=lambda bit: -(self._covering[bit] & fleets).bit_count())

    def _needed(self, fleets: int, hits: int) -> int:
        return next(misses for misses in count() if self._wins(fleets, hits, misses))

    def _wins(self, fleets: int, hits: int, misses: int) -> bool:
        # Each miss rules out a fleet at least, and the last one is then known.
        if misses < 0 or misses >= fleets.bit_count() - 1:
            return misses >= 0
        if (key := (fleets, hits, misses)) not in self._known:
            if len(self._known) > self._most_steps:
                raise SearchTooLongError
            bits = self._sensible(fleets, hits)
            # A sure hit costs nothing, so no other shot need be tried before it.
            tried = bits[:1] if bits and not fleets & ~self._covering[bits[0]] else bits
            self._known[key] = any(self._wins_by(bit, fleets, hits, misses) for bit in tried)
        return self._known[key]

    def _wins_by(self, bit: int, fleets: int, hits: int, misses: int) -> bool:
        if (missed := fleets & ~self._covering[bit]) and not self._wins(missed, hits, misses - 1):
            return False
        groups = self._by_answer(fleets & ~missed, hits, bit).values()
        return all(self._wins(group, hits | bit, misses) for group in groups)


def _fleets_on(chart: Chart) -> Iterator[tuple[int, ...]]:
    lengths = [kind.length for kind in chart.afloat]
    return solutions(lengths, chart.rules.free_places(lengths, chart.barred_mask), chart.hit_mask)


def make_endgame(grade: str, rng: RandomNumbers, *, watch: Watch = unwatched) -> Endgame:
    """A sure sinking that is ``easy``, ``medium`` or ``hard``. It is the first of many that suits."""
    if (wanted := str(grade).strip().lower()) not in _GRADES:
        raise not_one_of(grade, _GRADES)
    while True:
        watch()
        try:
            chart = _random_chart(wanted, rng)
            if chart and Endgame(chart, _MOST_STEPS).is_of_grade(wanted):
                return Endgame(chart)
        except SearchTooLongError:
            continue


def _random_chart(grade: str, rng: RandomNumbers) -> Chart | None:
    """A battle's chart on which only a patch of water round the ships afloat is still open."""

    def below(limit: int) -> int:
        return int(rng.random() * limit)

    rules, (choices, fewest, most) = ENDGAME_RULES, _GRADES[grade]
    afloat, size = choices[below(len(choices))], fewest + below(most + 1 - fewest)
    if not (hulls := random_try(list(rules.lengths), rules.free_places(rules.lengths), rng)):
        return None
    patch = sum(hull for hull in hulls if hull.bit_count() in afloat)
    sunk = sum(hulls) & ~patch
    free = rules.sea & ~rules.room_taken(sunk)
    for _ in range(10 * size):
        if patch.bit_count() < size:
            squares = list(squares_in(patch))
            patch |= rules.grid.beside(squares[below(len(squares))], *SIDES[below(len(SIDES))]) & free
    places = (ship for kind in rules.ships for ship in rules.placements(kind) if ship.mask in hulls)
    fleet, chart = Fleet(rules, tuple(places)), Chart(rules)
    for square in *squares_in(sunk), *squares_in(free & ~patch):
        chart = chart.after(fleet.answer(square, chart))
    return chart
