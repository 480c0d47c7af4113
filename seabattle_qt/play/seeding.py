"""Everything random in a game follows from its seed, so a continued game plays on as it would have.

numpy is imported inside the functions: the window is on screen before it loads.
"""

from enum import IntEnum
from importlib import import_module
from typing import TYPE_CHECKING

from seabattle_qt.core import Chart, Fleet, Rules, Square
from seabattle_qt.core.game import Action
from seabattle_qt.core.weapons import NO_RACK, Rack
from seabattle_qt.match import NOTHING_REMEMBERED, Level, Memory

if TYPE_CHECKING:
    from numpy.random import Generator


class _Stream(IntEnum):
    HIDING = 0
    SHOOTING = 1
    RANDOM_BUTTON = 2


def _generator(seed: int, stream: _Stream, number: int = 0) -> "Generator":
    from numpy.random import default_rng

    return default_rng([seed, stream, number])


def warm_up() -> None:
    import_module("seabattle_qt.ai")


def computer_fleet(level: Level, rules: Rules, seed: int, memory: Memory) -> Fleet:
    from seabattle_qt import ai

    return ai.place_fleet(level, rules, _generator(seed, _Stream.HIDING), openings=memory.openings)


def computer_turn(
    level: Level,
    chart: Chart,
    seed: int,
    count: int = 1,
    memory: Memory = NOTHING_REMEMBERED,
    rack: Rack = NO_RACK,
) -> Action:
    from seabattle_qt.ai.levels import choose_turn

    rng = _generator(seed, _Stream.SHOOTING, len(chart.shots))
    return choose_turn(level, chart, count, rng, seen=memory.fleets, rack=rack)


def computer_shot(level: Level, chart: Chart, seed: int) -> Square:
    """The single shot that this level would fire, for a program that plays in a person's place."""
    from seabattle_qt import ai

    return ai.choose_shot(level, chart, _generator(seed, _Stream.SHOOTING, len(chart.shots)))


def dealt_fleet(rules: Rules, seed: int, number: int) -> Fleet:
    """The fleet that the RANDOM button lays out when it is pressed for the ``number``-th time."""
    from seabattle_qt import ai

    return ai.random_fleet(rules, _generator(seed, _Stream.RANDOM_BUTTON, number))
