"""What is said of a puzzle: what it is, why it is refused, and how it went."""

from PySide6.QtCore import QCoreApplication

from seabattle_qt.career.medals import gained
from seabattle_qt.career.puzzles import PuzzleLog
from seabattle_qt.core import Rules
from seabattle_qt.core.causes import Cause, Message
from seabattle_qt.core.errors import PuzzleError
from seabattle_qt.gui.puzzle.sources import Refusal
from seabattle_qt.gui.text import career_words, days, puzzle_words, refusals, words
from seabattle_qt.puzzle.attempt import Attempt

translate = QCoreApplication.translate


def grade_line(grade: str) -> str:
    return {
        "easy": translate("Puzzle", "Counts, and the water round a ship."),
        "medium": translate("Puzzle", "Also: where is there still room for a ship?"),
        "hard": translate("Puzzle", "Also: if this were so, what would fail?"),
        "expert": translate("Puzzle", "Also: hidden counts, and long chains of reasons."),
    }[grade]


def advice(*, water_first: bool) -> str:
    if water_first:
        return translate(
            "Puzzle",
            "Tap for water, again for a ship, or drag along a line. Tap a ringed count to fill its line.",
        )
    return translate(
        "Puzzle",
        "Tap for a ship, again for water, or drag along a line. Tap a ringed count to fill its line.",
    )


def refusal(error: Refusal, rules: Rules) -> str:
    if not isinstance(error, PuzzleError):
        return translate("Puzzle", "This puzzle takes too long to check. It may lack some givens.")
    cause = error.message
    if isinstance(cause, Message) and cause.cause is Cause.SEVERAL_SOLUTIONS:
        cause = cause.cause.message(square=words.square(rules.square(cause.details["square"])))
    return translate("Puzzle", "This puzzle cannot be played: {cause}.").format(cause=refusals.explain(cause))


def time_taken(attempt: Attempt) -> str:
    if attempt.hints:
        text = translate("Puzzle", "Solved in {time}, with %n hint(s).", "", attempt.hints)
    else:
        text = translate("Puzzle", "Solved in {time}, with no hint.")
    return text.format(time=puzzle_words.clock(attempt.seconds))


def result(attempt: Attempt, before: PuzzleLog, after: PuzzleLog) -> str:
    parts = [time_taken(attempt)]
    if attempt.stop:  # The voyage's puzzles are not in the log.
        return parts[0]
    earlier, best = (log.best_time(attempt.size, attempt.grade) for log in (before, after))
    if len(before.solves) == len(after.solves):
        parts.append(translate("Puzzle", "You have solved this one before."))
    elif earlier is not None and best != earlier:
        parts.append(translate("Puzzle", "A new best!"))
    elif earlier is not None and not attempt.typed:
        parts.append(translate("Puzzle", "Your best is {time}.").format(time=puzzle_words.clock(earlier)))
    if attempt.counted and (streak := after.streak(days.today())) > 1:
        parts.append(translate("Puzzle", "That makes %n day(s) in a row.", "", streak))
    return words.sentences(*parts, career_words.new_medals(gained(before.medals, after.medals)))
