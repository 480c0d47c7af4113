"""The question before a resignation, and the hand-over at a shared screen."""

from collections.abc import Callable

from seabattle_qt.gui.text import endings, words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.faces import face_of
from seabattle_qt.gui.widgets.prompt import Choice, Prompt, confirmation
from seabattle_qt.match import Match


def resign(match: Match, yes: Callable[[], None], no: Callable[[], None]) -> Prompt:
    title, label = translate("Questions", "Resign this battle?"), translate("Questions", "Resign")
    return confirmation(title, endings.cost_of_resigning(match), label, yes, no)


def hand_over(match: Match, ready: Callable[[], None]) -> Prompt:
    name, other = (words.label(match, side) for side in (match.actor, match.actor.other))
    return Prompt(
        translate("Questions", "Pass to {name}").format(name=name),
        translate("Questions", "{name}, look away while the fleet is placed.").format(name=other),
        [Choice("ready", translate("Questions", "Ready"), ready, "main")],
        face=face_of(match, match.actor),
    )
