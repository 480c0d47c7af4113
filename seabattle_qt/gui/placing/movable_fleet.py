"""The dock, and the player's ships while they can still be moved."""

from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QFont, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsSimpleTextItem, QStyleOptionGraphicsItem, QWidget

from seabattle_qt.core import Ship
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.board.canvas import Layer, lettering
from seabattle_qt.gui.board.fleet_model import FleetModel
from seabattle_qt.gui.board.items.sea import SeaItem
from seabattle_qt.gui.board.items.shapes import grown, rounded
from seabattle_qt.gui.board.items.ship import LandingShadow, Pose, ShipItem
from seabattle_qt.gui.board.plan import dock_names_band
from seabattle_qt.gui.placing.dock import dock_areas
from seabattle_qt.gui.text import words


class MovableFleet(Layer):
    def __init__(self, sea: SeaItem, model: FleetModel) -> None:
        super().__init__(z=1)
        sea.canvas.addItem(self)
        self.sea = sea
        self.dock = QRect()
        self.dock_areas: list[QRectF] = []
        self.ships: list[ShipItem] = []
        self._canvas, self._model = sea.canvas, model
        self._dock_frame, self._dock_outlines, self._highlight = (QGraphicsPathItem(self) for _ in range(3))
        self.names: list[QGraphicsSimpleTextItem] = []
        self.kept_clear = 0
        self._shade = _Shade(self)
        self._shade.setPen(Qt.PenStyle.NoPen)
        self.shadow = LandingShadow(self._canvas, self)
        model.dataChanged.connect(self._move_ships)
        model.modelReset.connect(lambda: self.arrange(self.dock))

    def arrange(self, dock: QRect) -> None:
        """Draw everything afresh. With an empty rectangle it is hidden."""
        self._canvas.motion.settle()
        self.dock = dock
        self.setVisible(not dock.isEmpty())
        for item in *self.ships, *self.names:
            self._canvas.removeItem(item)
        self.ships, self.names = [], []
        kinds = [entry.kind for entry in self._model.entries]
        if dock.isEmpty() or not kinds:
            return
        cell, theme = self.sea.cell, self._canvas.theme
        self.dock_areas = dock_areas(
            dock, [kind.length for kind in kinds], cell, dock_names_band(self.sea.unit)
        )
        self.ships = [
            ShipItem(self._canvas, kind, cell, self._rest_pose(slot), self) for slot, kind in enumerate(kinds)
        ]
        self._dock_frame.setPath(rounded(14, grown(QRectF(dock), -0.5)))
        self._dock_frame.setPen(QPen(theme.colour("card_edge"), 1))
        self._dock_frame.setBrush(theme.colour("card"))
        self._dock_outlines.setPath(rounded(self.dock_areas[0].height() / 5, *self.dock_areas))
        self._dock_outlines.setPen(QPen(theme.colour("sea_grid"), 1, Qt.PenStyle.DashLine))
        self._dock_outlines.setBrush(theme.colour("water"))
        self._highlight.setPen(QPen(theme.colour("accent"), max(2, cell / 24)))
        self._highlight.setBrush(QBrush(theme.colour("accent", 0.12)))
        self._shade.setBrush(theme.colour("text_soft", 0.2))
        self._draw_shade()
        self._write_names()

    def shade(self, kept_clear: int) -> None:
        """Tint the squares of this mask."""
        if kept_clear != self.kept_clear:
            self.kept_clear = kept_clear
            self._draw_shade()

    def _draw_shade(self) -> None:
        path = QPainterPath()
        for square in squares_in(self.kept_clear):
            path.addRect(self.sea.inside(square))
        self._shade.setPath(path.translated(self.sea.pos()))

    def _write_names(self) -> None:
        """Write one name under each run of like ships, unless it would run into the name before it."""
        band = dock_names_band(self.sea.unit)
        places = zip(self._model.entries, self.dock_areas, strict=True)
        for (kind, _), run in groupby(places, key=lambda place: (place[0].kind, place[1].y())):
            areas = [area for _, area in run]
            area = areas[0] | areas[-1]
            name = QGraphicsSimpleTextItem(words.ship_name(kind.name), self)
            name.setFont(lettering(min(band * 0.78, max(9, area.height() * 0.5)), QFont.Weight.Normal))
            name.setBrush(self._canvas.theme.colour("text_soft"))
            name.setPos(round(area.center().x() - name.boundingRect().width() / 2), area.bottom() + 3)
            if self.names and grown(self.names[-1].sceneBoundingRect(), 1).contains(name.pos()):
                self._canvas.removeItem(name)
            else:
                self.names.append(name)

    def slot_at(self, point: QPointF) -> int | None:
        """The ship under a point. In the dock a near miss will do, since a Boat is smaller than a finger."""
        square = self.sea.square_at(point)
        for slot, entry in enumerate(self._model.entries):
            if entry.place:
                if square in entry.place.squares:
                    return slot
            elif grown(self.dock_areas[slot], self.dock_areas[slot].height() / 5).contains(point):
                return slot
        return None

    def highlight(self, slot: int | None) -> None:
        areas = [grown(self._area(slot), 2)] if slot is not None and self.ships else []
        self._highlight.setPath(rounded(self.sea.cell / 5, *areas))

    def show_landing(self, ship: Ship | None, *, fits: bool = False, with_ghost: bool = False) -> None:
        self.shadow.place(ship, fits, self.sea.pos(), self.sea.cell, with_ghost=with_ghost)

    def _area(self, slot: int) -> QRectF:
        """Where a ship rests, at sea or in the dock."""
        ship = self._model.entries[slot].place
        return self.sea.area_of(ship).translated(self.sea.pos()) if ship else self.dock_areas[slot]

    def _rest_pose(self, slot: int) -> Pose:
        if ship := self._model.entries[slot].place:
            return Pose(self._area(slot).center(), 90 * ship.down, 1)
        return Pose(self.dock_areas[slot].center(), 0, self.dock_areas[slot].height() / self.sea.cell)

    def _move_ships(self) -> None:
        moved = [
            (item, pose)
            for slot, item in enumerate(self.ships)
            if (pose := self._rest_pose(slot)) != item.rest_pose
        ]
        for number, (item, pose) in enumerate(moved):
            item.rest_pose = pose
            near = QLineF(item.pos(), pose.centre).length() < 3 * self.sea.cell and len(moved) == 1
            item.move_to_rest(180 if near else 300, delay=number * 120 / len(moved))


class _Shade(QGraphicsPathItem):
    """Its squares lie on whole pixels, and smoothing them would take half of each frame."""

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
        painter.fillPath(self.path(), self.brush())
