"""What a puzzle is entered with on its grid: a field for each count, and a menu for each square."""

from PySide6.QtCore import QRegularExpression, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from seabattle_qt.core import Square
from seabattle_qt.core.square import USUAL_SIZE
from seabattle_qt.gui.board.screen import Sea
from seabattle_qt.gui.board.tool import Pointer, Tool
from seabattle_qt.gui.keys import ENTER_KEYS
from seabattle_qt.puzzle.clues import Shape


class CountField(QLineEdit):
    """The count of one line. Left empty, it is hidden. Once no other digit can follow, the focus moves on."""

    def __init__(self, size: int, count: int | None, parent: QWidget) -> None:
        super().__init__("" if count is None else str(count), parent)
        self._may_be_ten = size > USUAL_SIZE
        allowed = "|".join([*map(str, range(size + 1)), r"\?", " "])
        self.setValidator(QRegularExpressionValidator(QRegularExpression(allowed), self))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
        self.textEdited.connect(self._move_on)

    @property
    def count(self) -> int | None:
        return int(self.text()) if self.text().isdecimal() else None

    def fit(self, side: int, edge: QColor) -> None:
        """Be as small as a square of the sea, which the theme's fields are not."""
        self.setStyleSheet(
            f"* {{ min-height: 0; padding: 0; border-radius: 3px; font: bold {max(9, side // 2)}px }}"
            f":!focus {{ border: 1px solid {edge.name()} }}"
        )
        self.setFixedSize(side, side)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:  # The press would undo a selection made now.
            QTimer.singleShot(0, self, self.selectAll)

    def _move_on(self, text: str) -> None:
        if text and not (text == "1" and self._may_be_ten):
            self.focusNextChild()


class GivenTool(Tool):
    """A tap, Enter or Space opens the menu of what a square may be given as."""

    chosen = Signal(Square, object)  # With its shape, or None.

    def __init__(self, sea: Sea) -> None:
        super().__init__(sea.table)
        self._sea, self._table = sea.item, sea.table

    def lift(self, pointer: Pointer) -> None:
        if square := self._sea.square_at(pointer.position):
            self._table.setFocus()
            self._offer(square)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.chosen.emit(self._table.square, None)
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._offer(self._table.square)
        else:
            return False
        return True

    def _offer(self, square: Square) -> None:
        table, menu = self._table, QMenu(self._table.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for shape, name in {
            Shape.WATER: self.tr("&Water"),
            Shape.BOAT: self.tr("A wh&ole Boat"),
            Shape.MIDDLE: self.tr("The &middle of a ship"),
            Shape.TOP: self.tr("A &top end"),
            Shape.BOTTOM: self.tr("A &bottom end"),
            Shape.LEFT: self.tr("A &left end"),
            Shape.RIGHT: self.tr("A &right end"),
            Shape.SHIP: self.tr("Any part of a &ship"),
            None: self.tr("&Not given"),
        }.items():
            menu.addAction(name).triggered.connect(
                lambda _=False, shape=shape: self.chosen.emit(square, shape)
            )
        table.go_to(square)
        menu.popup(table.mapToGlobal(table.visualRect(table.currentIndex()).bottomRight()))
