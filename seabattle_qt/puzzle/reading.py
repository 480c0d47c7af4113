"""What a player's marks amount to: the ships that they form, and the rules that they break."""

from seabattle_qt.core import Ship
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.square import squares_in
from seabattle_qt.puzzle.clues import Clues, Marks, RowOrColumn
from seabattle_qt.puzzle.logic import shape_steps
from seabattle_qt.puzzle.position import Position, Run
from seabattle_qt.puzzle.steps import BrokenRule, Failure, Subject


class Reading:
    """It uses nothing but the clues and the marks, so it gives away nothing of the solution.

    ``found`` has a ship or None for each of the fleet. ``surplus`` holds ships of which there are too many.
    ``closed`` is the water that is marked, or that plainly ends a ship. ``faulty`` squares break a rule.
    Unless it is ``judging``, it finds no faults.
    """

    def __init__(self, clues: Clues, marks: Marks, *, judging: bool = True) -> None:
        self.clues, self.marks, self.judging = clues, marks, judging
        self.open = clues.grid.water & ~(marks.ships | marks.water)
        self.failures = [each for each in Position(clues, marks).failures() if each.subject.line]
        self.closed = marks.water
        for step in shape_steps(Position(clues, clues.start)):
            self.closed |= step.water_mask & ~marks.ships
            if clash := step.water_mask & marks.ships | step.ship_mask & marks.water:
                self.failures.append(Failure(BrokenRule.MISSHAPEN, clash | step.basis, step.subject))
        position = self._with_longest_closed()
        self.failures += [each for each in position.failures() if not each.subject.line]
        self.found: list[Ship | None] = []
        for kind in clues.rules.ships:
            taken = sum(ship.mask for ship in self.found if ship)
            runs = (run for run in position.whole if run.length == kind.length and not run.hull & taken)
            self.found.append(next((_ship(kind, run) for run in runs), None))
        kinds = {kind.length: kind for kind in clues.rules.ships}
        self.surplus = [_ship(kinds[run.length], run) for run in position.surplus if run.length in kinds]
        self.failures, self.faulty = self.failures if judging else [], 0
        for fault, basis, subject in self.failures:
            in_basis = fault in (BrokenRule.TOUCHING, BrokenRule.MISSHAPEN)
            self.faulty |= basis & marks.ships if in_basis else subject.at

    @property
    def ships(self) -> tuple[Ship, ...]:
        return (*filter(None, self.found), *self.surplus)

    def marked_in(self, line: RowOrColumn) -> int:
        return (line.mask & self.marks.ships).bit_count()

    def fails(self, line: RowOrColumn) -> bool:
        return any(failure.subject == Subject(line) for failure in self.failures)

    def _with_longest_closed(self) -> Position:
        while True:
            position, before = Position(self.clues, Marks(self.marks.ships, self.closed)), self.closed
            for run in position.growing:
                if run.length == position.longest and not run.corners & run.hull:
                    self.closed |= run.ends
            if self.closed == before:
                return position


def _ship(kind: ShipClass, run: Run) -> Ship:
    first, *rest = sorted(squares_in(run.hull))
    return Ship(*kind, first, bool(rest) and rest[0].row > first.row)
