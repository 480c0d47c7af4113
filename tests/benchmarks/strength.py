"""Check the levels against their goals: ``python -m tests.benchmarks.strength``.

Plays the arena's games, adds what the arena does not measure, and exits with 1 if a figure misses its goal.
"""

import argparse
import sys
from collections import Counter
from itertools import pairwise
from math import inf, sqrt
from statistics import median
from time import perf_counter, process_time

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, place_fleet, random_fleet
from seabattle_qt.analysis.playthrough import sink
from seabattle_qt.arena.games import Contest
from seabattle_qt.arena.pool import cores, play_all
from seabattle_qt.arena.report import Z_95, mean_text, report_of, share_of, share_text
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Rules
from seabattle_qt.core.rules import QUICK, SALVO

# Nothing was tuned on this seed.
DEFAULT_SEED = 2718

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
WIN_RATE_GOALS = {FIVE_SHIPS: (0.58, 1), CLASSIC: (0.58, 1), SALVO: (0.55, 1), QUICK: (0.55, 1)}
SQUARE_SHARE_GOAL = (0, 0.65)
CRAZY_SHOT_MS_GOAL = (0, 0.5)
RANDOM_FLEET_MS_GOAL = (0, 10)
PLACING_MS_GOAL = (0, 50)


class Stopwatch:
    """Calls a function and keeps the milliseconds of each call, by the clock and on the processor."""

    def __init__(self, function, *first_arguments):
        self.function, self.first_arguments = function, first_arguments
        self.clock, self.processor = [], []

    def __call__(self, *arguments, **options):
        clock, processor = perf_counter(), process_time()
        result = self.function(*self.first_arguments, *arguments, **options)
        self.processor.append(1000 * (process_time() - processor))
        self.clock.append(1000 * (perf_counter() - clock))
        return result

    def median(self):
        """The interval is the range of ranks that holds the true median 95 times in 100."""
        times = sorted(self.clock)
        low = max(0, int((len(times) - Z_95 * sqrt(len(times))) / 2))
        text = f"{median(times):.3f} ms ({times[low]:.3f} to {times[-1 - low]:.3f})"
        return median(times), f"{text}, processor {median(self.processor):.3f}, {len(times)} calls"

    def worst(self):
        return max(self.clock), f"{max(self.clock):.1f} ms, processor {max(self.processor):.1f}"


def mean_figure(mean):
    return mean["value"], mean_text(mean)


def share_figure(share):
    return share["value"], share_text(share)


def arena_score(rules, shooters, games, options):
    """What the arena reports for the first shooter."""
    contest = Contest(rules, shooters, None, options.seed)
    return report_of(contest, play_all(contest.play, games, options.jobs, rules.key))["shooters"][0]


def costs(rules, options):
    for level, goal in COST_GOALS.get(rules, {}).items():
        score = arena_score(rules, (level,), options.games, options)
        yield f"{level}: {rules.turn_kind.cost_unit}", mean_figure(score["mean"]), goal


def ladder(rules, options):
    for rival, level in pairwise(Level):
        score = arena_score(rules, (level, rival), options.games, options)
        yield f"{level} beats {rival}", share_figure(score["win_rate"]), WIN_RATE_GOALS.get(rules)


def favourite_squares(rules, options):
    for level in Level:
        rng = default_rng(options.seed)
        fleets = (place_fleet(level, rules, rng) for _ in range(options.games))
        used = Counter(square for fleet in fleets for ship in fleet.ships for square in ship.squares)
        share = share_of(max(used.values()), options.games)
        yield f"{level}: most used square", share_figure(share), SQUARE_SHARE_GOAL


def speeds(rules, options):
    rng, repeats = default_rng(options.seed), max(1, options.games // 10)
    shoot, draw = Stopwatch(choose_shot, Level.CRAZY), Stopwatch(random_fleet, rules, rng)
    for _ in range(repeats):
        sink(draw(), shoot, rng)
    yield "crazy: one shot", shoot.median(), CRAZY_SHOT_MS_GOAL
    yield "one uniformly random fleet", draw.median(), RANDOM_FLEET_MS_GOAL
    for level in Level.HARD, Level.CRAZY, Level.ADMIRAL:
        place = Stopwatch(place_fleet, level, rules, rng)
        for _ in range(repeats):
            place()
        yield f"{level}: one fleet", place.median(), PLACING_MS_GOAL


def run(description, measures, games, rule_sets=(FIVE_SHIPS, CLASSIC)):
    """Print each figure that the measures yield, as (name, (value, text), goal or None)."""
    by_name = {measure.__name__: measure for measure in measures}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", nargs="+", choices=list(by_name), default=list(by_name))
    parser.add_argument("--rules", nargs="+", type=Rules.parse, default=rule_sets, metavar="TEXT")
    parser.add_argument("--games", type=int, default=games, help="for each figure (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=DEFAULT_SEED, help="(default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=cores(), help="(default: one for each core)")
    options = parser.parse_args()
    if options.games < 2 or options.seed < 0 or options.jobs < 1:
        parser.error("--games must be at least 2, --seed at least 0, and --jobs at least 1")
    missed = False
    for measure in options.only:
        for rules in options.rules:
            for name, (value, text), goal in by_name[measure](rules, options):
                low, high = goal or (-inf, inf)
                met = low <= value <= high
                missed |= not met
                verdict = "" if met else f"  MISSES its goal of {low} to {high}"
                print(f"{rules.key:11} {name:44}{text}{verdict}", flush=True)
        print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(
        run(__doc__, (costs, ladder, favourite_squares, speeds), games=4000, rule_sets=list(WIN_RATE_GOALS))
    )
