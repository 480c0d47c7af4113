"""The player's record in each pairing of level and rules."""

from PySide6.QtCore import QObject

from seabattle_qt.core import Rules
from seabattle_qt.core.match import Level, Settings
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui import words
from seabattle_qt.gui.models import ROOT, Index
from seabattle_qt.gui.models.table import TextTable
from seabattle_qt.storage.record import Record

PAIRINGS = [Settings(rules, level) for rules in RULE_SETS.values() for level in Level]


def figures(record: Record) -> tuple[str, ...]:
    """Wins, losses, win rate, current streak and best streak."""
    rate = words.share(record.wins, record.games)
    return (str(record.wins), str(record.losses), rate, str(record.streak), str(record.best_streak))


class RecordsModel(TextTable):
    """One row for each level, under one rule set."""

    def __init__(self, rules: Rules, parent: QObject) -> None:
        super().__init__(parent)
        self._rules = rules
        self._records = [Record()] * len(Level)

    def show(self, records: dict[Settings, Record]) -> None:
        self.beginResetModel()
        self._records = [records[Settings(self._rules, level)] for level in Level]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._records)

    def headings(self) -> tuple[str, ...]:
        return ("", self.tr("Wins"), self.tr("Losses"), self.tr("Rate"), self.tr("Streak"), self.tr("Best"))

    def texts(self, row: int) -> tuple[str, ...]:
        return (words.level_name(list(Level)[row]), *figures(self._records[row]))
