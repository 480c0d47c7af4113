"""A game with its people: settings, seats and outcome. Frozen values, with the standard library only."""

from seabattle_qt.match.link import Check, Link
from seabattle_qt.match.match import Match, Phase, Seat
from seabattle_qt.match.memory import NOTHING_REMEMBERED, Memory
from seabattle_qt.match.names import LONGEST_NAME, tidy_name
from seabattle_qt.match.outcome import Ending, Outcome, Result
from seabattle_qt.match.settings import COMPUTER, OPPONENTS, Friend, Level, Settings

__all__ = [
    "COMPUTER",
    "LONGEST_NAME",
    "NOTHING_REMEMBERED",
    "OPPONENTS",
    "Check",
    "Ending",
    "Friend",
    "Level",
    "Link",
    "Match",
    "Memory",
    "Outcome",
    "Phase",
    "Result",
    "Seat",
    "Settings",
    "tidy_name",
]
