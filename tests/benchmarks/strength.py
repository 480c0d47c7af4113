"""Measure the computer's strength and speed: ``python -m tests.benchmarks.strength``.

Prints the figures of ``docs/computer.md``, and exits with 1 if a figure misses its goal.
"""

import argparse
import sys
from collections import Counter
from itertools import pairwise
from math import inf, sqrt
from statistics import fmean, median, stdev
from time import perf_counter

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, place_fleet, random_fleet
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart
from seabattle_qt.core.game import Game, Side

# The levels were tuned on seed 1.
DEFAULT_SEED = 2718
Z_95 = 1.96

COST_GOALS = {
    FIVE_SHIPS: {
        Level.EASY: (63.6, 69.6),
        Level.NORMAL: (56.6, 62.6),
        Level.HARD: (46.8, 49.8),
        Level.CRAZY: (0, 45.2),
    },
    CLASSIC: {
        Level.EASY: (41.9, 47.9),
        Level.NORMAL: (36.6, 42.6),
        Level.HARD: (36.8, 39.8),
        Level.CRAZY: (0, 38.0),
    },
}
WIN_PERCENT_GOAL = (58, inf)
SQUARE_PERCENT_GOAL = (0, 65)
CRAZY_SHOT_MS_GOAL = (0, 0.5)
RANDOM_FLEET_MS_GOAL = (0, 10)
PLACING_MS_GOAL = (0, 50)


def turns_to_sink(level, rules, rng):
    """Shots at a uniformly random fleet, or only misses where a hit earns another shot."""
    fleet, chart = random_fleet(rules, rng), Chart(rules)
    while not chart.all_sunk:
        chart = chart.after(fleet.answer(choose_shot(level, chart, rng), chart))
    return len(chart.shots) - (chart.hits if rules.fire_again else 0)


def wins(level, rival, side, rules, rng):
    levels = {side: level, side.other: rival}
    fleets = {owner: place_fleet(levels[owner], rules, rng) for owner in Side}
    game = Game.new(rules)
    while not game.over:
        chart = game.charts[game.turn]
        game = game.after(fleets[game.turn.other].answer(choose_shot(levels[game.turn], chart, rng), chart))
    return game.winner is side


def milliseconds(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return (perf_counter() - start) * 1000


def mean_of(values):
    mean = fmean(values)
    return mean, f"{mean:.2f} ± {Z_95 * stdev(values) / sqrt(len(values)):.2f}"


def percent_of(count, total):
    share = count / total
    return 100 * share, f"{100 * share:.1f} ± {100 * Z_95 * sqrt(share * (1 - share) / total):.1f} %"


def median_time_of(times):
    """The interval is the range of ranks that holds the true median 95 times in 100."""
    times = sorted(times)
    low = max(0, int((len(times) - Z_95 * sqrt(len(times))) / 2))
    return median(times), f"{median(times):.3f} ms ({times[low]:.3f} to {times[-1 - low]:.3f})"


def costs(rules, games, rng):
    unit = "misses" if rules.fire_again else "shots"
    for level, goal in COST_GOALS[rules].items():
        yield f"{level}: {unit}", mean_of([turns_to_sink(level, rules, rng) for _ in range(games)]), goal


def ladder(rules, games, rng):
    for rival, level in pairwise(Level):
        won = sum(wins(level, rival, Side(game % 2), rules, rng) for game in range(games))
        yield f"{level} beats {rival}", percent_of(won, games), WIN_PERCENT_GOAL


def favourite_squares(rules, games, rng):
    for level in Level:
        fleets = (place_fleet(level, rules, rng) for _ in range(games))
        used = Counter(square for fleet in fleets for ship in fleet.ships for square in ship.squares)
        yield f"{level}: most used square", percent_of(max(used.values()), games), SQUARE_PERCENT_GOAL


def speeds(rules, games, rng):
    repeats = max(1, games // 20)
    shot_times = []
    for _ in range(repeats):
        fleet, chart = random_fleet(rules, rng), Chart(rules)
        while not chart.all_sunk:
            start = perf_counter()
            square = choose_shot(Level.CRAZY, chart, rng)
            shot_times.append((perf_counter() - start) * 1000)
            chart = chart.after(fleet.answer(square, chart))
    yield "crazy: one shot", median_time_of(shot_times), CRAZY_SHOT_MS_GOAL
    times = [milliseconds(random_fleet, rules, rng) for _ in range(repeats)]
    yield "one uniformly random fleet", median_time_of(times), RANDOM_FLEET_MS_GOAL
    for level in Level:
        times = [milliseconds(place_fleet, level, rules, rng) for _ in range(repeats)]
        yield f"{level}: one fleet", median_time_of(times), PLACING_MS_GOAL


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="for each figure (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=DEFAULT_SEED, help="(default: %(default)s)")
    options = parser.parse_args()
    if options.games < 2 or options.seed < 0:
        parser.error("--games must be at least 2, and --seed at least 0")
    rng = default_rng(options.seed)
    missed = False
    for measure in (costs, ladder, favourite_squares, speeds):
        for rules in COST_GOALS:
            for name, (value, text), (low, high) in measure(rules, options.games, rng):
                met = low <= value <= high
                missed |= not met
                verdict = "" if met else f"MISSES its goal of {low} to {high}"
                print(f"{rules.key:12}{name:30}{text:30}{verdict}".rstrip(), flush=True)
        print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
