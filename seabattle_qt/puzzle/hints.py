"""The next hint. Beyond the steps that give a grade, it weighs the places that are left for a ship."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from seabattle_qt.core import Fleet
from seabattle_qt.core.solver import Watch, unwatched
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle import logic
from seabattle_qt.puzzle.clues import Clues, Marks
from seabattle_qt.puzzle.position import Place, Position
from seabattle_qt.puzzle.steps import BrokenRule, Failure, Grade, Step, StepReason, Subject

_MOST_PLACES = 16
# So many ships may be tried one within another, after so many of the most telling suppositions.
_DEEPEST, _MOST_TRIED = 3, 24
# A longer reason is no better than "every other choice fails".
_MOST_LINKS = 100
_MOST_LETTERS = 460  # More would not fit a small window.


class _Outcome(NamedTuple):
    """What follows from a supposition: the steps, the marks after them, and any rule that they break.

    If that rule is a lack of room, ``cases`` may say why each place that is left fails.
    """

    chain: list[Step]
    marks: Marks
    failure: Failure | None
    cases: tuple[Step, ...] = ()


def next_step(clues: Clues, marks: Marks, solution: Fleet, watch: Watch = unwatched) -> Step | None:
    """The next hint, or None once the sea is full. With no reason left, it puts down a missing ship."""
    position = Position(clues, marks)
    step = logic.simplest_step(position, Grade.EXPERT, watch)
    if not position.open or (step and step.grade <= Grade.HARD):
        return step
    if best := _shortest([*_weighings(position, watch), step]) or _supposition(position, solution, watch):
        return best
    for ship in solution.ships:
        if rest := ship.mask & ~marks.ships:
            return Step(StepReason.ALL_ELSE_FAILS, rest, 0, ship.mask, Subject(length=ship.length))
    return None


def _shortest(steps: Iterable[Step | None]) -> Step | None:
    """The step with the fewest links for each square that it settles."""
    links = {step: len(list(step.links())) for step in steps if step}
    short = (step for step in links if links[step] <= _MOST_LINKS and len(step.reason) <= _MOST_LETTERS)
    return min(short, key=lambda step: links[step] / step.settled.bit_count(), default=None)


def _weighings(position: Position, watch: Watch) -> Iterator[Step]:
    """What holds wherever a missing ship lies, once the places that break a rule are ruled out."""
    for length in dict.fromkeys(position.missing):
        places = sorted(position.places(length), key=lambda place: place.line)
        if length == 1 or len(places) > _MOST_PLACES:
            continue
        outcomes = {place: _follow(position, Marks(place.hull, place.ring), watch) for place in places}
        left = [place for place in places if not outcomes[place].failure]
        ships = water = position.open
        for place in left:
            ships, water = ships & outcomes[place].marks.ships, water & outcomes[place].marks.water
        if len(left) == 1:
            found = [(StepReason.LIES_THERE, Marks(left[0].hull, left[0].ring))]
        else:
            found = [(StepReason.SHIP_ANYWAY, Marks(ships=square.bit)) for square in squares_in(ships)]
            found += [(StepReason.WATER_ANYWAY, Marks(water=square.bit)) for square in squares_in(water)]
        for kind, goal in found:
            cases = tuple(_case(position, place, outcomes[place], goal) for place in places)
            at = goal.ships or goal.water
            yield Step(
                kind, goal.ships & position.open, goal.water & position.open, at, Subject(at=at), cases=cases
            )


def _case(position: Position, place: Place, outcome: _Outcome, goal: Marks | None = None) -> Step:
    """Why the place fails, or else gives the marks of the ``goal``."""
    length = place.hull.bit_count()
    kind = StepReason.SUPPOSE_NEXT if position.missing.count(length) > 1 else StepReason.SUPPOSE_PLACE
    subject = Subject(position.clues.every_line[place.line], place.hull, length)
    case = Step(kind, 0, 0, place.hull, subject, supposed=Marks(place.hull))
    if goal and not (goal.ships & ~place.hull or goal.water & ~place.ring):
        return case
    ring = Step(StepReason.CORNERS, 0, place.ring & position.open, place.hull, Subject(at=place.hull))
    chain = logic.leading_to(
        outcome.failure.basis if outcome.failure else sum(goal or ()), [ring, *outcome.chain]
    )
    return case._replace(chain=chain, failure=outcome.failure, cases=outcome.cases)


def _supposition(position: Position, solution: Fleet, watch: Watch) -> Step | None:
    """A mark after which the missing ships cannot all lie. The solution only spares trying right marks."""
    bits = (square.bit for square in squares_in(position.open))
    wrong = (Marks(water=bit) if bit & solution.mask else Marks(ships=bit) for bit in bits)
    outcomes = {supposed: _follow(position, supposed, watch) for supposed in wrong}
    telling = sorted(
        outcomes, key=lambda each: (not outcomes[each].failure, -sum(outcomes[each].marks).bit_count())
    )
    for depth in range(_DEEPEST + 1):
        steps = []
        for supposed in telling[:_MOST_TRIED]:
            chain, _, failure, cases = _tried_further(position.clues, outcomes[supposed], depth, watch)
            if failure:
                step = logic.refuted(supposed, logic.leading_to(failure.basis, chain), failure)
                steps.append(step._replace(cases=cases))
        if best := _shortest(steps):
            return best
    return None


def _tried_further(clues: Clues, outcome: _Outcome, depth: int, watch: Watch) -> _Outcome:
    """The outcome, with a failure if every place of a missing ship fails within ``depth`` ships."""
    if outcome.failure or not depth:
        return outcome
    position, cases = Position(clues, outcome.marks), []
    places = min(map(position.places, dict.fromkeys(position.missing)), key=len, default=[])
    if not 0 < len(places) <= _MOST_PLACES:
        return outcome
    for place in sorted(places, key=lambda place: place.line):
        there = _tried_further(
            clues, _follow(position, Marks(place.hull, place.ring), watch), depth - 1, watch
        )
        if not there.failure:
            return outcome
        cases.append(_case(position, place, there))
    failure = Failure(BrokenRule.NO_ROOM, -1, Subject(length=places[0].hull.bit_count()))
    return outcome._replace(failure=failure, cases=tuple(cases))


def _follow(start: Position, supposed: Marks, watch: Watch) -> _Outcome:
    marks, chain, places = start.marks.changed(*supposed), list[Step](), start.places(start.longest)
    while True:
        watch()
        position = Position(start.clues, marks)
        failure = next(position.failures(), None) or logic.lack_of_room(start, position, places)
        steps = [] if failure else logic.without_repeats(logic.easy_steps(position))
        if not (failure or steps or (failure := _misfit(position))):
            steps = list(islice(logic.fitting_steps(position), 1))
        if not steps:
            return _Outcome(chain, marks, failure)
        marks, chain = logic.after(marks, steps), chain + steps


def _misfit(position: Position) -> Failure | None:
    """Missing ships that have no room, or a begun ship that cannot become any of them."""
    hulls = 0
    for length in dict.fromkeys(position.missing):
        places, missing = position.places(length), position.missing.count(length)
        if len(places) <= _MOST_PLACES and not any(logic.ways_to_fit(missing, places)):
            return Failure(BrokenRule.NO_ROOM, -1, Subject(length=length))
        for place in places:
            hulls |= place.hull
    stuck = next((run for run in position.growing if not run.hull & hulls), None)
    return Failure(BrokenRule.NO_SHIP_FITS, -1, Subject(at=stuck.hull)) if stuck else None
