"""What the Admiral needs for a day's fleet, with no memory and no word of who hid it."""

from datetime import date
from functools import partial

from numpy.random import default_rng

from seabattle_qt.ai import Level, choose_shot
from seabattle_qt.analysis.playthrough import sink
from seabattle_qt.career.daily import daily_fleet


def admiral_shots(day: date, game: int) -> int:
    rng = default_rng([day.toordinal(), game])
    return len(sink(daily_fleet(day), partial(choose_shot, Level.ADMIRAL), rng).shots)
