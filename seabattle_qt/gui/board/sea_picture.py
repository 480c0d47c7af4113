"""A sea that is only looked at, as a widget."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.analysis.findings import Odds
from seabattle_qt.core import CLASSIC, Chart
from seabattle_qt.core.square import SQUARES
from seabattle_qt.gui.board.canvas import Canvas
from seabattle_qt.gui.board.fleet_model import FleetModel
from seabattle_qt.gui.board.items.flames import Flames
from seabattle_qt.gui.board.items.sea import SeaItem
from seabattle_qt.gui.board.plan import Place
from seabattle_qt.gui.board.sea_model import SeaModel
from seabattle_qt.gui.widgets.themed import theme_of


class SeaPicture(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.model = SeaModel(self)

    @cached_property
    def _sea(self) -> SeaItem:
        canvas = Canvas(theme_of(self), self)
        return SeaItem(canvas, Flames(canvas), self.model, FleetModel(self))

    def show_shares(self, shares: Sequence[float]) -> None:
        most = max(SQUARES, key=lambda square: shares[square.index])
        self.model.show(Chart(CLASSIC), odds=Odds(tuple(shares), most) if any(shares) else None)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 160)

    def paintEvent(self, event: QPaintEvent) -> None:
        cell = max(4, int(min(self.width(), self.height()) / 11.3) // 2 * 2)
        canvas = self._sea.canvas
        canvas.theme, canvas.ratio = theme_of(self), self.devicePixelRatioF()
        self._sea.arrange(
            Place(self.width() // 2 - 5 * cell, self.height() // 2 - 5 * cell + cell // 4, cell), ""
        )
        with QPainter(self) as painter:
            canvas.render(painter, QRectF(self.rect()), QRectF(self.rect()))
