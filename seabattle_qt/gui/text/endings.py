"""How a game ended, in the player's language."""

from PySide6.QtCore import QCoreApplication

from seabattle_qt.gui.text import words
from seabattle_qt.match import Check, Match, Result

translate = QCoreApplication.translate


def explain(match: Match) -> str:
    if not match.check:
        return _battle(match)
    if match.check is Check.VERIFIED:
        return words.sentences(
            _battle(match), translate("Endings", "The game is verified: every answer was true.")
        )
    finding = {
        Check.FALSE_ANSWER: translate("Endings", "{name}'s game answered a shot falsely."),
        Check.MOVED_SHIP: translate("Endings", "{name}'s fleet is not the one that was sealed at the start."),
        Check.ILLEGAL_FLEET: translate("Endings", "{name}'s fleet breaks the rules."),
        Check.CHANGED_STORY: translate("Endings", "{name}'s game changed an earlier shot or answer."),
        Check.UNVERIFIED: translate("Endings", "{name}'s fleet was never shown, so the game is unverified."),
    }[match.check].format(name=words.friend(match.names[match.me.other]))
    if match.outcome.result is Result.LOSS:
        return finding
    return words.sentences(finding, translate("Endings", "It is no loss for you."))


def _battle(match: Match) -> str:
    game = match.game
    if game.resigned is not None:
        name = words.label(match, game.resigned)
        who = translate("Endings", "{name} resigned.").format(name=name)
        if match.is_you(game.resigned):
            who = translate("Endings", "You resigned.")
        if match.outcome.result is Result.NOT_COUNTED:
            return words.sentences(who, translate("Endings", "A resignation before firing is not counted."))
        return who
    if not match.is_here(match.outcome.winner):
        return translate("Endings", "Your whole fleet is sunk.")
    if match.screen_shared:
        name = words.label(match, match.revealed_side.other)
        return translate("Endings", "{name}'s whole fleet is sunk.").format(name=name)
    if match.assisted:
        return translate("Endings", "Won with a hint: your streak stays as it was.")
    return translate("Endings", "The enemy's whole fleet is sunk.")


def cost_of_giving_up(match: Match) -> str:
    """What it does to the record if this unfinished match is given up for another."""
    if not match.online:
        return cost_of_resigning(match)
    outcome = match.outcome_if_given_up.result
    if outcome is Result.LOSS:
        return translate("Endings", "You have resigned, so it will count as a loss.")
    if outcome is Result.WIN:
        return translate("Endings", "It will be marked as unverified, and will count as your win.")
    return translate("Endings", "It will be marked as unverified, and will not count.")


def cost_of_resigning(match: Match) -> str:
    if not match.game.has_fired(match.actor):
        return translate("Endings", "You have not fired yet, so it will not count.")
    if match.stop:
        return translate("Endings", "You can try this stop again.")
    if match.screen_shared:
        name = words.label(match, match.actor)
        return translate("Endings", "It will count as a loss for {name}.").format(name=name)
    return translate("Endings", "You have fired in it, so it will count as a loss.")
