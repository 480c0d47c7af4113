import pytest

from seabattle_qt.core import Square
from seabattle_qt.core.solver import SearchTooLongError, solutions
from tests.core.positions import every_fleet, small_rules, squares


@pytest.mark.parametrize("may_touch", [True, False])
@pytest.mark.parametrize(("water", "ships"), [("", ""), ("B2", "A1"), ("A2 C3", "D1 D4")])
def test_every_fleet_that_fits_is_found_once(may_touch, water, ships):
    rules, lengths = small_rules(4, 2, 2, 1, may_touch=may_touch), [2, 2, 1]
    barred, to_cover = (sum(square.bit for square in squares(names)) for names in (water, ships))
    found = [
        tuple(sorted(hulls)) for hulls in solutions(lengths, rules.free_places(lengths, barred), to_cover)
    ]
    legal = {tuple(sorted(ship.mask for ship in fleet.ships)) for fleet in every_fleet(rules)}
    expected = [hulls for hulls in legal if not sum(hulls) & barred and not to_cover & ~sum(hulls)]
    assert expected
    assert sorted(found) == sorted(expected)


def test_a_search_stops_when_its_tries_are_used_up():
    places = small_rules(4, 2, 2, may_touch=True).free_places([2], Square.parse("A1").bit)
    assert len(next(solutions([2, 2], places, most_tries=2))) == 2
    with pytest.raises(SearchTooLongError):
        next(solutions([2, 2], places, most_tries=1))
