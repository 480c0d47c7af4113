"""What a sonar's count says about the places of the ships afloat."""

from functools import reduce

import numpy as np

from seabattle_qt.core import Chart
from seabattle_qt.odds.masks import Floats, Integers, sizes
from seabattle_qt.odds.places import placements

_MOST_IN_BOX = 3  # Of one ship.
_TILTS = np.geomspace(0.2, 40, 24)


def squares_in_box(chart: Chart) -> Integers:
    """For each place, how many of the open squares of the sonar's box it covers."""
    table = placements(chart.rules)
    return sizes(table.hulls & table.column(chart.unfound[0]))


def with_sonar(chart: Chart, by_place: Floats) -> Floats:
    """Weigh each place by the chance that the other ships, each taken alone, supply the rest of the count."""
    if not (wanted := chart.unfound[1]):
        return by_place
    lengths, inside = placements(chart.rules).lengths, squares_in_box(chart)
    shares = _shares(chart, by_place, inside)
    factors = np.zeros((lengths[-1] + 1, _MOST_IN_BOX + 1))
    for number, kind in enumerate(chart.afloat):
        others = np.pad(_total(shares[:number] + shares[number + 1 :]), (_MOST_IN_BOX, wanted))
        rest = others[_MOST_IN_BOX + wanted - np.arange(_MOST_IN_BOX + 1)]
        if not (chance := (shares[number] * rest).sum()):
            return by_place
        factors[kind.length] = rest / chance
    weighed: Floats = by_place * factors[lengths, inside]
    return weighed


def tilt(chart: Chart, by_place: Floats) -> Floats:
    """A factor for each place that makes most samples agree with the count.

    It is one number to the power of the squares in the box, so all fleets that do agree gain alike.
    """
    inside = squares_in_box(chart)
    total = _total(_shares(chart, by_place, inside))
    beyond = np.arange(len(total)) - chart.unfound[1]
    best = _TILTS[(total * _TILTS[:, np.newaxis] ** beyond).sum(1).argmin()]
    factors: Floats = best**inside
    return factors


def _shares(chart: Chart, by_place: Floats, inside: Integers) -> list[Floats]:
    """For each ship afloat, the chances that it has none, one, two or three squares in the box."""
    lengths = placements(chart.rules).lengths
    sums = (
        np.bincount(inside, by_place * (lengths == kind.length), _MOST_IN_BOX + 1) for kind in chart.afloat
    )
    return [each / (each.sum() or 1.0) for each in sums]


def _total(shares: list[Floats]) -> Floats:
    return reduce(np.convolve, shares, np.ones(1))
