"""The player's tally in each pairing of opponent and rules."""

from PySide6.QtCore import QObject

from seabattle_qt.core import Rules
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui.progress.table import TextTable
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.item_models import ROOT, Index
from seabattle_qt.match import OPPONENTS, Settings
from seabattle_qt.storage.tally import Tally

PAIRINGS = [Settings(rules, opponent) for rules in RULE_SETS.values() for opponent in OPPONENTS.values()]


class TalliesModel(TextTable):
    """One row for each opponent, under one rule set."""

    def __init__(self, rules: Rules, parent: QObject) -> None:
        super().__init__(parent)
        self._rules = rules
        self._tallies = [Tally()] * len(OPPONENTS)

    def show(self, tallies: dict[Settings, Tally]) -> None:
        self.beginResetModel()
        self._tallies = [tallies[Settings(self._rules, opponent)] for opponent in OPPONENTS.values()]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._tallies)

    def headings(self) -> tuple[str, ...]:
        return ("", self.tr("Wins"), self.tr("Losses"), self.tr("Rate"), self.tr("Streak"), self.tr("Best"))

    def texts(self, row: int) -> tuple[str, ...]:
        return (words.opponent_name(list(OPPONENTS.values())[row]), *words.figures(self._tallies[row]))
