from unittest.mock import Mock, patch

import numpy as np
from numpy.random import default_rng

from seabattle_qt.ai import choose_shot, place_fleet, random_fleet
from seabattle_qt.analysis import hints
from seabattle_qt.analysis.review import judge
from seabattle_qt.core import Chart

HINTS = "hints"


def played(rules, shooter, hider, seed):
    """A level, or the hints, sinks a fleet: each shot, with the chart before it."""
    rng, chart = default_rng(seed), Chart(rules)
    fleet = place_fleet(hider, rules, rng) if hider else random_fleet(rules, rng)
    while not chart.all_sunk:
        square = hints.hint(chart, hider).odds.best if shooter == HINTS else choose_shot(shooter, chart, rng)
        yield chart, (shot := fleet.answer(square, chart))
        chart = chart.after(shot)


def reviewed(rules, shooter, hider, seed):
    return [(chart, judge(chart, shot, hider)) for chart, shot in played(rules, shooter, hider, seed)]


def searching_faults_at_worst(rules, shooter, hider, seed):
    """Each searching shot's fault or None, under odds that make it far worse than any other square."""
    for chart, shot in played(rules, shooter, hider, seed):
        if not chart.hit_mask:
            chances = np.full((10, 10), 0.5)
            chances[shot.square.row, shot.square.column] = 1e-9
            with patch.multiple(
                hints, square_chances=lambda *_, rigged=chances: rigged, _place_chances=Mock()
            ):
                fault = judge(chart, shot, hider).fault
            yield fault
