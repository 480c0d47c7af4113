from dataclasses import replace

import pytest
from numpy.random import default_rng

from seabattle_qt.analysis import proofs
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Square
from seabattle_qt.core.ship import ShipClass
from tests.core.positions import every_fleet

SHIPS = (ShipClass("Cruiser", 3), ShipClass("Destroyer", 2), ShipClass("Boat", 1))


@pytest.mark.parametrize("rules", [CLASSIC, FIVE_SHIPS], ids=lambda rules: rules.key)
def test_the_proofs_agree_with_a_list_of_every_fleet(rules):
    rules, rng = replace(rules, ships=SHIPS, size=4), default_rng(1)
    everything, proved = list(every_fleet(rules)), set()
    for number in rng.integers(len(everything), size=8):
        chart, fleets = Chart(rules), everything
        while not chart.all_sunk:
            for square in chart.open_squares:
                kinds = {ship.kind for fleet in fleets for ship in fleet.ships if ship.mask & square.bit}
                certain = all(fleet.mask & square.bit for fleet in fleets)
                assert set(proofs.ships_that_fit(chart, square)) == kinds
                assert proofs.must_be_water(chart, square) == (not kinds)
                assert proofs.must_be_ship(chart, square) == certain
                proved.add((certain, not kinds))
            shot = everything[number].answer(rng.choice(chart.open_squares), chart)
            fleets = [fleet for fleet in fleets if fleet.answer(shot.square, chart) == shot]
            chart = chart.after(shot)
    assert len(proved) == 3


def test_a_search_that_gives_up_proves_nothing(monkeypatch):
    # Two Cruisers that may not touch need the opposite edges of a sea of 3 × 3.
    chart, middle = Chart(replace(CLASSIC, ships=SHIPS[:1] * 2, size=3)), Square.parse("B2")
    assert proofs.must_be_water(chart, middle)
    corner = Square.parse("A1")
    assert proofs.must_be_ship(chart, corner)
    monkeypatch.setattr(proofs, "_MOST_TRIES", 0)
    assert not proofs.must_be_water(chart, middle)
    assert not proofs.must_be_ship(chart, corner)
