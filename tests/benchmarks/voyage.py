"""How hard the voyage's stops are, with levels in the player's place: ``python -m tests.benchmarks.voyage``.

Exits with 1 if a figure misses its goal.
"""

import sys
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean

from numpy.random import default_rng

from seabattle_qt.ai import Level, place_fleet, random_fleet
from seabattle_qt.ai.levels import choose_turn
from seabattle_qt.analysis.review import costs_of
from seabattle_qt.arena.pool import play_all
from seabattle_qt.core import CLASSIC
from seabattle_qt.core.game import Side
from seabattle_qt.puzzle.endgame import ENDGAME_GRADES, make_endgame
from seabattle_qt.voyage.stops import voyage
from seabattle_qt.voyage.visits import Visit
from tests.benchmarks.strength import Stopwatch, run


def played(stop, level, rng):
    """The last match of one try, and the chart and the squares of each of the player's turns in it."""
    visit = Visit()
    while True:
        if stop.kind == "hunt":
            match = stop.hunt(random_fleet(stop.rules, rng))
        else:
            memory = visit.memory(stop.rules)
            fleets = (
                place_fleet(level, stop.rules, rng),
                place_fleet(stop.level, stop.rules, rng, openings=memory.openings),
            )
            match = stop.duel(1, memory).with_participants(fleet=fleets)
        game, turns = match.game, []
        while not game.over and (stop.kind == "duel" or stop.shells_left(game)):
            side, chart = game.turn, game.charts[game.turn]
            shooter, seen = (stop.level, match.memory.fleets) if side else (level, ())
            action = choose_turn(
                shooter, chart, game.shots_due, rng, seen=seen, rack=game.rack(side, match.fleets[side])
            )
            game = game.after_turn(action, match.fleets[side.other])
            turns += [(chart, action)] if side is Side.FIRST and isinstance(action, tuple) else []
        match = replace(match, game=game)
        if stop.kind == "hunt" or not (visit := visit.after_round(match, stop.rounds)).wins:
            return match, turns


def one_try(stop_id, level, seed, judged_up_to, number):
    """None for a failure. For a win, the shots lost, counted until they pass ``judged_up_to``."""
    stop = voyage().stops[stop_id]
    match, turns = played(stop, level, default_rng([seed, number]))
    if match.game.winner is not Side.FIRST:
        return None
    lost, hider, landed = 0, match.hider_of(Side.SECOND), {shot.square for shot in match.game.charts[0].shots}
    for chart, squares in turns:
        for square in squares:
            if lost <= judged_up_to and square in landed:
                lost += costs_of(chart, [square], hider, [each for each in squares if each != square])[square]
    return round(lost, 1)


def _every_stop(levels, seed, number):
    results = {}
    for stop in voyage().stops.values():
        if not stop.counts_tries:
            for level, judged in levels:
                results[stop.id, level] = one_try(
                    stop.id, level, seed, stop.stars[1] + 0.05 if judged else -1, number
                )
    return results


def _tries(options, *levels):
    runs = play_all(partial(_every_stop, levels, options.seed), options.games, options.jobs, "voyage")
    return {key: [each[key] for each in runs] for key in runs[0]}


def _share(flags):
    return (share := fmean(flags)), f"{share:.0%}"


def passing(_, options):
    tries, means = _tries(options, (Level.NORMAL, False), (Level.HARD, False)), []
    for number, water in enumerate(voyage().waters):
        shares = []
        for stop in (stop for stop in water.stops if not stop.counts_tries):
            if not number:
                yield (
                    f"{stop.id}: Normal passes",
                    _share(lost is not None for lost in tries[stop.id, Level.NORMAL]),
                    (0.8, 1),
                )
            shares.append(_share(lost is not None for lost in tries[stop.id, Level.HARD]))
            yield f"{stop.id}: Hard passes", shares[-1], (0.3, 1)
        means.append(fmean(share for share, _ in shares))
    in_order = all(earlier > later for earlier, later in pairwise(means))
    yield "Hard's mean in each water", (in_order, ", ".join(f"{mean:.0%}" for mean in means)), (1, 1)


def stars(_, options):
    tries = _tries(options, (Level.NORMAL, True), (Level.ADMIRAL, True))
    for stop in (stop for water in voyage().waters[1:] for stop in water.stops if not stop.counts_tries):
        for level, goal in (Level.ADMIRAL, (0.8, 1)), (Level.NORMAL, (0, 0.15)):
            wins = [lost <= stop.stars[1] for lost in tries[stop.id, level] if lost is not None]
            share, text = _share(wins or [False])
            yield f"{stop.id}: three stars for {level}", (share, f"{text} of {len(wins)} wins"), goal


def sure_sinkings(_, options):
    for grade in ENDGAME_GRADES:
        random, answer = Random(options.seed), Stopwatch(lambda endgame, *asked: endgame.answer(*asked))
        make = Stopwatch(make_endgame, grade, random)
        for _ in range(max(2, options.games // 3)):
            chart = (endgame := make()).chart
            while not chart.all_sunk:
                chart = chart.after(answer(endgame, random.choice(chart.open_squares), chart))
        for name, watch, goal in ("made", make, 500), ("an answer", answer, 50):
            median, text = watch.median()
            yield f"{grade}: {name}", (median, f"{text}; worst {watch.worst()[1]}"), (0, goal)


if __name__ == "__main__":
    sys.exit(run(__doc__, (passing, stars, sure_sinkings), games=300, rule_sets=(CLASSIC,)))
