"""What is said to whoever lost: one thing that they did well, and one to try."""

from collections import Counter

from seabattle_qt.analysis.findings import Fault, Quality
from seabattle_qt.core.game import Side
from seabattle_qt.gui.text.words import translate
from seabattle_qt.play.verdicts import JudgedGame


def encouragement(game: JudgedGame, side: Side) -> str:
    """It is empty if this side fired no shot that can be judged."""
    verdicts = game.verdicts_of(side).values()
    if not verdicts:
        return ""
    costs: Counter[Fault] = Counter()
    for verdict in verdicts:
        if verdict.fault:
            costs[verdict.fault] += round(100 * verdict.cost)
    chart = game.positions[-1].charts[side]
    sound = sum(verdict.quality is not Quality.WEAK for verdict in verdicts)
    if len(chart.afloat) == 1 and chart.wrecks:
        well = translate("Advice", "So close: you sank all but one ship.")
    elif chart.wrecks and Fault.LEFT_WOUNDED not in costs:
        well = translate("Advice", "You followed up every hit. Well done!")
    elif sound:
        well = translate("Advice", "You found %n well-aimed shot(s).", "", sound)
    else:
        well = translate("Advice", "You were bold enough to open fire.")
    to_try = {
        Fault.IMPOSSIBLE: translate("Advice", "Next time, skip the gaps that are too small for any ship."),
        Fault.LEFT_WOUNDED: translate("Advice", "Next time, fire next to a hit until that ship sinks."),
        Fault.BETTER_BESIDE: translate(
            "Advice", "Next time, picture how a whole ship could lie before you fire."
        ),
        Fault.BETTER_ELSEWHERE: translate("Advice", "Next time, search the widest open water first."),
        None: translate("Advice", "Next time, try hiding your ships somewhere new."),
    }[max(costs, key=costs.__getitem__, default=None)]
    return f"{well}\n{to_try}"
