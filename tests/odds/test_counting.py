from seabattle_qt.core import CLASSIC, Chart, Fleet, Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.odds import mask_of
from seabattle_qt.odds.counting import count_places, possible_places
from seabattle_qt.odds.places import placements
from tests.core.positions import CLASSIC_FLEET, FIVE_SHIPS_FLEET, fired, small_rules, squares


def possible(chart):
    return {str(placements(chart.rules).ships[place]) for place in possible_places(chart).nonzero()[0]}


def test_each_ship_is_counted_even_where_several_have_one_length():
    assert count_places(Chart(CLASSIC), CLASSIC.ships)[Square.parse("A1").index] == 6 * 2 + 4


def test_ships_that_may_not_touch_either_cover_a_hit_or_keep_away_from_it():
    places = possible(fired(CLASSIC_FLEET, "B3"))
    assert places >= {"A3-C3", "B3-B4", "D3-D4"}
    assert not places & {"C4", "C3-D3", "A4-C4", "C2-C4"}


def test_ships_that_may_touch_can_lie_beside_a_hit():
    assert "A4-C4" in possible(fired(FIVE_SHIPS_FLEET, "B3"))


def test_a_place_made_only_of_hits_would_have_sunk():
    assert possible(fired(FIVE_SHIPS_FLEET, "B3 C3")) & {"B3-C3", "B3-D3"} == {"B3-D3"}


def test_the_last_ship_covers_every_hit():
    chart = fired(Fleet.parse(small_rules(5, 3, may_touch=True), "B3-D3"), "B3 C3")
    assert set(squares_in(mask_of(count_places(chart, chart.afloat) > 0))) == squares("A3 D3")
