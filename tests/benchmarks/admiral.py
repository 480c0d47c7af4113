"""Check the Admiral and the odds against their goals: ``python -m tests.benchmarks.admiral``.

Exits with 1 if a figure misses its goal. ``--games`` scales every run but that of ``strength``.
"""

import sys
from functools import partial
from math import inf
from statistics import fmean

import numpy as np
from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, hit_chances, place_fleet, random_fleet
from seabattle_qt.ai.hiders import style_weights
from seabattle_qt.analysis.playthrough import sink
from seabattle_qt.arena.pool import play_all
from seabattle_qt.arena.report import mean_of
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart
from seabattle_qt.match import Hider
from seabattle_qt.odds.chances import square_chances
from seabattle_qt.odds.fleets import Fleets
from seabattle_qt.odds.places import placements
from seabattle_qt.odds.sampling import draw_layouts, fleet_of
from tests.benchmarks.strength import Stopwatch, arena_score, mean_figure, run
from tests.core.positions import cost_of

STRENGTH_GAMES = {FIVE_SHIPS: 20_000, CLASSIC: 10_000}
SERIES = 20
# As much as the game remembers.
GAMES_REMEMBERED = 10

COST_GOALS = {FIVE_SHIPS: (0, 44.1), CLASSIC: (0, 35.6)}
RIM_GOALS = {FIVE_SHIPS: (0, 32)}


def hunted(fleet, seen, rng):
    return sink(fleet, partial(choose_shot, Level.ADMIRAL, seen=seen[-GAMES_REMEMBERED:]), rng)


def mean_over(game, count, rules, options):
    """The mean of ``game(rules, seed, number)``."""
    results = play_all(partial(game, rules, options.seed), max(2, count), options.jobs, rules.key)
    value, text = mean_figure(mean_of(results))
    return value, f"{text} over {len(results)}"


def strength(rules, options):
    score = arena_score(rules, (Level.ADMIRAL,), STRENGTH_GAMES[rules], options)
    yield f"{rules.turn_kind.cost_unit} for a random fleet", mean_figure(score["mean"]), COST_GOALS[rules]


def series_cost(hide, rules, seed, number, games=SERIES, stream=2):
    """The mean cost of a series to a shooter that learns."""
    rng, seen, openings, costs = default_rng([seed, number, stream]), [], [], []
    for _ in range(games):
        fleet = hide(rules, rng, openings[-GAMES_REMEMBERED:])
        chart = hunted(fleet, seen, rng)
        seen.append(fleet)
        openings.append([shot.square for shot in chart.shots])
        costs.append(cost_of(chart))
    return fmean(costs)


def with_memory(rules, rng, openings):
    return place_fleet(Level.ADMIRAL, rules, rng, openings=openings)


def without_memory(rules, rng, openings):
    return place_fleet(Level.ADMIRAL, rules, rng)


def hiding(rules, options):
    # Random fleets may cost a learner at most the Admiral's own goal, and 0.4 for learning.
    goal = (COST_GOALS[rules][1] + 0.4 - 1, inf)
    for hide in with_memory, without_memory:
        figure = mean_over(partial(series_cost, hide), options.games // (2 * SERIES), rules, options)
        yield f"series of its fleets, {hide.__name__}", figure, goal


def repeated_misses(rules, seed, number):
    rng = default_rng([seed, number, 3])
    fleet = random_fleet(rules, rng)
    return hunted(fleet, [fleet] * 5, rng).miss_mask.bit_count()


def rim_cost(rules, seed, number):
    rng, table = default_rng([seed, number, 4]), placements(rules)
    rim = [places[table.depths[places] == 0] for places in map(table.places_for, rules.ships)]
    fleet, *seen = (fleet_of(rules, layout) for layout in draw_layouts(rules, rim, 6, rng))
    return cost_of(hunted(fleet, seen, rng))


def cost_of_learning(rules, seed, number):
    """One random fleet, hunted with the same seed after 1 to 10 other random fleets and after none."""
    rng = default_rng([seed, number, 5])
    fleet, *seen = (random_fleet(rules, rng) for _ in range(2 + number % GAMES_REMEMBERED))
    learning, fresh = (cost_of(hunted(fleet, past, default_rng([seed, number, 6]))) for past in (seen, []))
    return learning - fresh


def learning(rules, options):
    few = options.games // 4
    yield "misses for a layout seen five times", mean_over(repeated_misses, few, rules, options), (0, 5)
    if rules in RIM_GOALS:
        yield "shots for a sixth fleet on the rim", mean_over(rim_cost, few, rules, options), RIM_GOALS[rules]
    figure = mean_over(cost_of_learning, options.games // 2, rules, options)
    yield "cost of learning from random fleets", figure, (-inf, 0.4)


def speed(rules, options):
    rng, shoot, seen = default_rng([options.seed, 7]), Stopwatch(choose_shot, Level.ADMIRAL), []
    for game in range(max(1, options.games // 20)):
        fleet = place_fleet(list(Level)[game % len(Level)], rules, rng)
        sink(fleet, partial(shoot, seen=seen[-GAMES_REMEMBERED:]), rng)
        seen.append(fleet)
    yield "a shot, median", shoot.median(), (0, 10)
    yield "a shot, worst", shoot.worst(), (0, 100)


def accuracy(rules, options):
    """One position from each game, against the exact odds, or else those from 120,000 samples."""
    rng, chances, errors = default_rng([options.seed, 8]), Stopwatch(hit_chances), []
    for game in range(max(1, options.games // 10)):
        hider, shooter = (list(Level)[index] for index in rng.integers(len(Level), size=2))
        shots = sink(place_fleet(hider, rules, rng), partial(choose_shot, shooter), rng).shots
        chart = Chart(rules)
        for shot in shots[: game % len(shots)]:
            chart = chart.after(shot)
        # Crazy's and the Admiral's fleets have no such reference: `judging` checks those against real ones.
        hider = Level.HARD if hider is Level.HARD else None
        reference = reference_odds(chart, style_weights(chart, Hider.of(hider)), rng)
        errors.append(np.abs(chances(chart, rng, hider=hider) - reference).max())
    yield (
        "hit_chances, worst error",
        (max(errors), f"{max(errors):.4f} in {len(errors)} positions"),
        (0, 0.02),
    )
    yield "hit_chances, median", chances.median(), (0, 25)
    yield "hit_chances, worst", chances.worst(), (0, 200)


def reference_odds(chart, weights, rng):
    fleets = Fleets(chart, weights, 200_000, rng)
    exact = fleets.count()
    batches = [exact] if exact else [fleets.sample(2000, rng) for _ in range(60)]
    return square_chances(
        chart, sum(counted.by_place for counted in batches) / sum(counted.total for counted in batches)
    )


if __name__ == "__main__":
    sys.exit(run(__doc__, (strength, hiding, learning, speed, accuracy), games=800))
