"""Reasons as a person does, and always takes the simplest step.

The puzzle of the day follows from these steps and their order, so a change here must keep the pinned dates.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations
from operator import and_, or_

from seabattle_qt.core.solver import Watch, unwatched
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle.clues import ONWARD, Clues, Marks, Shape
from seabattle_qt.puzzle.position import Place, Position, sides_of
from seabattle_qt.puzzle.steps import SHORT_CHAIN, BrokenRule, Failure, Grade, Step, StepReason, Subject

# Nobody weighs more places than these against each other.
_FEW_PLACES = 8
# How many rounds of consequences are followed from a supposition.
_ROUNDS = {Grade.HARD: SHORT_CHAIN, Grade.EXPERT: 12}


def steps_from(clues: Clues, marks: Marks, limit: Grade, watch: Watch = unwatched) -> Iterator[Step]:
    """Reason on from right marks, until the sea is full or no step of that grade is left."""
    while step := simplest_step(Position(clues, marks), limit, watch):
        yield step
        marks = marks.changed(step.ship_mask, step.water_mask)


def grades_needed(clues: Clues, limit: Grade, watch: Watch = unwatched) -> list[Grade] | None:
    """The grades of all the steps that solve the puzzle, or None if steps up to the limit do not."""
    steps = list(steps_from(clues, clues.start, limit, watch))
    settled = reduce(or_, (step.settled for step in steps), clues.given_mask)
    return [step.grade for step in steps] if settled == clues.grid.water else None


def simplest_step(position: Position, limit: Grade, watch: Watch) -> Step | None:
    if not position.open:
        return None
    watch()
    step = next(shape_steps(position), None) or next(easy_steps(position), None)
    if not step and limit >= Grade.MEDIUM:
        step = next(fitting_steps(position), None)
    if not step and limit >= Grade.HARD:
        step = _shortest_supposition(position, _ROUNDS[limit], watch)
    return step if step and step.grade <= limit else None


# Easy: the givens' shapes, the counts, and the water round a ship


def shape_steps(position: Position) -> Iterator[Step]:
    """What a given Boat or end says of its neighbours."""
    grid = position.clues.grid
    for square, shape in position.clues.givens:
        if shape is Shape.BOAT or shape in ONWARD:
            onward = grid.beside(square, *ONWARD[shape]) if shape in ONWARD else 0
            if ring := grid.with_ring(square.bit) & position.open:
                reason = StepReason.END if onward else StepReason.BOAT
                yield Step(reason, ring & onward, ring & ~onward, square.bit, Subject(at=square.bit))


def easy_steps(position: Position, changed: int = -1) -> Iterator[Step]:
    """Lines away from the ``changed`` squares are passed over."""
    clues, ships, open = position.clues, position.ships, position.open
    for run in position.growing + position.whole:
        if water := run.corners & open:
            yield Step(StepReason.CORNERS, 0, water, run.hull, Subject(at=run.hull))
    full = []
    for line in clues.lines:
        if line.mask & changed and (rest := line.mask & open):
            due = line.total - (line.mask & ships).bit_count()
            if not due:
                reason = StepReason.LINE_DONE if line.total else StepReason.EMPTY_LINE
                yield Step(reason, 0, rest, line.mask & ships, Subject(line))
            elif due == rest.bit_count():
                full.append(Step(StepReason.LINE_FULL, rest, 0, line.mask & position.water, Subject(line)))
    for middle, across, down in sides_of(clues.middles, clues.grid):
        for along, aside in (across, down), (down, across):
            if (along | aside) & open and not position.may_lie(aside, along):
                basis = middle | (along | aside) & ~open
                yield Step(StepReason.MIDDLE, along & open, aside & open, basis, Subject(at=middle))
    for run in position.growing:
        if run.length == position.longest:
            subject = Subject(at=run.hull, length=run.length)
            yield Step(StepReason.LONGEST, 0, run.ends & open, position.with_those_found(run), subject)
    yield from full


# Medium: where the missing ships can still lie


def fitting_steps(position: Position) -> Iterator[Step]:
    open, every = position.open, []
    by_length = {length: position.places(length) for length in dict.fromkeys(position.missing)}
    for length, places in by_length.items():
        every += places
        if len(places) <= _FEW_PLACES:
            yield from _room_steps(open, length, position.missing.count(length), places)
    for run in position.growing:
        if through := [place for place in every if place.hull & run.hull]:
            subject = Subject(at=run.hull)
            if ships := reduce(and_, (place.hull for place in through), open):
                yield Step(StepReason.GROWS, ships, 0, run.hull, subject)
            if water := reduce(and_, (place.ring for place in through), open):
                yield Step(StepReason.BORDERS, 0, water, run.hull, subject)
    if water := open & ~_hulls(every):
        yield Step(StepReason.NOTHING_FITS, 0, water, 0)


def ways_to_fit(missing: int, places: list[Place]) -> Iterator[list[Place]]:
    """Each choice of so many places that keep apart."""
    return (
        way
        for way in map(list, combinations(places, missing))
        if not any(one.hull & (other.hull | other.ring) for one, other in combinations(way, 2))
    )


def _room_steps(open: int, length: int, missing: int, places: list[Place]) -> Iterator[Step]:
    if not (ways := list(ways_to_fit(missing, places))):
        return
    basis, subject = reduce(or_, map(_hulls, ways)), Subject(length=length)
    if ships := reduce(and_, map(_hulls, ways), open):
        only = StepReason.ONLY_ROOM if missing == 1 else StepReason.ONLY_ROOMS
        yield Step(StepReason.ALWAYS_COVERED if ways[1:] else only, ships, 0, basis, subject)
    if water := reduce(and_, (reduce(or_, (place.ring for place in way)) for way in ways), open):
        yield Step(StepReason.ALWAYS_BESIDE, 0, water, basis, subject)


def _hulls(places: list[Place]) -> int:
    return reduce(or_, (place.hull for place in places), 0)


# Hard: suppose, and see a rule fail


def _shortest_supposition(position: Position, rounds: int, watch: Watch) -> Step | None:
    best, places = None, position.places(position.longest)
    for square in squares_in(position.open):
        watch()
        for supposed in Marks(ships=square.bit), Marks(water=square.bit):
            step = _refutation(position, supposed, places, rounds)
            if step and not (best and len(best.chain) <= len(step.chain)):
                if not step.chain:
                    return step
                best, rounds = step, min(rounds, len(step.chain) - 1)
    return best


def _refutation(start: Position, supposed: Marks, places: list[Place], rounds: int) -> Step | None:
    """``places`` are those of the longest ship that is missing at the start."""
    marks, square = start.marks.changed(*supposed), supposed.ships | supposed.water
    changed, chain = square, list[Step]()
    for left in range(rounds, -1, -1):
        position = Position(start.clues, marks)
        if failure := next(position.failures(changed), None) or lack_of_room(start, position, places):
            return refuted(supposed, leading_to(failure.basis, chain), failure)
        steps = without_repeats(easy_steps(position, changed) if left else ())
        chain, before = chain + steps, marks
        marks = after(marks, steps)
        changed = marks.differences(before)
        if not changed:
            break
    return None


def lack_of_room(start: Position, position: Position, places: list[Place]) -> Failure | None:
    free = position.still_free(places)
    if len(free) >= start.missing.count(start.longest):
        return None
    basis = 0
    for place in places:
        if place not in free:
            in_line = position.clues.every_line[place.line].mask & position.ships
            basis |= place.hull & position.water or place.ring & position.ships or in_line
    return Failure(BrokenRule.NO_ROOM, basis, Subject(length=start.longest))


def refuted(supposed: Marks, chain: tuple[Step, ...], failure: Failure) -> Step:
    """The step that gives a square the other mark than the one supposed."""
    reason, square = StepReason.IF_SHIP if supposed.ships else StepReason.IF_WATER, sum(supposed)
    return Step(reason, supposed.water, supposed.ships, square, Subject(at=square), chain, failure, supposed)


def without_repeats(steps: Iterable[Step]) -> list[Step]:
    """Each step keeps only the squares that no earlier one settles."""
    kept, settled = [], 0
    for step in steps:
        ships, water = step.ship_mask & ~settled, step.water_mask & ~settled
        if ships or water:
            kept.append(Step(step.kind, ships, water, step.basis, step.subject))
            settled |= ships | water
    return kept


def after(marks: Marks, steps: Iterable[Step]) -> Marks:
    ships, water = marks
    for step in steps:
        ships, water = ships | step.ship_mask, water | step.water_mask
    return Marks(ships, water)


def leading_to(needed: int, chain: list[Step]) -> tuple[Step, ...]:
    """The steps, and of each only the squares, that the ``needed`` squares rest on."""
    kept = []
    for step in reversed(chain):
        if step.settled & needed:
            kept.append(step._replace(ship_mask=step.ship_mask & needed, water_mask=step.water_mask & needed))
            needed |= step.basis if step.grade is Grade.EASY else -1  # Room depends on the whole sea.
    return tuple(reversed(kept))
