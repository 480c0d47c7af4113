"""Which way of shooting and which way of hiding make up each level."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from seabattle_qt.ai import hiding, shooting
from seabattle_qt.ai.sampling import NoRoomError, random_fleet
from seabattle_qt.core import Chart, Fleet, Rules, Square
from seabattle_qt.core.errors import BattleOverError, ImpossibleAnswerError
from seabattle_qt.core.match import Level


class _Style(NamedTuple):
    shoot: Callable[[Chart, Generator], Square]
    hide: Callable[[Rules, Generator], Fleet]


_STYLES = {
    Level.EASY: _Style(shooting.forgetfully, random_fleet),
    Level.NORMAL: _Style(shooting.along_lines, random_fleet),
    Level.HARD: _Style(shooting.on_a_pattern, hiding.along_the_edges),
    Level.CRAZY: _Style(shooting.by_counting, hiding.out_of_the_way),
}


def choose_shot(level: Level, chart: Chart, rng: Generator) -> Square:
    """The open square at which this level fires next."""
    if chart.all_sunk:
        raise BattleOverError("there is no shot to choose: every ship is already sunk")
    if not chart.open_mask:
        raise ImpossibleAnswerError("there is no shot to choose: no square is open, yet a ship is afloat")
    return _STYLES[Level(level)].shoot(chart, rng)


def place_fleet(level: Level, rules: Rules, rng: Generator) -> Fleet:
    """A legal fleet, hidden in this level's way."""
    try:
        return _STYLES[Level(level)].hide(rules, rng)
    except NoRoomError:
        # Home-made rules can crowd a sea too much for any style.
        return random_fleet(rules, rng)
