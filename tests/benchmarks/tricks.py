"""Check that no trick beats the computer: ``python -m tests.benchmarks.tricks``.

It studies each level's fleets, and hides from the Admiral in many styles. Exits with 1 if a goal is missed.
"""

import sys
from functools import cache, partial
from math import inf

import numpy as np
from numpy.random import default_rng

from seabattle_qt.ai import Level, place_fleet
from seabattle_qt.ai.aiming import admiral_shots
from seabattle_qt.analysis.playthrough import sink
from seabattle_qt.arena.games import Contest
from seabattle_qt.arena.pool import play_all
from seabattle_qt.arena.report import report_of
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart
from seabattle_qt.odds import draw_layouts, fleet_of, placements
from seabattle_qt.odds.fleets import Fleets
from tests.benchmarks.admiral import SERIES, mean_over, series_cost
from tests.benchmarks.strength import mean_figure, run
from tests.core.positions import cost_of

STUDIED = 2000
FITTING_ROUNDS = 8
# Of 56,837 fleets that people brought to an online game (cliambrown/battleship-data, MIT): the percentage
# with a ship on each square of one quarter of the sea.
PEOPLE = [
    [17.8, 18.1, 19.4, 19.1, 19.2],
    [18.1, 16.3, 16.7, 17.0, 16.9],
    [19.4, 16.7, 15.7, 15.4, 15.2],
    [19.1, 17.0, 15.4, 15.2, 15.2],
    [19.2, 16.9, 15.2, 15.2, 15.6],
]


def chances_under(rules, weights):
    counted = Fleets(Chart(rules), weights, 4000, default_rng(0)).sample(4000, default_rng(1))
    return counted.by_place / counted.total


@cache
def studied_weights(level, rules, seed):
    """Weights under which each place is used as often as it was in the studied fleets."""
    table, rng = placements(rules), default_rng([seed, 9])
    places = [table.place_of(ship) for _ in range(STUDIED) for ship in place_fleet(level, rules, rng).ships]
    # A place and its mirror images are counted together.
    last, names = rules.size - 1, []
    for ship in table.ships:
        across, along = (ship.start.row, ship.start.column)[:: -1 if ship.down else 1]
        gaps = min(across, last - across), min(along, last + 1 - along - ship.length)
        names.append(str((ship.length, sorted(gaps) if ship.length == 1 else gaps)))
    _, kinds = np.unique(names, return_inverse=True)
    used = (np.bincount(kinds[places], minlength=kinds.max() + 1) + 0.5) / STUDIED
    weights = np.ones(len(kinds))
    for _ in range(FITTING_ROUNDS):
        weights *= (used / np.bincount(kinds, chances_under(rules, weights)))[kinds] ** 0.7
    return weights


def studied_cost(level, weights, rules, seed, number):
    rng = default_rng([seed, number, 10])
    fleet = place_fleet(level, rules, rng)
    return cost_of(sink(fleet, lambda chart, rng: admiral_shots(chart, 1, rng, weights)[0], rng))


def studying(rules, options):
    """The shooter aims as the Admiral does, by weights learned from the level's fleets."""
    usual = None
    for level in Level.NORMAL, Level.HARD, Level.CRAZY, Level.ADMIRAL:
        game = partial(studied_cost, level, studied_weights(level, rules, options.seed))
        figure = mean_over(game, options.games, rules, options)
        usual = usual or figure[0]
        least = usual - 1.5 if rules is CLASSIC else 41 if level is Level.CRAZY else 0
        yield f"{level}'s fleets, studied: {rules.turn_kind.cost_unit}", figure, (least, inf)
    contest = Contest(rules, (Level.CRAZY,), Level.CRAZY, options.seed)
    report = report_of(contest, play_all(contest.play, 4 * options.games, options.jobs, rules.key))
    goal = (46.5, inf) if rules is FIVE_SHIPS else None
    yield "crazy's fleets against crazy", mean_figure(report["shooters"][0]["mean"]), goal


def weighted_fleet(weights, rules, rng, openings):
    """With several rows of ``weights``, each game takes one of them."""
    table, weights = placements(rules), rng.choice(np.atleast_2d(weights))
    choices = map(table.places_for, rules.ships)
    drawn = [rng.choice(places, 64, p=weights[places] / weights[places].sum()) for places in choices]
    return fleet_of(rules, draw_layouts(rules, drawn, 1, rng)[0])


def series_figure(weights, series, rules, options):
    return mean_over(partial(series_cost, partial(weighted_fleet, weights)), series, rules, options)


def distances(rules):
    """For each place, the steps from its nearest square to the rim, and to a corner."""
    last = rules.size - 1
    gaps = [
        [(min(at.row, last - at.row), min(at.column, last - at.column)) for at in ship.squares]
        for ship in placements(rules).ships
    ]
    return (np.array([min(map(measure, each)) for each in gaps]) for measure in (min, sum))


def habits(rules, options):
    if rules is CLASSIC:
        return
    table, (to_rim, to_corner) = placements(rules), distances(rules)
    kept_to = {
        "in a corner": to_corner == 0,
        "within 2 steps of a corner": to_corner <= 2,
        "along the rim": table.depths == 0,
        "touching the rim": to_rim == 0,
        "end-on to the rim": (to_rim == 0) & (table.depths > 0),
        "in the two outer lines": table.depths <= 1,
    }
    for name, places in kept_to.items():
        weights = (places | (table.lengths > rules.lengths[-1])).astype(float)
        yield (
            f"shortest ship {name}",
            series_figure(weights, options.games // SERIES, rules, options),
            (0, 44),
        )


def people(rules, options):
    """Fleets with a ship on each square as often as people's have."""
    if rules is CLASSIC:
        return
    table, quarter = placements(rules), np.array(PEOPLE) / 100
    half = np.hstack([quarter, quarter[:, ::-1]])
    wanted, weights = np.vstack([half, half[::-1]]).ravel(), np.ones(len(table.ships))
    for _ in range(4 * FITTING_ROUNDS):
        ratios = np.log(wanted / table.by_square(chances_under(rules, weights)))
        weights *= np.exp(table.by_place(ratios) / table.lengths)
    figure = series_figure(weights, options.games // SERIES, rules, options)
    yield "series of fleets placed as people do", figure, None
    first_game = partial(series_cost, partial(weighted_fleet, weights), games=1)
    yield "a first game against such a fleet", mean_over(first_game, options.games, rules, options), None


def search(rules, options):
    """Random styles are played, and the costliest third kept with three times the games, down to one."""
    if rules is CLASSIC:
        return
    table, (to_rim, to_corner), rng = placements(rules), distances(rules), default_rng([options.seed, 11])
    along = table.depths == 0
    traits = np.array([to_corner == 0, to_corner <= 2, along, (to_rim == 0) & ~along, table.depths == 1])

    def style():
        # It leans outwards, most with the short ships, and may change from game to game between two ways.
        leanings = rng.normal([0.8, 0.2, 0.7, 0.3, 0.1], 0.5, (rng.integers(1, 3), len(traits)))
        by_length = rng.uniform(0.5, 1.6) * (rules.lengths[-1] / table.lengths) ** rng.uniform(0, 5)
        return np.exp(np.einsum("wt,tp->wp", leanings, traits) * by_length)

    styles, series = [style() for _ in range(27)], max(2, options.games // 200)
    while len(styles) > 1:
        styles.sort(key=lambda weights: -series_figure(weights, series, rules, options)[0])
        styles, series = styles[: len(styles) // 3], 3 * series
    # On other games, since it was chosen for its luck too.
    game = partial(series_cost, partial(weighted_fleet, styles[0]), stream=12)
    yield "the costliest of 27 styles", mean_over(game, series, rules, options), (0, 47)


if __name__ == "__main__":
    sys.exit(run(__doc__, (studying, habits, people, search), games=1000))
