"""The voyage's sea chart: a tile for each water, the route, the stops and the player's ship."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from seabattle_qt.gui.board.canvas import lettering
from seabattle_qt.gui.theme import Face
from seabattle_qt.gui.voyage import wording
from seabattle_qt.gui.voyage.stars import draw_stars
from seabattle_qt.gui.widgets.faces import portrait
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.themed import draw_part, theme_of
from seabattle_qt.voyage.stops import Stop, voyage

# The open water of a tile through which the route runs, in shares of the tile's side.
_COURSE = [(0.13, 0.52), (0.29, 0.69), (0.48, 0.59), (0.44, 0.37), (0.65, 0.3), (0.85, 0.45)]
_TILES = 5
_LEAST_BUTTON = 44


def _on_course(share: float) -> QPointF:
    leg = min(int(along := share * (len(_COURSE) - 1)), len(_COURSE) - 2)
    return QLineF(*_COURSE[leg], *_COURSE[leg + 1]).pointAt(along - leg)


class StopButton(QAbstractButton):
    """A round picture of a stop over its stars. The last of a water shows its opponent."""

    def __init__(self, stop: Stop, place: QPointF, parent: QWidget, *, is_last: bool) -> None:
        super().__init__(parent, checkable=True, autoExclusive=True)
        self.stop, self.place, self.is_last = stop, place, is_last
        self.stars, self.is_open = 0, False
        self.setObjectName(stop.id)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side = theme_of(self), self.width()
        disc = QRectF(3, 3, side - 6, side - 6)
        part = f"stop-{self.stop.kind if self.is_open else 'locked'}"
        face, share = (portrait(self.stop.level), 0.98) if self.is_last else (Face(part), 0.66)
        ink = "focus" if self.isChecked() else "text" if self.is_open else "button_edge"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour(ink), 5 if self.isChecked() else 2))
            painter.setBrush(theme.colour("card", 1 if self.is_open else 0.75))
            painter.drawEllipse(disc)
            painter.setOpacity(1 if self.is_open else 0.6)
            picture = round(share * disc.width())
            corner = disc.center() - QPointF(picture, picture) / 2
            painter.drawPixmap(corner.toPoint(), theme.face(face, picture, self.devicePixelRatioF()))
            if self.is_open:
                draw_stars(
                    painter, self, QRectF(0, 0.94 * side, side, self.height() - 0.94 * side), self.stars
                )
            elif self.is_last:
                painter.setOpacity(1)
                lock = theme.face(Face(part), side * 2 // 5, self.devicePixelRatioF())
                painter.drawPixmap(side * 3 // 5, side * 3 // 5, lock)


class SeaChart(QWidget):
    """``sailed`` is the ship's place on the route, as the number of a stop. It lies between two under way."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.sailed, self.livery = 0.0, ""
        self.buttons = [
            StopButton(
                stop,
                QPointF(tile, 0) + _on_course(number / max(1, len(water.stops) - 1)),
                self,
                is_last=stop is water.stops[-1],
            )
            for tile, water in enumerate(voyage().waters)
            for number, stop in enumerate(water.stops)
        ]

    def arrange(self, side: int) -> None:
        """Give each water a tile of this side."""
        self.resize(side * len(voyage().waters), side)
        for button in self.buttons:
            width = max(_LEAST_BUTTON, round(side * (0.17 if button.is_last else 0.115)))
            corner = button.place * side - QPointF(width, width) / 2
            button.setGeometry(QRect(corner.toPoint(), QSize(width, round(1.27 * width))))

    def sail_to(self, sailed: float) -> None:
        self.sailed = sailed
        self.update()

    @property
    def ship_position(self) -> QPointF:
        leg = min(int(self.sailed), len(self.buttons) - 2)
        start, end = (QPointF(each.x() + each.width() / 2, each.y()) for each in self.buttons[leg : leg + 2])
        return QLineF(start, end).pointAt(self.sailed - leg)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side = theme_of(self), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, water in enumerate(voyage().waters):
                if (tile := QRect(number * side, 0, side, side)).intersects(event.rect()):
                    draw_part(painter, self, f"voyage-water-{number % _TILES}", tile)
                    painter.setPen(theme.colour("text"))
                    name = QRect(tile.x() + side // 4, side // 40, side // 2, side // 11)
                    font = lettering(side / 20, QFont.Weight.ExtraBold)
                    draw_fitted(
                        painter, font, name, Qt.AlignmentFlag.AlignCenter.value, wording.from_file(water.name)
                    )
            for start, end in pairwise(self.buttons):
                ink = theme.colour("hit") if end.is_open else theme.colour("text_soft", 0.6)
                pen = QPen(ink, side / 110, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
                pen.setDashPattern([1.2, 2.2] if end.is_open else [0.1, 2.5])
                leg, path = QLineF(start.place * side, end.place * side), QPainterPath(start.place * side)
                path.quadTo(leg.center() + QPointF(-leg.dy(), leg.dx()) * 0.1, leg.p2())
                painter.strokePath(path, pen)
            size = round(side * 0.15)
            wash = QColor(self.livery) if QColor.isValidColorName(self.livery) else None
            corner = self.ship_position - QPointF(0.5, 0.83) * size
            draw_part(painter, self, "voyage-ship", QRect(corner.toPoint(), QSize(size, size)), wash)
