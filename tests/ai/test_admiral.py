from functools import partial
from statistics import fmean

import numpy as np
import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, hit_chances, place_fleet, random_fleet, shot_values
from seabattle_qt.ai.habits import habit_weights
from seabattle_qt.analysis.playthrough import sink
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, RuleError
from seabattle_qt.odds.masks import flags_of
from seabattle_qt.odds.places import placements
from seabattle_qt.odds.sampling import draw_layouts, fleet_of
from tests.core.positions import (
    CLASSIC_FLEET,
    FIVE_SHIPS_FLEET,
    SQUARES,
    both_rules,
    cost_of,
    fired,
    names_of,
    squares,
)

below_the_admiral = pytest.mark.parametrize("level", [level for level in Level if level is not Level.ADMIRAL])


def hunted(fleet, seen=(), level=Level.ADMIRAL):
    return sink(fleet, partial(choose_shot, level, seen=seen), default_rng(0))


def fleets_within(rules, allows, count):
    table = placements(rules)
    allowed = np.array([all(map(allows, ship.squares)) for ship in table.ships])
    choices = [places[allowed[places]] for places in map(table.places_for, rules.ships)]
    return [fleet_of(rules, layout) for layout in draw_layouts(rules, choices, count, default_rng(0))]


def on_the_rim(square):
    return bool({square.row, square.column} & {0, 9})


def value_at(values, name):
    (square,) = squares(name)
    return values[square.row, square.column]


@pytest.mark.parametrize("fleet", [CLASSIC_FLEET, FIVE_SHIPS_FLEET], ids=lambda fleet: fleet.rules.key)
@pytest.mark.parametrize("shots", ["", "J10 B2 A2", "A1 B2 A2", "all"])
def test_a_shot_is_worth_something_only_on_an_open_square_with_a_chance(fleet, shots):
    chart = fired(fleet, names_of(fleet.ships) if shots == "all" else shots)
    chances = hit_chances(chart, default_rng(0))
    before = chances.copy()
    worthwhile = flags_of(chart.open_mask, chart.rules.grid).reshape(10, 10) & (chances > 0)
    assert ((shot_values(chart, chances) > 0) == worthwhile).all()
    assert (chances == before).all()


def test_of_equal_chances_those_on_one_colour_of_a_checkerboard_are_worth_more():
    values = shot_values(Chart(FIVE_SHIPS), np.full((10, 10), 0.17))
    colours = sorted([value_at(values, "E5"), value_at(values, "F5")])
    assert colours[1] > 1.1 * colours[0]
    assert value_at(values, "E5") == pytest.approx(value_at(values, "F6"))


def test_a_square_that_a_wreck_is_likely_to_clear_is_worth_less():
    chances = np.full((10, 10), 0.1)
    chances[3, 3] = 0.8
    values = shot_values(Chart(CLASSIC), chances)
    assert value_at(values, "E5") < value_at(values, "G7")


def test_it_turns_to_the_rim_within_a_game_when_a_fleet_keeps_to_it(monkeypatch):
    fleets = fleets_within(FIVE_SHIPS, on_the_rim, 6)
    rim_bias = fmean(cost_of(hunted(fleet)) for fleet in fleets)
    monkeypatch.setattr("seabattle_qt.ai.habits._ODDS_OF_A_RIM_FLEET", 0)
    assert rim_bias < fmean(cost_of(hunted(fleet)) for fleet in fleets) - 3


@both_rules
@pytest.mark.parametrize("repeats", [2, 5])
def test_it_sinks_a_repeated_layout_with_few_misses(rules, repeats):
    fleet = random_fleet(rules, default_rng(repeats))
    assert hunted(fleet, [fleet] * repeats).miss_mask.bit_count() <= 5


@both_rules
def test_it_still_sinks_a_fleet_that_breaks_the_habit(rules):
    old, new = (random_fleet(rules, default_rng(seed)) for seed in (1, 2))
    assert cost_of(hunted(new, [old] * 10)) < 75


def test_it_learns_that_an_opponent_keeps_to_the_rim():
    fleets = fleets_within(FIVE_SHIPS, on_the_rim, 9)
    assert fmean(cost_of(hunted(fleet, fleets[:5])) for fleet in fleets[5:]) <= 32


def test_it_learns_that_an_opponent_keeps_to_one_half():
    fleet, *seen = fleets_within(FIVE_SHIPS, lambda square: square.column < 5, 7)
    shots = hunted(fleet, seen).shots
    assert sum(shot.square.column > 5 for shot in shots) <= 2


@both_rules
def test_random_fleets_seldom_pass_for_a_habit(rules):
    rng = default_rng(0)
    fleets = [random_fleet(rules, rng) for _ in range(100)]
    fooled = sum(habit_weights(rules, fleets[at : at + 5]).max() > 4 for at in range(0, 100, 5))
    assert fooled <= 4


@pytest.mark.parametrize(("slot", "habit"), [(0, "A1 J1 A10 J10"), (4, "A1 J1 A10 J10"), (4, "E5")])
def test_it_learns_a_habit_that_governs_one_ship_and_expects_nothing_of_the_others(slot, habit):
    table, kept_to = placements(FIVE_SHIPS), sum(square.bit for square in squares(habit))
    choices = [table.places_for(kind) for kind in FIVE_SHIPS.ships]
    choices[slot] = np.array([place for place in choices[slot] if table.ships[place].mask & kept_to])
    seen = [fleet_of(FIVE_SHIPS, each) for each in draw_layouts(FIVE_SHIPS, choices, 8, default_rng(0))]
    weights = habit_weights(FIVE_SHIPS, seen)
    assert weights[choices[slot]].mean() > 3
    assert weights[table.lengths == 3].std() < 0.3


@both_rules
def test_it_hides_less_often_where_the_opponent_opens_but_never_leaves_it_empty(rules):
    opening = SQUARES[:20]

    def struck(openings):
        fleets = (
            place_fleet(Level.ADMIRAL, rules, default_rng(seed), openings=openings) for seed in range(20)
        )
        return sum(bool(square.bit & fleet.mask) for fleet in fleets for square in opening)

    assert struck([]) / 4 < struck([opening] * 10) < struck([]) * 3 / 4


def test_only_the_first_shots_of_a_game_count_as_its_opening():
    whole_games, openings = ([SQUARES[:shots]] * 3 for shots in (100, 20))
    assert place_fleet(Level.ADMIRAL, CLASSIC, default_rng(0), openings=whole_games) == place_fleet(
        Level.ADMIRAL, CLASSIC, default_rng(0), openings=openings
    )


@below_the_admiral
def test_the_other_levels_learn_nothing(level):
    assert hunted(CLASSIC_FLEET, [CLASSIC_FLEET] * 5, level) == hunted(CLASSIC_FLEET, (), level)
    told = place_fleet(level, CLASSIC, default_rng(0), openings=[SQUARES[:20]] * 5)
    assert told == place_fleet(level, CLASSIC, default_rng(0))


def test_earlier_fleets_under_other_rules_are_refused():
    with pytest.raises(RuleError, match="different rules"):
        choose_shot(Level.ADMIRAL, Chart(CLASSIC), default_rng(0), seen=[CLASSIC_FLEET, FIVE_SHIPS_FLEET])
