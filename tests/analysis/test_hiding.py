from functools import partial
from statistics import fmean

import numpy as np
import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, place_fleet, random_fleet
from seabattle_qt.analysis import hiding
from seabattle_qt.analysis.hiding import judge_hiding
from seabattle_qt.analysis.playthrough import sink
from seabattle_qt.analysis.simulation import play
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Fleet
from seabattle_qt.odds import draw_layouts, placements
from tests.core.positions import both_rules, cost_of, small_rules


def random_layouts(rules, count, rng):
    return draw_layouts(rules, [*map(placements(rules).places_for, rules.ships)], count, rng)


@both_rules
def test_the_careful_shooter_is_about_as_strong_as_crazy(rules):
    rng = default_rng(0)
    crazy = [
        cost_of(sink(random_fleet(rules, rng), partial(choose_shot, Level.CRAZY), rng)) for _ in range(100)
    ]
    assert judge_hiding(random_fleet(rules, rng)).usual_cost == pytest.approx(fmean(crazy), abs=2.5)


@both_rules
def test_every_ship_is_found_in_every_game_and_no_two_by_one_shot(rules):
    rng = default_rng(0)
    games = play(rules, random_layouts(rules, 50, rng), rng)
    assert (np.diff(np.sort(games.found_at), prepend=0) > 0).all()


def test_a_full_sea_costs_each_of_its_squares_once():
    judged = judge_hiding(Fleet.parse(small_rules(2, 2, 2, may_touch=True), "A1-B1 A2-B2"))
    assert (judged.cost, judged.usual_cost, judged.margin, judged.first_found) == (4, 4, 0, None)


@both_rules
def test_the_admirals_fleet_costs_more_than_a_random_one(rules):
    judged = judge_hiding(place_fleet(Level.ADMIRAL, rules, default_rng(0)))
    assert judged.cost - judged.usual_cost > judged.margin


@pytest.mark.parametrize(
    ("rules", "text", "first"),
    [
        (FIVE_SHIPS, "A1-E1 J1-J4 A10-C10 D5-F5 I10-J10", "D5-F5"),
        (FIVE_SHIPS, "A1-E1 J1-J4 A10-C10 H10-J10 A4-A5", "None"),
        (CLASSIC, "D5-G5 A1-C1 H1-J1 A10-B10 I10-J10 E10-F10 A4 A7 J4 J7", "D5-G5"),
    ],
)
def test_a_ship_in_the_middle_gives_itself_away_and_those_on_the_rim_do_not(rules, text, first):
    assert str(judge_hiding(Fleet.parse(rules, text)).first_found) == first


def test_a_fleet_is_judged_the_same_in_whatever_order_it_is_written():
    ships = ["A1-D1", "F1-H1", "A3-C3", "E3-F3", "H3-I3", "A5-A6", "C5", "E5", "G5", "J10"]
    first, second = (judge_hiding(Fleet.parse(CLASSIC, " ".join(each))) for each in (ships, ships[::-1]))
    assert first == second


def test_the_margin_covers_what_other_seeds_give(monkeypatch):
    rules, results = small_rules(6, 3, 2, may_touch=True), []
    monkeypatch.setattr(hiding, "_against_random_fleets", hiding._against_random_fleets.__wrapped__)
    for seed in range(40):
        monkeypatch.setattr(hiding, "default_rng", lambda stream, seed=seed: default_rng([seed, stream]))
        results.append(judge_hiding(Fleet.parse(rules, "A1-C1 D4-D5")))
    differences = np.array([judged.cost - judged.usual_cost for judged in results])
    assert fmean(judged.margin for judged in results) == pytest.approx(
        1.96 * differences.std(ddof=1), rel=0.3
    )
