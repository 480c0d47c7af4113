"""Four ways to choose a shot.

Each falls back on any open square, so that answers which no fleet could have given still draw a legal shot.
"""

from collections.abc import Sequence
from typing import TypeVar

from numpy.random import Generator

from seabattle_qt.ai.counting import count_places, within_reach
from seabattle_qt.ai.leads import leads
from seabattle_qt.ai.masks import mask_of
from seabattle_qt.ai.patterns import patterns_begun
from seabattle_qt.core import Chart, Square
from seabattle_qt.core.square import squares_in

CHANCE_TO_REMEMBER_A_HIT = 0.5

_Choice = TypeVar("_Choice")


def forgetfully(chart: Chart, rng: Generator) -> Square:
    remembers = rng.random() < CHANCE_TO_REMEMBER_A_HIT
    neighbours = sorted({lead.square for lead in leads(chart)}) if remembers else []
    return _any_of(neighbours or chart.open_squares, rng)


def along_lines(chart: Chart, rng: Generator) -> Square:
    line_ends = [lead.square for lead in leads(chart) if lead.continues_line]
    return _any_of(line_ends or [lead.square for lead in leads(chart)] or chart.open_squares, rng)


def on_a_pattern(chart: Chart, rng: Generator) -> Square:
    squares = _longest_leads(chart) if chart.hit_mask else _pattern_squares(chart, rng)
    return _any_of(squares or chart.open_squares, rng)


def by_counting(chart: Chart, rng: Generator) -> Square:
    counts = count_places(chart, chart.afloat)
    return _any_of(list(squares_in(mask_of(counts == counts.max()) & chart.open_mask)), rng)


def _longest_leads(chart: Chart) -> list[Square]:
    reach = within_reach(chart, chart.afloat)
    ranks = [
        (lead.square, (lead.continues_line, lead.stretch)) for lead in leads(chart) if lead.square.bit & reach
    ]
    best = max((rank for _, rank in ranks), default=None)
    return [square for square, rank in ranks if rank == best]


def _pattern_squares(chart: Chart, rng: Generator) -> list[Square]:
    # No pattern can corner a ship of one square, so those are sought last.
    sought = [kind for kind in chart.afloat if kind.length > 1] or chart.afloat
    pattern = _any_of(patterns_begun(chart, spacing=min(kind.length for kind in sought)), rng)
    return list(squares_in(pattern & within_reach(chart, sought)))


def _any_of(choices: Sequence[_Choice], rng: Generator) -> _Choice:
    return choices[int(rng.integers(len(choices)))]
