"""The best shot, and why."""

from numpy.random import default_rng

from seabattle_qt.ai import Level, hit_chances, shot_values
from seabattle_qt.analysis.findings import Hint, Odds, Reason
from seabattle_qt.core import Chart, Square
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.square import SEA_SIZE, SQUARES

# So much likelier must an opponent's style make a square, for that to be given as the reason.
_FAVOURED = 1.3


def odds(chart: Chart, hider: Level | None) -> Odds:
    """The same position always gets the same odds, so a review agrees with the hints that were given."""
    chances = hit_chances(chart, default_rng(len(chart.shots)), hider=hider)
    values = shot_values(chart, chances).ravel()
    return Odds(
        tuple(chances.ravel().tolist()), max(chart.open_squares, key=lambda square: values[square.index])
    )


def hint(chart: Chart, hider: Level | None) -> Hint:
    found = odds(chart, hider)
    fitting = ships_that_fit(chart, found.best)
    return Hint(found, _reason(chart, found, fitting, hider), (fitting or chart.afloat)[0])


def _reason(chart: Chart, found: Odds, fitting: list[ShipClass], hider: Level | None) -> Reason:
    best = found.best
    if run := hits_in_line(chart, best):
        return Reason.CONTINUES_LINE if run > 1 else Reason.BESIDE_HIT
    if found.of(best) > 0.999:
        return Reason.CERTAIN
    if len(fitting) == 1:
        return Reason.ONLY_ONE_FITS
    if hider and found.of(best) > _FAVOURED * odds(chart, None).of(best):
        return Reason.FAVOURITE_HIDEOUT
    return Reason.OPEN_WATER


def ships_that_fit(chart: Chart, square: Square) -> list[ShipClass]:
    """The kinds of ship afloat that have room on this square, longest first."""
    taken = chart.miss_mask | chart.cleared_mask | chart.sunk_mask
    return [
        kind
        for kind in dict.fromkeys(chart.afloat)
        if any(ship.mask & square.bit and not ship.mask & taken for ship in chart.rules.placements(kind))
    ]


def hits_in_line(chart: Chart, square: Square) -> int:
    """How many hits a shot here would join in one row or column."""

    def run(down: int, across: int) -> int:
        row, column, hits = square.row + down, square.column + across, 0
        while (
            0 <= row < SEA_SIZE
            and 0 <= column < SEA_SIZE
            and SQUARES[row * SEA_SIZE + column].bit & chart.hit_mask
        ):
            row, column, hits = row + down, column + across, hits + 1
        return hits

    return max(run(0, 1) + run(0, -1), run(1, 0) + run(-1, 0))
