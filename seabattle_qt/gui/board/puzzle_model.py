"""A puzzle's sea as a table."""

from typing import Any

from PySide6.QtCore import QObject, Qt

from seabattle_qt.core import Chart, Rules, Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.board.fleet_model import Entry
from seabattle_qt.gui.board.sea_model import SeaModel
from seabattle_qt.gui.text import puzzle_words, words
from seabattle_qt.gui.widgets.item_models import Index
from seabattle_qt.puzzle.clues import RowOrColumn
from seabattle_qt.puzzle.reading import Reading


class PuzzleModel(SeaModel):
    """The squares of a puzzle's sea. With no ``reading``, the sea is empty and has no counts."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.reading: Reading | None = None
        self._on_trial = 0

    def show_reading(self, rules: Rules, reading: Reading | None, on_trial: int = 0) -> None:
        self._on_trial = on_trial
        before, self.reading = self.reading, None if rules.grid != self.grid else reading
        self.show(
            Chart(rules, cleared_mask=reading.marks.water if reading else 0), reading.ships if reading else ()
        )
        self.reading = reading
        same_clues = before and reading and before.clues == reading.clues
        changed = before.marks.ships ^ reading.marks.ships if before and reading and same_clues else rules.sea
        for square in squares_in(changed):
            self.dataChanged.emit(self.index_of(square), self.index_of(square))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if self.reading and role == Qt.ItemDataRole.AccessibleDescriptionRole:
            square, clues = self.square_of(index), self.reading.clues
            return ". ".join(
                self._line_state(clues.line_through(square, down=down)) for down in (False, True)
            )
        return super().data(index, role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        name = super().headerData(section, orientation, role)
        if not (name and self.reading):
            return name
        clues = self.reading.clues
        count = (clues.rows if orientation == Qt.Orientation.Vertical else clues.columns)[section]
        if count is None:
            return self.tr("{line}, count hidden").format(line=name)
        return self.tr("{line}, count {count}").format(line=name, count=count)

    def describe(self, square: Square) -> str:
        parts, reading = [words.square(square)], self.reading
        if not reading:
            return parts[0]
        if ship := self.cell(square).ship:
            parts.append(words.ship_name(ship.name))
        if shape := dict(reading.clues.givens).get(square):
            parts.append(puzzle_words.shape_name(shape))
        elif square.bit & self.grid.land:
            parts.append(self.tr("land"))
        elif square.bit & reading.marks.water:
            parts.append(self.tr("water"))
        elif not ship:
            parts.append(self.tr("ship") if square.bit & reading.marks.ships else self.tr("not marked"))
        if square.bit & self._on_trial:
            parts.append(self.tr("on trial"))
        if square.bit & reading.faulty:
            parts.append(self.tr("breaks a rule"))
        return ", ".join(parts)

    def _line_state(self, line: RowOrColumn) -> str:
        assert self.reading
        return puzzle_words.line_state(line, self.reading.marked_in(line))


def fleet_entries(rules: Rules, reading: Reading | None) -> list[Entry]:
    """A ship that is found has its bar crossed out."""
    if not reading:
        return [Entry(kind, None) for kind in rules.ships]
    over = {ship.length for ship in reading.surplus if reading.judging}
    return [
        Entry(kind, None, over=True) if kind.length in over else Entry(kind, ship)
        for kind, ship in zip(rules.ships, reading.found, strict=True)
    ]
