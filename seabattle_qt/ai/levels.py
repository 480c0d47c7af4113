"""Which way of shooting and which way of hiding make up each level."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from seabattle_qt.ai import aiming, hiding, shooting
from seabattle_qt.ai.masks import Flags, Floats
from seabattle_qt.ai.odds import careful_odds, on_the_sea
from seabattle_qt.ai.placements import placements
from seabattle_qt.ai.sampling import NoRoomError, random_fleet
from seabattle_qt.core import Chart, Fleet, Rules, Square
from seabattle_qt.core.errors import BattleOverError, ImpossibleAnswerError
from seabattle_qt.match import Level

# The weight of a place that a style never uses. Above zero, so that every legal position has odds.
_OUT_OF_STYLE = 0.02


class _Style(NamedTuple):
    shoot: Callable[[Chart, Generator], Square]
    hide: Callable[[Rules, Generator], Fleet]


# The Admiral is not among them: it alone is told of earlier games.
_STYLES = {
    Level.EASY: _Style(shooting.forgetfully, random_fleet),
    Level.NORMAL: _Style(shooting.along_lines, random_fleet),
    Level.HARD: _Style(shooting.on_a_pattern, hiding.along_the_edges),
    Level.CRAZY: _Style(shooting.by_counting, hiding.out_of_the_way),
}


def choose_shot(level: Level, chart: Chart, rng: Generator, *, seen: Sequence[Fleet] = ()) -> Square:
    """The open square at which this level fires next. ``seen`` holds the opponent's earlier fleets."""
    if chart.all_sunk:
        raise BattleOverError("there is no shot to choose: every ship is already sunk")
    if not chart.open_mask:
        raise ImpossibleAnswerError("there is no shot to choose: no square is open, yet a ship is afloat")
    if any(fleet.rules != chart.rules for fleet in seen):
        raise ImpossibleAnswerError("an earlier fleet and the chart follow different rules")
    if Level(level) is Level.ADMIRAL:
        return aiming.by_the_odds(chart, rng, seen)
    return _STYLES[Level(level)].shoot(chart, rng)


def place_fleet(
    level: Level, rules: Rules, rng: Generator, *, openings: Sequence[Sequence[Square]] = ()
) -> Fleet:
    """A legal fleet, hidden in this level's way. ``openings`` holds the opponent's first shots, by game."""
    try:
        if Level(level) is Level.ADMIRAL:
            return hiding.beyond_guessing(rules, rng, openings)
        return _STYLES[Level(level)].hide(rules, rng)
    except NoRoomError:
        # Home-made rules can crowd a sea too much for any style.
        return random_fleet(rules, rng)


def hit_chances(chart: Chart, rng: Generator, *, hider: Level | None = None) -> Floats:
    """By row and column, the chance that each square holds a ship, given the style of ``hider`` if any."""
    return on_the_sea(chart, careful_odds(chart, liking_of(hider, chart.rules), rng))


def liking_of(hider: Level | None, rules: Rules) -> Floats:
    """For each place, how much this level favours it over the others of its length."""
    match None if hider is None else Level(hider):
        case Level.HARD:
            return _softened(hiding.edge_places(rules))
        case Level.CRAZY:
            return _softened(hiding.quiet_places(rules))
        case Level.ADMIRAL:
            return hiding.admirals_liking(rules)
        case _:
            return np.ones(len(placements(rules).ships))


def _softened(used: Flags) -> Floats:
    return np.where(used, 1, _OUT_OF_STYLE)
