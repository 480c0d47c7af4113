"""One sea: a board with a sprite for each thing that its model holds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, auto

from PySide6.QtCore import QModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsRectItem

from seabattle_qt.core import Mark, Ship, Square
from seabattle_qt.gui.board.canvas import Canvas, Layer, Sprite
from seabattle_qt.gui.board.fleet_model import FleetModel
from seabattle_qt.gui.board.items.background import board_pixmap
from seabattle_qt.gui.board.items.caption import Caption
from seabattle_qt.gui.board.items.chances import chance_pixmap
from seabattle_qt.gui.board.items.crosshair import Crosshair
from seabattle_qt.gui.board.items.flames import Flames
from seabattle_qt.gui.board.items.headings import LitHeadings
from seabattle_qt.gui.board.items.salvo_marks import salvo_mark
from seabattle_qt.gui.board.items.shapes import grown
from seabattle_qt.gui.board.items.weapon_marks import Footprint, SonarBox
from seabattle_qt.gui.board.plan import SeaArea
from seabattle_qt.gui.board.sea_model import Cell, Chance, SeaModel

DIMMING = 0.4  # How much of the ground's colour covers the sea that is not being fired at.


_Part = str | Ship | Chance | int  # A number is that of a shot in a salvo.


class Depth(IntEnum):
    BOARD = auto()
    DIMMER = auto()  # Under the ships and the marks, which keep their full strength.
    SHIP = auto()
    WRECK = auto()
    MARK = auto()
    FLAME = auto()
    LATEST = auto()
    AIM = auto()
    EFFECT = auto()


class SeaItem(Layer):
    """A sea in the scene. Its origin is the top left corner of the water."""

    def __init__(self, canvas: Canvas, flames: Flames, model: SeaModel, fleet: FleetModel) -> None:
        super().__init__()
        canvas.addItem(self)
        self.canvas, self.model = canvas, model
        self.cell, self.wears_livery = 0, False
        self.place = SeaArea(0, 0, 0, model.grid.size)
        self._title = ""
        self._flames = flames
        self._draws_ships = True
        self._sprites: dict[Square, dict[_Part, Sprite]] = defaultdict(dict)
        self._board = Sprite(QPixmap(), self, z=Depth.BOARD)
        self.caption = Caption(canvas, fleet, self)
        self._dimmer = self._rectangle(Depth.DIMMER)
        self._dimmer.setOpacity(0)
        self._dimmed = False
        self._cursor = QGraphicsPathItem(self)
        self._cursor.setZValue(Depth.AIM)
        self._cursor.hide()
        self._outline = self._rectangle(Depth.AIM)
        self._outline.hide()
        self.frame = self._rectangle(Depth.DIMMER)
        self.frame.hide()
        self.headings = LitHeadings(canvas, self, Depth.AIM)
        self.crosshair = Crosshair(canvas, self.headings, self)
        self.crosshair.setZValue(Depth.AIM)
        self.footprint = Footprint(canvas, model, self, Depth.LATEST)
        self.sonar_box = SonarBox(canvas, model, self, Depth.LATEST)
        model.sonar_changed.connect(self.sonar_box.refresh)
        model.dataChanged.connect(self._draw_changed)
        model.modelReset.connect(self._change_size)

    def arrange(
        self,
        place: SeaArea,
        title: str,
        *,
        draws_ships: bool = True,
        colour: str = "text",
        face_side: int = 0,
    ) -> None:
        """Draw everything afresh, after a change of size, theme or language. No title means no caption."""
        cell, theme = place.cell, self.canvas.theme
        self.place = place = replace(place, size=self.model.grid.size)
        self.cell, self._title, self._draws_ships = cell, title, draws_ships
        self.setPos(place.x, place.y)
        self._board.set_picture(board_pixmap(self.canvas, place, self.model.grid))
        self._board.setPos(self.water.center())
        self.caption.arrange(title, place, colour, face_side)
        self.headings.arrange(place)
        self._dimmer.setRect(self._drawn)
        self._dimmer.setBrush(theme.colour("ground"))
        self._cursor.setPath(_brackets(cell))
        self._cursor.setPen(QPen(theme.colour("focus"), max(2, cell / 16), c=Qt.PenCapStyle.RoundCap))
        self.crosshair.arrange(place)
        self.footprint.arrange(cell)
        self.sonar_box.arrange(cell)
        self.sonar_box.refresh()
        for square in self._sprites:
            self._keep_only(square, [])
        for square in self.model.grid.squares:
            self._draw(square)

    @property
    def unit(self) -> int:
        return self.place.unit

    @property
    def water(self) -> QRectF:
        side = self.place.size * self.cell
        return QRectF(0, 0, side, side)

    @property
    def _drawn(self) -> QRectF:
        rows, columns = self.model.grid.extent
        return QRectF(0, 0, columns * self.cell, rows * self.cell)

    def square_at(self, scene_point: QPointF) -> Square | None:
        point = scene_point - self.pos()
        return self.model.grid.at(int(point.y() // self.cell), int(point.x() // self.cell))

    def centre(self, square: Square) -> QPointF:
        return QPointF(square.column + 0.5, square.row + 0.5) * self.cell

    def middle(self, ship: Ship) -> QPointF:
        return (self.centre(ship.start) + self.centre(ship.squares[-1])) / 2

    def inside(self, square: Square, inset: float = 0) -> QRectF:
        """A square without the grid's lines."""
        cell = self.cell
        return grown(QRectF(square.column * cell + 1, square.row * cell + 1, cell - 1, cell - 1), -inset)

    def area_of(self, ship: Ship) -> QRectF:
        return grown(QRectF(self.centre(ship.start), self.centre(ship.squares[-1])), self.cell / 2)

    def sprite(self, square: Square, part: _Part) -> Sprite | None:
        """A ship's sprite, and its wreck's, belong to the square on which it starts."""
        return self._sprites[square].get(part)

    def show_cursor(self, square: Square | None) -> None:
        self._cursor.setVisible(square is not None)
        if square:
            self._cursor.setPos(square.column * self.cell, square.row * self.cell)

    def outline(self, ship: Ship | None) -> None:
        self._outline.setVisible(ship is not None)
        if ship:
            self._outline.setRect(self.area_of(ship))
            self._outline.setPen(QPen(self.canvas.theme.colour("blocked"), max(2, self.cell // 10)))

    def set_frame(self, colour: str) -> None:
        """Draw a heavy frame in one of the theme's colours, or with "" none."""
        self.frame.setVisible(bool(colour))
        if colour:
            width = max(4, self.unit // 6)
            self.frame.setRect(grown(self._drawn, width / 5))
            self.frame.setPen(QPen(self.canvas.theme.colour(colour), width, j=Qt.PenJoinStyle.MiterJoin))

    def set_dimmed(self, dimmed: bool) -> None:
        if dimmed != self._dimmed:
            self._dimmed = dimmed
            start, end = self._dimmer.opacity(), DIMMING * dimmed
            self.canvas.motion.play(
                200,
                lambda done: self._dimmer.setOpacity(start + (end - start) * done),
                delay=400,
                key=self._dimmer,
            )

    def _rectangle(self, depth: Depth) -> QGraphicsRectItem:
        rectangle = QGraphicsRectItem(self)
        rectangle.setPen(QPen(Qt.PenStyle.NoPen))
        rectangle.setZValue(depth)
        return rectangle

    def _change_size(self) -> None:
        self.crosshair.aim(None)
        self.outline(None)
        if self.cell:
            self.arrange(self.place, self._title, draws_ships=self._draws_ships, colour=self.caption.colour)

    def _draw_changed(self, index: QModelIndex) -> None:
        """Redraw the one square that the model reports as changed."""
        self._draw(self.model.square_of(index))

    def _draw(self, square: Square) -> None:
        if not self.cell:
            return
        cell, sprites = self.model.cell(square), self._sprites[square]
        parts = list(self._parts(square, cell))
        self._keep_only(square, parts)
        for part in parts:
            if part not in sprites:
                sprites[part] = self._make(square, part, cell)

    def _parts(self, square: Square, cell: Cell) -> Iterator[_Part]:
        if cell.ship and cell.ship.start == square and self._draws_ships:
            yield "wreck" if cell.mark is Mark.SUNK else cell.ship
        if cell.mark not in (Mark.UNKNOWN, Mark.LAND):
            yield cell.mark.name.lower()
        if cell.mark is Mark.HIT:
            yield "flame"
        if cell.order and not (cell.chance and cell.chance.quality):
            yield cell.order
        elif cell.chance:
            yield cell.chance
        if cell.pencilled and not cell.order:
            yield "small-pencil" if cell.chance else "pencil"
        if cell.promising and not (cell.chance or cell.order or cell.pencilled):
            yield "glow"
        if cell.latest:
            yield "latest"

    def _keep_only(self, square: Square, parts: list[_Part]) -> None:
        sprites = self._sprites[square]
        for part in [part for part in sprites if part not in parts]:
            self._flames.remove(sprites[part])
            self.canvas.removeItem(sprites.pop(part))

    def _make(self, square: Square, part: _Part, cell: Cell) -> Sprite:
        if isinstance(part, Ship) or part == "wreck":
            assert cell.ship
            return self.ship_sprite(cell.ship, wrecked=part == "wreck")
        if isinstance(part, Chance):
            return Sprite(chance_pixmap(self.canvas, part, self.cell), self, self.centre(square), Depth.MARK)
        if isinstance(part, int):
            return Sprite(salvo_mark(self.canvas, part, self.cell), self, self.centre(square), Depth.LATEST)
        if part == "flame":
            phase = square.row + 3 * square.column
            flame = Sprite(
                self.canvas.part(f"flame-{phase % 4}", self.cell), self, self.centre(square), Depth.FLAME
            )
            self._flames.add(flame, self.cell, phase)
            return flame
        if part == "small-pencil":  # In a corner, clear of the chance's number.
            corner = self.centre(square) + QPointF(0.29, -0.29) * self.cell
            return Sprite(self.canvas.part("pencil", round(self.cell * 0.62)), self, corner, Depth.FLAME)
        depth = Depth.LATEST if part == "latest" else Depth.MARK
        return Sprite(self.canvas.part(part, self.cell), self, self.centre(square), depth)

    def ship_sprite(self, ship: Ship, *, wrecked: bool) -> Sprite:
        plain = None if self.wears_livery else QColor(Qt.GlobalColor.transparent)
        pixmap = self.canvas.ship(
            ship.kind, self.cell, self.canvas.theme.colour("wreck") if wrecked else plain
        )
        sprite = Sprite(pixmap, self, self.middle(ship), Depth.WRECK if wrecked else Depth.SHIP)
        sprite.setRotation(90 * ship.down)
        return sprite


def _brackets(cell: int) -> QPainterPath:
    """Corners just outside a square, so that they never merge with the outline of the latest shot."""
    path, out, arm = QPainterPath(), cell * 0.08, cell * 0.26
    for x, across in (-out, arm), (cell + out, -arm):
        for y, down in (-out, arm), (cell + out, -arm):
            path.addPolygon([QPointF(x + across, y), QPointF(x, y), QPointF(x, y + down)])
    return path
