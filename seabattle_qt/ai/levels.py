"""Which way of shooting and which way of hiding make up each level."""

from collections.abc import Sequence
from contextlib import suppress

from numpy.random import Generator

from seabattle_qt.ai import aiming, hiding, salvos, shooting, weapons
from seabattle_qt.ai.habits import believed_weights
from seabattle_qt.core import Chart, Fleet, Rules, Square
from seabattle_qt.core.arguments import whole_number
from seabattle_qt.core.errors import BattleOverError, ImpossibleAnswerError, SalvoError
from seabattle_qt.core.game import Action
from seabattle_qt.core.weapons import NO_RACK, Rack
from seabattle_qt.match import Hider, Level
from seabattle_qt.odds import NoRoomError, random_fleet

# The Admiral is not among them: it alone is told of earlier games.
_SHOOTERS = {
    Level.EASY: shooting.easy_shot,
    Level.NORMAL: shooting.normal_shot,
    Level.HARD: shooting.hard_shot,
    Level.CRAZY: shooting.crazy_shot,
}
_STRIKERS = {
    Level.EASY: weapons.easy_strike,
    Level.NORMAL: weapons.normal_strike,
    Level.HARD: weapons.hard_strike,
    Level.CRAZY: weapons.crazy_strike,
}


def choose_shot(level: Level, chart: Chart, rng: Generator, *, seen: Sequence[Fleet] = ()) -> Square:
    """The open square at which this level fires next. ``seen`` holds the opponent's earlier fleets."""
    _check(chart, seen)
    if Level(level) is Level.ADMIRAL:
        return aiming.admiral_shots(chart, 1, rng, believed_weights(chart, seen))[0]
    return _SHOOTERS[Level(level)](chart, rng)


def choose_salvo(
    level: Level, chart: Chart, count: int, rng: Generator, *, seen: Sequence[Fleet] = ()
) -> list[Square]:
    """The ``count`` different open squares at which this level fires together, in order."""
    _check(chart, seen)
    count, most = whole_number("count", count), chart.open_mask.bit_count()
    if not 1 <= count <= most:
        raise SalvoError(f"a salvo here has from 1 to {most} shots, not {count}")
    match Level(level):
        case Level.ADMIRAL:
            return aiming.admiral_shots(chart, count, rng, believed_weights(chart, seen))
        case Level.CRAZY:
            return shooting.crazy_salvo(chart, count, rng)
        case lower:
            return salvos.one_after_another(_SHOOTERS[lower], chart, count, rng)


def choose_turn(
    level: Level,
    chart: Chart,
    count: int,
    rng: Generator,
    *,
    seen: Sequence[Fleet] = (),
    rack: Rack = NO_RACK,
) -> Action:
    """This level's next turn, under any kind of turn."""
    if chart.rules.salvo:
        return tuple(choose_salvo(level, chart, count, rng, seen=seen))
    if rack.affordable and level is Level.ADMIRAL:
        by_place = aiming.admiral_odds(chart, rng, believed_weights(chart, seen))
        strike = weapons.well_timed(chart, rack, by_place, rng)
        return strike or tuple(aiming.shots_by_odds(chart, count, rng, by_place))
    strike = _STRIKERS[level](chart, rack, rng) if rack.affordable else None
    return strike or (choose_shot(level, chart, rng, seen=seen),)


def _check(chart: Chart, seen: Sequence[Fleet]) -> None:
    if chart.all_sunk:
        raise BattleOverError("there is no shot to choose: every ship is already sunk")
    if not chart.open_mask:
        raise ImpossibleAnswerError("there is no shot to choose: no square is open, yet a ship is afloat")
    if any(fleet.rules != chart.rules for fleet in seen):
        raise ImpossibleAnswerError("an earlier fleet and the chart follow different rules")


def place_fleet(
    level: Level, rules: Rules, rng: Generator, *, openings: Sequence[Sequence[Square]] = ()
) -> Fleet:
    """A legal fleet, hidden in this level's way. ``openings`` holds the opponent's first shots, by game."""
    hider = Hider.of(Level(level), openings)
    # Home-made rules can crowd a sea too much for any style.
    with suppress(NoRoomError):
        if hider.level in hiding.STYLES:
            return hiding.styled_fleet(rules, hider, rng)
        if hider.level is Level.HARD:
            return hiding.hard_fleet(rules, rng)
    return random_fleet(rules, rng)
