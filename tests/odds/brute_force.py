"""The true odds, fleet by fleet. It uses only the rules, and nothing from the engine."""

from math import prod

import numpy as np

from seabattle_qt.core.square import squares_in


def fleets_agreeing_with(chart):
    """The ships afloat of every such fleet."""
    rules = chart.rules
    barred = chart.miss_mask | chart.cleared_mask | chart.sunk_mask
    choices = [
        [ship for ship in rules.placements(kind) if not ship.mask & barred and ship.mask & chart.open_mask]
        for kind in chart.afloat
    ]

    def completions(ships, hulls, taken):
        rest = chart.afloat[len(ships) :]
        if (chart.hit_mask & ~hulls).bit_count() > sum(kind.length - 1 for kind in rest):
            return
        if not rest:
            box = chart.sonar and chart.sonar.strike.mask(rules.grid)
            if not box or ((hulls | chart.sunk_mask) & box).bit_count() == chart.sonar.ships:
                yield ships
            return
        for ship in choices[len(ships)]:
            if not ship.mask & taken:
                yield from completions([*ships, ship], hulls | ship.mask, taken | rules.room_taken(ship.mask))

    return completions([], 0, 0)


def true_odds(chart, weight_of=lambda ship: 1):
    by_ship, total = {}, 0
    for ships in fleets_agreeing_with(chart):
        weight = prod(map(weight_of, ships))
        total += weight
        for ship in *ships, *chart.wrecks:
            by_ship[ship.mask] = by_ship.get(ship.mask, 0) + weight
    odds = np.zeros((chart.rules.size,) * 2)
    for mask, weight in by_ship.items():
        for square in squares_in(mask):
            odds[square.row, square.column] += weight / total
    return odds
