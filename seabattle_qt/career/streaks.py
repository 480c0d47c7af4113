"""Runs of days in a row."""

from datetime import date
from itertools import groupby


def run_of_days(days: set[date], today: date) -> int:
    """The run that is still alive. If the clock has been set back, it may end after today."""
    runs = _runs(days)
    return len(runs[-1]) if runs and (today - runs[-1][-1]).days <= 1 else 0


def longest_run_of_days(days: set[date]) -> int:
    return max(map(len, _runs(days)), default=0)


def _runs(days: set[date]) -> list[list[date]]:
    groups = groupby(enumerate(sorted(days)), key=lambda pair: pair[1].toordinal() - pair[0])
    return [[day for _, day in group] for _, group in groups]
