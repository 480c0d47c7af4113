"""One sea as a table."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from seabattle_qt.analysis.findings import Odds, Quality
from seabattle_qt.core import CLASSIC, Chart, Mark, Ship, Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.core.weapons import SonarCount
from seabattle_qt.gui.text import coach_words, weapon_words, words
from seabattle_qt.gui.widgets.item_models import ROOT, Index

_SHADES = 12  # So few that squares with like chances share one picture.
_NARROWEST_SCALE = 0.06  # Any narrower, and the errors of sampling would show as heat.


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
    """What is known of a square. ``order`` is its number in a salvo, or 0. A ``promising`` one glows."""

    mark: Mark = Mark.UNKNOWN
    ship: Ship | None = None
    latest: bool = False
    pencilled: bool = False
    chance: Chance | None = None
    order: int = 0
    promising: bool = False


class SalvoMarks(NamedTuple):
    """The squares of the salvo that is being marked or is landing, and those of the latest one fired."""

    marked: Sequence[Square] = ()
    latest: Sequence[Square] = ()


NO_SALVO = SalvoMarks()


class SeaModel(QAbstractTableModel):
    """The squares of one sea. It holds only what the viewer may see, so no view can give more away."""

    sonar_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.grid = CLASSIC.grid
        self._cells = [Cell()] * len(self.grid.squares)
        self.sonar: SonarCount | None = None
        self._kept_clear = 0
        self._shown: object = None

    def show(
        self,
        chart: Chart,
        ships: tuple[Ship, ...] = (),
        pencilled: int = 0,
        chances: Mapping[Square, Chance] | None = None,
        salvo: SalvoMarks = NO_SALVO,
        promising: int = 0,
    ) -> None:
        """Show the chart's shots at this sea, and the ``ships`` in plain sight besides its wrecks.

        Graded ``chances`` are shown in place of the latest shot's mark.
        """
        # One shot changes the match several times, and most of those leave this sea as it is.
        shown = None if chances else (chart, ships, pencilled, promising, *map(tuple, salvo))
        if shown and shown == self._shown:
            return
        self._shown = shown
        if chart.rules.grid != self.grid:
            self.beginResetModel()
            self.grid, self._kept_clear = chart.rules.grid, 0
            self._cells = [Cell()] * len(self.grid.squares)
            self.endResetModel()
        if chart.sonar != self.sonar:
            self.sonar = chart.sonar
            self.sonar_changed.emit()
        ship_on = {square.index: ship for ship in (*ships, *chart.wrecks) for square in ship.squares}
        graded = chances and any(chance.quality for chance in chances.values())
        last_shots = [] if graded else chart.shots[-max(1, len(salvo.latest)) :]
        latest = {shot.square.index for shot in last_shots if not salvo.latest or shot.square in salvo.latest}
        order = {
            square.index: number
            for number, square in enumerate(salvo.marked, 1)
            if square.bit & chart.open_mask
        }
        pencilled &= chart.open_mask
        before = self._cells
        self._cells = [
            Cell(
                chart.mark(square),
                ship_on.get(index := square.index),
                index in latest,
                bool(pencilled >> index & 1),
                chances.get(square) if chances else None,
                order.get(index, 0),
                bool(promising >> index & 1),
            )
            for square in self.grid.squares
        ]
        for square, old, new in zip(self.grid.squares, before, self._cells, strict=True):
            if old != new:
                self.dataChanged.emit(self.index_of(square), self.index_of(square))

    def set_kept_clear(self, mask: int) -> None:
        """Note the water on which no ship may be placed."""
        changed, self._kept_clear = mask ^ self._kept_clear, mask
        for square in squares_in(changed):
            self.dataChanged.emit(self.index_of(square), self.index_of(square))

    def index_of(self, square: Square) -> QModelIndex:
        return self.createIndex(square.row, square.column)

    def square_of(self, index: Index) -> Square:
        return self.grid.squares[index.row() * self.grid.size + index.column()]

    def cell(self, square: Square) -> Cell:
        return self._cells[square.row * self.grid.size + square.column]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.grid.size

    columnCount = rowCount

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        wants_text = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self.describe(self.square_of(index)) if wants_text else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1)
        return words.column_names(self.grid.size)[section]

    def describe(self, square: Square) -> str:
        cell = self.cell(square)
        parts = [words.square(square)]
        if cell.ship:
            parts.append(words.ship_name(cell.ship.name))
        if cell.order:
            parts.append(self.tr("marked for shot {number}").format(number=cell.order))
        elif cell.pencilled:
            parts.append(self.tr("pencilled as water"))
        elif cell.promising:
            parts.append(self.tr("next to a hit"))
        elif square.bit & self._kept_clear:
            parts.append(self.tr("too close to a ship"))
        elif cell.mark is not Mark.UNKNOWN or not (cell.ship or (cell.chance and cell.chance.quality)):
            parts.append(words.mark_name(cell.mark))
        if self.sonar and square.bit & self.sonar.strike.mask(self.grid):
            parts.append(
                self.tr("in the sonar's box, with {count}").format(count=weapon_words.count(self.sonar))
            )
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
