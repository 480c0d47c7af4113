from collections import Counter
from functools import cache
from math import sqrt
from statistics import fmean

import pytest
from numpy.random import default_rng

from seabattle_qt.ai import Level, place_fleet, random_fleet
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, RuleError
from seabattle_qt.odds.counting import count_places
from tests.core.positions import both_rules, every_fleet, small_rules

FLEETS = 150


@cache
def fleets(level, rules):
    rng = default_rng(0)
    return [place_fleet(level, rules, rng) for _ in range(FLEETS)]


def on_the_rim(ship):
    return all({square.row, square.column} & {0, 9} for square in ship.squares)


@pytest.mark.parametrize(
    "rules",
    [small_rules(4, 3, 2, may_touch=False), small_rules(3, 2, 2, may_touch=True)],
    ids=["apart", "touching"],
)
@pytest.mark.parametrize("as_if_crowded", [False, True])
def test_every_legal_fleet_is_as_likely_as_any_other(rules, as_if_crowded, monkeypatch):
    monkeypatch.setattr("seabattle_qt.odds.sampling._BATCH", 128 if as_if_crowded else 16)
    monkeypatch.setattr("seabattle_qt.odds.sampling._SPARE_BATCHES", 0 if as_if_crowded else 20)
    legal, rng = set(every_fleet(rules)), default_rng(0)
    each = 40
    drawn = Counter(random_fleet(rules, rng) for _ in range(each * len(legal)))
    assert set(drawn) == legal
    chi_squared = sum((count - each) ** 2 / each for count in drawn.values())
    assert chi_squared < len(legal) + 4 * sqrt(2 * len(legal))


@both_rules
@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_easy_and_normal_hide_at_random(level, rules):
    assert place_fleet(level, rules, default_rng(3)) == random_fleet(rules, default_rng(3))


@pytest.mark.parametrize(("rules", "long_ships"), [(CLASSIC, 3), (FIVE_SHIPS, 2)])
def test_hard_lays_its_long_ships_and_only_those_along_the_edges(rules, long_ships):
    by_slot = zip(*(fleet.ships for fleet in fleets(Level.HARD, rules)), strict=True)
    always_on_the_rim = [slot for slot, ships in enumerate(by_slot) if all(map(on_the_rim, ships))]
    assert always_on_the_rim == list(range(long_ships))


@both_rules
def test_crazy_leans_away_from_the_squares_that_a_count_tries_first(rules):
    counts = count_places(Chart(rules), rules.ships)

    def exposure(level):
        ships = (ship for fleet in fleets(level, rules) for ship in fleet.ships)
        return fmean(counts[square.index] for ship in ships for square in ship.squares)

    assert exposure(Level.CRAZY) < 0.95 * exposure(Level.NORMAL)


@both_rules
def test_crazy_leaves_no_square_that_a_regular_could_skip(rules):
    used = {square for fleet in fleets(Level.CRAZY, rules) for ship in fleet.ships for square in ship.squares}
    assert used == set(rules.grid.squares)


def test_the_admiral_hides_its_shortest_ship_on_the_rim_and_the_rest_anywhere():
    by_slot = zip(*(fleet.ships for fleet in fleets(Level.ADMIRAL, FIVE_SHIPS)), strict=True)
    *others, shortest = (fmean(map(on_the_rim, ships)) for ships in by_slot)
    assert max(others) < 0.4 < 0.6 < shortest


def test_the_admiral_packs_its_long_ships_to_leave_its_boats_the_most_water():
    def taken(level):
        hulls = (
            sum(ship.mask for ship in fleet.ships if ship.length > 1) for fleet in fleets(level, CLASSIC)
        )
        return fmean(CLASSIC.grid.with_ring(mask).bit_count() for mask in hulls)

    assert taken(Level.ADMIRAL) < taken(Level.HARD) - 5


def test_crazy_packs_its_ships_so_that_their_wrecks_clear_little_water():
    def cleared(level):
        return fmean(CLASSIC.grid.with_ring(fleet.mask).bit_count() for fleet in fleets(level, CLASSIC))

    assert cleared(Level.CRAZY) < cleared(Level.HARD) - 2


@pytest.mark.parametrize("level", [Level.CRAZY, Level.ADMIRAL])
def test_ships_are_kept_apart_even_where_they_may_touch(level):
    for fleet in fleets(level, FIVE_SHIPS):
        assert all(CLASSIC.grid.with_ring(ship.mask) & fleet.mask == ship.mask for ship in fleet.ships)


@both_rules
@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.CRAZY, Level.ADMIRAL])
def test_no_fleet_or_square_can_be_counted_on(level, rules):
    used = Counter(
        square for fleet in fleets(level, rules) for ship in fleet.ships for square in ship.squares
    )
    assert max(used.values()) <= 0.65 * FLEETS
    assert len(set(fleets(level, rules))) == FLEETS


@both_rules
@pytest.mark.parametrize("level", [Level.HARD, Level.CRAZY, Level.ADMIRAL])
def test_one_seed_gives_one_fleet(level, rules):
    assert place_fleet(level, rules, default_rng(0)) == fleets(level, rules)[0]


@pytest.mark.parametrize("level", [Level.CRAZY, Level.ADMIRAL])
def test_a_sea_too_crowded_for_a_style_still_gets_a_fleet(level, monkeypatch):
    monkeypatch.setattr("seabattle_qt.odds.sampling._MOST_CROWDED_BATCHES", 10)
    rules = small_rules(3, 3, 3, 3, may_touch=True)
    assert place_fleet(level, rules, default_rng(0)).mask == rules.sea


@pytest.mark.parametrize("lengths", [(4,), (3, 3, 3)])
def test_ships_that_cannot_fit_are_refused(lengths):
    with pytest.raises(RuleError, match="no room"):
        random_fleet(small_rules(3, *lengths, may_touch=False), default_rng(0))
