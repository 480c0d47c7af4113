"""The question before a battle is given up, and the hand-over at a shared screen."""

from collections.abc import Callable

from seabattle_qt.gui.text import endings, words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.prompt import Choice, Prompt
from seabattle_qt.match import Match


def resign(match: Match, yes: Callable[[], None], no: Callable[[], None]) -> Prompt:
    title, cost = translate("Questions", "Resign this battle?"), endings.cost_of_resigning(match)
    return _question(title, cost, Choice("confirm", translate("Questions", "Resign"), yes, "danger"), no)


def give_up_saved(match: Match, yes: Callable[[], None], no: Callable[[], None]) -> Prompt:
    title, cost = translate("Questions", "Give up the saved battle?"), endings.cost_of_giving_up(match)
    return _question(title, cost, Choice("confirm", translate("Questions", "Give up"), yes, "danger"), no)


def hand_over(match: Match, ready: Callable[[], None]) -> Prompt:
    name, other = (words.breakable(words.names(match)[side]) for side in (match.actor, match.actor.other))
    return Prompt(
        translate("Questions", "Pass to {name}").format(name=name),
        translate("Questions", "{name}, look away while the fleet is placed.").format(name=other),
        [Choice("ready", translate("Questions", "Ready"), ready, "main")],
        ornament=True,
    )


def _question(title: str, cost: str, confirm: Choice, no: Callable[[], None]) -> Prompt:
    return Prompt(
        title, cost, [Choice("cancel", translate("Questions", "Cancel"), no), confirm], in_title=False
    )
