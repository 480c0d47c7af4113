"""One shooter against one fleet, with nobody firing back."""

from collections.abc import Callable

from numpy.random import Generator

from seabattle_qt.core import Chart, Fleet, Square

Shooter = Callable[[Chart, Generator], Square]


def sink(fleet: Fleet, shooter: Shooter, rng: Generator) -> Chart:
    """The chart of a whole game of single shots."""
    chart = Chart(fleet.rules)
    while not chart.all_sunk:
        chart = chart.after(fleet.answer(shooter(chart, rng), chart))
    return chart
