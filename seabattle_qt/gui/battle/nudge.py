"""The arrow that points from a tap on the wrong sea towards the right one, and the hand that teaches."""

from PySide6.QtCore import QLineF, QObject, QPointF, QTimer
from PySide6.QtGui import QPixmap

from seabattle_qt.core import Square
from seabattle_qt.gui.board.canvas import Canvas, Layer, Sprite
from seabattle_qt.gui.board.items.sea import SeaItem
from seabattle_qt.gui.board.motion import ease_in_out

_SHOWN_FOR = 1100  # In milliseconds, at any pace.


class Nudge(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        canvas.addItem(layer := Layer(z=1))
        self.arrow = Sprite(QPixmap(), layer)
        self.arrow.hide()
        self.hand = Sprite(QPixmap(), layer)
        self._canvas = canvas
        self._due_to_go = QTimer(self, singleShot=True, interval=_SHOWN_FOR)
        self._due_to_go.timeout.connect(self.arrow.hide)

    def point_hand(self, square: Square | None, sea: SeaItem) -> None:
        """Put the hand's fingertip on this square, or take the hand away."""
        self.hand.setVisible(square is not None)
        if square:
            self.hand.set_picture(self._canvas.part("hand", sea.cell))
            self.hand.setPos(sea.pos() + sea.centre(square) + QPointF(0.2, 0.42) * sea.cell)

    def point(self, tapped: QPointF, target: SeaItem) -> None:
        """Slide the arrow most of the way. With no motion, it stands at the end of that way."""
        way = QLineF(tapped, target.pos() + target.water.center())
        self.arrow.set_picture(self._canvas.part("arrow", 2 * target.unit))
        self.arrow.setRotation(-way.angle())
        self.arrow.show()
        self._canvas.motion.play(
            600, lambda done: self.arrow.setPos(way.pointAt(0.7 * ease_in_out(done))), key=self
        )
        self._due_to_go.start()
