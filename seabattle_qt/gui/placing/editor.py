"""The steps of placing a fleet, each of which can be undone."""

from collections.abc import Callable
from itertools import count
from random import Random

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from seabattle_qt.core import Fleet, Ship, Square
from seabattle_qt.core.layout import Layout
from seabattle_qt.gui.board.fleet_model import Entry, FleetModel
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text import words
from seabattle_qt.play import seeding
from seabattle_qt.play.controller import GameController


class _Step(QUndoCommand):
    def __init__(self, before: Layout, after: Layout, apply: Callable[[Layout], None]) -> None:
        super().__init__()
        self._before, self._after, self._apply = before, after, apply

    def redo(self) -> None:
        self._apply(self._after)

    def undo(self) -> None:
        self._apply(self._before)


class FleetEditor(QObject):
    """The commands of placing. A click on water puts down the ``chosen`` slot, across or ``down``."""

    changed = Signal()
    sound_wanted = Signal(object)
    announced = Signal(str)  # For a screen reader: the picture already shows it.
    refused = Signal(int, str)

    def __init__(self, controller: GameController, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self.dock = FleetModel(self)
        self.steps = QUndoStack(self)
        self.chosen: int | None = None
        self.down = False
        self._draws = count()

    @property
    def layout(self) -> Layout:
        return self._controller.match.layout

    @property
    def _seed(self) -> int:
        return self._controller.match.seed + self._controller.match.actor

    def begin(self) -> None:
        self.steps.clear()
        self._draws, self.down = count(), False
        self._show_layout()
        self.changed.emit()

    def choose(self, slot: int) -> None:
        ship = self.layout.slots[slot]
        self.chosen = slot
        self.down = ship.down if ship else self.down
        self.changed.emit()
        self.announced.emit(self._describe(slot))

    def turn_chosen(self) -> None:
        if self.chosen is not None:
            self.down = not self.down
            self.changed.emit()
            self.sound_wanted.emit(Sound.TURN)
            self.announced.emit(self.tr("Down") if self.down else self.tr("Across"))

    def chosen_at(self, square: Square) -> Ship | None:
        """The chosen ship as it would lie if it began on this square."""
        if self.chosen is None:
            return None
        rules = self.layout.rules
        return Ship.nearest(rules.ships[self.chosen], square.row, square.column, self.down, rules.size)

    def kept_clear(self, lifted: int | None = None) -> int:
        """The mask of the water round the ships at sea, but for the one in hand, where no other may lie."""
        ships = sum(ship.mask for slot, ship in enumerate(self.layout.slots) if ship and slot != lifted)
        return self.layout.rules.room_taken(ships) & ~ships

    def put(self, slot: int, ship: Ship | None, sound: Sound = Sound.PLACE) -> None:
        """Put a ship on the sea, or with None in the dock."""
        if ship and ship.mask & self.layout.rules.land:
            self.refused.emit(slot, self.tr("A ship cannot lie on land"))
        elif ship and not self.layout.fits(slot, ship):
            apart = not self.layout.rules.may_touch
            why = (
                self.tr("Ships may not touch, even at a corner")
                if apart
                else self.tr("Ships may not overlap")
            )
            self.refused.emit(slot, why)
        else:
            self._step(self.layout.moved(slot, ship), sound)
            self.announced.emit(self._describe(slot) + (f". {self.describe_next()}" if ship else ""))

    def turn(self, slot: int, pivot: Square) -> None:
        if turned := self.layout.turned(slot, pivot):
            self.put(slot, turned, Sound.TURN)
        else:
            self.refused.emit(slot, self.tr("No room to turn here"))

    def put_anywhere(self, slot: int) -> None:
        if place := self.layout.free_place(slot, Random(self._seed + next(self._draws))):
            self.put(slot, place)
        else:
            self.refused.emit(slot, self.tr("No room for the rest: move a ship at sea"))

    def shuffle(self) -> None:
        # A continued game draws from the start again, and must not deal the fleet that is already there.
        fleets = (seeding.dealt_fleet(self.layout.rules, self._seed, number) for number in self._draws)
        self.lay_out(next(fleet for fleet in fleets if Layout.of(fleet) != self.layout))

    def lay_out(self, fleet: Fleet) -> None:
        self._step(Layout.of(fleet), Sound.PLACE)
        self.announced.emit(self.tr("Every ship is at sea"))

    def clear(self) -> None:
        self._step(Layout.empty(self.layout.rules), Sound.TURN)
        self.announced.emit(self.tr("Every ship is in the dock"))

    def describe_next(self) -> str:
        return self.tr("Every ship is at sea") if self.chosen is None else self._describe(self.chosen)

    def undo_or_redo(self, step: Callable[[], None]) -> None:
        before = self.layout.slots
        step()
        self.changed.emit()
        moved = (slot for slot, ship in enumerate(self.layout.slots) if ship != before[slot])
        self.announced.emit(". ".join(map(self._describe, moved)))

    def _step(self, layout: Layout, sound: Sound) -> None:
        self.sound_wanted.emit(sound)
        if layout == self.layout:
            self._show_layout()
        else:
            self.steps.push(_Step(self.layout, layout, self._edit))
        self.changed.emit()

    def _edit(self, layout: Layout) -> None:
        self._controller.set_layout(layout)
        self._show_layout()

    def _show_layout(self) -> None:
        self.chosen = next(iter(self.layout.docked), None)
        self.dock.show(map(Entry, self.layout.rules.ships, self.layout.slots))

    def _describe(self, slot: int) -> str:
        kind = self.layout.rules.ships[slot]
        length = self.tr("%n square(s)", "", kind.length)
        ship = self.layout.slots[slot]
        place = words.place(ship) if ship else self.tr("in the dock")
        return f"{words.ship_name(kind.name)}, {length}, {place}"
