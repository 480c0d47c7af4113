"""An invisible table over a sea. It holds the keyboard's place, and lets a screen reader walk the squares."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from seabattle_qt.core import Square
from seabattle_qt.gui.board.items.sea import SeaItem
from seabattle_qt.gui.board.tool import Tool
from seabattle_qt.gui.board.view import SeaView
from seabattle_qt.gui.widgets.item_models import Index

ARROWS = {
    Qt.Key.Key_Left.value: (0, -1),
    Qt.Key.Key_Right.value: (0, 1),
    Qt.Key.Key_Up.value: (-1, 0),
    Qt.Key.Key_Down.value: (1, 0),
}


class SeaTable(QTableView):
    def __init__(self, sea: SeaItem, view: SeaView) -> None:
        # Only a child of the viewport is found by screen readers.
        super().__init__(view.viewport())
        self.tool = Tool(self)
        self._sea, self._view = sea, view
        self._cursor_hidden = False
        self.setModel(sea.model)
        sea.model.dataChanged.connect(self._report_new_name)
        sea.model.modelReset.connect(self._start_afresh)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in self.horizontalHeader(), self.verticalHeader():
            header.hide()
            header.setMinimumSectionSize(1)
        self.go_to(Square(0, 0))

    @property
    def square(self) -> Square:
        return self._sea.model.square_of(self.currentIndex())

    def go_to(self, square: Square, *, by_pointer: bool = False) -> None:
        """Move the cursor. After a move ``by_pointer`` it is hidden until a key is pressed."""
        self._cursor_hidden = by_pointer
        self.setCurrentIndex(self._sea.model.index_of(square))
        self._show_cursor()

    def cover_sea(self) -> None:
        self.setGeometry(self._sea.water.translated(self._sea.pos()).toRect())
        for header in self.horizontalHeader(), self.verticalHeader():
            header.setDefaultSectionSize(self._sea.cell)
        self._show_cursor()

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and self.tool.claims(event)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tool.key(event):
            return
        if event.key() in ARROWS:
            self.step(event.key())
        else:
            event.ignore()

    def step(self, arrow: int) -> None:
        rows, columns = ARROWS[arrow]
        index = self.currentIndex()
        beside = index.sibling(index.row() + rows, index.column() + columns)
        self.go_to(self._sea.model.square_of(beside) if beside.isValid() else self.square)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self.tool.tab(forward) or super().focusNextPrevChild(forward)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._cursor_hidden &= event.reason() not in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self._show_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._sea.show_cursor(None)
        if event.reason() in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.MenuBarFocusReason):
            self._view.drop_gesture()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._show_cursor()

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def _start_afresh(self) -> None:
        self.go_to(Square(0, 0))
        self.cover_sea()

    def _report_new_name(self, index: Index) -> None:
        """Tell screen readers that this cell's name has changed, which Qt does not do."""
        event = QAccessibleEvent(self, QAccessible.Event.NameChanged)
        # The headers count as a row and a column of children, even while hidden.
        event.setChild((index.row() + 1) * (self._sea.model.columnCount() + 1) + index.column() + 1)
        QAccessible.updateAccessibility(event)

    def _show_cursor(self) -> None:
        self._sea.show_cursor(self.square if self.hasFocus() and not self._cursor_hidden else None)
