"""Gestures and keys that mark a puzzle's squares."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from seabattle_qt.core import Square
from seabattle_qt.gui.board.items.puzzle import PuzzleLayers
from seabattle_qt.gui.board.screen import Sea
from seabattle_qt.gui.board.sea_table import ARROWS
from seabattle_qt.gui.board.tool import Pointer, Tool
from seabattle_qt.gui.keys import ENTER_KEYS, typed_character
from seabattle_qt.puzzle.clues import Clues, Marks, RowOrColumn

# The names of the arguments of `Marks.changed`.
SHIP, WATER, EMPTY = "ships", "water", "emptied"
_MARK_BY_KEY: dict[int, str] = dict.fromkeys(ENTER_KEYS, SHIP)
_MARK_BY_KEY |= {Qt.Key.Key_Space: WATER, Qt.Key.Key_Delete: EMPTY, Qt.Key.Key_Backspace: EMPTY}
_LEAST_DRAG = 0.5  # In squares. A finger that rolls over a square's edge is still a tap.


class _Stroke(NamedTuple):
    """A drag puts its ``mark`` on those squares of its way that are ``within`` the mask."""

    start: Square
    origin: QPointF
    before: Marks
    mark: str
    within: int


class MarkingTool(Tool):
    """A tap goes round from empty to the ``first`` mark, the other, and empty. A right click is the other.

    A drag keeps to a row or a column. It spreads the mark on which it starts, over empty squares only.
    """

    previewed = Signal(object)  # With the marks as the drag would leave them, or None.
    marked = Signal(object, bool)  # With the marks, and whether they amend the last move.
    line_chosen = Signal(object)
    given_touched = Signal(Square)
    name_typed = Signal()  # It is refused, since several columns' letters are commands here.

    clues: Clues

    def __init__(self, sea: Sea, layers: PuzzleLayers) -> None:
        super().__init__(sea.table)
        self.first, self.marks = SHIP, Marks()
        self._sea, self._table, self._layers = sea.item, sea.table, layers
        self._stroke: _Stroke | None = None
        self._right_stroke: _Stroke | None = None
        self._pressed_line: RowOrColumn | None = None
        self._reached: Square | None = None

    def press(self, pointer: Pointer) -> None:
        self._table.setFocus()
        self._right_stroke, self._pressed_line = None, self._line_at(pointer.position)
        if square := self._water_at(pointer.position):
            mark = self.first if (now := self._mark_on(square)) == EMPTY else now
            self._stroke = _Stroke(square, pointer.position, self.marks, mark, self._holding(EMPTY))
            self._table.go_to(square, by_pointer=True)
            self._reached = None
            self.slide(pointer)

    def slide(self, pointer: Pointer) -> None:
        if (stroke := self._stroke) and (end := self._end_of(stroke, pointer.position)) != self._reached:
            self._reached = end
            self._sea.headings.light(end)
            self.previewed.emit(self._drawn(stroke, end))

    def lift(self, pointer: Pointer) -> None:
        stroke, line = self._stroke, self._pressed_line
        self._stroke = self._pressed_line = None
        self.hover(None if pointer.finger else pointer.position)
        if line and line == self._line_at(pointer.position):
            self.line_chosen.emit(line)
        elif stroke:
            if (end := self._end_of(stroke, pointer.position)) != stroke.start:
                self.marked.emit(self._drawn(stroke, end), False)
            else:
                following = {EMPTY: self.first, self.first: self._second, self._second: EMPTY}
                self._put(stroke.start, following[self._mark_on(stroke.start)])
            self.previewed.emit(None)

    def hover(self, position: QPointF | None) -> None:
        self._sea.headings.light(None if position is None else self._water_at(position))

    def right_click(self, position: QPointF) -> None:
        if self.cancel():
            return
        self._table.setFocus()
        if line := self._line_at(position):
            self.line_chosen.emit(line)
        elif square := self._water_at(position):
            mark = EMPTY if self._mark_on(square) == self._second else self._second
            within = self._holding(self._second if mark == EMPTY else EMPTY) | square.bit
            self._table.go_to(square, by_pointer=True)
            self._right_stroke = _Stroke(square, position, self.marks, mark, within)
            self._put(square, mark)

    def right_drag(self, position: QPointF) -> None:
        """Extend the right click's mark to this position, as part of the same move."""
        if stroke := self._right_stroke:
            marks = self._drawn(stroke, self._end_of(stroke, position))
            self.marked.emit(marks, self.marks != stroke.before)

    def cancel(self) -> bool:
        stroke, self._stroke, self._right_stroke, self._pressed_line = self._stroke, None, None, None
        if stroke:
            self._sea.headings.light(None)
            self.previewed.emit(None)
        return stroke is not None

    def key(self, event: QKeyEvent) -> bool:
        key, square = event.key(), self._table.square
        mark = _MARK_BY_KEY.get(key)
        if typed_character(event).isdigit():
            self.name_typed.emit()
        if not (mark or key in ARROWS):
            return False
        self.cancel()
        self.hover(None)
        if not mark:
            self._table.go_to(self._next_water(square, *ARROWS[key]))
            spreads = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if spreads and self._mark_on(self._table.square) == EMPTY:
                self._put(self._table.square, self._mark_on(square))
        elif not event.isAutoRepeat():
            self._table.go_to(square)
            self._put(square, EMPTY if self._mark_on(square) == mark else mark)
        return True

    @property
    def _second(self) -> str:
        return WATER if self.first == SHIP else SHIP

    def _holding(self, mark: str) -> int:
        ships, water = self.marks
        return {SHIP: ships, WATER: water, EMPTY: ~(ships | water)}[mark]

    def _mark_on(self, square: Square) -> str:
        return next(mark for mark in (SHIP, WATER, EMPTY) if square.bit & self._holding(mark))

    def _put(self, square: Square, mark: str) -> None:
        if square.bit & self.clues.given_mask:
            self.given_touched.emit(square)
        else:
            self.marked.emit(self.marks.changed(**{mark: square.bit}), False)

    def _water_at(self, position: QPointF) -> Square | None:
        square = self._sea.square_at(position)
        return square if square and square.bit & self.clues.grid.water else None

    def _next_water(self, square: Square, down: int, across: int) -> Square:
        """The cursor passes over land, and stays where no water lies beyond."""
        grid = self.clues.grid
        passed = (square, *grid.run_beyond(grid.land, square, down, across))[-1]
        return grid.at(passed.row + down, passed.column + across) or square

    def _line_at(self, position: QPointF) -> RowOrColumn | None:
        point = position - self._sea.pos()
        return next(
            (
                line
                for line in self.clues.every_line
                if line.mask and self._layers.count_area(line).contains(point)
            ),
            None,
        )

    def _end_of(self, stroke: _Stroke, position: QPointF) -> Square:
        way, start, size = QLineF(stroke.origin, position), stroke.start, self.clues.rules.size
        if way.length() < _LEAST_DRAG * self._sea.cell:
            return start
        point = (position - self._sea.pos()) / self._sea.cell
        row, column = (max(0, min(int(each), size - 1)) for each in (point.y(), point.x()))
        across = abs(way.dx()) >= abs(way.dy())
        return Square(start.row, column, size=size) if across else Square(row, start.column, size=size)

    def _drawn(self, stroke: _Stroke, end: Square) -> Marks:
        first, last = sorted((stroke.start, end))
        way = sum(
            square.bit
            for square in self.clues.grid.squares
            if first.row <= square.row <= last.row and first.column <= square.column <= last.column
        )
        way &= self.clues.grid.water & ~self.clues.given_mask
        return stroke.before.changed(**{stroke.mark: way & stroke.within})
