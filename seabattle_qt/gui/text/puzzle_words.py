"""Puzzles, their steps and their broken rules, in the player's language."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from seabattle_qt.core.causes import capitalised
from seabattle_qt.core.rules import SHIP_NAMES
from seabattle_qt.core.square import LARGEST_SIZE
from seabattle_qt.gui.text import days, words
from seabattle_qt.puzzle.attempt import Attempt
from seabattle_qt.puzzle.clues import RowOrColumn, Shape
from seabattle_qt.puzzle.steps import BrokenRule, Failure, Names, Step

translate = QCoreApplication.translate
_in_language = partial(QCoreApplication.translate, Step.__name__)


class _PlayersNames(Names):
    def text(self, source: str) -> str:
        return _in_language(source)

    def column(self, number: int) -> str:
        return words.column_names(LARGEST_SIZE)[number]

    def ship(self, length: int) -> str:
        return words.ship_name(SHIP_NAMES[length])


_NAMES = _PlayersNames()


def grade_name(grade: str) -> str:
    """The grade in the player's language. It is empty for a puzzle that has not been graded."""
    return {
        "easy": translate("Puzzle", "Easy"),
        "medium": translate("Puzzle", "Medium"),
        "hard": translate("Puzzle", "Hard"),
        "expert": translate("Puzzle", "Expert"),
    }.get(grade, "")


def size_name(size: int) -> str:
    return f"{size} × {size}"


def clock(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def reason(step: Step) -> str:
    return words.sentences(step.sentence(_NAMES))


def line_name(line: RowOrColumn) -> str:
    return capitalised(_NAMES.line(line))


def line_state(line: RowOrColumn, marked: int) -> str:
    if line.hidden:
        text = translate("Puzzle", "{line}: {marked} marked, and the count is hidden")
    else:
        text = translate("Puzzle", "{line}: {marked} of {count} marked")
    return text.format(line=line_name(line), marked=marked, count=line.total)


def shape_name(shape: Shape) -> str:
    return {
        Shape.WATER: translate("Puzzle", "given as water"),
        Shape.BOAT: translate("Puzzle", "given as a whole Boat"),
        Shape.MIDDLE: translate("Puzzle", "given as the middle of a ship"),
        Shape.TOP: translate("Puzzle", "given as a top end"),
        Shape.BOTTOM: translate("Puzzle", "given as a bottom end"),
        Shape.LEFT: translate("Puzzle", "given as a left end"),
        Shape.RIGHT: translate("Puzzle", "given as a right end"),
        Shape.SHIP: translate("Puzzle", "given as some part of a ship"),
    }[shape]


def broken_rule(failure: Failure) -> str:
    text = {
        BrokenRule.LINE_OVER: translate("Puzzle", "{line} has too many ship squares."),
        BrokenRule.LINE_SHORT: translate("Puzzle", "{line} can no longer reach its count."),
        BrokenRule.TOUCHING: translate("Puzzle", "Ships are straight and never touch, not even at a corner."),
        BrokenRule.MISSHAPEN: translate("Puzzle", "The marks round {square} do not go with its given shape."),
        BrokenRule.TOO_LONG: translate("Puzzle", "The ship on {square} is longer than any that is missing."),
        BrokenRule.ONE_TOO_MANY: translate("Puzzle", "There are too many ships like the one on {square}."),
    }[failure.fault]
    return capitalised(_NAMES.filled(text, failure.subject))


def title(attempt: Attempt) -> str:
    """The puzzle's day or size, and its grade."""
    which = (
        days.day_name(attempt.day) if attempt.day else " × ".join(map(str, attempt.puzzle.grid.extent[::-1]))
    )
    return " · ".join(filter(None, (which, grade_name(attempt.grade))))


def describe(attempt: Attempt) -> str:
    """The `title`, and the time spent so far."""
    return f"{title(attempt)} · {clock(attempt.seconds)}"
