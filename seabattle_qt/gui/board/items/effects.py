"""Splashes, blasts and fireworks. The marks are already on the sea: an effect only fades them in."""

from cmath import rect
from math import dist, tau
from random import Random

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsItem

from seabattle_qt.core import Answer, Ship, Shot, Square
from seabattle_qt.core.square import squares_in
from seabattle_qt.gui.board.canvas import Layer, Sprite
from seabattle_qt.gui.board.items.sea import Depth, SeaItem
from seabattle_qt.gui.board.motion import Step, ease_out, shake

_FLIGHT, _FINALE = 250, 1200  # Milliseconds at normal pace, as are all times here.
_ease_opacity = QEasingCurve(QEasingCurve.Type.OutSine).valueForProgress


class Effects:
    def __init__(self, sea: SeaItem) -> None:
        self._sea = sea
        self._canvas = sea.canvas
        self._motion = sea.canvas.motion
        self._random = Random(0)

    def fire(self, square: Square, origin: QPointF) -> None:
        """Show a shell flying from this point of the scene, before the answer is known.

        The effects object is the key of the flight, so that what follows can wait for it.
        """
        if self._motion.still:
            return
        start, end, cell = origin - self._sea.pos(), self._sea.centre(square), self._sea.cell
        self._flash("aim", end, _FLIGHT, start=1.6, end=0.5, turn=False)
        self._flash("blast", start, 200, start=0.5, end=1.3)
        shell = Sprite(self._canvas.part("shell", round(1.1 * cell)), self._sea, start, Depth.EFFECT)
        line = QLineF(start, end)

        def point(done: float) -> QPointF:
            return line.pointAt(done) - QPointF(0, 0.7 * line.length() * done * (1 - done))

        def step(done: float) -> None:
            shell.setPos(point(done))
            shell.setRotation(-QLineF(point(done), point(done + 0.01)).angle())

        self._play_once(shell, _FLIGHT, 0, step)
        self._motion.play(_FLIGHT, lambda _: None, key=self)

    def farewell(self, ship: Ship) -> None:
        """Let the last ship of a fleet heel over and go under, while life rings bob up round it."""
        if self._motion.still:
            return
        hull, middle = self._sea.ship_sprite(ship, wrecked=False), self._sea.middle(ship)
        hull.setZValue(Depth.AIM)
        angle = hull.rotation()

        def step(done: float) -> None:
            hull.setScale(1 + 1.6 * done - 2.3 * done * done)
            hull.setRotation(angle + 28 * done * done + 3 * shake(done))
            hull.setOpacity(min(1, 3 * (1 - done)))

        self._play_once(hull, 1150, 0, step)
        for number in range(3):
            self._ring(middle, 700, 220 * number, reach=ship.length / 2 + 2.5)
        self._scatter("bubble", middle, 10, 600, 650, reach=1.8, size=0.45)
        self._scatter("life-ring", middle, 2 + ship.length, 900, 450, reach=ship.length / 2 + 1.2, size=0.7)

    def land(self, shot: Shot, newly_cleared: int, *, was_in_sight: bool) -> None:
        if self._motion.still:
            return
        if shot.ship:
            self._sink(shot.ship, shot.square, newly_cleared, was_in_sight)
        elif shot.answer is Answer.HIT:
            self._hit(shot.square)
        else:
            self._miss(shot.square)

    def refuse(self, square: Square) -> None:
        if mark := self._sea.sprite(square, self._sea.model.cell(square).mark.name.lower()):
            centre, reach = self._sea.centre(square), self._sea.cell * 0.1
            self._motion.play(260, lambda done: mark.setX(centre.x() + reach * shake(done)))

    def surface(self, ships: list[Ship]) -> None:
        for number, ship in enumerate(ships):
            delay = number * (_FINALE - 500) / len(ships)
            self._fade_in(self._sea.sprite(ship.start, ship), 450, delay, scale=0.8)
            for square in ship.squares:
                self._ring(self._sea.centre(square), 500, delay)

    def launch(self, ship: Ship) -> None:
        """Show that a puzzle's marks have just become this whole ship."""
        if sprite := self._sea.sprite(ship.start, ship):
            self._motion.play(220, lambda done: sprite.setScale(0.82 + 0.18 * ease_out(done)))
        for square in ship.squares:
            self._ring(self._sea.centre(square), 420, 0)

    def ripple(self, squares: list[Square]) -> None:
        """Fade in the water marks of these squares, one after another."""
        for number, square in enumerate(squares):
            self._fade_in(self._sea.sprite(square, "cleared"), 200, 240 * number / len(squares))

    def celebrate(self) -> None:
        side = self._sea.water.width()
        for number in range(7):
            centre = QPointF(self._random.uniform(0.15, 0.85), self._random.uniform(0.15, 0.85)) * side
            self._scatter("star", centre, 12, 700, delay=150 + number * 90, reach=2.1, size=0.5)

    def _miss(self, square: Square) -> None:
        centre = self._sea.centre(square)
        self._flash("splash", centre, 300, start=0.25, end=1.25)
        self._ring(centre, 330, 20)
        self._ring(centre, 300, 110)
        self._fade_in(self._sea.sprite(square, "miss"), 180, 220)

    def _hit(self, square: Square) -> None:
        self._blast(self._sea.centre(square), 0)
        self._fade_in(self._sea.sprite(square, "hit"), 200, 150, scale=1.6)
        self._fade_in(self._sea.sprite(square, "flame"), 170, 280)

    def _sink(self, ship: Ship, struck: Square, newly_cleared: int, was_in_sight: bool) -> None:
        sea = self._sea
        for square in ship.squares:
            delay = 95 * _distance(square, struck)
            self._blast(sea.centre(square), delay)
            self._fade_in(sea.sprite(square, "sunk"), 180, delay + 200, scale=1.5)
            if square != struck:
                self._keep_for(
                    Sprite(self._canvas.part("hit", sea.cell), sea, sea.centre(square), Depth.MARK),
                    delay + 90,
                )
        if was_in_sight:
            self._keep_for(sea.ship_sprite(ship, wrecked=False), 700)
        self._fade_in(sea.sprite(ship.start, "wreck"), 450, 250, scale=1)
        for square in squares_in(newly_cleared):
            delay = 330 + 260 * _distance(square, struck) / (ship.length + 0.5)
            self._ring(sea.centre(square), 300, delay, reach=0.5)
            self._fade_in(sea.sprite(square, "cleared"), 220, delay + 80)

    def _blast(self, centre: QPointF, delay: float) -> None:
        self._flash("smoke", centre, 420, delay + 60, start=0.6, end=1.6, rise=0.45)
        self._flash("blast", centre, 330, delay, start=0.45, end=1.75)
        self._scatter("spark", centre, 7, 430, delay, reach=1.15, size=0.26)

    def _flash(
        self,
        part: str,
        centre: QPointF,
        milliseconds: float,
        delay: float = 0,
        *,
        start: float,
        end: float,
        rise: float = 0,
        turn: bool = True,
    ) -> None:
        """Show a picture that grows or shrinks from ``start`` to ``end`` squares across, and fades."""
        if self._motion.still:
            return
        cell, largest = self._sea.cell, max(start, end)
        sprite = Sprite(self._canvas.part(part, round(cell * largest)), self._sea, centre, Depth.EFFECT)
        sprite.setRotation(self._random.uniform(0, 360) * turn)

        def step(done: float) -> None:
            sprite.setScale((start + (end - start) * ease_out(done)) / largest)
            sprite.setOpacity(min(1, 1.8 * (1 - done)))
            sprite.setY(centre.y() - rise * cell * done)

        self._play_once(sprite, milliseconds, delay, step)

    def _scatter(
        self,
        part: str,
        centre: QPointF,
        count: int,
        milliseconds: float,
        delay: float,
        *,
        reach: float,
        size: float,
    ) -> None:
        if self._motion.still:
            return
        cell = self._sea.cell
        cloud = Layer(self._sea, Depth.EFFECT)
        cloud.setPos(centre)
        pixmap = self._canvas.part(part, round(cell * size))
        flights = []
        for number in range(count):
            end = rect(
                cell * reach * self._random.uniform(0.55, 1), tau * (number + self._random.random()) / count
            )
            flights.append((Sprite(pixmap, cloud), QPointF(end.real, end.imag)))

        def step(done: float) -> None:
            cloud.setOpacity(min(1, 2.2 * (1 - done)))
            cloud.setY(centre.y() + 0.25 * reach * cell * done * done)
            for sprite, target in flights:
                sprite.setPos(target * ease_out(done))

        self._play_once(cloud, milliseconds, delay, step)

    def _ring(
        self,
        centre: QPointF,
        milliseconds: float,
        delay: float,
        reach: float = 0.85,
        colour: str = "miss",
        width: float = 0.03,
    ) -> None:
        if self._motion.still:
            return
        ring = QGraphicsEllipseItem(self._sea)
        ring.setPos(centre)
        ring.setZValue(Depth.EFFECT)
        ring.setPen(QPen(self._canvas.theme.colour(colour), max(1, self._sea.cell * width)))

        def step(done: float) -> None:
            radius = self._sea.cell * reach * (0.15 + 0.85 * ease_out(done))
            ring.setRect(QRectF(-radius, -radius, 2 * radius, 2 * radius))
            ring.setOpacity(0.75 * (1 - done))

        self._play_once(ring, milliseconds, delay, step)

    def _play_once(self, item: QGraphicsItem, milliseconds: float, delay: float, step: Step) -> None:
        """Animate an item that is unseen until its time, and gone afterwards."""

        def shown(done: float) -> None:
            item.setVisible(done > 0 or not (delay or self._motion.lag))
            step(done)

        self._motion.play(milliseconds, shown, delay=delay, done=lambda: self._canvas.removeItem(item))

    def _keep_for(self, item: QGraphicsItem, milliseconds: float) -> None:
        """Keep the picture of what was there a moment ago, until the effect covers it."""
        self._motion.after(milliseconds, lambda: self._canvas.removeItem(item))

    def _fade_in(self, sprite: Sprite | None, milliseconds: float, delay: float, scale: float = 0.3) -> None:
        def step(done: float) -> None:
            if sprite:
                sprite.setOpacity(_ease_opacity(done))
                sprite.setScale(scale + (1 - scale) * ease_out(done))

        self._motion.play(milliseconds, step, delay=delay)


def _distance(one: Square, other: Square) -> float:
    return dist((one.row, one.column), (other.row, other.column))
