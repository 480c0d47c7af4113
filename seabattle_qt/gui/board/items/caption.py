"""What stands over a sea: whose it is, and a bar for each ship."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from seabattle_qt.core.square import SEA_SIZE
from seabattle_qt.gui.board.canvas import Canvas, lettering
from seabattle_qt.gui.board.fleet_model import FleetModel
from seabattle_qt.gui.board.plan import bars_band, height_above, title_band


class Caption(QGraphicsItem):
    def __init__(self, canvas: Canvas, fleet: FleetModel, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self._canvas, self._fleet = canvas, fleet
        self._title = ""
        self._cell = 0
        self._dimmed = False
        self._strokes: dict[int, float] = {}  # How far each sunk ship's bar is struck out.
        fleet.dataChanged.connect(self._strike_out_sunk)
        fleet.modelReset.connect(self._strike_out_sunk)

    def arrange(self, title: str, cell: int) -> None:
        self.prepareGeometryChange()
        self._title, self._cell = title, cell
        self.setPos(0, -height_above(cell))

    def set_dimmed(self, dimmed: bool) -> None:
        self._dimmed = dimmed
        self.update()

    def _strike_out_sunk(self) -> None:
        sunk = [row for row, entry in enumerate(self._fleet.entries) if entry.place]
        fresh = [row for row in sunk if row not in self._strokes]
        self._strokes = dict.fromkeys(sunk, 1.0)
        self.update()

        def strike(progress: float) -> None:
            self._strokes.update((row, progress) for row in fresh if row in self._strokes)
            self.update()

        if fresh:
            self._canvas.motion.play(300, strike, delay=400)

    def boundingRect(self) -> QRectF:
        cell = self._cell
        return QRectF(-4, 0, SEA_SIZE * cell + 8, title_band(cell) + bars_band(cell) + 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        cell, theme = self._cell, self._canvas.theme
        width, top = SEA_SIZE * cell, title_band(cell)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(
            lettering(max(12, cell * 0.34), QFont.Weight.Normal if self._dimmed else QFont.Weight.Bold)
        )
        painter.setPen(theme.colour("text_soft" if self._dimmed else "text"))
        title = painter.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideMiddle, width)
        painter.drawText(QRectF(0, 0, width, top), Qt.AlignmentFlag.AlignCenter, title)

        lengths = [entry.kind.length for entry in self._fleet.entries]
        unit, gap = cell * 0.36, cell * 0.24
        height = bars_band(cell) * 0.6
        x = (width - unit * sum(lengths) - gap * (len(lengths) - 1)) / 2
        for row, length in enumerate(lengths):
            self._paint_bar(painter, QRectF(x, top + height / 3, unit * length, height), length, row)
            x += unit * length + gap

    def _paint_bar(self, painter: QPainter, bar: QRectF, length: int, row: int) -> None:
        theme, stroke = self._canvas.theme, self._strokes.get(row, 0)
        radius = bar.height() * 0.35
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("text_soft" if self._dimmed else "text", 1 - 0.72 * stroke))
        painter.drawRoundedRect(bar, radius, radius)
        painter.setPen(QPen(theme.colour("ground", 1 - stroke), 1))
        for joint in range(1, length):
            x = bar.left() + bar.width() * joint / length
            painter.drawLine(QLineF(x, bar.top() + 1, x, bar.bottom() - 1))
        if stroke:
            painter.setPen(QPen(theme.colour("hit"), max(1.3, bar.height() / 6), c=Qt.PenCapStyle.RoundCap))
            reach = QRectF(0, 0, min(bar.width(), 2.4 * bar.height()), bar.height() + 3)
            reach.moveCenter(bar.center())
            for line in (
                QLineF(reach.bottomLeft(), reach.topRight()),
                QLineF(reach.topLeft(), reach.bottomRight()),
            ):
                painter.drawLine(line.p1(), line.pointAt(stroke))
