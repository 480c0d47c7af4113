"""Why something is refused. Each sentence stands here once, and Qt's catalogues hold its translations."""

from collections.abc import Callable
from enum import StrEnum


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Qt's scanner collects the text of every call by this name."""
    return text


class Cause(StrEnum):
    # Squares
    NOT_A_SQUARE = QT_TRANSLATE_NOOP(
        "Cause", "{text} is not a square: write a letter and a number, such as B7"
    )
    CYRILLIC_LETTER = QT_TRANSLATE_NOOP(
        "Cause", "{text} has the Cyrillic letter {letter}: columns are Latin letters, A to {last}"
    )
    NAME_OFF_THE_SEA = QT_TRANSLATE_NOOP("Cause", "{name} is off the sea, which runs from A1 to {last}")
    NUMBERS_OFF_THE_SEA = QT_TRANSLATE_NOOP(
        "Cause", "row {row}, column {column} is off the sea: both run from 0 to {last}"
    )
    OFF_THE_SEA = QT_TRANSLATE_NOOP("Cause", "{place} is off the sea")
    ON_LAND = QT_TRANSLATE_NOOP("Cause", "{place} is on land")

    # Ships and fleets
    NOT_A_SHIP = QT_TRANSLATE_NOOP("Cause", "{text} is not a ship: write its two ends, such as A1-D1")
    NO_LENGTH = QT_TRANSLATE_NOOP("Cause", "a ship has at least one square, not {length}")
    BENT_SHIP = QT_TRANSLATE_NOOP("Cause", "{start}-{end} is not straight: a ship lies across or down")
    RUNS_OFF_THE_SEA = QT_TRANSLATE_NOOP("Cause", "a ship of {length} squares from {start} runs off the sea")
    OVERLAP = QT_TRANSLATE_NOOP("Cause", "{first} and {second} overlap at {square}")
    TOUCHING = QT_TRANSLATE_NOOP("Cause", "{first} and {second} touch, which these rules forbid, corners too")
    FLEET_TOO_LONG = QT_TRANSLATE_NOOP(
        "Cause", "a fleet is written in at most {limit} characters, not {length}"
    )
    SHIPS_OUT_OF_ORDER = QT_TRANSLATE_NOOP(
        "Cause", "the ships' names and lengths must follow the rules, in their order"
    )
    WRONG_SHIPS = QT_TRANSLATE_NOOP("Cause", "wrong ships: the fleet has {faults}")
    WRONG_COUNT = QT_TRANSLATE_NOOP("Cause", "{given} of length {length} where the rules need {needed}")
    BOTH = QT_TRANSLATE_NOOP("Cause", "{first}, and {second}")

    # Shots
    NOT_A_SHOT = QT_TRANSLATE_NOOP("Cause", "{text} is not a shot: write a square, then miss, hit or sunk")
    SHIP_WITHOUT_SINKING = QT_TRANSLATE_NOOP("Cause", "{square}: a sinking, and only a sinking, gives a ship")
    MARKED_CLEAR = QT_TRANSLATE_NOOP("Cause", "{square} is marked as clear: no ship can lie there")
    ALREADY_FIRED = QT_TRANSLATE_NOOP("Cause", "{square} has already been fired at")
    ALL_SUNK = QT_TRANSLATE_NOOP("Cause", "{square} cannot be fired at: every ship is already sunk")
    BATTLE_OVER = QT_TRANSLATE_NOOP("Cause", "the battle is over")
    NOT_AFLOAT = QT_TRANSLATE_NOOP("Cause", "{shot}: no such ship is afloat")
    SUNK_TOO_SOON = QT_TRANSLATE_NOOP("Cause", "{shot}: a ship sinks on the shot that hits its last square")
    WRECK_TOUCHES = QT_TRANSLATE_NOOP("Cause", "{shot}: it would touch another ship")
    FALSE_ANSWER = QT_TRANSLATE_NOOP("Cause", "'{claimed}' is wrong: the fleet answers '{answer}'")
    DIFFERENT_RULES = QT_TRANSLATE_NOOP("Cause", "the fleet and the chart follow different rules")
    NOT_A_HEAD_START = QT_TRANSLATE_NOOP(
        "Cause", "a head start is a side and 1 to {limit} turns, such as 'second 3'"
    )
    NO_FLEET_FITS = QT_TRANSLATE_NOOP("Cause", "no fleet of this position fits the chart")

    # Salvos
    SALVO_SIZE = QT_TRANSLATE_NOOP("Cause", "this salvo is {due} different squares, not '{given}'")
    OUT_OF_SALVO = QT_TRANSLATE_NOOP("Cause", "{square} is not the next square of a salvo or a weapon")

    # Weapons
    NO_WEAPONS = QT_TRANSLATE_NOOP("Cause", "these rules have no weapons")
    WEAPON_SPENT = QT_TRANSLATE_NOOP("Cause", "this weapon has been used, and it works only once")
    WEAPON_LOST = QT_TRANSLATE_NOOP("Cause", "this weapon went down with its ship")
    TOO_FEW_KEGS = QT_TRANSLATE_NOOP(
        "Cause", "too few kegs: {kegs} of the {price} that this weapon costs. Each miss earns one"
    )
    NOTHING_OPEN = QT_TRANSLATE_NOOP("Cause", "this aim covers no open square")
    NOT_AN_AIM = QT_TRANSLATE_NOOP("Cause", "{text} is not an aim: write it like '{example}'")
    THREE_IN_LINE = QT_TRANSLATE_NOOP("Cause", "depth charges fall on three squares of a row or a column")
    NOT_AN_ENTRY = QT_TRANSLATE_NOOP("Cause", "a torpedo enters at the first water of its row or column")
    STRIKE_UNDER_WAY = QT_TRANSLATE_NOOP("Cause", "the turn before has not been answered in full")
    IMPOSSIBLE_COUNT = QT_TRANSLATE_NOOP("Cause", "the sonar's count does not agree with the other answers")

    # Rules
    ARSENAL_SHIPS = QT_TRANSLATE_NOOP("Cause", "weapons need the five ships of 5, 4, 3, 3 and 2 squares")
    NOT_RULES = QT_TRANSLATE_NOOP(
        "Cause", "{text} is not a rule: write {names}, or rules such as '{example}'"
    )
    RULE_MISSING = QT_TRANSLATE_NOOP("Cause", "the rules lack '{name}='")
    RULE_TWICE = QT_TRANSLATE_NOOP("Cause", "the rules give '{name}=' twice")
    RULES_TOO_LONG = QT_TRANSLATE_NOOP("Cause", "rules are written in at most {limit} characters")
    PLAYABLE_SIZE = QT_TRANSLATE_NOOP("Cause", "a sea has from {least} to {most} squares a side, not {text}")
    SHIP_COUNT = QT_TRANSLATE_NOOP("Cause", "a fleet has from 1 to {most} ships, not {count}")
    SHIP_LENGTH = QT_TRANSLATE_NOOP("Cause", "a ship has from 1 to {most} squares, not {text}")
    CANNOT_FIT = QT_TRANSLATE_NOOP("Cause", "this fleet cannot fit on a sea of {size} × {size}")
    TOO_CROWDED = QT_TRANSLATE_NOOP(
        "Cause", "this fleet leaves a sea of {size} × {size} too crowded to lay out quickly"
    )

    # Records
    ON_LINE = QT_TRANSLATE_NOOP("Cause", "line {number}: {cause}")
    RECORD_TOO_LARGE = QT_TRANSLATE_NOOP("Cause", "a record is at most {limit} KiB")
    NO_TITLE = QT_TRANSLATE_NOOP("Cause", "a record begins with '{title}'")
    NO_FIELD = QT_TRANSLATE_NOOP("Cause", "expected '{name}:' here")
    NOT_ONE_OF = QT_TRANSLATE_NOOP("Cause", "{text} is not one of {choices}")
    UNFINISHED = QT_TRANSLATE_NOOP("Cause", "the record ends before the battle does")
    SECOND_RECORD = QT_TRANSLATE_NOOP("Cause", "the record of another game begins here: open one at a time")
    NOT_A_DATE = QT_TRANSLATE_NOOP("Cause", "{text} is not a date: write the year, the month and the day")
    WRONG_RESULT = QT_TRANSLATE_NOOP("Cause", "the shots give another result: '{result}'")

    # Puzzles
    NO_PUZZLE_TITLE = QT_TRANSLATE_NOOP("Cause", "a puzzle begins with '{title}'")
    NO_PUZZLE = QT_TRANSLATE_NOOP(
        "Cause", "this is not a puzzle's text, a puzz.link address or a Boats game ID"
    )
    DAMAGED_PUZZLE = QT_TRANSLATE_NOOP(
        "Cause", "this puzzle from {source} is cut short or damaged: copy it again"
    )
    BENT_SHIPS = QT_TRANSLATE_NOOP("Cause", "it has bent ships, and only straight ones can be played")
    ONLY_A_SEED = QT_TRANSLATE_NOOP("Cause", "this is a random seed of Boats: copy the game ID instead")
    SEVERAL_PUZZLES = QT_TRANSLATE_NOOP("Cause", "there are several puzzles here: open one at a time")
    PUZZLE_TOO_LARGE = QT_TRANSLATE_NOOP("Cause", "a puzzle is at most {limit} KiB")
    SECOND_PUZZLE = QT_TRANSLATE_NOOP("Cause", "another puzzle begins here: open one at a time")
    FIELD_TWICE = QT_TRANSLATE_NOOP("Cause", "'{name}:' is given twice")
    NOT_A_COUNT = QT_TRANSLATE_NOOP(
        "Cause", "{text} is not a count: write a number from 0 to {most}, or ? if it is hidden"
    )
    NUMBER_OF_COUNTS = QT_TRANSLATE_NOOP("Cause", "'{name}:' needs {size} counts, not {given}")
    WRONG_SUM = QT_TRANSLATE_NOOP(
        "Cause", "the counts of '{name}:' add up to {given}, but the fleet has {needed} squares"
    )
    NOT_A_GIVEN = QT_TRANSLATE_NOOP("Cause", "{text} is not a given: write a square, then one of {choices}")
    GIVEN_MISFITS = QT_TRANSLATE_NOOP("Cause", "no ship of the fleet can lie as '{given}' says")
    GIVENS_AT_ODDS = QT_TRANSLATE_NOOP("Cause", "the givens '{first}' and '{second}' contradict each other")
    PUZZLE_TOUCHES = QT_TRANSLATE_NOOP("Cause", "a puzzle needs rules under which ships never touch")
    NO_SOLUTION = QT_TRANSLATE_NOOP("Cause", "it has no solution")
    GIVEN_OVER_COUNT = QT_TRANSLATE_NOOP(
        "Cause", "it has no solution, since '{given}' does not go with the counts"
    )
    SEVERAL_SOLUTIONS = QT_TRANSLATE_NOOP(
        "Cause", "it has several solutions: {square} is a ship in one, and water in another"
    )
    NO_SUCH_PUZZLE = QT_TRANSLATE_NOOP("Cause", "these rules give no puzzle of the grade '{grade}'")

    # Values in a script
    NOT_WHOLE = QT_TRANSLATE_NOOP("Cause", "{name} must be a whole number, not {value}")
    WRONG_TYPE = QT_TRANSLATE_NOOP("Cause", "{name} must be a {kind}, not {value}")
    SEA_SIZE = QT_TRANSLATE_NOOP("Cause", "a sea has from 1 to {limit} squares a side, not {size}")
    SHOTS_NOT_CHARTED = QT_TRANSLATE_NOOP(
        "Cause", "a chart begins with no shots, and takes each with after()"
    )

    def message(self, **details: object) -> "Message":
        """The sentence with its fields filled in. A detail may be a `Message` itself."""
        message = Message(self.format(**details))
        message.cause = self
        message.details = {
            name: detail if isinstance(detail, Message) else str(detail) for name, detail in details.items()
        }
        return message


class Message(str):
    """An error's English text, which remembers what it was made of."""

    cause: Cause
    details: dict[str, str]


def translated(message: str, in_language: Callable[[str], str]) -> str:
    """A `Message` in another language. Any other text stays as it is."""
    if not isinstance(message, Message):
        return message
    details = {name: translated(detail, in_language) for name, detail in message.details.items()}
    return in_language(message.cause.value).format(**details)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
