"""The shooters that can be named on the command line."""

from functools import partial
from importlib import import_module
from typing import Protocol

from numpy.random import Generator

from seabattle_qt.ai import Level
from seabattle_qt.ai.levels import choose_turn
from seabattle_qt.ai.salvos import one_after_another
from seabattle_qt.analysis.hints import advised_strike, odds
from seabattle_qt.analysis.playthrough import Shooter
from seabattle_qt.core import Chart, Square
from seabattle_qt.core.game import Action
from seabattle_qt.core.weapons import Rack
from seabattle_qt.match import Hider


class TurnTaker(Protocol):
    def __call__(self, chart: Chart, count: int, rng: Generator, *, rack: Rack) -> Action:
        """Choose so many squares, or a weapon from the rack."""


HINTS = "hints"
PLAIN_HINTS = "plain-hints"
NAMES = (*map(str, Level), HINTS, PLAIN_HINTS)


class ArenaError(Exception):
    """A fault in what the user gave. The message is one line."""


def tidy_name(text: str) -> str:
    """Built-in names may come in any letter case; Python's may not."""
    return text.lower() if text.lower() in NAMES else text


def level_of(name: str) -> Level | None:
    return next((level for level in Level if level == name), None)


def shooter_named(name: str, hider: Level | None) -> TurnTaker:
    """The shooter of this name. Only the hints are told of ``hider``, the level that hid the fleet."""
    if level := level_of(name):
        return partial(choose_turn, level)
    if name in (HINTS, PLAIN_HINTS):
        return partial(_follow_the_hint, Hider.of(hider if name == HINTS else None))
    shoot = partial(_checked, _imported(name))
    return lambda chart, count, rng, rack: tuple(one_after_another(shoot, chart, count, rng))


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")


def _follow_the_hint(hider: Hider, chart: Chart, count: int, rng: Generator, *, rack: Rack) -> Action:
    if strike := advised_strike(chart, hider, rack):
        return strike
    marked: list[Square] = []
    while len(marked) < count:
        marked.append(odds(chart, hider, marked).best)
    return tuple(marked)


def _checked(shooter: Shooter, chart: Chart, rng: Generator) -> Square:
    square = shooter(chart, rng)
    if not isinstance(square, Square):
        raise TypeError(f"a shooter must return a Square, not {type(square).__name__}")
    return square


def _imported(name: str) -> Shooter:
    module, _, function = name.partition(":")
    if not module or not function:
        raise ArenaError(f"{name!r} is not a shooter: give {', '.join(NAMES)} or module:function")
    try:
        shooter: Shooter = getattr(import_module(module), function)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"{name} cannot be loaded: {one_line(error)}") from error
    if not callable(shooter):
        raise ArenaError(f"{name} is not a function")
    return shooter
