"""The dock, and the player's ships while they can still be moved."""

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem

from seabattle_qt.core import Ship
from seabattle_qt.gui.board.canvas import Layer
from seabattle_qt.gui.board.fleet_model import FleetModel
from seabattle_qt.gui.board.items.sea import SeaItem
from seabattle_qt.gui.board.items.ship import LandingShadow, Pose, ShipItem
from seabattle_qt.gui.board.plan import berths


class Harbour(Layer):
    def __init__(self, sea: SeaItem, model: FleetModel) -> None:
        super().__init__(z=1)
        sea.canvas.addItem(self)
        self.sea = sea
        self.dock = QRect()
        self.berths: list[QRectF] = []
        self.ships: list[ShipItem] = []
        self._canvas, self._model = sea.canvas, model
        self._quay, self._moorings, self._highlight = (QGraphicsPathItem(self) for _ in range(3))
        self.shadow = LandingShadow(self._canvas, self)
        model.dataChanged.connect(self._follow)
        model.modelReset.connect(lambda: self.arrange(self.dock))

    def arrange(self, dock: QRect) -> None:
        """Draw everything afresh. With an empty rectangle the harbour is gone."""
        self._canvas.motion.settle()
        self.dock = dock
        self.setVisible(not dock.isEmpty())
        while self.ships:
            self._canvas.removeItem(self.ships.pop())
        kinds = [entry.kind for entry in self._model.entries]
        if dock.isEmpty() or not kinds:
            return
        cell, theme = self.sea.cell, self._canvas.theme
        self.berths = berths(dock, [kind.length for kind in kinds], cell)
        self.ships = [
            ShipItem(self._canvas, kind, cell, self._home(slot), self) for slot, kind in enumerate(kinds)
        ]
        self._quay.setPath(_rounded([QRectF(dock).adjusted(0.5, 0.5, -0.5, -0.5)], 14))
        self._quay.setPen(QPen(theme.colour("card_edge"), 1))
        self._quay.setBrush(theme.colour("card"))
        self._moorings.setPath(_rounded(self.berths, self.berths[0].height() / 5))
        self._moorings.setPen(QPen(theme.colour("sea_grid"), 1, Qt.PenStyle.DashLine))
        self._moorings.setBrush(theme.colour("water"))
        self._highlight.setPen(QPen(theme.colour("accent"), max(2, cell / 24)))
        self._highlight.setBrush(QBrush(theme.colour("accent", 0.12)))

    def slot_at(self, point: QPointF) -> int | None:
        """The ship under a point. In the dock a near miss will do, since a Boat is smaller than a finger."""
        square = self.sea.square_at(point)
        for slot, entry in enumerate(self._model.entries):
            if entry.place:
                if square in entry.place.squares:
                    return slot
            elif _grown(self.berths[slot], self.berths[slot].height() / 5).contains(point):
                return slot
        return None

    def highlight(self, slot: int | None) -> None:
        areas = []
        if slot is not None and self.ships:
            ship = self._model.entries[slot].place
            areas.append(_grown(self._area(ship) if ship else self.berths[slot], 2))
        self._highlight.setPath(_rounded(areas, self.sea.cell / 5))

    def cast_shadow(self, ship: Ship | None, *, fits: bool = False, with_ghost: bool = False) -> None:
        self.shadow.cast(ship, fits, self.sea.pos(), self.sea.cell, with_ghost=with_ghost)

    def _area(self, ship: Ship) -> QRectF:
        ends = (self.sea.pos() + self.sea.centre(square) for square in (ship.start, ship.squares[-1]))
        return _grown(QRectF(*ends), self.sea.cell / 2)

    def _home(self, slot: int) -> Pose:
        if ship := self._model.entries[slot].place:
            return Pose(self._area(ship).center(), 90 * ship.down, 1)
        return Pose(self.berths[slot].center(), 0, self.berths[slot].height() / self.sea.cell)

    def _follow(self) -> None:
        moved = [
            (item, home) for slot, item in enumerate(self.ships) if (home := self._home(slot)) != item.home
        ]
        for number, (item, home) in enumerate(moved):
            item.home = home
            near = QLineF(item.pos(), home.centre).length() < 3 * self.sea.cell and len(moved) == 1
            item.sail_home(180 if near else 300, delay=number * 120 / len(moved))


def _grown(area: QRectF, by: float) -> QRectF:
    return area.adjusted(-by, -by, by, by)


def _rounded(areas: list[QRectF], radius: float) -> QPainterPath:
    path = QPainterPath()
    for area in areas:
        path.addRoundedRect(area, radius, radius)
    return path
