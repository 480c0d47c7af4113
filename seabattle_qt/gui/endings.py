"""How a game ended, in the player's language."""

from PySide6.QtCore import QCoreApplication

from seabattle_qt.core.link import Check
from seabattle_qt.core.match import Match
from seabattle_qt.gui import words
from seabattle_qt.storage.record import Outcome

translate = QCoreApplication.translate


def explain(match: Match) -> str:
    if not match.link:
        return _battle(match)
    if match.link.check is Check.VERIFIED:
        return _battle(match) + " " + translate("Endings", "The game is verified: every answer was true.")
    finding = {
        Check.FALSE_ANSWER: translate("Endings", "Your friend's game answered a shot falsely."),
        Check.MOVED_SHIP: translate(
            "Endings", "Your friend's fleet is not the one that was sealed at the start."
        ),
        Check.ILLEGAL_FLEET: translate("Endings", "Your friend's fleet breaks the rules."),
        Check.CHANGED_STORY: translate("Endings", "Your friend's game changed an earlier shot or answer."),
        Check.UNVERIFIED: translate(
            "Endings", "Your friend's fleet was never shown, so the game is unverified."
        ),
    }[match.link.check]
    if Outcome.of(match) is Outcome.LOSS:
        return finding
    return finding + " " + translate("Endings", "It is no loss for you.")


def _battle(match: Match) -> str:
    game = match.game
    if game.resigned is not None:
        name = words.breakable(words.names(match)[game.resigned])
        who = translate("Endings", "{name} resigned.").format(name=name)
        if match.sides_here == (game.resigned,):
            who = translate("Endings", "You resigned.")
        if Outcome.of(match) is Outcome.NOT_COUNTED:
            return who + " " + translate("Endings", "With no shot fired, it is not counted.")
        return who
    if game.winner not in match.sides_here:
        return translate("Endings", "Your whole fleet is sunk.")
    if match.assisted:
        return translate("Endings", "Won with a hint: your streak stays as it was.")
    return translate("Endings", "The enemy's whole fleet is sunk.")
