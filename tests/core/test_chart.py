import pytest

from seabattle_qt.core import CLASSIC, Answer, Chart, Mark, RuleError, Ship, Shot, Square
from seabattle_qt.core.errors import (
    AlreadyFiredError,
    BattleOverError,
    ImpossibleAnswerError,
    MarkedClearError,
    OffTheSeaError,
)
from tests.core.positions import (
    CLASSIC_FLEET,
    FIVE_SHIPS_FLEET,
    SQUARES,
    fired,
    names_of,
    small_rules,
    squares,
)


def marked(chart, mark):
    return {square for square in SQUARES if chart.mark(square) is mark}


def miss(name):
    return Shot(Square.parse(name), Answer.MISS)


def test_classic_marks_the_water_round_a_wreck_as_clear():
    chart = fired(CLASSIC_FLEET, "B5 A1 A5 A6")
    assert marked(chart, Mark.MISS) == squares("B5")
    assert marked(chart, Mark.HIT) == squares("A1")
    assert marked(chart, Mark.SUNK) == squares("A5 A6")
    assert marked(chart, Mark.CLEARED) == squares("A4 B4 B6 A7 B7")
    assert marked(chart, Mark.UNKNOWN) == set(chart.open_squares)


def test_five_ships_leaves_the_water_round_a_wreck_open():
    assert set(SQUARES) - set(fired(FIVE_SHIPS_FLEET, "J9 J10").open_squares) == squares("J9 J10")


def test_cleared_water_counts_in_no_figure():
    chart = fired(CLASSIC_FLEET, "C5 A1 J1")
    assert (len(chart.shots), chart.hits) == (3, 2)


def test_a_shot_leaves_the_old_chart_as_it_was():
    chart = Chart(CLASSIC)
    assert chart.after(miss("A1")) != chart
    assert chart == Chart(CLASSIC)


def test_a_sinking_takes_that_ship_off_the_list():
    chart = fired(FIVE_SHIPS_FLEET, "A7 B7 C7")
    assert [kind.name for kind in chart.afloat] == ["Carrier", "Battleship", "Cruiser", "Destroyer"]
    assert chart.wrecks == (FIVE_SHIPS_FLEET.ships[3],)


@pytest.mark.parametrize(
    ("name", "error", "cause"),
    [
        ("J1", AlreadyFiredError, "J1 has already been fired at"),
        ("A1", AlreadyFiredError, "A1 has already been fired at"),
        ("C5", AlreadyFiredError, "C5 has already been fired at"),
        ("D6", MarkedClearError, "D6 is marked as clear"),
    ],
)
def test_a_square_takes_one_shot(name, error, cause):
    with pytest.raises(RuleError, match=cause) as refusal:
        fired(CLASSIC_FLEET, "J1 A1 C5").after(miss(name))
    assert refusal.type is error


def test_a_shot_beyond_a_small_sea_is_refused():
    with pytest.raises(OffTheSeaError, match="D1 is off the sea"):
        Chart(small_rules(3, 2, may_touch=True)).after(miss("D1"))


def test_no_shot_follows_the_last_sinking():
    chart = fired(CLASSIC_FLEET, names_of(CLASSIC_FLEET.ships[:-1]))
    assert not chart.all_sunk
    chart = chart.after(CLASSIC_FLEET.answer(Square.parse("J10"), chart))
    assert chart.all_sunk
    with pytest.raises(BattleOverError, match="every ship is already sunk"):
        chart.after(miss("A10"))


@pytest.mark.parametrize(
    ("name", "ship", "cause"),
    [
        ("C1", Ship.parse("A1-C1", "Submarine"), "no such ship is afloat"),
        ("C1", Ship.parse("A1-D1", "Battleship"), "hits its last square"),
        ("J1", Ship.parse("A1-B1", "Destroyer"), "hits its last square"),
        ("C2", Ship.parse("C2", "Boat"), "would touch another ship"),
    ],
)
def test_a_sinking_must_agree_with_the_earlier_answers(name, ship, cause):
    with pytest.raises(ImpossibleAnswerError, match=cause):
        fired(CLASSIC_FLEET, "A1 B1").after(Shot(Square.parse(name), Answer.SUNK, ship))


@pytest.mark.parametrize(("answer", "ship"), [(Answer.SUNK, None), (Answer.HIT, Ship.parse("A1"))])
def test_a_sinking_and_only_a_sinking_gives_a_ship(answer, ship):
    with pytest.raises(ImpossibleAnswerError, match="only a sinking"):
        Shot(Square.parse("A1"), answer, ship)
