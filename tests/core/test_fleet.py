import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Fleet, RuleError, Square
from seabattle_qt.core.errors import (
    AlreadyFiredError,
    BentShipError,
    ImpossibleAnswerError,
    NotationError,
    OffTheSeaError,
    OverlapError,
    TouchingError,
    WrongShipsError,
)
from tests.core.positions import CLASSIC_FLEET, CLASSIC_TEXT, FIVE_SHIPS_FLEET, FIVE_SHIPS_TEXT, fired


@pytest.mark.parametrize(
    "text",
    [
        FIVE_SHIPS_TEXT,
        FIVE_SHIPS_TEXT.lower(),
        "  A1 - E1\tA3-D3\nA5-C5   A7-C7 J9-J10 ",
        "J10-J9 C5-A5 E1-A1 A7-C7 D3-A3",
        "A1–E1, A3—D3; A5-C5,A7-C7 J9-J10",
    ],
)
def test_a_fleet_is_read_loosely_and_written_in_one_form(text):
    assert str(Fleet.parse(FIVE_SHIPS, text)) == FIVE_SHIPS_TEXT


def test_ships_of_one_length_are_named_in_written_order():
    swapped = Fleet.parse(FIVE_SHIPS, "A7-C7 A1-E1 A3-D3 A5-C5 J9-J10")
    assert [(ship.name, str(ship)) for ship in swapped.ships[2:4]] == [
        ("Cruiser", "A7-C7"),
        ("Submarine", "A5-C5"),
    ]
    assert swapped != FIVE_SHIPS_FLEET
    assert Fleet.parse(FIVE_SHIPS, str(swapped)) == swapped


def test_boats_that_swap_places_leave_the_same_fleet():
    assert len({CLASSIC_FLEET, Fleet.parse(CLASSIC, CLASSIC_TEXT.replace("C5 E5", "E5 C5"))}) == 1


@pytest.mark.parametrize(
    ("last_boat", "error", "cause"),
    [
        ("", WrongShipsError, "3 of length 1 where the rules need 4"),
        ("J10 J8", WrongShipsError, "5 of length 1 where the rules need 4"),
        ("E10-J10", WrongShipsError, "1 of length 6 where the rules need 0"),
        ("B1", OverlapError, "A1-D1 and B1 overlap at B1"),
        ("H5", TouchingError, "G5 and H5 touch"),
        ("H6", TouchingError, "G5 and H6 touch"),
        ("K10", OffTheSeaError, "K10 is off the sea"),
        ("I9-J10", BentShipError, "I9-J10 is not straight"),
        ("boat", NotationError, "'boat' is not a square"),
        pytest.param("J10 " * 300, NotationError, "at most 1000 characters", id="too long"),
    ],
)
def test_each_illegal_fleet_has_its_own_error(last_boat, error, cause):
    with pytest.raises(RuleError, match=cause) as refusal:
        Fleet.parse(CLASSIC, CLASSIC_TEXT.replace("J10", last_boat))
    assert refusal.type is error


def test_five_ships_may_touch_but_not_cross():
    assert Fleet.parse(FIVE_SHIPS, "A1-E1 A2-D2 F1-H1 E2-E4 A3-B3").mask.bit_count() == 17
    with pytest.raises(OverlapError, match="overlap at E1"):
        Fleet.parse(FIVE_SHIPS, "A1-E1 A2-D2 F1-H1 E1-E3 A3-B3")


def test_a_fleet_cannot_be_built_from_other_ships():
    with pytest.raises(WrongShipsError, match="must follow the rules"):
        Fleet(CLASSIC, FIVE_SHIPS_FLEET.ships)


def test_only_a_sinking_tells_the_ship():
    shots = fired(FIVE_SHIPS_FLEET, "B8 A7 C7 B7").shots
    assert [str(shot) for shot in shots] == ["B8 miss", "A7 hit", "C7 hit", "B7 sunk A7-C7"]
    assert [shot.ship and shot.ship.name for shot in shots] == [None, None, None, "Submarine"]


def test_a_boat_sinks_at_its_first_hit():
    assert str(fired(CLASSIC_FLEET, "C5").shots[0]) == "C5 sunk C5"


def test_a_fleet_does_not_answer_a_refused_shot():
    with pytest.raises(AlreadyFiredError):
        CLASSIC_FLEET.answer(Square.parse("A1"), fired(CLASSIC_FLEET, "A1"))


def test_a_fleet_does_not_answer_a_chart_of_other_rules():
    with pytest.raises(ImpossibleAnswerError, match="different rules"):
        CLASSIC_FLEET.answer(Square.parse("A1"), Chart(FIVE_SHIPS))
