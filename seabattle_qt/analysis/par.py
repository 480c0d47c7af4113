"""What the Admiral needs for a day's fleet, with no memory and no word of who hid it."""

from datetime import date

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot
from seabattle_qt.career.daily import RULES, daily_fleet
from seabattle_qt.core import Chart


def admiral_shots(day: date, game: int) -> int:
    fleet, chart, rng = daily_fleet(day), Chart(RULES), default_rng([day.toordinal(), game])
    while not chart.all_sunk:
        chart = chart.after(fleet.answer(choose_shot(Level.ADMIRAL, chart, rng), chart))
    return len(chart.shots)
