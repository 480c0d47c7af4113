"""Check that teaching the Admiral, or farming a rank, gains little: ``python -m tests.benchmarks.teaching``.

Exits with 1 if a figure misses its goal.
"""

import sys
from dataclasses import replace
from functools import partial
from itertools import chain, cycle
from math import inf
from random import Random

import numpy as np
from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_salvo, choose_shot, place_fleet, random_fleet
from seabattle_qt.ai.aiming import admiral_shots
from seabattle_qt.ai.habits import habit_weights
from seabattle_qt.ai.hiders import style_weights
from seabattle_qt.analysis.playthrough import sink
from seabattle_qt.arena.pool import play_all
from seabattle_qt.career.credit import Credit
from seabattle_qt.career.rating import Rank
from seabattle_qt.career.summary import Career
from seabattle_qt.core import FIVE_SHIPS
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.rules import READY_MADE
from seabattle_qt.match import Hider, Memory
from seabattle_qt.odds import flags_of, placements
from tests.benchmarks.admiral import mean_over
from tests.benchmarks.strength import run
from tests.benchmarks.tricks import weighted_fleet

RUNS, GAMES_IN_A_RUN = 1000, 200
# How often a player of Hard's strength beats Crazy with the best fixed layout known.
WINS_AGAINST_CRAZY = 0.84


def opening(rules, number):
    """One of five kinds: scattered, two rows, a checkerboard in the middle, the rim, or diagonals."""
    rng, last = default_rng([number, 20]), rules.size - 1
    squares = [rules.grid.squares[index] for index in rng.permutation(len(rules.grid.squares))]
    row = rng.integers(last)
    order = (
        lambda at: 0,
        lambda at: at.row not in (row, row + 1),
        lambda at: ((at.row + at.column) % 2, abs(2 * at.row - last) + abs(2 * at.column - last)),
        lambda at: not {at.row, at.column} & {0, last},
        lambda at: (at.row + at.column + row) % 4 > 0,
    )[number % 5]
    return sorted(squares, key=order)[: Memory.OPENING]


def skipping(shoot, taught, chart, rng):
    """Searches as if the taught squares were water, for as long as a ship could lie elsewhere."""
    skipped = sum(square.bit for square in taught) & chart.open_mask
    without = replace(chart, miss_mask=chart.miss_mask | skipped)
    fits = all(
        any(not place.mask & without.barred_mask for place in chart.rules.placements(kind))
        for kind in chart.afloat[:1]
    )
    return shoot(without if fits and not chart.hit_mask else chart, rng)


def knowing(hider, chart, rng):
    return admiral_shots(chart, 1, rng, style_weights(chart, hider))[0]


def repeating(squares, chart, rng):
    unfired = [square for square in squares if square.bit & chart.open_mask and not chart.hit_mask]
    return unfired[0] if unfired else choose_shot(Level.ADMIRAL, chart, rng)


def opening_gain(way, rules, seed, number):
    """The shots that a player saves by ten games on one opening, beside an untaught Admiral."""
    taught, rng = opening(rules, seed + number), default_rng([seed, number, 21])
    openings, untaught = [taught] * Memory.GAMES, partial(knowing, Hider.of(Level.ADMIRAL))
    before, after = {
        "skips": (untaught, partial(skipping, untaught, taught)),
        "knows": (untaught, partial(knowing, Hider.of(Level.ADMIRAL, openings))),
        "repeats": [partial(repeating, taught)] * 2,
    }[way]
    fleets = (
        place_fleet(Level.ADMIRAL, rules, default_rng([seed, number]), openings=each)
        for each in ((), openings)
    )
    first, second = (
        len(sink(fleet, shoot, rng).shots) for fleet, shoot in zip(fleets, (before, after), strict=True)
    )
    return first - second


def openings(rules, options):
    if rules is FIVE_SHIPS:
        for way, name, goal in (
            ("skips", "gain of a teacher who skips the squares", (-inf, 2.5)),
            ("knows", "gain of a teacher who knows the true odds", (-inf, 2.5)),
            ("repeats", "gain of an honest repeater", (-inf, -1.5)),
        ):
            yield name, mean_over(partial(opening_gain, way), 4 * options.games, rules, options), goal


def habits_of(rules):
    """By name, the places that a habit keeps to, and those to which a teacher then switches."""
    table, half = placements(rules), rules.size // 2

    def within(wanted):
        return (
            table.by_place(flags_of(sum(at.bit for at in rules.grid.squares if not wanted(at)), rules.grid))
            == 0
        )

    long, down = table.lengths > rules.lengths[-1], np.array([ship.down for ship in table.ships])
    return {
        "rim, then centre": (
            table.depths == 0,
            within(lambda at: min(at.row, at.column) > 0 and max(at.row, at.column) < rules.size - 1),
        ),
        "left, then right": (within(lambda at: at.column < half), within(lambda at: at.column >= half)),
        "top, then bottom": (within(lambda at: at.row < half), within(lambda at: at.row >= half)),
        "down, then across": (down, ~down),
        "shortest on the rim, then not": (long | (table.depths == 0), long | (table.depths > 1)),
        "one layout, then another": (None, np.ones(len(long), bool)),
    }


def taught_fleets(places, rules, rng):
    if places is None:
        return [random_fleet(rules, rng)] * (Memory.GAMES + 1)
    return [weighted_fleet(places + 1e-9, rules, rng, ()) for _ in range(Memory.GAMES + 1)]


def habit_cost(name, switches, rules, seed, number):
    """The Admiral's extra shots: for a switch beside no memory, and otherwise beside never doubting."""
    rng, (first, then) = (
        default_rng([seed, number, 22]),
        habits_of(rules).get(name, (np.ones(len(placements(rules).ships)), None)),
    )
    *seen, fleet = taught_fleets(first, rules, rng)
    if switches:
        fleet = weighted_fleet(then + 1e-9, rules, rng, ())
    weights = habit_weights(rules, [] if switches else seen)
    shooters = (
        partial(choose_shot, Level.ADMIRAL, seen=seen),
        lambda chart, rng: admiral_shots(chart, 1, rng, weights)[0],
    )
    now, other = (len(sink(fleet, shoot, default_rng([seed, number, 23])).shots) for shoot in shooters)
    return now - other


def habits(rules, options):
    if rules is FIVE_SHIPS:
        for name in habits_of(rules):
            yield (
                f"gain from {name}",
                mean_over(partial(habit_cost, name, True), options.games, rules, options),
                (-inf, 3),
            )
            yield (
                "  cost of doubt, if the habit is kept",
                mean_over(partial(habit_cost, name, False), options.games, rules, options),
                (-inf, 1.5),
            )
        yield (
            "cost of doubt, with random fleets",
            mean_over(partial(habit_cost, "random", False), options.games, rules, options),
            (-inf, 0.2),
        )


def wins(way, rules, seed, number):
    """Whether Hard's shooting beats an Admiral that remembers one opening, and fleets in halves of the sea.

    A "teacher" keeps to both. A "trickster" skips the opening and takes the other half. A "mixer" has been
    taking either half at random, and still does.
    """
    rng, taught, halves = (
        default_rng([seed, number, 24]),
        opening(rules, number),
        habits_of(rules)["left, then right"],
    )
    sides = (
        rng.integers(2, size=Memory.GAMES + 1)
        if way == "mixer"
        else [0] * Memory.GAMES + [way == "trickster"]
    )
    *seen, own = (weighted_fleet(halves[int(side)] + 1e-9, rules, rng, ()) for side in sides)
    fleets = (
        own,
        place_fleet(Level.ADMIRAL, rules, rng, openings=[taught] * Memory.GAMES * (way != "mixer")),
    )
    game = Game.new(rules)
    while not game.over:
        chart, mine = game.charts[game.turn], game.turn is Side.FIRST
        if rules.salvo:
            game = game.announce(
                choose_salvo(Level.HARD if mine else Level.ADMIRAL, chart, game.shots_due, rng, seen=seen)
            )
        elif mine:
            square = skipping(partial(choose_shot, Level.HARD), taught * (way == "trickster"), chart, rng)
        else:
            square = choose_shot(Level.ADMIRAL, chart, rng, seen=seen)
        while game.pending:
            game = game.after(fleets[game.turn.other].answer(game.pending[0], game.charts[game.turn]))
        if not rules.salvo:
            game = game.after(fleets[game.turn.other].answer(square, chart))
    return game.winner is Side.FIRST


def farming(rules, options):
    """The farmer outwits Crazy up to its limit, then tries the Admiral, and stops once at the top rank.

    Its first ten games there follow free teaching against Easy. Later lessons are rated games.
    """
    rates = {Level.CRAZY: WINS_AGAINST_CRAZY}
    for way in "trickster", "teacher", "mixer":
        rates[way] = np.mean(
            play_all(partial(wins, way, rules, options.seed), options.games, options.jobs, way)
        )
        yield f"a {way}'s wins against the Admiral", (rates[way], f"{rates[way]:.0%}"), None
    random = Random(options.seed)
    plans = {"teaching again": ["teacher"] * Memory.GAMES + ["trickster"] * 2, "mixing": ["mixer"]}
    for name, plan in plans.items():
        below = 0
        for number in range(RUNS):
            career, ways = Career(), chain(["trickster"] * Memory.GAMES, cycle(plan))
            for _ in range(GAMES_IN_A_RUN):
                if career.rank is not Rank.FLEET_ADMIRAL:
                    daring = number % 2 and career.rated_games < 10  # While the rating still moves fast.
                    level = Level.ADMIRAL if daring or career.has_outgrown(Level.CRAZY) else Level.CRAZY
                    won = random.random() < rates[next(ways) if level is Level.ADMIRAL else level]
                    career.add(Credit(level, rules.key, "W" if won else "L", 50))
            below += career.rank < Rank.FLEET_ADMIRAL
        yield f"runs below Fleet admiral, {name}", (below / RUNS, f"{below / RUNS:.1%}"), (0.95, 1)


if __name__ == "__main__":
    sys.exit(run(__doc__, (openings, habits, farming), games=200, rule_sets=list(READY_MADE.values())))
