"""The list of shots under the seas."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from seabattle_qt.gui.battle.log_model import LogModel
from seabattle_qt.gui.widgets.item_models import Index
from seabattle_qt.gui.widgets.themed import theme_of


class LogView(QListView):
    def __init__(self, model: LogModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.under_both_seas = False
        self.setModel(model)
        self.setItemDelegate(_Line(model, self))
        self.setUniformItemSizes(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        model.rowsInserted.connect(self.scrollToBottom)
        model.modelReset.connect(self.scrollToBottom)

    @property
    def line_height(self) -> int:
        self.ensurePolished()
        return self.fontMetrics().height() + 3

    def keyboardSearch(self, search: str) -> None:
        pass

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollToBottom()


class _Line(QStyledItemDelegate):
    """Misses are quiet, hits plain, and sinkings stand out."""

    def __init__(self, model: LogModel, view: LogView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        shot = self._model.moves[index.row()].shot
        colour = "hit" if shot.ship else "text" if shot.struck else "text_soft"
        option.palette.setColor(QPalette.ColorRole.Text, theme_of(self._view).colour(colour))
        option.font.setWeight(QFont.Weight.DemiBold if shot.struck else QFont.Weight.Normal)
        option.displayAlignment = Qt.AlignmentFlag.AlignCenter
        option.state &= ~QStyle.StateFlag.State_MouseOver

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Under two seas, each shot stands below the one that it struck."""
        line = QStyleOptionViewItem(option)
        if self._view.under_both_seas:
            other = line.rect.width() * 12 // 22
            at_right = self._model.moves[index.row()].side is self._model.shown.near_side
            line.rect = line.rect.adjusted(other * at_right, 0, -other * (not at_right), 0)
        super().paint(painter, line, index)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.line_height)
