"""Whether Arsenal's weapons hold real decisions: ``python -m tests.benchmarks.arsenal``.

Exits with 1 if a figure misses its goal.
"""

import sys
from functools import partial
from itertools import pairwise

from numpy.random import default_rng

from seabattle_qt.ai import Level, aiming, choose_shot, levels, place_fleet, random_fleet, weapons
from seabattle_qt.ai.habits import believed_weights
from seabattle_qt.analysis.hints import hint
from seabattle_qt.arena.pool import play_all
from seabattle_qt.arena.report import mean_of, share_of
from seabattle_qt.core import Rules
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.maps import MAPS, land_of
from seabattle_qt.core.rules import ARSENAL
from seabattle_qt.core.weapons import Weapon
from seabattle_qt.match import Hider
from tests.benchmarks.strength import Stopwatch, mean_figure, run, share_figure


def level_turn(level, chart, rack, rng):
    return levels.choose_turn(level, chart, 1, rng, rack=rack)


def unarmed(chart, rack, rng):
    return (choose_shot(Level.ADMIRAL, chart, rng),)


def at_once(chart, rack, rng):
    """The Admiral's aim, with each weapon fired as soon as it can be paid for."""
    by_place = aiming.admiral_odds(chart, rng, believed_weights(chart, ()))
    strike = rack.affordable and weapons.at_once(weapons.best_aims(chart, rack, by_place, rng), rack)
    return strike or tuple(aiming.shots_by_odds(chart, 1, rng, by_place))


def armed_like(level, chart, rack, rng):
    """The Admiral's shots, with this level's use of the weapons."""
    if level is Level.ADMIRAL:
        return level_turn(level, chart, rack, rng)
    return (rack.affordable and levels._STRIKERS[level](chart, rack, rng)) or unarmed(chart, rack, rng)


ADMIRAL = partial(level_turn, Level.ADMIRAL)


def duel(rules, players, hiders, seed, number):
    """Whether the first player won, whether it fired first, the winner's turns, and its own weapons used."""
    rng, opener = default_rng([seed, number]), Side(number % 2)
    fleets = [place_fleet(hider, rules, rng) for hider in hiders]
    game = Game(Game.new(rules).charts, opener)
    while not game.over:
        side = game.turn
        action = players[side](game.charts[side], game.rack(side, fleets[side]), rng)
        game = game.after_turn(action, fleets[side.other])
    return (
        game.winner is Side.FIRST,
        opener is Side.FIRST,
        game.shots_taken(game.winner),
        game.rack(Side.FIRST).spent,
    )


def duels(rules, options, *players, hiders=(Level.ADMIRAL,) * 2):
    return play_all(partial(duel, rules, players, hiders, options.seed), options.games, options.jobs, "duels")


def share(flags):
    flags = list(flags)
    return share_figure(share_of(sum(flags), len(flags)))


def mirror(rules, options):
    games = duels(rules, options, ADMIRAL, ADMIRAL)
    yield "the winner's turns", mean_figure(mean_of([game[2] for game in games])), (0, 30)
    yield "the first side wins", share(won == opened for won, opened, *_ in games), (0, 0.55)
    for weapon in Weapon:
        yield f"{weapon.label} is used", share(weapon in game[3] for game in games), (0.5, 1)


def without_weapons(rules, options):
    yield "wins", share(game[0] for game in duels(rules, options, ADMIRAL, unarmed)), (0.85, 1)


def timing(rules, options):
    yield (
        "wins against firing at once",
        share(game[0] for game in duels(rules, options, ADMIRAL, at_once)),
        (0.58, 1),
    )


def ladder(rules, options):
    for rival, level in pairwise(Level):
        players = partial(level_turn, level), partial(level_turn, rival)
        games = duels(rules, options, *players, hiders=(level, rival))
        yield f"{level} beats {rival}", share(game[0] for game in games), (0.57, 1)


def use_of_weapons(rules, options):
    for rival, level in pairwise(Level):
        games = duels(rules, options, partial(armed_like, level), partial(armed_like, rival))
        yield f"{level}'s use of weapons beats {rival}'s", share(game[0] for game in games), (0.5, 1)


def speeds(rules, options):
    rng = default_rng(options.seed)
    for size, touch, land in (10, True, ""), (10, False, "twins"), (15, True, "archipelago"), (6, True, ""):
        sea = Rules.of(
            size, rules.lengths, may_touch=touch, turn=rules.turn, land=land_of(MAPS.get(land, "."), size)
        )
        choose, hints = Stopwatch(ADMIRAL), Stopwatch(hint)
        for number in range(max(2, options.games // 250)):
            hider = (None, Level.ADMIRAL)[number % 2]
            fleet = place_fleet(hider, sea, rng) if hider else random_fleet(sea, rng)
            game = Game(Game.new(sea).charts, one_sided=True)
            while not game.over:
                chart, rack = game.charts[Side.FIRST], game.rack(Side.FIRST)
                hints(chart, Hider.of(hider), (), rack)
                game = game.after_turn(choose(chart, rack, rng), fleet)
        for name, watch, goal in ("the Admiral's turn", choose, 50), ("a hint", hints, 150):
            median, text = watch.median()
            yield f"{size} × {size} {land}: {name}", (median, f"{text}; worst {watch.worst()[1]}"), (0, goal)


if __name__ == "__main__":
    measures = (mirror, without_weapons, timing, ladder, use_of_weapons, speeds)
    sys.exit(run(__doc__, measures, games=2000, rule_sets=(ARSENAL,)))
