"""Judges a shot by what was known when it was fired."""

from collections import Counter
from collections.abc import Iterator

from seabattle_qt.ai import Level
from seabattle_qt.analysis.findings import Fault, Verdict
from seabattle_qt.analysis.hints import hits_in_line, odds
from seabattle_qt.core import Chart, Shot, Square
from seabattle_qt.core.square import squares_in, with_ring

_MUCH_LIKELIER = 3
_RECENT = 4


def judge(chart: Chart, shot: Shot, hider: Level | None) -> Verdict:
    """``chart`` is the one before the shot."""
    found, square = odds(chart, hider), shot.square
    chance, top = found.of(square), max(map(found.of, chart.open_squares))
    if not chance:
        return Verdict(shot, found, top, Fault.IMPOSSIBLE)
    if chart.hit_mask and not hits_in_line(chart, square) and chance < top / 2:
        return Verdict(shot, found, top, Fault.LEFT_WOUNDED)
    beside = max(squares_in(with_ring(square.bit) & chart.open_mask), key=found.of)
    if found.of(beside) >= _MUCH_LIKELIER * chance and (chart.hit_mask or not _on_a_pattern(chart, square)):
        return Verdict(shot, found, top, Fault.BETTER_BESIDE, beside)
    return Verdict(shot, found, top)


def _on_a_pattern(chart: Chart, square: Square) -> bool:
    """Whether a searching shot keeps to diagonal stripes that a ship afloat cannot slip between.

    Either the latest searching shots lie on them too, or they suit the shortest ship and are the most used.
    """
    searched = list(_searching_shots(chart))
    lengths = sorted({kind.length for kind in chart.afloat if kind.length > 1})
    for spacing in range(2, max(lengths, default=2) + 1):
        for slope in 1, -1:
            here, *recent = (
                (each.row + slope * each.column) % spacing for each in (square, *searched[-_RECENT:])
            )
            if len(recent) - recent.count(here) <= len(recent) // _RECENT:
                return True
            used = Counter((shot.square.row + slope * shot.square.column) % spacing for shot in chart.shots)
            if spacing in (2, *lengths[:1]) and used[here] == max(used.values()):
                return True
    return False


def _searching_shots(chart: Chart) -> Iterator[Square]:
    wounds = 0
    for shot in chart.shots:
        if not wounds:
            yield shot.square
        wounds += shot.struck - (shot.ship.length if shot.ship else 0)
