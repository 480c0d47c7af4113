from collections import Counter

import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot
from seabattle_qt.core import FIVE_SHIPS, Answer, Chart, Fleet, Shot
from tests.core.positions import (
    CLASSIC_FLEET,
    FIVE_SHIPS_FLEET,
    both_rules,
    fired,
    names_of,
    small_rules,
    squares,
)

CARRIER_IN_MID_SEA = Fleet.parse(FIVE_SHIPS, "C4-G4 A10-D10 F10-H10 J1-J3 J9-J10")
SIDE_BY_SIDE = Fleet.parse(FIVE_SHIPS, "A1-E1 A10-D10 D6-F6 J1-J3 D5-E5")

from_normal_up = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.CRAZY, Level.ADMIRAL])


def choices(level, chart, draws=60):
    rng = default_rng(0)
    return Counter(choose_shot(level, chart, rng) for _ in range(draws))


def search(chart, shots, seed):
    """Hard's next shots, if they all miss."""
    rng = default_rng(seed)
    for _ in range(shots):
        chart = chart.after(Shot(choose_shot(Level.HARD, chart, rng), Answer.MISS))
    return [shot.square for shot in chart.shots[-shots:]]


def on_one_pattern(shots, spacing):
    return any(len({(shot.row + slant * shot.column) % spacing for shot in shots}) == 1 for slant in (1, -1))


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_easy_and_normal_search_every_open_square(level):
    chart = fired(CLASSIC_FLEET, "C5 A10 J1")
    assert set(choices(level, chart, 1000)) == set(chart.open_squares)


def test_easy_tries_beside_a_hit_half_the_time_with_no_regard_for_the_line():
    chosen = choices(Level.EASY, fired(CARRIER_IN_MID_SEA, "D4 E4"), 2000)
    shares = [chosen[square] / 2000 for square in squares("C4 F4 D3 E3 D5 E5")]
    assert sum(shares) == pytest.approx(0.5 + 0.5 * 6 / 98, abs=0.04)
    assert shares == pytest.approx([0.088] * 6, abs=0.025)


@pytest.mark.parametrize(
    ("shots", "expected"), [("D4", "C4 E4 D3 D5"), ("D4 E4", "C4 F4"), ("D4 C4 B4", "E4")]
)
def test_normal_tries_the_neighbours_and_follows_the_line_both_ways(shots, expected):
    assert set(choices(Level.NORMAL, fired(CARRIER_IN_MID_SEA, shots))) == squares(expected)


@pytest.mark.parametrize(
    ("shots", "expected"), [("C4", "D4"), ("D4", "E4 D5"), ("D4 D7", "E4"), ("F4 G4", "E4")]
)
def test_hard_goes_towards_the_longer_stretch_of_open_water(shots, expected):
    assert set(choices(Level.HARD, fired(CARRIER_IN_MID_SEA, shots))) == squares(expected)


@both_rules
def test_hard_searches_on_either_colour_of_a_checkerboard(rules):
    searches = [search(Chart(rules), 30, seed) for seed in range(8)]
    assert all(on_one_pattern(shots, 2) for shots in searches)
    assert {(shots[0].row + shots[0].column) % 2 for shots in searches} == {0, 1}


@pytest.mark.parametrize("spacing", [3, 4, 5])
def test_hard_widens_its_pattern_when_only_long_ships_remain(spacing):
    shorter = [ship for ship in FIVE_SHIPS_FLEET.ships if ship.length < spacing]
    assert on_one_pattern(search(fired(FIVE_SHIPS_FLEET, names_of(shorter)), 12, seed=0), spacing)


def test_crazy_fires_where_most_placements_cross():
    assert set(choices(Level.CRAZY, Chart(FIVE_SHIPS))) == squares("E5 F5 E6 F6")


def test_crazy_counts_only_the_placements_that_the_misses_leave():
    # Five are left. B1-D1, A1-C1 and B1-B3 meet at B1, and no other square has more than two.
    fleet = Fleet.parse(small_rules(4, 3, may_touch=True), "B1-D1")
    assert set(choices(Level.CRAZY, fired(fleet, "A2 C2 C3 D3 A4"))) == squares("B1")


def test_crazy_follows_a_line_of_hits():
    assert set(choices(Level.CRAZY, fired(CARRIER_IN_MID_SEA, "D4 E4"))) <= squares("C4 F4")


@from_normal_up
def test_it_goes_back_to_the_other_ship_when_one_of_two_touching_ships_sinks(level):
    chart = fired(SIDE_BY_SIDE, "D5 D6 E5")
    assert [wreck.name for wreck in chart.wrecks] == ["Destroyer"]
    assert set(choices(level, chart)) <= squares("C6 E6 D7")


@from_normal_up
def test_a_line_of_hits_closed_at_both_ends_is_taken_for_two_ships(level):
    assert set(choices(level, fired(SIDE_BY_SIDE, "D5 D6 D4 D7"))) <= squares("C5 E5 C6 E6")


@pytest.mark.parametrize("level", [Level.HARD, Level.CRAZY, Level.ADMIRAL])
def test_a_gap_too_short_for_the_wounded_ship_is_left_alone(level):
    fleet = Fleet.parse(small_rules(5, 4, may_touch=True), "B3-E3")
    assert set(choices(level, fired(fleet, "C4 C3"))) <= squares("B3 D3")
