"""Finds positions in which a mistake was made."""

from collections.abc import Iterable, Iterator

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot, random_fleet
from seabattle_qt.analysis.findings import Drill
from seabattle_qt.analysis.hints import hint
from seabattle_qt.analysis.review import judge, may_be_fault
from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Chart, Shot, Square

# The chart before a turn, one of its shots, and the other squares of its salvo.
Played = tuple[Chart, Shot, tuple[Square, ...]]


def drills_in(shots: Iterable[Played], hider: Level | None) -> Iterator[Drill | None]:
    """One for each shot, so that the caller can stop between any two. Most are None.

    Only the first mistake between two sinkings is taken, since the next positions are much the same.
    """
    taken = False
    for chart, shot, others in shots:
        taken &= not shot.ship
        suspect = not (taken or shot.struck) and may_be_fault(chart, shot.square)
        if suspect and judge(chart, shot, hider, others).fault:
            taken = True
            yield Drill(chart, others, shot.square, hint(chart, hider, others))
        else:
            yield None


def computer_shots(seed: int) -> Iterator[Played]:
    """A game of one of the two lowest levels against a random fleet."""
    rng = default_rng(seed)
    rules, level = (CLASSIC, FIVE_SHIPS)[rng.integers(2)], (Level.EASY, Level.NORMAL)[rng.integers(2)]
    fleet, chart = random_fleet(rules, rng), Chart(rules)
    while not chart.all_sunk:
        shot = fleet.answer(choose_shot(level, chart, rng), chart)
        yield chart, shot, ()
        chart = chart.after(shot)
