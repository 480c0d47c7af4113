"""Gestures and keys on a sea that is fired at."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPixmap

from seabattle_qt.core import Mark, RuleError, Square
from seabattle_qt.core.square import COLUMN_NAMES
from seabattle_qt.gui.keys import ENTER_KEYS, typed_character
from seabattle_qt.gui.scene.canvas import Sprite
from seabattle_qt.gui.scene.sea import Depth, SeaItem
from seabattle_qt.gui.scene.sea_table import ARROWS, SeaTable
from seabattle_qt.gui.scene.tool import Pointer, Tool

_LONGEST_NAME = 4
_COMMAND_KEYS = "MT"


class AimingTool(Tool):
    """With ``pencil_on``, a click or tap makes a pencil mark instead of firing."""

    fire_wanted = Signal(Square)
    pencil_wanted = Signal(Square)
    mistyped = Signal(str)

    def __init__(self, sea: SeaItem, table: SeaTable) -> None:
        super().__init__(table)
        self.pencil_on = False
        self.may_fire: Callable[[], bool] = lambda: True
        self._sea, self._table = sea, table
        self._pressed = False
        self._typed = ""
        self._hovered: Square | None = None
        self._reticle = Sprite(QPixmap(), sea, z=Depth.SIGHTS)
        self._reticle.setOpacity(0.6)
        sea.model.dataChanged.connect(self._show_hover)

    def press(self, pointer: Pointer) -> None:
        on_sea = self._sea.square_at(pointer.position) is not None
        self._pressed = on_sea and (self.pencil_on or (self.may_fire() and not pointer.again))
        self._table.setFocus()
        self.slide(pointer)

    def slide(self, pointer: Pointer) -> None:
        if self._pressed:
            self.hover(None)
            self._sea.crosshair.aim(self._sea.square_at(pointer.position), under_finger=pointer.finger)

    def lift(self, pointer: Pointer) -> None:
        square = self._sea.square_at(pointer.position)
        if self.cancel() and square:
            self._table.go_to(square, by_pointer=True)
            (self.pencil_wanted if self.pencil_on else self.fire_wanted).emit(square)

    def hover(self, position: QPointF | None) -> None:
        self._hovered = None if position is None else self._sea.square_at(position)
        self._show_hover()

    def right_click(self, position: QPointF) -> None:
        if not self.cancel() and (square := self._sea.square_at(position)):
            self.pencil_wanted.emit(square)

    def cancel(self) -> bool:
        pressed, self._pressed, self._typed = self._pressed, False, ""
        self._sea.crosshair.aim(None)
        return pressed

    def key(self, event: QKeyEvent) -> bool:
        character = typed_character(event)
        if event.key() in ARROWS:
            self._typed = ""
            self._table.step(event.key())
            self._aim(self._table.square)
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            # Out of turn the key is dropped, and the aim stays in sight.
            if not event.isAutoRepeat() and not self._pressed and self.may_fire():
                self._use_cursor(self.fire_wanted.emit)
        elif character == "X":
            if not event.isAutoRepeat():
                self.pencil_at_hand()
        elif character and character not in _COMMAND_KEYS:
            if not event.isAutoRepeat():
                self._type(character)
        elif event.key() == Qt.Key.Key_Backspace:
            self._typed = self._typed[:-1]
        else:
            return False
        return True

    def pencil_at_hand(self) -> None:
        """Pencil the square under the mouse or, after a key, the one under the cursor."""
        if self._hovered:
            self.pencil_wanted.emit(self._hovered)
        else:
            self._use_cursor(self.pencil_wanted.emit)

    def _use_cursor(self, use: Callable[[Square], object]) -> None:
        typed, square = self._typed, self._typed_square()
        self.cancel()
        if square:
            self._table.go_to(square)
            use(square)
        else:
            self.mistyped.emit(typed)

    def _type(self, character: str) -> None:
        if character.isalpha():
            self._typed = character
        else:
            self._typed = ((self._typed or COLUMN_NAMES[self._table.square.column]) + character)[
                :_LONGEST_NAME
            ]
        self._aim(self._typed_square())

    def _typed_square(self) -> Square | None:
        """A letter alone keeps the row. A name that is no square must not fire at some other one."""
        cursor = self._table.square
        name = self._typed or str(cursor)
        try:
            return Square.parse(name + str(cursor.row + 1) if name.isalpha() else name)
        except RuleError:
            return None

    def _aim(self, square: Square | None) -> None:
        self.hover(None)
        self._sea.crosshair.aim(square)
        if square:
            self._table.go_to(square)

    def _show_hover(self) -> None:
        square = self._hovered
        if square and self._sea.model.cell(square).mark is Mark.UNKNOWN:
            self._reticle.wear(self._sea.canvas.part("pencil" if self.pencil_on else "aim", self._sea.cell))
            self._reticle.setPos(self._sea.centre(square))
            self._reticle.show()
        else:
            self._reticle.hide()
