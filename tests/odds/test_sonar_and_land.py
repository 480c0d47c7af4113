"""The odds with land and a sonar's count, against brute force."""

import numpy as np
import pytest
from numpy.random import default_rng

from seabattle_qt.ai import hit_chances, random_fleet
from seabattle_qt.core import Chart, Rules
from seabattle_qt.core.weapons import Strike, Weapon
from seabattle_qt.odds import chances
from tests.odds.brute_force import true_odds


@pytest.mark.parametrize("sampled", [False, True], ids=["counted", "sampled"])
@pytest.mark.parametrize("touch", ["yes", "no"])
@pytest.mark.parametrize("seed", range(6))
def test_the_odds_are_true(seed, touch, sampled, monkeypatch):
    rules, rng = Rules.parse(f"size=6 ships=4,3,2 touch={touch} turn=one land=C3,F1,A6"), default_rng(seed)
    if sampled:
        monkeypatch.setattr(chances.Fleets, "count", lambda _: None)
    fleet, chart = random_fleet(rules, rng), Chart(rules)
    sonar = Strike(Weapon.SONAR, fleet.ships[seed % 3].squares[0])
    chart = chart.after(fleet.reply(sonar, chart))
    for _ in range(seed):
        chart = chart.after(fleet.answer(chart.open_squares[rng.integers(len(chart.open_squares))], chart))
    assert np.abs(hit_chances(chart, rng) - true_odds(chart)).max() < (0.03 if sampled else 0.02)
