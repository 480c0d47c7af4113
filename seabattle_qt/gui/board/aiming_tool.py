"""Gestures and keys on a sea that is fired at."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPixmap

from seabattle_qt.core import Mark, Square
from seabattle_qt.gui.board.canvas import Sprite
from seabattle_qt.gui.board.items.sea import Depth, SeaItem
from seabattle_qt.gui.board.pencil_run import PencilRun
from seabattle_qt.gui.board.sea_table import ARROWS, SeaTable
from seabattle_qt.gui.board.tool import Pointer, Tool
from seabattle_qt.gui.keys import (
    ENTER_KEYS,
    hint_key,
    keypad_digit,
    russian_letter,
    sound_keys,
    typed_character,
)
from seabattle_qt.gui.text import words

_LONGEST_NAME = 4
_PENCIL_KEY = "X"
# A digit within this many milliseconds shows that the hint's key was a slip for a column's letter.
HINT_DELAY = 400


class AimingTool(Tool):
    """With ``pencil_on``, a click or tap makes a pencil mark instead of firing, and a drag a run of them.

    While ``aimed`` is false, Enter fires nothing: the cursor is left over from earlier.
    With ``in_salvos``, `fire_wanted` only marks a square, and Ctrl+Enter asks for the salvo.
    Each of the ``number_keys`` is a key of its own where it is no part of a square's name.
    """

    fire_wanted = Signal(Square)
    pencil_wanted = Signal(Square)
    hint_wanted = Signal()
    salvo_wanted = Signal()
    take_back_wanted = Signal()
    refused = Signal(str)
    pressed_elsewhere = Signal(QPointF)
    number_pressed = Signal(int)

    def __init__(self, sea: SeaItem, table: SeaTable) -> None:
        super().__init__(table)
        self.pencil_on = self.in_salvos = False
        self.number_keys = ""
        self.aimed = True
        self.may_fire: Callable[[], bool] = lambda: True
        self._sea, self._table = sea, table
        self._pressed = False
        self._run: PencilRun | None = None
        self._typed = self._previous = ""
        self._hint_due = QTimer(self, singleShot=True, interval=HINT_DELAY)
        self._hint_due.timeout.connect(self.hint_wanted)
        self._hovered: Square | None = None
        self._reticle = Sprite(QPixmap(), sea, z=Depth.AIM)
        self._reticle.setOpacity(0.6)
        sea.model.dataChanged.connect(self._show_hover)
        sea.model.modelAboutToBeReset.connect(lambda: self.hover(None))

    @property
    def _sound_key(self) -> str:
        return sound_keys(self._sea.model.grid.size)[0]

    @property
    def _command_keys(self) -> tuple[str, ...]:
        return hint_key(), self._sound_key, _PENCIL_KEY

    def press(self, pointer: Pointer) -> None:
        square = self._sea.square_at(pointer.position)
        self._pressed = square is not None and (self.pencil_on or (self.may_fire() and not pointer.again))
        self._run = self._run_from(square) if square and self.pencil_on else None
        self._table.setFocus()
        self.slide(pointer)
        if square is None:
            self.pressed_elsewhere.emit(pointer.position)

    def slide(self, pointer: Pointer) -> None:
        if self._pressed:
            self.hover(None)
            self._sea.crosshair.aim(self._sea.square_at(pointer.position))
            self.right_drag(pointer.position)

    def lift(self, pointer: Pointer) -> None:
        square = self._sea.square_at(pointer.position)
        dragged = self._run is not None and self._run.moved
        if self.cancel() and square:
            self._table.go_to(square, by_pointer=True)
            if not dragged:
                (self.pencil_wanted if self.pencil_on else self.fire_wanted).emit(square)

    def hover(self, position: QPointF | None) -> None:
        self._hovered = None if position is None else self._sea.square_at(position)
        self._show_hover()

    def right_click(self, position: QPointF) -> None:
        if not self.cancel() and (square := self._sea.square_at(position)):
            self._run = self._run_from(square)
            self.pencil_wanted.emit(square)

    def right_drag(self, position: QPointF) -> None:
        if self._run and (square := self._sea.square_at(position)):
            self._run.extend_to(square)

    def _run_from(self, square: Square) -> PencilRun:
        return PencilRun(self._sea.model, square, self.pencil_wanted.emit)

    def cancel(self) -> bool:
        pressed, self._pressed, self._run = self._pressed, False, None
        self._typed = self._previous = ""
        self._hint_due.stop()
        self._sea.crosshair.aim(None)
        return pressed

    def claims(self, event: QKeyEvent) -> bool:
        letters = (*words.column_names(self._sea.model.grid.size), hint_key(), self._sound_key)
        # With Shift, the keypad's 0 is also a shortcut for pasting.
        return self._character(event) in letters or bool(self._typed and keypad_digit(event))

    def key(self, event: QKeyEvent) -> bool:
        key, character = event.key(), self._character(event)
        # The keypad's arrows are digits only where a name is waiting for one.
        digit = keypad_digit(event)
        if key not in ARROWS or self._previous.isalpha() or self._named(self._typed + digit):
            character = character or digit
        if character:
            if not event.isAutoRepeat():
                self._type(character)
            return character != self._sound_key
        if key in ARROWS:
            self._typed = self._previous = ""
            start = self._table.square
            self._table.step(key)
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not digit:
                self._run = self._run if self._run and self._run.end == start else self._run_from(start)
                self._run.extend_to(self._table.square)
            self._aim(self._table.square)
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
            # Out of turn the key is dropped, and the aim stays in sight.
            if not (event.isAutoRepeat() or self._pressed or self._hint_due.isActive()) and self.may_fire():
                whole = self.in_salvos and event.modifiers() & Qt.KeyboardModifier.ControlModifier
                if whole:
                    self.salvo_wanted.emit()
                else:
                    self._fire_at_cursor()
        elif key == Qt.Key.Key_Backspace:
            if self._typed:
                self._previous = self._typed[-2:-1]
                self._aim_by_name(self._typed[:-1])
            elif not event.isAutoRepeat():
                self.take_back_wanted.emit()
        else:
            return False
        return True

    def _fire_at_cursor(self) -> None:
        if self.aimed or self._typed:
            self._use_cursor(self.fire_wanted.emit)
        else:
            self.refused.emit(self.tr("Aim first, with the arrows or a square's name"))

    def _pencil_at_hand(self) -> None:
        """Pencil the square under the mouse or, after a key, the one under the cursor."""
        if self._hovered:
            self.pencil_wanted.emit(self._hovered)
        else:
            self._use_cursor(self.pencil_wanted.emit)

    def _use_cursor(self, use: Callable[[Square], object]) -> None:
        """Call ``use`` with the typed square, or else the cursor's. A name that is no square is refused."""
        if square := self._named(self._typed or words.square(self._table.square)):
            self.cancel()
            self._table.go_to(square)
            use(square)
        else:
            message = self.tr("There is no {name}: the sea runs from {first} to {last}")
            squares = self._sea.model.grid.squares
            first, last = words.square(squares[0]), words.square(squares[-1])
            self.refused.emit(message.format(name=self._typed, first=first, last=last))

    def _type(self, character: str) -> None:
        """Take a typed character: a command's key, a column's letter, or more of a square's name."""
        follows_hint_key = self._hint_due.isActive()
        self._hint_due.stop()
        if character == hint_key():
            self._hint_due.start()
        elif character == _PENCIL_KEY:
            self._pencil_at_hand()
        elif character.isalpha() and (character.isascii() or words.has_notebook_letters()):
            if character != self._sound_key:
                self._aim_by_name(character)
        elif character in self.number_keys and not (follows_hint_key or self._continues_name(character)):
            self._typed = ""
            self.number_pressed.emit(int(character))
        else:
            slipped = self._previous in self._command_keys
            self._aim_by_name((self._previous if slipped else self._typed) + character)
        self._previous = character

    def _continues_name(self, digit: str) -> bool:
        return self._typed.isalpha() or self._named(self._typed + digit) is not None

    def _aim_by_name(self, name: str) -> None:
        """Aim at the square of this name. A letter alone aims at its column, in the cursor's row."""
        self._typed, self._run = name[:_LONGEST_NAME], None
        self._aim(self._named(f"{name}{self._table.square.row + 1}" if name.isalpha() else name))

    def _aim(self, square: Square | None) -> None:
        self.hover(None)
        self._sea.crosshair.aim(square)
        self.aimed = square is not None
        if square:
            self._table.go_to(square)

    def _show_hover(self) -> None:
        square = self._hovered
        self._sea.headings.light(square or self._sea.crosshair.square)
        if square and (cell := self._sea.model.cell(square)).mark is Mark.UNKNOWN and not cell.order:
            self._reticle.set_picture(
                self._sea.canvas.part("pencil" if self.pencil_on else "aim", self._sea.cell)
            )
            self._reticle.setPos(self._sea.centre(square))
            self._reticle.show()
        else:
            self._reticle.hide()

    def _character(self, event: QKeyEvent) -> str:
        """What a key types, in the columns' alphabet. A command's key stays Latin."""
        character = typed_character(event)
        if words.has_notebook_letters() and character not in self._command_keys:
            return russian_letter(event) or character
        return character

    def _named(self, name: str) -> Square | None:
        # Stricter than a record: on a keyboard, whatever else is in a name is a slip.
        return next((each for each in self._sea.model.grid.squares if words.square(each) == name), None)
