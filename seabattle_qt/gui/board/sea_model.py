"""One sea as a 10 × 10 table."""

from collections.abc import Mapping
from enum import IntEnum, auto
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from seabattle_qt.analysis.findings import Odds, Quality
from seabattle_qt.core import Chart, Mark, Ship, Square
from seabattle_qt.core.square import SEA_SIZE, SQUARES, squares_in
from seabattle_qt.gui.text import coach_words, words
from seabattle_qt.gui.widgets.item_models import ROOT, Index

_SHADES = 12  # So few that squares with like chances share one picture.
_NARROWEST_SCALE = 0.06  # Any narrower, and the errors of sampling would show as heat.


class SeaRole(IntEnum):
    MARK = Qt.ItemDataRole.UserRole
    SHIP = auto()
    LATEST = auto()
    PENCILLED = auto()
    CHANCE = auto()


class Chance(NamedTuple):
    """What the coach shows on a square. ``quality`` is that of a shot at it.

    ``heat`` is 1 on the likeliest square, just over 0 on the least likely, and 0 where there is no chance.
    """

    percent: int
    heat: float
    best: bool
    quality: Quality | None = None
    numbered: bool = True


class Cell(NamedTuple):
    """What is known of a square: one field for each `SeaRole`."""

    mark: Mark = Mark.UNKNOWN
    ship: Ship | None = None
    latest: bool = False
    pencilled: bool = False
    chance: Chance | None = None


class SeaModel(QAbstractTableModel):
    """It holds only what the viewer may see, so neither a picture nor a screen reader can give more away."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cells = [Cell()] * len(SQUARES)
        self._kept_clear = 0

    def show(
        self,
        chart: Chart,
        ships: tuple[Ship, ...] = (),
        pencilled: int = 0,
        odds: Odds | None = None,
        chances: Mapping[Square, Chance] | None = None,
    ) -> None:
        """``chart`` holds the shots at this sea; ``ships`` are those in plain sight, besides the wrecks.

        ``odds`` are shown as a heat map. ``chances`` are shown in place of the latest shot's mark.
        """
        ship_on = {square.index: ship for ship in (*ships, *chart.wrecks) for square in ship.squares}
        latest = chart.shots[-1].square.index if chart.shots and not chances else None
        pencilled &= chart.open_mask
        chances = chances or (heat_map(chart, odds) if odds else {})
        before = self._cells
        self._cells = [
            Cell(
                chart.mark(square),
                ship_on.get(index),
                index == latest,
                bool(pencilled >> index & 1),
                chances.get(square),
            )
            for index, square in enumerate(SQUARES)
        ]
        for square, old, new in zip(SQUARES, before, self._cells, strict=True):
            if old != new:
                self.dataChanged.emit(self.index_of(square), self.index_of(square))

    def set_kept_clear(self, mask: int) -> None:
        """The water on which no ship may be placed."""
        changed, self._kept_clear = mask ^ self._kept_clear, mask
        for square in squares_in(changed):
            self.dataChanged.emit(self.index_of(square), self.index_of(square))

    def index_of(self, square: Square) -> QModelIndex:
        return self.createIndex(square.row, square.column)

    def cell(self, square: Square) -> Cell:
        return self._cells[square.index]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else SEA_SIZE

    columnCount = rowCount

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        square = Square(index.row(), index.column())
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self._describe(square)
        return self.cell(square)[role - SeaRole.MARK] if SeaRole.MARK <= role <= SeaRole.CHANCE else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return words.column_names()[section] if orientation == Qt.Orientation.Horizontal else str(section + 1)

    def _describe(self, square: Square) -> str:
        cell = self.cell(square)
        parts = [words.square(square)]
        if cell.ship:
            parts.append(words.ship_name(cell.ship.name))
        if cell.pencilled:
            parts.append(self.tr("pencilled as water"))
        elif square.bit & self._kept_clear:
            parts.append(self.tr("too close to a ship"))
        elif cell.mark is not Mark.UNKNOWN or not (cell.ship or (cell.chance and cell.chance.quality)):
            parts.append(words.mark_name(cell.mark))
        if cell.chance:
            parts.append(words.share(cell.chance.percent, 100))
            if cell.chance.quality:
                parts.append(coach_words.quality_name(cell.chance.quality))
        return ", ".join(parts)


def heat_map(chart: Chart, odds: Odds) -> dict[Square, Chance]:
    """The scale is stretched over the chances that there are, since early in a game they differ little."""
    chances = {square: odds.of(square) for square in chart.open_squares}
    top = max(chances.values())
    lowest = min(min(filter(None, chances.values()), default=0), top - _NARROWEST_SCALE)

    def heat(chance: float) -> float:
        return max(1, ceil(_SHADES * ((chance - lowest) / (top - lowest)))) / _SHADES if chance else 0

    return {
        square: Chance(round(100 * chance), heat(chance), square == odds.best)
        for square, chance in chances.items()
    }
