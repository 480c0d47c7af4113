from random import Random

import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Ship, Square
from seabattle_qt.core.errors import TouchingError, WrongShipsError
from seabattle_qt.core.layout import Layout
from tests.core.positions import CLASSIC_FLEET, both_rules, small_rules

NO_ROOM_FOR_THE_BATTLESHIP = ". G2-I2 . E5-F5 B2-B3 G9-G10 B9 E7 I7 ."


def layout_of(rules, text):
    """Ships in the order of the rules. A dot, or nothing at the end, is a ship in the dock."""
    layout = Layout.empty(rules)
    for slot, place in enumerate(text.split()):
        if place != ".":
            layout = layout.moved(slot, Ship.parse(place, rules.ships[slot].name))
    return layout


def test_a_layout_is_a_fleet_only_with_every_ship_at_sea():
    full = Layout.of(CLASSIC_FLEET)
    assert (full.docked, full.fleet()) == ((), CLASSIC_FLEET)
    short = full.moved(7, None).moved(2, None)
    assert short.docked == (2, 7)
    with pytest.raises(WrongShipsError):
        short.fleet()


def test_a_layout_holds_only_its_own_ships_in_legal_places():
    with pytest.raises(WrongShipsError, match="other ships"):
        layout_of(CLASSIC, "A1-C1")
    with pytest.raises(WrongShipsError, match="other ships"):
        Layout(CLASSIC, (None,))
    with pytest.raises(TouchingError):
        layout_of(CLASSIC, "A1-D1 E2-G2")


def test_a_square_tells_the_slot_of_its_ship():
    layout = layout_of(CLASSIC, "A1-D1 . A3-C3")
    assert [layout.slot_at(Square.parse(name)) for name in ("D1", "B3", "B2")] == [0, 2, None]


def test_a_ship_is_never_in_its_own_way():
    layout = layout_of(CLASSIC, "A1-D1 A3-C3")
    assert layout.fits(0, Ship.parse("B1-E1"))
    assert not layout.fits(0, Ship.parse("D2-G2"))


@pytest.mark.parametrize(
    ("rules", "ships", "pivot", "expected"),
    [
        (CLASSIC, "C5-F5", "C5", "C5-C8"),
        (CLASSIC, "C5-F5", "E5", "E3-E6"),
        (CLASSIC, "E3-E6", "E5", "C5-F5"),
        (CLASSIC, "A1-D1", "D1", "D1-D4"),
        (CLASSIC, "A9-D9", "A9", "A7-A10"),
        (CLASSIC, "C5-F5 B9-D9", "C5", "C4-C7"),
        (FIVE_SHIPS, "C5-G5 B9-E9", "C5", "C4-C8"),
    ],
)
def test_a_ship_turns_about_the_pivot_and_slides_as_little_as_it_must(rules, ships, pivot, expected):
    assert layout_of(rules, ships).turned(0, Square.parse(pivot)) == Ship.parse(expected, rules.ships[0].name)


def test_a_hemmed_in_ship_cannot_turn():
    assert layout_of(CLASSIC, "C5-F5 B7-D7 B2-D2").turned(0, Square.parse("C5")) is None


def test_turning_leaves_a_boat_as_it_is():
    assert Layout.of(CLASSIC_FLEET).turned(9, Square.parse("J10")) == CLASSIC_FLEET.ships[9]


@both_rules
def test_free_places_complete_a_fleet_even_with_the_longest_ship_last(rules):
    fleets = set()
    for seed in range(20):
        layout, random = Layout.empty(rules), Random(seed)
        for slot in reversed(layout.docked):
            layout = layout.moved(slot, layout.free_place(slot, random))
        fleets.add(layout.fleet())
    assert len(fleets) == 20


def test_a_free_place_is_any_that_leaves_room_for_the_rest():
    layout = Layout.empty(small_rules(3, 3, 1, may_touch=False))
    boats = {str(layout.free_place(1, Random(seed))) for seed in range(80)}
    assert boats == {"A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3"}


def test_no_ship_gets_a_place_once_the_battleship_cannot_have_one():
    layout = layout_of(CLASSIC, NO_ROOM_FOR_THE_BATTLESHIP)
    assert any(layout.fits(9, boat) for boat in CLASSIC.placements(CLASSIC.ships[9]))
    assert {layout.free_place(slot, Random(0)) for slot in layout.docked} == {None}


def test_there_is_no_place_when_each_ship_fits_but_not_all_together():
    assert Layout.empty(small_rules(3, 3, 3, 1, may_touch=False)).free_place(0, Random(0)) is None
