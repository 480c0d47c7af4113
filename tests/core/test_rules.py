import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Fleet
from seabattle_qt.core.errors import OffTheSeaError
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.square import squares_in
from tests.core.positions import small_rules, squares


def test_the_two_fleets():
    assert CLASSIC.ships == (
        ("Battleship", 4),
        *[("Cruiser", 3)] * 2,
        *[("Destroyer", 2)] * 3,
        *[("Boat", 1)] * 4,
    )
    assert FIVE_SHIPS.ships == (
        ("Carrier", 5),
        ("Battleship", 4),
        ("Cruiser", 3),
        ("Submarine", 3),
        ("Destroyer", 2),
    )


@pytest.mark.parametrize(("length", "count"), [(1, 100), (2, 180), (5, 120)])
def test_each_placement_is_listed_once(length, count):
    masks = [ship.mask for ship in CLASSIC.placements(ShipClass("Ship", length))]
    assert len(masks) == len(set(masks)) == count


def test_a_small_sea_is_the_top_left_corner():
    rules = small_rules(2, 2, may_touch=False)
    assert set(squares_in(rules.sea)) == squares("A1 B1 A2 B2")
    assert {str(ship) for ship in rules.placements(rules.ships[0])} == {"A1-B1", "A2-B2", "A1-A2", "B1-B2"}
    assert rules.room_taken(Fleet.parse(rules, "B1-B2").mask) == rules.sea
    with pytest.raises(OffTheSeaError, match="C1 is off the sea"):
        Fleet.parse(rules, "B1-C1")
