"""A fleet as a list: the source of the fleet bars and of the dock."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from seabattle_qt.core import Chart, Ship
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.item_models import ROOT, Index


class Entry(NamedTuple):
    """A ship of the list. ``place`` is where it lies: at sea for the dock, as a wreck for the bars.

    In a puzzle, it is ``over`` while more ships of its length are marked than the fleet has.
    """

    kind: ShipClass
    place: Ship | None
    over: bool = False

    @classmethod
    def wrecks_of(cls, chart: Chart) -> list[Self]:
        wrecks = list(chart.wrecks)
        entries = []
        for kind in chart.rules.ships:
            wreck = next((wreck for wreck in wrecks if wreck.kind == kind), None)
            if wreck:
                wrecks.remove(wreck)
            entries.append(cls(kind, wreck))
        return entries


class FleetModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []

    def show(self, entries: Iterable[Entry]) -> None:
        before, entries = self.entries, list(entries)
        if [entry.kind for entry in before] != [entry.kind for entry in entries]:
            self.beginResetModel()
            self.entries = entries
            self.endResetModel()
        elif changed := [row for row, entry in enumerate(entries) if entry != before[row]]:
            self.entries = entries
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return words.ship_name(entry.kind.name)
        return entry.place if role == Qt.ItemDataRole.UserRole else None
