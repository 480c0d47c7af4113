"""What the statistics' tables have in common."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt

from seabattle_qt.gui.widgets.item_models import ROOT, Index


class TextTable(QAbstractTableModel):
    """Rows of text under headings: a name on the left, and figures centred after it."""

    def headings(self) -> tuple[str, ...]:
        raise NotImplementedError

    def texts(self, row: int) -> tuple[str, ...]:
        raise NotImplementedError

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings())

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.texts(index.row())[index.column()]
        return _alignment(index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        return self.headings()[section] if role == Qt.ItemDataRole.DisplayRole else _alignment(section, role)


def _alignment(column: int, role: int) -> Qt.AlignmentFlag | None:
    if role != Qt.ItemDataRole.TextAlignmentRole:
        return None
    return Qt.AlignmentFlag.AlignVCenter | (
        Qt.AlignmentFlag.AlignHCenter if column else Qt.AlignmentFlag.AlignLeft
    )
