"""How the levels below the Admiral choose a shot.

Each falls back on any open square, so that answers which no fleet could have given still draw a legal shot.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from numpy.random import Generator

from seabattle_qt.ai import salvos
from seabattle_qt.ai.patterns import patterns_begun
from seabattle_qt.core import Chart, Square
from seabattle_qt.core.grid import SIDES
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.core.square import squares_in
from seabattle_qt.odds import count_places, mask_of, placements, weigh_places

CHANCE_TO_REMEMBER_A_HIT = 0.5

_Choice = TypeVar("_Choice")


class _Lead(NamedTuple):
    """An open square by a hit. ``stretch`` counts the open squares from it onward, away from the hit."""

    square: Square
    continues_line: bool
    stretch: int


def easy_shot(chart: Chart, rng: Generator) -> Square:
    remembers = rng.random() < CHANCE_TO_REMEMBER_A_HIT
    neighbours = sorted({lead.square for lead in _leads(chart)}) if remembers else []
    return _any_of(neighbours or chart.open_squares, rng)


def normal_shot(chart: Chart, rng: Generator) -> Square:
    line_ends = [lead.square for lead in _leads(chart) if lead.continues_line]
    leads = line_ends or [lead.square for lead in _leads(chart)]
    return _any_of(leads or list(squares_in(chart.unfound[0])) or chart.open_squares, rng)


def hard_shot(chart: Chart, rng: Generator) -> Square:
    # In a salvo, the earlier shots can take every lead. The search then goes on as if nothing were wounded.
    searched = replace(chart, hit_mask=0, miss_mask=chart.miss_mask | chart.hit_mask, sonar=None)
    squares = (chart.hit_mask and _longest_leads(chart)) or _pattern_squares(searched, rng)
    sounded = [square for square in squares if square.bit & chart.unfound[0]]
    return _any_of(sounded or squares or chart.open_squares, rng)


def crazy_shot(chart: Chart, rng: Generator) -> Square:
    counts = count_places(chart, chart.afloat)
    return _any_of(list(squares_in(mask_of(counts == counts.max()) & chart.open_mask)), rng)


def crazy_salvo(chart: Chart, count: int, rng: Generator) -> list[Square]:
    weights = weigh_places(chart, chart.afloat).astype(float)
    return salvos.by_worth(placements(chart.rules).by_square, chart, weights, count, rng)


def _leads(chart: Chart) -> Iterator[_Lead]:
    """One lead for each hit and each direction in which its neighbour is open."""
    grid, open_mask = chart.rules.grid, chart.open_mask
    for hit in squares_in(chart.hit_mask):
        for down, across in SIDES:
            if ahead := grid.run_beyond(open_mask, hit, down, across):
                behind = grid.run_beyond(chart.hit_mask, hit, -down, -across)
                yield _Lead(ahead[0], bool(behind), len(ahead))


def _longest_leads(chart: Chart) -> list[Square]:
    reach = _coverable(chart, chart.afloat)
    leads = [lead for lead in _leads(chart) if lead.square.bit & reach]
    best = max(((lead.continues_line, lead.stretch) for lead in leads), default=None)
    return [lead.square for lead in leads if (lead.continues_line, lead.stretch) == best]


def _pattern_squares(chart: Chart, rng: Generator) -> list[Square]:
    # No pattern can corner a ship of one square, so those are sought last.
    sought = [kind for kind in chart.afloat if kind.length > 1] or chart.afloat
    pattern = _any_of(patterns_begun(chart, spacing=min(kind.length for kind in sought)), rng)
    return list(squares_in(pattern & _coverable(chart, sought)))


def _coverable(chart: Chart, kinds: Sequence[ShipClass]) -> int:
    return mask_of(count_places(chart, kinds) > 0)


def _any_of(choices: Sequence[_Choice], rng: Generator) -> _Choice:
    return choices[int(rng.integers(len(choices)))]
