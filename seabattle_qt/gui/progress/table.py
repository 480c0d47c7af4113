"""What the statistics' tables have in common."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from seabattle_qt.gui.widgets.fitted_text import SMALLEST_TEXT
from seabattle_qt.gui.widgets.item_models import ROOT, Index
from seabattle_qt.gui.widgets.themed import appearance_of

_PADDING = 8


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


class TextTableView(QTableView):
    """A table whose columns share its width. The text is set smaller rather than cut."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().hide()

    def show_table(self, table: TextTable) -> None:
        self._table = table
        self.setModel(table)
        for signal in table.modelReset, table.rowsInserted, appearance_of(self).zoomed:
            signal.connect(self._fit_columns)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_columns()
        return super().viewportEvent(event)

    def _fit_columns(self) -> None:
        table, font = self._table, self.font()
        # Always less a scroll bar, which smaller text could otherwise make come and go without end.
        room = self.width() - 2 * self.frameWidth() - self.verticalScrollBar().sizeHint().width()
        rows = [table.headings(), *map(table.texts, range(table.rowCount()))]
        columns = [
            {line for text in column for line in text.split("\n")} for column in zip(*rows, strict=True)
        ]
        for size in range(appearance_of(self).text_size, SMALLEST_TEXT - 1, -1):
            font.setPixelSize(size)
            metrics = QFontMetrics(font)
            widths = [max(map(metrics.horizontalAdvance, lines), default=0) + _PADDING for lines in columns]
            if sum(widths) <= room:
                break
        if (sheet := f"QTableView, QHeaderView {{ font-size: {size}px; }}") != self.styleSheet():
            self.setStyleSheet(sheet)
        # What is still too long gets one more line in the first column, and only then is shortened.
        self.setWordWrap(sum(widths) > room)
        lines = rows[-1][0].count("\n") + 1 + self.wordWrap()
        # Measured from the text, since Chinese letters come from a taller font.
        line_height = metrics.size(0, rows[-1][0].partition("\n")[0] or " ").height()
        self.verticalHeader().setDefaultSectionSize(round((lines + 0.35) * line_height))
        room = self.viewport().width()  # The new sizes may have brought a scroll bar.
        widths[0] = min(widths[0], max(room // 4, room - sum(widths[1:])))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + (room - sum(widths)) // len(widths))
        self.updateGeometry()


def _alignment(column: int, role: int) -> Qt.AlignmentFlag | None:
    if role != Qt.ItemDataRole.TextAlignmentRole:
        return None
    return Qt.AlignmentFlag.AlignVCenter | (
        Qt.AlignmentFlag.AlignHCenter if column else Qt.AlignmentFlag.AlignLeft
    )
