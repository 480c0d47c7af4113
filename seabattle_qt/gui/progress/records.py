"""The player's record in each pairing that they have played."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from seabattle_qt.core import Rules
from seabattle_qt.core.rules import READY_MADE
from seabattle_qt.gui.progress.table import TextTable
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.item_models import ROOT, Index
from seabattle_qt.match import OPPONENTS, Settings
from seabattle_qt.storage.tally import Tally

if TYPE_CHECKING:
    from seabattle_qt.storage.statistics import Statistics


def read_tallies(statistics: "Statistics") -> dict[Settings, Tally]:
    """The tally against every opponent, under each rule set that was played."""
    pairings = [Settings(rules, each) for rules in statistics.rules_played() for each in OPPONENTS.values()]
    return {pairing: statistics.tally(pairing) for pairing in pairings}


class RecordsModel(TextTable):
    """One row for each pairing of opponent and rules in which a game has counted."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pairings: list[Settings] = []
        self.names: dict[Rules, str] = {}
        self._tallies: dict[Settings, Tally] = {}

    def show(self, tallies: dict[Settings, Tally]) -> None:
        self.beginResetModel()
        self._tallies, self.names = tallies, distinct_names(pairing.rules for pairing in tallies)
        every = (Settings(rules, opponent) for rules in self.names for opponent in OPPONENTS.values())
        self.pairings = [pairing for pairing in every if tallies[pairing].games]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.pairings)

    def headings(self) -> tuple[str, ...]:
        figures = self.tr("Wins"), self.tr("Losses"), self.tr("Rate"), self.tr("Streak")
        return "", *figures, self.tr("Best\nstreak")

    def texts(self, row: int) -> tuple[str, ...]:
        pairing = self.pairings[row]
        name = f"{words.opponent_name(pairing.opponent)}\n{self.names[pairing.rules]}"
        return name, *words.figures(self._tallies[pairing])


def distinct_names(sets: Iterable[Rules]) -> dict[Rules, str]:
    """The ready-made sets, the named ones, and then the rest. Sets that share a name are numbered."""

    def place(rules: Rules) -> tuple[object, ...]:
        ready = [*READY_MADE.values(), rules].index(rules)
        name = words.rules_name(rules).casefold() if words.is_named(rules) else ""
        return ready, not name, name, rules.parts

    names, seen = {}, Counter[str]()
    for rules in sorted(set(sets), key=place):
        seen[name := words.rules_name(rules)] += 1
        names[rules] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names
