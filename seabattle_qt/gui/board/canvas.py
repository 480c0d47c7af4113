"""The scene that items are drawn on: its theme, its motion and its ground."""

from PySide6.QtCore import QLineF, QObject, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from seabattle_qt.core.ship import ShipClass
from seabattle_qt.gui.board.motion import Motion
from seabattle_qt.gui.board.plan import SeaArea, label_band
from seabattle_qt.gui.theme import Theme


class Canvas(QGraphicsScene):
    """A scene in the window's pixels. The background's grid lines up with the sea at ``grid_origin``."""

    aimed_at = Signal(QRectF)  # With the square's place in the scene; empty when there is none.

    def __init__(self, theme: Theme, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.theme = theme
        self.ratio = 1.0
        self.text_size = 13  # That of the widgets, in pixels.
        self.livery = ""  # The colour that is laid over a ship with no other wash.
        self.motion = Motion(self)
        self.grid_origin: SeaArea | None = None

    def part(self, name: str, side: float) -> QPixmap:
        return self.theme.pixmap(name, QSizeF(side, side), self.ratio)

    def ship(self, kind: ShipClass, cell: int, wash: QColor | None = None) -> QPixmap:
        if wash is None and QColor.isValidColorName(self.livery):
            wash = QColor(self.livery)
        return self.theme.pixmap(
            f"ship-{kind.name.lower()}", QSizeF(kind.length * cell, cell), self.ratio, wash
        )

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not (place := self.grid_origin):
            return
        area, theme = self.sceneRect(), self.theme
        shade = QRadialGradient(area.center(), QLineF(area.center(), area.topLeft()).length())
        shade.setColorAt(0.45, theme.colour("ground"))
        shade.setColorAt(1, theme.colour("ground_edge"))
        painter.fillRect(rect, shade)
        draw_grid(painter, area, QPointF(place.x, place.y), place.cell, theme.colour("ground_grid"))
        margin = place.x - label_band(place.unit) - max(4, place.unit // 6)
        painter.fillRect(QRectF(margin, 0, 1.5, area.height()), theme.colour("margin"))


def draw_grid(painter: QPainter, area: QRectF, origin: QPointF, cell: int, colour: QColor) -> None:
    """Crisp lines, one pixel wide, through ``origin``."""
    for x in range(int(area.left() + (origin.x() - area.left()) % cell), int(area.right()), cell):
        painter.fillRect(QRectF(x, area.top(), 1, area.height()), colour)
    for y in range(int(area.top() + (origin.y() - area.top()) % cell), int(area.bottom()), cell):
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), colour)


def lettering(pixels: float, weight: QFont.Weight = QFont.Weight.DemiBold) -> QFont:
    """The system's font at a size that follows the sea's."""
    font = QFont()
    font.setPixelSize(round(pixels))
    font.setWeight(weight)
    return font


class Layer(QGraphicsRectItem):
    """Holds items together, and draws nothing itself."""

    def __init__(self, parent: QGraphicsItem | None = None, z: float = 0) -> None:
        super().__init__(parent)
        self.setPen(QPen(Qt.PenStyle.NoPen))
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.setZValue(z)


class Sprite(QGraphicsPixmapItem):
    """A picture that is placed, turned and scaled about its centre. Qt paints it without calling Python."""

    def __init__(
        self, pixmap: QPixmap, parent: QGraphicsItem, centre: QPointF | None = None, z: float = 0
    ) -> None:
        super().__init__(parent)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setZValue(z)
        self.set_picture(pixmap)
        if centre is not None:
            self.setPos(centre)

    def set_picture(self, pixmap: QPixmap) -> None:
        self.setPixmap(pixmap)
        size = pixmap.deviceIndependentSize()
        self.setOffset(-size.width() / 2, -size.height() / 2)
