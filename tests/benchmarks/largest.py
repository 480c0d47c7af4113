"""Time the computer and the hint at 15 × 15 with 15 ships: ``python -m tests.benchmarks.largest``.

Exits with 1 if a median misses its goal.
"""

import sys

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_salvo, choose_shot, place_fleet, random_fleet
from seabattle_qt.analysis.hints import hint
from seabattle_qt.core import Chart, Rules
from seabattle_qt.match import Hider
from tests.benchmarks.strength import Stopwatch, run

MIXED, LONG = (6, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1), (6, 6, 6, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 2, 2)
RULE_SETS = [
    Rules.of(15, lengths, may_touch=may_touch, turn=turn)
    for lengths, may_touch in [(MIXED, False), (MIXED, True), (LONG, False)]
    for turn in ("one", "salvo")
]
SHOTS_FOR_EACH_HINT = 10


def speeds(rules, options):
    rng, seen = default_rng(options.seed), []
    draw, hide = Stopwatch(random_fleet, rules, rng), Stopwatch(place_fleet, Level.ADMIRAL, rules, rng)
    shoot, hints = Stopwatch(choose_salvo if rules.salvo else choose_shot, Level.ADMIRAL), Stopwatch(hint)
    for game in range(options.games):
        hider, fleet = [(None, draw()), (Level.ADMIRAL, hide())][game % 2]
        chart = Chart(rules)
        while not chart.all_sunk:
            if rules.salvo or len(chart.shots) % SHOTS_FOR_EACH_HINT == 0:
                hints(chart, Hider.of(hider))
            count = min(len(rules.ships), chart.open_mask.bit_count())
            squares = shoot(chart, count, rng, seen=seen) if rules.salvo else [shoot(chart, rng, seen=seen)]
            for square in squares:
                if square.bit & chart.open_mask and not chart.all_sunk:
                    chart = chart.after(fleet.answer(square, chart))
        seen.append(fleet)
    turn = ("the Admiral's salvo", shoot, 300) if rules.salvo else ("the Admiral's shot", shoot, 100)
    for name, watch, goal in (
        ("a random fleet", draw, 200),
        ("its fleet", hide, 1000),
        turn,
        ("a hint", hints, 500),
    ):
        median, text = watch.median()
        yield name, (median, f"{text}; worst {watch.worst()[1]}"), (0, goal)


if __name__ == "__main__":
    sys.exit(run(__doc__, (speeds,), games=4, rule_sets=RULE_SETS))
