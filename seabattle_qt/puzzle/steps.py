"""A step of reasoning, and its sentence. Qt's catalogues hold the translations."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, StrEnum
from itertools import takewhile
from typing import NamedTuple

from seabattle_qt.core import Square
from seabattle_qt.core.causes import QT_TRANSLATE_NOOP, capitalised
from seabattle_qt.core.rules import SHIP_NAMES
from seabattle_qt.core.square import LETTERS, squares_in
from seabattle_qt.puzzle.clues import Marks, RowOrColumn


class Grade(IntEnum):
    """How hard a step or a puzzle is."""

    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4

    def __str__(self) -> str:
        return self.name.lower()


# The most steps from a supposition to its failure that still count as hard.
SHORT_CHAIN = 3
# With a sentence before these and one after, a reason has at most six.
_MOST_FAILURES = 4


class StepReason(StrEnum):
    # Easy
    EMPTY_LINE = QT_TRANSLATE_NOOP("Step", "{line} has no ships, so it is all water.")
    LINE_DONE = QT_TRANSLATE_NOOP("Step", "{line} has all its ship squares, so the rest is water.")
    LINE_FULL = QT_TRANSLATE_NOOP("Step", "{line} needs every square that is left to reach its count.")
    BOAT = QT_TRANSLATE_NOOP("Step", "{square} is a whole Boat, so there is water all round it.")
    END = QT_TRANSLATE_NOOP(
        "Step", "{square} is the end of a ship: it goes on from the flat side, with water on the others."
    )
    MIDDLE = QT_TRANSLATE_NOOP("Step", "{square} is the middle of a ship, which has only one way to lie.")
    CORNERS = QT_TRANSLATE_NOOP(
        "Step", "Ships never touch, even at a corner, so there is water round the one on {square}."
    )
    LONGEST = QT_TRANSLATE_NOOP("Step", "No longer ship is missing, so the {ship} on {square} ends here.")

    # Medium and beyond
    GROWS = QT_TRANSLATE_NOOP("Step", "Whichever missing ship lies on {square}, it has to reach this far.")
    BORDERS = QT_TRANSLATE_NOOP("Step", "Whichever missing ship lies on {square}, it has water here.")
    ONLY_ROOM = QT_TRANSLATE_NOOP("Step", "This is the only room left for the {ship}.")
    ONLY_ROOMS = QT_TRANSLATE_NOOP("Step", "There is only just room for each {ship} that is missing.")
    ALWAYS_COVERED = QT_TRANSLATE_NOOP("Step", "However you fit in each missing {ship}, a ship lies here.")
    ALWAYS_BESIDE = QT_TRANSLATE_NOOP(
        "Step", "However you fit in each missing {ship}, this lies beside one, so it is water."
    )
    NOTHING_FITS = QT_TRANSLATE_NOOP("Step", "None of the missing ships fits here, so it is water.")

    IF_SHIP = QT_TRANSLATE_NOOP("Step", "If a ship lay on {square}, {failure}. So it is water.")
    IF_WATER = QT_TRANSLATE_NOOP("Step", "If {square} were water, {failure}. So a ship lies there.")

    # What follows from weighing a ship's places
    SO_SHIP = QT_TRANSLATE_NOOP("Step", "So a ship lies on {square}.")
    SO_WATER = QT_TRANSLATE_NOOP("Step", "So {square} is water.")
    LIES_THERE = QT_TRANSLATE_NOOP("Step", "So it lies along {place}.")
    SHIP_ANYWAY = QT_TRANSLATE_NOOP("Step", "Every place that is left puts a ship on {square}.")
    WATER_ANYWAY = QT_TRANSLATE_NOOP("Step", "Every place that is left makes {square} water.")

    # The first and last links of a chain
    SUPPOSE_SHIP = QT_TRANSLATE_NOOP("Step", "Suppose that a ship lies on {square}.")
    SUPPOSE_WATER = QT_TRANSLATE_NOOP("Step", "Suppose that {square} is water.")
    SUPPOSE_PLACE = QT_TRANSLATE_NOOP("Step", "Suppose that the {ship} lies along {place}.")
    SUPPOSE_NEXT = QT_TRANSLATE_NOOP("Step", "Suppose that the next {ship} lies along {place}.")
    THEN_FAILS = QT_TRANSLATE_NOOP("Step", "But then {failure}.")

    ALL_ELSE_FAILS = QT_TRANSLATE_NOOP(
        "Step", "There is no short reason: every other choice fails in the end, so a {ship} lies here."
    )


SUPPOSITIONS = {each for each in StepReason if each.name.startswith("SUPPOSE_")}
_EASY = set(takewhile(lambda each: each is not StepReason.GROWS, StepReason))


class BrokenRule(StrEnum):
    LINE_OVER = QT_TRANSLATE_NOOP("Step", "{line} would have too many ship squares")
    LINE_SHORT = QT_TRANSLATE_NOOP("Step", "{line} could not reach its count")
    TOUCHING = QT_TRANSLATE_NOOP("Step", "two ships would touch")
    MISSHAPEN = QT_TRANSLATE_NOOP("Step", "the ship on {square} could not have its given shape")
    TOO_LONG = QT_TRANSLATE_NOOP("Step", "the ship on {square} would be longer than any that is missing")
    ONE_TOO_MANY = QT_TRANSLATE_NOOP("Step", "the ship on {square} would be one too many of its length")
    NO_ROOM = QT_TRANSLATE_NOOP("Step", "there would be no room for a missing {ship}")
    NO_SHIP_FITS = QT_TRANSLATE_NOOP("Step", "no missing ship could lie on {square}")


FITS_ONLY = QT_TRANSLATE_NOOP("Step", "The {ship} fits only in {where}.")
NEXT_FITS_ONLY = QT_TRANSLATE_NOOP("Step", "The next {ship} fits only in {where}.")
FAILS_THERE = QT_TRANSLATE_NOOP("Step", "If it lay along {where}, {failure}.")
OTHERS_FAIL = QT_TRANSLATE_NOOP("Step", "Along {where} it would break a rule too.")
EITHER = QT_TRANSLATE_NOOP("Step", "{others} or {last}")
ROW = QT_TRANSLATE_NOOP("Step", "row {name}")
COLUMN = QT_TRANSLATE_NOOP("Step", "column {name}")


class Subject(NamedTuple):
    """What a sentence speaks of: a line, the first square of the mask ``at``, or a ship of some length."""

    line: RowOrColumn | None = None
    at: int = 0
    length: int = 0


class Names:
    """English, with Latin columns. The window has a subclass in the player's language."""

    def text(self, source: str) -> str:
        return source

    def column(self, number: int) -> str:
        return LETTERS[number]

    def ship(self, length: int) -> str:
        return SHIP_NAMES[length]

    def line(self, line: RowOrColumn) -> str:
        name = self.column(line.number) if line.down else line.number + 1
        return self.text(COLUMN if line.down else ROW).format(name=name)

    def square(self, square: Square) -> str:
        return f"{self.column(square.column)}{square.row + 1}"

    def place(self, hull: int) -> str:
        squares = sorted(squares_in(hull))
        return "–".join(map(self.square, dict.fromkeys(squares[:1] + squares[-1:])))

    def either(self, names: Iterable[str]) -> str:
        *others, last = dict.fromkeys(names)
        return self.text(EITHER).format(others=", ".join(others), last=last) if others else last

    def filled(self, text: str, subject: Subject, failure: str = "", where: str = "") -> str:
        square = next(squares_in(subject.at), None)
        return text.format(
            line=subject.line and self.line(subject.line),
            square=square and self.square(square),
            place=self.place(subject.at),
            ship=subject.length and self.ship(subject.length),
            failure=failure,
            where=where,
        )


class Failure(NamedTuple):
    """A broken rule. ``basis`` is the mask of the marks that break it."""

    fault: BrokenRule
    basis: int
    subject: Subject = Subject()

    def clause(self, names: Names) -> str:
        return names.filled(names.text(self.fault.value), self.subject)


class Step(NamedTuple):
    """Squares that are settled for one reason. ``basis`` is the mask of the squares that the reason is about.

    A supposition has the ``supposed`` marks, the ``chain`` of steps that would follow from them, and the
    ``failure`` at their end. A step that weighs a ship's places has a supposition for each in ``cases``.
    So has a supposition after which a ship still has places, if they all fail.
    """

    kind: StepReason
    ship_mask: int
    water_mask: int
    basis: int
    subject: Subject = Subject()
    chain: tuple["Step", ...] = ()
    failure: Failure | None = None
    supposed: Marks = Marks()
    cases: tuple["Step", ...] = ()

    @property
    def ship(self) -> tuple[Square, ...]:
        return tuple(squares_in(self.ship_mask))

    @property
    def water(self) -> tuple[Square, ...]:
        return tuple(squares_in(self.water_mask))

    @property
    def settled(self) -> int:
        return self.ship_mask | self.water_mask

    @property
    def reason(self) -> str:
        return self.sentence(Names())

    @property
    def grade(self) -> Grade:
        if self.failure and not self.cases:
            return Grade.HARD if len(self.chain) <= SHORT_CHAIN else Grade.EXPERT
        if self.cases or self.kind is StepReason.ALL_ELSE_FAILS:
            return Grade.EXPERT
        return Grade.EASY if self.kind in _EASY else Grade.MEDIUM

    def sentence(self, names: Names) -> str:
        """The whole reason. Where it weighs a ship's places, that is several sentences."""
        failure = self.failure.clause(names) if self.failure else ""
        own = names.filled(names.text(self.kind.value), self.subject, failure)
        if self.failure and self.cases:
            kind = StepReason.SO_SHIP if self.ship_mask else StepReason.SO_WATER
            first, own = (
                next(self.links()).sentence(names),
                names.filled(names.text(kind.value), self.subject),
            )
            return " ".join([first, *self._weighing(names, _MOST_FAILURES - 1), own])
        return " ".join([*self._weighing(names, _MOST_FAILURES), capitalised(own)])

    def links(self, earlier: tuple["Step", ...] = ()) -> Iterator["Step"]:
        """The reason taken apart, to be shown one link at a time. Each has the chain up to itself."""
        if self.chain or self.failure:
            first = {
                StepReason.IF_SHIP: StepReason.SUPPOSE_SHIP,
                StepReason.IF_WATER: StepReason.SUPPOSE_WATER,
            }
            subject = self.subject._replace(line=None)
            for link in (
                Step(first.get(self.kind, self.kind), *self.supposed, self.basis, subject),
                *self.chain,
            ):
                earlier += (link,)
                yield link._replace(chain=earlier)
        for case in self.cases:
            yield from case.links(earlier)
        if self.failure and not self.cases:
            yield Step(StepReason.THEN_FAILS, 0, 0, 0, chain=earlier, failure=self.failure)

    def _weighing(self, names: Names, most: int) -> Iterator[str]:
        """Where the ship fits, and then at ``most`` so many sentences on the places that fail."""
        if not self.cases:
            return
        lines = {case: names.line(line) for case in self.cases if (line := case.subject.line)}
        text = names.text(NEXT_FITS_ONLY if self.cases[0].kind is StepReason.SUPPOSE_NEXT else FITS_ONLY)
        yield names.filled(text, self.cases[0].subject, where=names.either(lines.values()))
        by_clause: dict[str, list[Step]] = {}
        for case in self.cases:
            if case.failure:
                by_clause.setdefault(case.failure.clause(names), []).append(case)
        groups = sorted(by_clause.items(), key=lambda group: -len(group[1]))
        if groups[most:]:
            groups[most - 1 :] = [("", [case for _, alike in groups[most - 1 :] for case in alike])]
        for clause, alike in groups:
            shared = {lines[case] for case in self.cases if case not in alike}
            where = (names.place(case.basis) if lines[case] in shared else lines[case] for case in alike)
            yield names.text(FAILS_THERE if clause else OTHERS_FAIL).format(
                where=names.either(where), failure=clause
            )
