"""The player's record in each pairing of level and rules."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from seabattle_qt.core import Rules
from seabattle_qt.core.match import Level, Settings
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui import words
from seabattle_qt.gui.models import ROOT, Index
from seabattle_qt.storage.record import Record

PAIRINGS = [Settings(rules, level) for rules in RULE_SETS.values() for level in Level]


def figures(record: Record) -> tuple[str, ...]:
    """Wins, losses, win rate, current streak and best streak."""
    rate = words.share(record.wins, record.games)
    return (str(record.wins), str(record.losses), rate, str(record.streak), str(record.best_streak))


class RecordsModel(QAbstractTableModel):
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

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings())

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            row = index.row()
            return (words.level_name(list(Level)[row]), *figures(self._records[row]))[index.column()]
        return _alignment(index.column()) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._headings()[section]
        return _alignment(section) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def _headings(self) -> tuple[str, ...]:
        return (
            words.rules_name(self._rules),
            self.tr("Wins"),
            self.tr("Losses"),
            self.tr("Rate"),
            self.tr("Streak"),
            self.tr("Best"),
        )


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (
        Qt.AlignmentFlag.AlignHCenter if column else Qt.AlignmentFlag.AlignLeft
    )
