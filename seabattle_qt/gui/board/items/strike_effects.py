"""What is seen of each weapon before its squares are answered."""

from collections.abc import Sequence
from math import atan2, degrees

from PySide6.QtCore import QLineF, QPointF

from seabattle_qt.core import Square
from seabattle_qt.core.weapons import Strike, Way, Weapon
from seabattle_qt.gui.board.canvas import Sprite
from seabattle_qt.gui.board.items.effects import Effects
from seabattle_qt.gui.board.items.sea import Depth


class StrikeEffects(Effects):
    def begin(
        self, strike: Strike, squares: Sequence[Square], origin: QPointF, warning: int, gap: int
    ) -> None:
        """The first of the ``squares`` lands after the ``warning``, and each other a ``gap`` later."""
        if self._motion.still:
            return
        sea, centre = self._sea, self._sea.centre(strike.square)
        arrivals = [(sea.centre(square), warning + number * gap) for number, square in enumerate(squares)]
        match strike.weapon:
            case Weapon.AIR_STRIKE:
                for number, across in enumerate((1, -1)):
                    reach = QPointF(across, 1) * 5 * sea.cell
                    self._glide(
                        "plane", 1.9, QLineF(centre - reach, centre + reach), 1.7 * warning, 180 * number
                    )
            case Weapon.BROADSIDE:
                for end, arrival in arrivals:
                    self._flash("blast", origin - sea.pos(), 160, arrival - 420, start=0.5, end=1.4)
                    self._glide("shell", 1.1, QLineF(origin - sea.pos(), end), 420, arrival - 420)
            case Weapon.DEPTH_CHARGES:
                for end, arrival in arrivals:
                    self._flash("depth-charge", end, warning, arrival - warning, start=1.9, end=0.45)
                    self._scatter("bubble", end, 5, 350, arrival - 300, reach=0.7, size=0.3)
            case Weapon.TORPEDO:
                step = QPointF(*reversed(strike.way.value)) * sea.cell
                self._glide("torpedo", 1.4, QLineF(centre - step * 1.5, arrivals[0][0] - step), warning, 0)
            case Weapon.SONAR:
                for number in range(4):
                    self._ring(centre, 650, 170 * number, reach=2.3, colour="sonar", width=0.09)

    def run(self, square: Square, way: Way, milliseconds: int) -> None:
        """Show a torpedo that reaches this square, and its wake."""
        if not self._motion.still:
            end = self._sea.centre(square)
            start = end - QPointF(*reversed(way.value)) * self._sea.cell
            self._glide("torpedo", 1.4, QLineF(start, end), milliseconds, 0)
            self._scatter("bubble", start, 4, 600, 0, reach=0.45, size=0.25)

    def _glide(self, part: str, size: float, path: QLineF, milliseconds: float, delay: float) -> None:
        """Move a picture that points to the right along a line. Its ``size`` is in squares."""
        sprite = Sprite(self._canvas.part(part, round(size * self._sea.cell)), self._sea, z=Depth.EFFECT)
        sprite.setRotation(degrees(atan2(path.dy(), path.dx())))
        self._play_once(sprite, milliseconds, delay, lambda done: sprite.setPos(path.pointAt(done)))
