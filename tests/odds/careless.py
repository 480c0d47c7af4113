"""Legal positions that no good shooter would make, each from a seed."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import default_rng

from seabattle_qt.ai import Level, place_fleet
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Fleet
from seabattle_qt.core.square import squares_in
from seabattle_qt.match import Memory

SEAS = (
    *[CLASSIC, FIVE_SHIPS] * 4,
    *(replace(CLASSIC, size=size) for size in (9, 9, 8)),
    *(replace(FIVE_SHIPS, size=size) for size in (9, 7, 6)),
)


@dataclass(frozen=True)
class Position:
    """``hider`` is what the odds are told, whoever hid the fleet."""

    fleet: Fleet
    chart: Chart
    hider: Level | None
    seen: tuple[Fleet, ...]


def any_of(choices, rng):
    return choices[rng.integers(len(choices))]


def huddled_fleet(rules, rng):
    """Ships drawn towards one point: in mid-sea, against every style, and touching where they may."""
    centre = rng.uniform(1, rules.size - 2, 2)
    while True:
        ships, taken = [], 0
        for kind in rules.ships:
            free = [ship for ship in rules.placements(kind) if not ship.mask & taken]
            if not free:
                break
            middles = [ship.squares[ship.length // 2] for ship in free]
            distances = np.abs([(middle.row, middle.column) for middle in middles] - centre).sum(1)
            ships.append(free[(distances - rng.gumbel(size=len(free))).argmin()])
            taken |= rules.room_taken(ships[-1].mask)
        else:
            return Fleet(rules, tuple(ships))


def any_fleet(rules, rng):
    # The levels need long to find room on a crowded sea.
    if rng.random() < 0.4 or rules.size < 9:
        return huddled_fleet(rules, rng)
    return place_fleet(any_of(list(Level), rng), rules, rng)


def fired_at(fleet, squares):
    """Every chart on the way. Squares that a wreck has cleared are passed over."""
    charts = [Chart(fleet.rules)]
    for square in squares:
        if square.bit & charts[-1].open_mask and not charts[-1].all_sunk:
            charts.append(charts[-1].after(fleet.answer(square, charts[-1])))
    return charts


def careless_game(fleet, rng):
    """The charts of a game that is fired at random."""
    squares = list(squares_in(fleet.rules.sea))
    return fired_at(fleet, [squares[index] for index in rng.permutation(len(squares))])


def wounded_chart(fleet, rng):
    """Any share of the water is fired at, and of each ship; but few ships are sunk, and never all."""
    water, wounds, wrecks = rng.random(), rng.uniform(0.2, 1), any_of([0, 0, 0.2, 0.6], rng)
    squares = [square for square in squares_in(fleet.rules.sea & ~fleet.mask) if rng.random() < water]
    survivor = any_of(fleet.ships, rng)
    for ship in fleet.ships:
        if ship is not survivor and rng.random() < wrecks:
            squares += ship.squares
        else:
            spared = any_of(ship.squares, rng)
            squares += [square for square in ship.squares if square != spared and rng.random() < wounds]
    return fired_at(fleet, squares)[-1]


def position(seed):
    rng = default_rng(seed)
    rules = any_of(SEAS, rng)
    fleet = any_fleet(rules, rng)
    chart = any_of(careless_game(fleet, rng)[:-1], rng) if rng.random() < 0.4 else wounded_chart(fleet, rng)
    # No memory, a true one, a misleading one, or a mixture.
    layouts = [fleet, any_fleet(rules, rng)]
    layouts = any_of([[], layouts[:1], layouts[1:], layouts], rng)
    seen = tuple(any_of(layouts, rng) for _ in range(rng.integers(1, Memory.GAMES + 1))) if layouts else ()
    return Position(fleet, chart, any_of([None, Level.HARD, Level.CRAZY, Level.ADMIRAL], rng), seen)
