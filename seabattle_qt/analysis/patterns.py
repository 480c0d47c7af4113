"""Tells whether a shot keeps to a search pattern. In doubt, the answer is yes."""

from collections.abc import Sequence
from itertools import combinations

from seabattle_qt.ai.patterns import patterns_begun
from seabattle_qt.core import Chart, Square
from seabattle_qt.core.ship import ShipClass

_RECENT = 6
_FEWEST_WITH_A_STRAY = 4


def on_a_pattern(chart: Chart, square: Square) -> bool:
    """The shot lies on the most used stripes that catch the shortest ship, or fits the recent shots."""
    shortest, longest = _lengths_sought(chart.afloat)
    if any(pattern & square.bit for pattern in patterns_begun(chart, shortest)):
        return True
    recent = _current_search(chart)[-_RECENT:]
    strays = int(len(recent) >= _FEWEST_WITH_A_STRAY)
    return any(
        all(_share_a_pattern(one, other, spacing) for one, other in combinations((square, *kept), 2))
        for spacing in range(2, longest + 1)
        for kept in combinations(recent, len(recent) - strays)
    )


def _share_a_pattern(one: Square, other: Square, spacing: int) -> bool:
    """A pattern repeats a tile with one shot in each row and column: diagonals, knight's moves and so on."""
    return ((one.row - other.row) % spacing == 0) == ((one.column - other.column) % spacing == 0)


def _lengths_sought(afloat: Sequence[ShipClass]) -> tuple[int, int]:
    """The shortest and the longest that a pattern can catch."""
    lengths = [kind.length for kind in afloat if kind.length > 1] or [1]
    return min(lengths), max(lengths)


def _current_search(chart: Chart) -> list[Square]:
    """The shots fired with no ship wounded, since a sinking last called for another spacing."""
    afloat, wounds = list(chart.rules.ships), 0
    searched: list[Square] = []
    for shot in chart.shots:
        if not wounds:
            searched.append(shot.square)
        wounds += shot.struck
        if shot.ship:
            wounds -= shot.ship.length
            sought = _lengths_sought(afloat)
            afloat.remove(shot.ship.kind)
            if _lengths_sought(afloat) != sought:
                searched.clear()
    return searched
