"""The notice over a sea that names the ships that have just sunk there."""

from collections import Counter

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QTimer

from seabattle_qt.core import Ship, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.items.callout import Callout, Look
from seabattle_qt.gui.board.items.sea import SeaItem
from seabattle_qt.gui.text import words
from seabattle_qt.match import Match

READING_TIME = 3000  # In milliseconds, at any pace.
_WON = Look("card", "fits", "fits", "star", 1.3)
_LOST = Look("blocked", "card", "card", scale=1.3)


class SinkingNotice(QObject):
    """A ship that sinks while the notice is up joins it, and the time to read it starts again."""

    def __init__(self, sea: SeaItem) -> None:
        super().__init__(sea.canvas)
        self.callout = Callout(sea.canvas)
        self.timer = QTimer(self, singleShot=True, interval=READING_TIME)
        self._sea = sea
        self._sunk: tuple[Match, Side, list[Ship]] | None = None
        self._low = False
        sea.canvas.aimed_at.connect(self._make_way_for_aim)
        self.timer.timeout.connect(self.clear)
        sea.canvas.motion.still_changed.connect(self._start_timer)

    def add(self, ship: Ship, match: Match, shooter: Side) -> None:
        self._sunk = (match, shooter, [*self._sunk[2], ship] if self._sunk else [ship])
        self._low = self._sea.middle(ship).y() < self._sea.water.center().y()  # Away from the wreck.
        self._draw()
        self._start_timer()
        self._sea.canvas.motion.play(180, self.callout.setOpacity, key=self)

    def clear(self) -> None:
        self._sunk = None
        self.timer.stop()
        self.callout.hide()

    def arrange(self, bounds: QRect) -> None:
        self.callout.bounds = bounds.toRectF()
        self._draw()

    def make_way_for_shot(self, square: Square) -> None:
        area = QRectF(0, 0, self._sea.cell, self._sea.cell)
        area.moveCenter(self._sea.pos() + self._sea.centre(square))
        self._make_way(area)

    def _make_way_for_aim(self, square: QRectF) -> None:
        if self._sunk and self._sunk[0].is_here(self._sunk[1]):
            self._make_way(square)

    def _make_way(self, square: QRectF) -> None:
        """Move the notice to the other end of the sea if it covers the square."""
        if self._sunk and square.intersects(self.callout.sceneBoundingRect()):
            self._low = not self._low
            self._draw()

    def _draw(self) -> None:
        sea = self._sea
        if not (self._sunk and sea.cell):
            return
        match, shooter, ships = self._sunk
        if match.is_here(shooter):
            ink = _WON.ink if match.is_you(shooter) else words.ink(match, shooter)
            text, look = self.tr("Sunk: {ships}"), _WON._replace(edge=ink, ink=ink)
        else:
            text, look = self.tr("Lost at sea: {ships}"), _LOST
        counts = Counter(words.ship_name(ship.name) for ship in ships)
        names = words.listed(
            name if count == 1 else f"{name}\N{NO-BREAK SPACE}×{count}" for name, count in counts.items()
        )
        size = self.callout.set_text(text.format(ships=names), look, sea.unit)
        offset = sea.unit / 4 + size.height() / 2
        y = sea.water.height() - offset if self._low else offset
        self.callout.show_at(sea.pos() + QPointF(sea.water.center().x(), y))

    def _start_timer(self) -> None:
        """Start the notice's timer, or stop it while the game is paused or out of sight."""
        if self._sunk and not self._sea.canvas.motion.suspended:
            self.timer.start()
        else:
            self.timer.stop()
