"""How a saved game is named to its player."""

from PySide6.QtCore import QCoreApplication

from seabattle_qt.core.game import Side
from seabattle_qt.gui.text import words
from seabattle_qt.match import Match, Phase

translate = QCoreApplication.translate


def title(match: Match) -> str:
    """The opponent and the rules. Friends are called by name, since there may be several such games."""
    if not (match.screen_shared and any(match.names)):
        return words.pairing_of(match)
    first, second = map(words.breakable, words.names(match))
    return f"{first} – {second} · {words.breakable(words.rules_name(match.settings.rules))}"


def describe(match: Match) -> str:
    """The `title`, and how far the game has got."""
    if match.phase is Phase.PLACING:
        return f"{title(match)} · " + translate("SavedGames", "placing the fleet")
    shots = sum(match.game.shots_taken(side) for side in Side if match.is_here(side))
    return f"{title(match)} · {shots_fired(shots)}"


def shots_fired(count: int) -> str:
    return translate("SavedGames", "%n shot(s) fired", "", count)
