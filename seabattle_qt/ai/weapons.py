"""When each level fires a weapon, and where.

An aim's worth is counted in ordinary shots: its expected hits, and the searching that it saves.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from seabattle_qt.core import Chart, Rules
from seabattle_qt.core.weapons import Rack, Strike, Weapon
from seabattle_qt.odds import Flags, Floats, flags_of, odds_ship_by_ship, placements, through_hits

_EASY_CHANCE = 0.3
# Finding a ship is worth its length to this power: the short ones are what a battle waits for.
_SHORT_SHIP_POWER = -1.2
# What the searching of the best single shot is worth, beside its chance of a hit.
_SEARCH_WORTH = 1.3
# A sonar tells that a ship is near, but not where.
_SONAR_SHARE = 0.75
# In shots. Depth charges are too weak to be worth a price: they take a keg that is spare.
_KEG_WORTH = 0.35
# Finishing a wounded ship first costs nothing, and tells where a weapon is not needed.
_WORTH_OF_WAITING = 0.75


class _Aims(NamedTuple):
    """Every aim of a weapon, with a row for each: the squares that it covers and the places that it meets."""

    strikes: list[Strike]
    squares: NDArray[np.float32]
    places: NDArray[np.float32]


@lru_cache(maxsize=2 * len(Weapon))
def _aims(rules: Rules, weapon: Weapon) -> _Aims:
    grid, table = rules.grid, placements(rules)
    pointed = (Strike.through(weapon, square, way, grid) for way in weapon.ways for square in grid.squares)
    strikes = list(dict.fromkeys(pointed))
    squares = np.array([flags_of(strike.mask(grid), grid) for strike in strikes])
    places = np.array([table.by_place(row) > 0 for row in squares])
    return _Aims(strikes, squares.astype(np.float32), places.astype(np.float32))


def _sums(rows: NDArray[np.float32], values: Floats | Flags) -> Floats:
    # Not a matrix product, which would wake BLAS's threads.
    sums: Floats = np.einsum("ap,p->a", rows, values.astype(np.float32))
    return sums


def _open_squares(chart: Chart, weapon: Weapon) -> Floats:
    """For each aim, how many open squares it covers."""
    return _sums(_aims(chart.rules, weapon).squares, flags_of(chart.open_mask, chart.rules.grid))


def _best(chart: Chart, weapon: Weapon, scores: Floats, rng: Generator) -> tuple[float, Strike]:
    """The highest score of an aim that covers an open square, or -1, and one of the aims that have it."""
    scores = np.where(_open_squares(chart, weapon) > 0, scores, -1)
    best = np.flatnonzero(scores >= scores.max() - 1e-4)
    return float(scores.max()), _aims(chart.rules, weapon).strikes[best[rng.integers(len(best))]]


def best_aims(chart: Chart, rack: Rack, by_place: Floats, rng: Generator) -> dict[Strike, float]:
    """The best aim of each weapon that is ready and has one, with its worth."""
    table, found = placements(chart.rules), {}
    chances = table.by_square(by_place) * flags_of(chart.open_mask, table.grid)
    unhurt = by_place * ~through_hits(chart)
    sought = unhurt * table.lengths**_SHORT_SHIP_POWER
    sought *= _SEARCH_WORTH * min(1, unhurt.sum()) / max(table.by_square(sought).max(), 1e-9)
    for weapon in rack.ready:
        aims = _aims(chart.rules, weapon)
        hits, search = _sums(aims.squares, chances), _sums(aims.places, sought)
        if weapon is Weapon.TORPEDO:
            # It stops at the first ship, whether that is a new one or not.
            met = np.maximum(
                _sums(aims.places, unhurt) + _sums(aims.squares, chances - table.by_square(unhurt)), 1e-9
            )
            hits = 1 - np.exp(-met)
            search *= hits / met
        worth, strike = _best(
            chart, weapon, _SONAR_SHARE * search if weapon is Weapon.SONAR else hits + search, rng
        )
        if worth >= 0:
            found[strike] = worth
    return found


def easy_strike(chart: Chart, rack: Rack, rng: Generator) -> Strike | None:
    """Now and then any weapon, anywhere."""
    if rng.random() >= _EASY_CHANCE:
        return None
    weapon = rack.affordable[rng.integers(len(rack.affordable))]
    score, strike = _best(chart, weapon, 0 * _open_squares(chart, weapon), rng)
    return strike if score >= 0 else None


def normal_strike(chart: Chart, rack: Rack, rng: Generator) -> Strike | None:
    """As soon as it can pay, where most squares are open."""
    weapon = max(rack.affordable, key=lambda each: each.kegs)
    score, strike = _best(chart, weapon, _open_squares(chart, weapon), rng)
    return strike if score > 1 else None


def hard_strike(chart: Chart, rack: Rack, rng: Generator) -> Strike | None:
    """While searching, the best aim that it can pay for."""
    return None if chart.hit_mask else at_once(best_aims(chart, rack, odds_ship_by_ship(chart), rng), rack)


def crazy_strike(chart: Chart, rack: Rack, rng: Generator) -> Strike | None:
    """It saves for the best weapon, but forgets that its own ships can sink."""
    return well_timed(chart, rack._replace(wounded=()), odds_ship_by_ship(chart), rng)


def at_once(worths: dict[Strike, float], rack: Rack) -> Strike | None:
    """The best of the aims that can be paid for."""
    return max(
        (each for each in worths if each.weapon in rack.affordable), key=worths.__getitem__, default=None
    )


def well_timed(chart: Chart, rack: Rack, by_place: Floats, rng: Generator) -> Strike | None:
    """Use a wounded ship's weapon while it lasts. Otherwise save for the one that gains most, and fire it."""
    worths = best_aims(chart, rack, by_place, rng)
    in_danger = {each: worth for each, worth in worths.items() if each.weapon in rack.wounded and worth > 1}
    if rescued := at_once(in_danger, rack):
        return rescued

    def gain(strike: Strike) -> float:
        return (
            worths[strike] - 1 - _KEG_WORTH * strike.weapon.kegs * (strike.weapon is not Weapon.DEPTH_CHARGES)
        )

    best = max(worths, key=gain, default=None)
    return (
        best
        if best and gain(best) > _WORTH_OF_WAITING * bool(chart.hit_mask) and best.weapon in rack.affordable
        else None
    )
