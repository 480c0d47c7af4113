"""Runs of days in a row."""

from datetime import date, timedelta
from itertools import groupby


def run_of_days(days: set[date], today: date) -> int:
    """The run that is still alive. After a clock has been set back, there may be later ones."""
    alive = (run for run in _runs(days) if run[0] - timedelta(1) <= today <= run[-1] + timedelta(1))
    return len(next(alive, []))


def longest_run_of_days(days: set[date]) -> int:
    return max(map(len, _runs(days)), default=0)


def _runs(days: set[date]) -> list[list[date]]:
    groups = groupby(enumerate(sorted(days)), key=lambda pair: pair[1].toordinal() - pair[0])
    return [[day for _, day in group] for _, group in groups]
