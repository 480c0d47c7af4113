"""Every shot of the battle, in order."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from seabattle_qt.core.game import Move
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.item_models import ROOT, Index
from seabattle_qt.match import Match


class LogModel(QAbstractListModel):
    def __init__(self, match: Match, parent: QObject) -> None:
        super().__init__(parent)
        self.shown = match
        self.moves: tuple[Move, ...] = ()

    def show(self, match: Match) -> None:
        self.shown, moves, known = match, match.game.moves, len(self.moves)
        if moves[:known] != self.moves:
            self.beginResetModel()
            self.moves = moves
            self.endResetModel()
        elif len(moves) > known:
            self.beginInsertRows(ROOT, known, len(moves) - 1)
            self.moves = moves
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.moves)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        side, shot = self.moves[index.row()]
        return (
            words.shot_line(words.names(self.shown)[side], shot)
            if role == Qt.ItemDataRole.DisplayRole
            else None
        )
