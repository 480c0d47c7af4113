"""Which way of shooting and which way of hiding make up each level."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai import aiming, hiding, shooting
from seabattle_qt.ai.masks import Floats
from seabattle_qt.ai.odds import CAREFUL, odds
from seabattle_qt.ai.placements import placements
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
    Level.ADMIRAL: _Style(shooting.by_counting, hiding.out_of_the_way),
}


def choose_shot(level: Level, chart: Chart, rng: Generator, *, seen: Sequence[Fleet] = ()) -> Square:
    """The open square at which this level fires next."""
    if chart.all_sunk:
        raise BattleOverError("there is no shot to choose: every ship is already sunk")
    if not chart.open_mask:
        raise ImpossibleAnswerError("there is no shot to choose: no square is open, yet a ship is afloat")
    if Level(level) is Level.ADMIRAL:
        return aiming.by_the_odds(chart, rng, seen)
    return _STYLES[Level(level)].shoot(chart, rng)


def place_fleet(
    level: Level, rules: Rules, rng: Generator, *, openings: Sequence[Sequence[Square]] = ()
) -> Fleet:
    """A legal fleet, hidden in this level's way."""
    try:
        return _STYLES[Level(level)].hide(rules, rng)
    except NoRoomError:
        # Home-made rules can crowd a sea too much for any style.
        return random_fleet(rules, rng)


def hit_chances(chart: Chart, rng: Generator, *, hider: Level | None = None) -> Floats:
    """By row and column, the chance that each square holds a ship."""
    return odds(chart, np.ones(len(placements(chart.rules).ships)), CAREFUL, rng)
