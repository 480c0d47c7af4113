"""Every shot of the battle, in order."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from seabattle_qt.core import Shot, Square
from seabattle_qt.core.game import Game, Move, Side, Sounding
from seabattle_qt.core.weapons import SonarCount, Strike
from seabattle_qt.gui.text import weapon_words, words
from seabattle_qt.gui.widgets.item_models import ROOT, Index
from seabattle_qt.match import Match


class LogRow(NamedTuple):
    """``number`` counts each side's shots apart, as the title and the review do."""

    side: Side
    number: int
    event: Shot | Strike | SonarCount

    @property
    def square(self) -> Square:
        return self.event.square

    @property
    def text(self) -> str:
        if isinstance(self.event, Strike):
            return weapon_words.name(self.event.weapon)
        return words.answer(self.event) if isinstance(self.event, Shot) else weapon_words.count(self.event)


def _rows_of(game: Game) -> list[LogRow]:
    rows, taken = [], [0, 0]
    for step in game.history():
        if isinstance(step, Move):
            taken[step.side] += not step.shot.square.bit & game.weapon_masks[step.side]
            rows.append(LogRow(step.side, taken[step.side], step.shot))
        elif isinstance(step, Sounding):
            rows.append(LogRow(step.side, taken[step.side], step.sonar))
        elif step.strike:
            taken[step.side] += 1
            rows.append(LogRow(step.side, taken[step.side], step.strike))
    return rows


class LogModel(QAbstractListModel):
    def __init__(self, match: Match, parent: QObject) -> None:
        super().__init__(parent)
        self.shown = match
        self.rows: list[LogRow] = []

    def show(self, match: Match) -> None:
        self.shown, rows, known = match, _rows_of(match.game), len(self.rows)
        if rows[:known] != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        elif len(rows) > known:
            self.beginInsertRows(ROOT, known, len(rows) - 1)
            self.rows = rows
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        row = self.rows[index.row()]
        return f"{row.number}. {words.names(self.shown)[row.side]}: {words.square(row.square)}, {row.text}"
