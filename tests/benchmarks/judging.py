"""Check that the coach's chances, luck and shots lost are true: ``python -m tests.benchmarks.judging``.

Exits with 1 if a figure misses its goal.
"""

import sys
from functools import partial
from itertools import islice, pairwise
from math import inf, sqrt
from statistics import fmean

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, random_fleet
from seabattle_qt.analysis.findings import mistakes
from seabattle_qt.analysis.hints import odds
from seabattle_qt.analysis.review import costs_of, judge
from seabattle_qt.arena.pool import play_all
from seabattle_qt.arena.report import mean_of
from seabattle_qt.core import Chart, Fleet
from seabattle_qt.core.rules import READY_MADE
from seabattle_qt.match import Hider, Memory
from tests.analysis.games import HINTS, played
from tests.benchmarks.strength import mean_figure, run

HIDERS = (None, Level.HARD, Level.CRAZY, Level.ADMIRAL)
# The shots lost in a game are estimated from so many of its shots, since many games vary less than few.
SHOTS_JUDGED = 6
FLEETS_FOR_A_PLAYOUT = 30


def play_each(game, count, options):
    return play_all(game, count, options.jobs, "")


def remembered_openings(rules, rng):
    """From one to ten games that all open on the same squares, or with some of them changed."""
    squares = [rules.grid.squares[index] for index in rng.permutation(len(rules.grid.squares))]
    pool = sorted(squares)[:30] if rng.random() < 0.5 else squares[: rng.integers(Memory.OPENING, 30)]
    return [[pool[index] for index in rng.permutation(len(pool))] for _ in range(rng.integers(1, 11))]


def surprises(rules, level, remembers, seed, number):
    """For each shot of a player who follows the hints: whether it hit, less its stated chance."""
    openings = remembered_openings(rules, default_rng([seed, number, 1])) if remembers else ()
    shots = played(rules, HINTS, level, [seed, number], openings)
    return [shot.struck - odds(chart, Hider.of(level, openings)).of(shot.square) for chart, shot, _ in shots]


def chances(rules, options):
    luck = []
    for row, (level, remembers) in enumerate([*((level, False) for level in HIDERS), (Level.ADMIRAL, True)]):
        games = play_each(
            partial(surprises, rules, level, remembers, options.seed + row), options.games, options
        )
        luck += map(sum, games)
        shots = sum(map(len, games))
        points, margin = (
            100 * each / shots
            for each in (sum(map(sum, games)), 1.96 * sqrt(sum(sum(game) ** 2 for game in games)))
        )
        name = f"hit less stated, {level or 'random'}" + ", with memory" * remembers
        yield name, (points, f"{points:+.1f} ± {margin:.1f} points over {shots} hints"), (-3, 3)
    yield "luck in those games", mean_figure(mean_of(luck)), (-0.5, 0.5)


def estimate(rules, shooter, level, seed, number):
    shots, rng = list(played(rules, shooter, level, [seed, number])), default_rng([seed, number, 2])
    sample = (shots[index] for index in rng.choice(len(shots), SHOTS_JUDGED, replace=False))
    costs = (
        costs_of(chart, [shot.square], Hider.of(level), [at for at in turn if at != shot.square])[shot.square]
        for chart, shot, turn in sample
    )
    return len(shots) * fmean(costs)


def length(rules, shooter, seed, number):
    return sum(1 for _ in played(rules, shooter, None, [seed, number]))


def levels(rules, options):
    lengths = {
        shooter: fmean(play_each(partial(length, rules, shooter, options.seed), 10 * options.games, options))
        for shooter in Level
    }
    for level in HIDERS:
        lost = {
            shooter: mean_of(
                play_each(partial(estimate, rules, shooter, level, options.seed), options.games, options)
            )
            for shooter in Level
        }
        for shooter in Level:
            gap, (value, text) = lengths[shooter] - lengths[Level.ADMIRAL], mean_figure(lost[shooter])
            goal = (0, 0.5) if shooter is Level.ADMIRAL else None if level else (gap - 3, gap + 3)
            text += "" if level else f"; the true gap is {gap:.1f}"
            yield f"{shooter} against {level or 'random'} fleets", (value, text), goal
        step = min(
            lost[lower]["value"] - lost[higher]["value"] for lower, higher in pairwise(list(Level)[:-1])
        )
        yield "the smallest step from Easy to Crazy", (step, f"{step:.2f}"), (0, inf)


def fleets_that_agree(fleet, chart, rng):
    """Moves one ship afloat at a time, which leaves every fleet that gives the chart's answers as likely."""
    rules, ships = fleet.rules, list(fleet.ships)
    afloat = [slot for slot, ship in enumerate(ships) if ship.mask & ~chart.sunk_mask]
    places = {
        slot: [
            each
            for each in rules.placements(ships[slot].kind)
            if not each.mask & chart.barred_mask and each.mask & ~chart.hit_mask
        ]
        for slot in afloat
    }
    while True:
        for slot in afloat:
            others = sum(ship.mask for ship in ships) - ships[slot].mask
            taken, uncovered = rules.room_taken(others), chart.hit_mask & ~others
            free = [each for each in places[slot] if not (each.mask & taken or uncovered & ~each.mask)]
            ships[slot] = free[rng.integers(len(free))]
        yield Fleet(rules, tuple(ships))


def shots_left(fleet, chart, first, rng):
    while not chart.all_sunk:
        chart, first = chart.after(fleet.answer(first or choose_shot(Level.CRAZY, chart, rng), chart)), None
    return len(chart.shots)


def playout_costs(rules, seed, number):
    """What the listed shots, and as many other misses, add to the games of a shooter that knows no coach."""
    rng, chart, turns = default_rng([seed, number]), Chart(rules), []
    fleet, shooter = random_fleet(rules, rng), (Level.EASY, Level.NORMAL, Level.HARD)[number % 3]
    while not chart.all_sunk:
        turns.append((chart, shot := fleet.answer(choose_shot(shooter, chart, rng), chart)))
        chart = chart.after(shot)
    listed = mistakes([judge(chart, shot, Hider()) for chart, shot in turns])
    misses = [index for index, (_, shot) in enumerate(turns) if not (shot.struck or index in listed)]

    def cost(index):
        chart, shot = turns[index]
        fleets = islice(fleets_that_agree(fleet, chart, rng), FLEETS_FOR_A_PLAYOUT)
        return fmean(
            shots_left(each, chart, shot.square, rng) - shots_left(each, chart, None, rng) for each in fleets
        )

    return list(map(cost, listed)), list(map(cost, rng.permutation(misses)[:3]))


def playouts(rules, options):
    if not rules.salvo:
        games = play_each(partial(playout_costs, rules, options.seed), options.games, options)
        listed, others = (
            mean_figure(mean_of([cost for game in games for cost in game[part]])) for part in (0, 1)
        )
        yield "an unlisted miss costs", others, None
        yield "a listed shot costs", listed, (others[0], inf)


if __name__ == "__main__":
    sys.exit(run(__doc__, (chances, levels, playouts), games=40, rule_sets=list(READY_MADE.values())))
