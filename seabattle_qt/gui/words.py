"""The game's own terms, in the player's language."""

from PySide6.QtCore import QCoreApplication, QLocale

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Answer, Chart, Mark, Rules, Shot
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.match import Level, Match, Phase, Settings

translate = QCoreApplication.translate

PROGRAM = "Sea Battle"
NOTHING = "—"


def ship_name(name: str) -> str:
    return {
        "Carrier": translate("Words", "Carrier"),
        "Battleship": translate("Words", "Battleship"),
        "Cruiser": translate("Words", "Cruiser"),
        "Submarine": translate("Words", "Submarine"),
        "Destroyer": translate("Words", "Destroyer"),
        "Boat": translate("Words", "Boat"),
    }[name]


def level_name(level: Level) -> str:
    return {
        Level.EASY: translate("Words", "Easy"),
        Level.NORMAL: translate("Words", "Normal"),
        Level.HARD: translate("Words", "Hard"),
        Level.CRAZY: translate("Words", "Crazy"),
        Level.ADMIRAL: translate("Words", "Admiral"),
    }[level]


def level_line(level: Level) -> str:
    return {
        Level.EASY: translate("Words", "Fires anywhere, and often forgets a ship that it has hit."),
        Level.NORMAL: translate("Words", "Searches at random, but finishes every ship that it hits."),
        Level.HARD: translate("Words", "Searches on a pattern, and hides along the edges."),
        Level.CRAZY: translate("Words", "Counts every way your ships could lie, and hides well."),
        Level.ADMIRAL: translate(
            "Words", "Knows the true odds, and remembers where you hid and fired before."
        ),
    }[level]


def rules_name(rules: Rules) -> str:
    return {CLASSIC: translate("Words", "Classic"), FIVE_SHIPS: translate("Words", "Five ships")}[rules]


def rules_line(rules: Rules) -> str:
    return {
        CLASSIC: translate("Words", "Ten ships that never touch. A hit earns another shot."),
        FIVE_SHIPS: translate("Words", "Five ships that may touch. One shot a turn."),
    }[rules]


def pairing(settings: Settings) -> str:
    return f"{level_name(settings.level)} · {rules_name(settings.rules)}"


def side_name(side: Side) -> str:
    return translate("Words", "You") if side is Side.FIRST else translate("Words", "Computer")


def mark_name(mark: Mark) -> str:
    return {
        Mark.UNKNOWN: translate("Words", "not fired at"),
        Mark.MISS: translate("Words", "miss"),
        Mark.CLEARED: translate("Words", "clear"),
        Mark.HIT: translate("Words", "hit"),
        Mark.SUNK: translate("Words", "sunk"),
    }[mark]


def shot_line(side: Side, shot: Shot) -> str:
    if shot.ship:
        answer = translate("Words", "sank the {ship}").format(ship=ship_name(shot.ship.name))
    else:
        answer = mark_name(Mark.HIT if shot.answer is Answer.HIT else Mark.MISS)
    return f"{side_name(side)}: {shot.square}, {answer}"


def share(part: float, whole: float) -> str:
    """A percentage, or a dash when there is nothing to divide by."""
    return f"{round(100 * part / whole)}{QLocale().percent()}" if whole else NOTHING


def outcome(game: Game) -> str:
    return translate("Words", "You won") if game.winner is Side.FIRST else translate("Words", "You lost")


def state(match: Match) -> str:
    """What is going on, in two or three words."""
    if match.phase is Phase.PLACING:
        return translate("Words", "Place your fleet")
    if match.phase is Phase.OVER:
        return outcome(match.game)
    return (
        translate("Words", "Your turn")
        if match.game.turn is Side.FIRST
        else translate("Words", "Computer's turn")
    )


def afloat(chart: Chart) -> str:
    """The fleet bars in words."""
    names = ", ".join(ship_name(kind.name) for kind in chart.afloat)
    return translate("Words", "Afloat: {ships}").format(ships=names or NOTHING)
