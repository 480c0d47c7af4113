"""A ship that can be picked up, and the shadow that shows where it would land."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from seabattle_qt.core import Ship
from seabattle_qt.core.ship import ShipClass
from seabattle_qt.gui.board.canvas import Canvas, Sprite
from seabattle_qt.gui.board.items.shapes import grown
from seabattle_qt.gui.board.motion import ease_in_out, shake

_LIFTED_SCALE = 1.06
_AT_REST, _MOVING = 1, 3  # The landing shadow lies between.


class Pose(NamedTuple):
    centre: QPointF
    angle: float
    scale: float

    def offset(self, point: QPointF) -> QPointF:
        """How far a point of the ship lies from its centre, on the screen."""
        return QTransform().rotate(self.angle).map(point) * self.scale


class ShipItem(Sprite):
    """A movable ship. It moves and turns about its ``grip``, the point by which it was last taken."""

    def __init__(self, canvas: Canvas, kind: ShipClass, cell: int, pose: Pose, parent: QGraphicsItem) -> None:
        super().__init__(canvas.ship(kind, cell), parent, z=_AT_REST)
        self.kind = kind
        self.rest_pose = pose
        self.grip = QPointF()
        self._canvas, self._cell = canvas, cell
        self._shadow = Sprite(QPixmap(), self)
        self._shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._held_at = pose.centre
        self._height = 0.0
        self._show(pose.centre, pose.angle, pose.scale, 0)

    def take(self, scene_point: QPointF) -> None:
        box = self.boundingRect().adjusted(1, 1, -1, -1)
        point = self.mapFromScene(scene_point)
        self.grip = QPointF(
            min(max(point.x(), box.left()), box.right()), min(max(point.y(), box.top()), box.bottom())
        )

    def lift(self, down: bool) -> None:
        """Rise, and swing to this direction, while `carry` says where."""
        self._shadow.set_picture(self._canvas.ship(self.kind, self._cell, QColor(Qt.GlobalColor.black)))
        self._animate(None, 90 * down, _LIFTED_SCALE, 1, 150)

    def carry(self, point: QPointF) -> None:
        self._show(point, self.rotation(), self.scale(), self._height)

    def move_to_rest(self, milliseconds: int, delay: float = 0) -> None:
        pose = self.rest_pose
        self._animate(pose.centre + pose.offset(self.grip), pose.angle, pose.scale, 0, milliseconds, delay)

    def shake(self) -> None:
        def step(done: float) -> None:
            self.setTransform(QTransform.fromTranslate(self._cell * 0.12 * shake(done), 0))

        self._canvas.motion.play(300, step, key=(self, "shake"))

    def _animate(
        self,
        target: QPointF | None,
        angle: float,
        scale: float,
        height: float,
        milliseconds: int,
        delay: float = 0,
    ) -> None:
        origin = Pose(self.pos(), self.rotation(), self.scale())
        start, start_height = origin.centre + origin.offset(self.grip), self._height
        self._held_at = start

        def step(progress: float) -> None:
            done = ease_in_out(progress)
            self._show(
                self._held_at if target is None else QLineF(start, target).pointAt(done),
                origin.angle + (angle - origin.angle) * done,
                origin.scale + (scale - origin.scale) * done,
                start_height + (height - start_height) * done,
            )

        self.setZValue(_MOVING)
        rest = _MOVING if target is None else _AT_REST
        self._canvas.motion.play(milliseconds, step, delay=delay, done=lambda: self.setZValue(rest), key=self)

    def _show(self, held_at: QPointF, angle: float, scale: float, height: float) -> None:
        self._held_at, self._height = held_at, height
        self.setRotation(angle)
        self.setScale(scale)
        self.setPos(held_at - Pose(held_at, angle, scale).offset(self.grip))
        self._shadow.setOpacity(0.28 * height)
        self._shadow.setPos(QTransform().rotate(-angle).map(QPointF(0.1, 0.18) * self._cell * height))


class LandingShadow(QGraphicsRectItem):
    """Where a ship would land: plain green if it fits there, hatched red if not."""

    def __init__(self, canvas: Canvas, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.ship: Ship | None = None
        self.fits = False
        self._canvas = canvas
        self._cell = 0
        self._with_ghost = False
        self.setZValue((_AT_REST + _MOVING) / 2)

    def place(self, ship: Ship | None, fits: bool, origin: QPointF, cell: int, *, with_ghost: bool) -> None:
        self.setRect(QRectF(0, 0, ship.length * cell, cell) if ship else QRectF())
        self.update()
        self.ship, self.fits, self._cell, self._with_ghost = ship, fits, cell, with_ghost
        if ship:
            self.setPos(origin + QPointF(ship.start.column + ship.down, ship.start.row) * cell)
            self.setRotation(90 * ship.down)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self.ship:
            return
        cell, theme, name = self._cell, self._canvas.theme, "fits" if self.fits else "blocked"
        line = max(2, cell / 20)
        area = grown(self.rect(), -line / 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(
            QPen(theme.colour(name), line, Qt.PenStyle.SolidLine if self.fits else Qt.PenStyle.DashLine)
        )
        painter.setBrush(theme.colour(name, 0.3))
        painter.drawRoundedRect(area, cell / 8, cell / 8)
        if self._with_ghost:
            painter.setOpacity(0.65)
            painter.drawPixmap(0, 0, self._canvas.ship(self.ship.kind, cell))
            painter.setOpacity(1)
        if not self.fits:
            painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
            painter.setPen(QPen(theme.colour(name, 0.8), line * 0.7))
            for stripe in range(-3, 4 * self.ship.length):
                painter.drawLine(QLineF(stripe * cell / 4, cell, stripe * cell / 4 + cell, 0))
