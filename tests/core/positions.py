"""Fleets and positions for tests, written in the game's own notation."""

from itertools import product

import pytest

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Fleet, RuleError, Rules, Square
from seabattle_qt.core.ship import ShipClass

CLASSIC_TEXT = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-A6 C5 E5 G5 J10"
FIVE_SHIPS_TEXT = "A1-E1 A3-D3 A5-C5 A7-C7 J9-J10"
SQUARES = CLASSIC.grid.squares
CLASSIC_FLEET = Fleet.parse(CLASSIC, CLASSIC_TEXT)
FIVE_SHIPS_FLEET = Fleet.parse(FIVE_SHIPS, FIVE_SHIPS_TEXT)

both_rules = pytest.mark.parametrize("rules", [CLASSIC, FIVE_SHIPS], ids=lambda rules: rules.key)


def small_rules(size, *lengths, may_touch):
    ships = tuple(ShipClass(f"Ship {number}", length) for number, length in enumerate(lengths))
    return Rules("small", ships, may_touch=may_touch, turn="one", size=size)


def every_fleet(rules):
    for ships in product(*map(rules.placements, rules.ships)):
        try:
            yield Fleet(rules, ships)
        except RuleError:
            continue


def squares(names):
    return {Square.parse(name) for name in names.split()}


def names_of(ships):
    return " ".join(str(square) for ship in ships for square in ship.squares)


def fired(fleet, names):
    """The chart after these shots at this fleet."""
    chart = Chart(fleet.rules)
    for name in names.split():
        chart = chart.after(fleet.answer(Square.parse(name), chart))
    return chart


def cost_of(chart):
    """What the single shots on this chart cost, in the arena's unit."""
    return chart.rules.turn_kind.cost(hits=chart.hits, misses=len(chart.shots) - chart.hits)
