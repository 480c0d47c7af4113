"""Gestures and keys while the fleet is being placed."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from seabattle_qt.core import Ship, Square
from seabattle_qt.gui.board.items.ship import Pose
from seabattle_qt.gui.board.sea_table import ARROWS, SeaTable
from seabattle_qt.gui.board.tool import Pointer, Tool
from seabattle_qt.gui.keys import ENTER_KEYS
from seabattle_qt.gui.placing.editor import FleetEditor
from seabattle_qt.gui.placing.movable_fleet import MovableFleet
from seabattle_qt.gui.sound import Sound

_ABOVE_FINGER = 1.3  # How far a ship is carried above a finger, in squares.


@dataclass
class _Press:
    """A press that is not over. ``slot`` is the ship under it, if there is one."""

    slot: int | None
    start: QPointF
    pointer: Pointer
    down: bool = False
    dragging: bool = False


class PlacingTool(Tool):
    def __init__(self, editor: FleetEditor, fleet: MovableFleet, table: SeaTable) -> None:
        super().__init__(table)
        self._editor, self._fleet, self._sea, self._table = editor, fleet, fleet.sea, table
        self._press: _Press | None = None
        self._just_put = False
        self._previewed: Square | None = None
        editor.changed.connect(self.refresh)
        editor.refused.connect(lambda slot: fleet.ships[slot].shake())

    def press(self, pointer: Pointer) -> None:
        self.cancel()
        just_put, self._just_put = self._just_put, False
        if pointer.again and just_put:  # A double click on empty water must not turn the ship that it placed.
            return
        self._table.setFocus()
        self._table.go_to(self._sea.square_at(pointer.position) or self._table.square, by_pointer=True)
        slot = self._fleet.slot_at(pointer.position)
        self._press = _Press(slot, pointer.position, pointer)
        if slot is not None:
            ship = self._editor.layout.slots[slot]
            self._press.down = bool(ship and ship.down)
            self._sea.canvas.motion.settle()
            self._fleet.ships[slot].take(pointer.position)
        self.hover(pointer.position)

    def slide(self, pointer: Pointer) -> None:
        if not (press := self._press):
            return
        press.pointer = pointer
        if press.slot is None:
            self.hover(pointer.position)
        elif press.dragging:
            self.refresh()
        elif QLineF(press.start, pointer.position).length() >= QApplication.startDragDistance():
            press.dragging = True
            self._fleet.ships[press.slot].lift(press.down)
            self.refresh()

    def lift(self, pointer: Pointer) -> None:
        self.slide(pointer)
        press, self._press = self._press, None
        if not press:
            return
        if press.slot is None:
            self._just_put = True
            self._put_chosen()
        elif press.dragging:
            self._drop(press, press.slot)
        else:
            self._tap(press.slot, press.start)
        self.hover(None if pointer.finger else pointer.position)

    def hover(self, position: QPointF | None) -> None:
        on_water = position is not None and self._fleet.slot_at(position) is None
        self._previewed = self._sea.square_at(position) if position is not None and on_water else None
        self.refresh()

    def right_click(self, position: QPointF) -> None:
        slot = self._fleet.slot_at(position)
        if not self._press and slot is not None and self._editor.layout.slots[slot]:
            self._tap(slot, position)
        else:
            self.turn()

    def wheel(self) -> None:
        if self._press or self._previewed:
            self.turn()

    def turn(self) -> None:
        """Turn the ship in hand, or else the chosen one."""
        press = self._press
        if press and press.slot is not None:
            item = self._fleet.ships[press.slot]
            press.dragging, press.down = True, not press.down and item.kind.length > 1
            item.lift(press.down)
            self._editor.sound_wanted.emit(Sound.TURN)
            self.refresh()
        else:
            self._editor.turn_chosen()

    def cancel(self) -> bool:
        press, self._press = self._press, None
        if press:
            if press.slot is not None:
                self._fleet.ships[press.slot].move_to_rest(200)
            self.hover(None)
        return press is not None

    def key(self, event: QKeyEvent) -> bool:
        key, editor, table = event.key(), self._editor, self._table
        if key not in (*ARROWS, *ENTER_KEYS, Qt.Key.Key_Space, Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            return False
        if event.isAutoRepeat() and key not in ARROWS:
            return True
        if key == Qt.Key.Key_Space:
            self._previewed = self._previewed or table.square
            self.turn()
        elif self._press:
            pass
        elif key in ARROWS:
            table.step(key)
            self._preview_at_cursor()
        elif key in ENTER_KEYS:
            self._previewed = self._previewed or table.square
            self._put_chosen()
        else:
            at_sea = editor.chosen is not None and editor.layout.slots[editor.chosen]
            slot = editor.chosen if at_sea else editor.layout.slot_at(table.square)
            if slot is not None:
                editor.put(slot, None)
        return True

    def tab(self, forward: bool) -> bool:
        """Tab goes through the ships, and after the last on to the buttons."""
        if self._press:
            return True
        slots, chosen = self._editor.layout.slots, self._editor.chosen
        slot = 0 if chosen is None else chosen + (1 if forward else -1)
        within = 0 <= slot < len(slots)
        self._editor.choose(slot % len(slots))
        if ship := slots[slot % len(slots)]:
            self._table.go_to(ship.start)
        self._preview_at_cursor()
        if not within:
            self.hover(None)
        return within

    def refresh(self) -> None:
        """Bring the ship in hand, the highlight and the shadow up to date."""
        press, editor = self._press, self._editor
        if press and press.slot is not None and press.dragging:
            self._fleet.ships[press.slot].carry(self._carried_to(press))
            slot, ship, ghost = press.slot, self._landing(press, press.slot), False
            self._fleet.highlight(None)
            self._fleet.shade(editor.kept_clear(lifted=slot))
        else:
            slot, ghost = editor.chosen or 0, True
            ship = editor.chosen_at(self._previewed) if self._previewed else None
            self._fleet.highlight(editor.chosen)
            self._fleet.shade(editor.kept_clear())
        self._fleet.show_landing(ship, fits=bool(ship and editor.layout.fits(slot, ship)), with_ghost=ghost)

    def _preview_at_cursor(self) -> None:
        ship = self._editor.chosen_at(self._table.square)
        self._previewed = ship.start if ship else None
        self._table.go_to(self._previewed or self._table.square)
        self.refresh()

    def _put_chosen(self) -> None:
        square, slot = self._previewed, self._editor.chosen
        if square and slot is not None and (ship := self._editor.chosen_at(square)):
            if self._editor.layout.fits(slot, ship):
                self._previewed = None
            self._editor.put(slot, ship)

    def _tap(self, slot: int, position: QPointF) -> None:
        if square := self._sea.square_at(position):
            self._fleet.ships[slot].take(self._sea.pos() + self._sea.centre(square))
            self._editor.turn(slot, square)
        else:
            self._editor.put_anywhere(slot)

    def _drop(self, press: _Press, slot: int) -> None:
        item = self._fleet.ships[slot]
        came_from, dock = item.rest_pose, QRectF(self._fleet.dock)
        if landing := self._landing(press, slot):
            self._editor.put(slot, landing)
        elif dock.contains(press.pointer.position) or dock.contains(self._carried_to(press)):
            self._editor.put(slot, None)
        if item.rest_pose == came_from:
            item.move_to_rest(200)

    def _carried_to(self, press: _Press) -> QPointF:
        """Where the ship's grip is. Under a finger it is higher, but the last row stays within reach."""
        if not press.pointer.finger:
            return press.pointer.position
        cell = self._sea.cell
        below_sea = self._sea.canvas.height() - self._sea.y() - self._sea.water.height()
        return press.pointer.position - QPointF(0, min(_ABOVE_FINGER * cell, below_sea + cell / 4))

    def _landing(self, press: _Press, slot: int) -> Ship | None:
        item, cell = self._fleet.ships[slot], self._sea.cell
        grip = self._carried_to(press) - self._sea.pos()
        if not self._sea.water.adjusted(-cell / 3, -cell / 3, cell / 3, cell / 3).contains(grip):
            return None
        stern = QPointF(-(item.kind.length - 1) * cell / 2, 0)
        start = (grip + Pose(grip, 90 * press.down, 1).offset(stern - item.grip)) / cell
        row, column = int(start.y() // 1), int(start.x() // 1)
        return Ship.nearest(item.kind, row, column, press.down, self._editor.layout.rules.size)
