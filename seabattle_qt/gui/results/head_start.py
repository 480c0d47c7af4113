"""The offer of a head start, after a run of losses."""

from collections.abc import Callable
from functools import partial

from seabattle_qt.core import Rules
from seabattle_qt.gui.choices import Choices
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.prompt import Choice, Prompt
from seabattle_qt.match.head_start import STEPS, turns_for


def offer(choices: Choices, rules: Rules, play: Callable[[], object], cancel: Callable[[], object]) -> Prompt:
    def take(step: int) -> None:
        choices.head_start = step
        play()

    steps = {turns_for(rules, step): step for step in range(1, STEPS + 1)}
    offers = [
        Choice(f"step{step}", translate("HeadStart", "%n extra turn(s)", "", turns), partial(take, step))
        for turns, step in steps.items()
    ]
    text = translate(
        "HeadStart",
        "You keep your turn the first few times that it would pass. "
        "Such games count in your record, and are not rated.",
    )
    no = Choice("cancel", translate("HeadStart", "Not now"), cancel)
    return Prompt(translate("HeadStart", "Take a head start?"), text, [*offers, no], in_title=False)
