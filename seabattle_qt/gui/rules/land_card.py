"""The popup in which land is painted, or taken from a map."""

from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.core import RuleError, Rules, Square, rules_text
from seabattle_qt.core.grid import Grid, grid_of
from seabattle_qt.core.maps import MAPS, land_of, random_land
from seabattle_qt.gui.board.sea_table import ARROWS
from seabattle_qt.gui.forms.popups.land import Ui_Land
from seabattle_qt.gui.rules.ship_art import draw_map
from seabattle_qt.gui.text import refusals, words
from seabattle_qt.gui.widgets.buttons import BlankButton, Glyph
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.gui.widgets.themed import appearance_of, theme_of

_REST_OF_CARD = 215  # Its height in pixels, with text of the usual size.


def _paint_sea(painter: QPainter, widget: QWidget, area: QRectF, grid: Grid) -> None:
    painter.fillRect(area, theme_of(widget).colour("water"))
    draw_map(painter, theme_of(widget), area, grid)


class LandPainter(QWidget):
    """A press turns water into land or land into water, and a drag goes on doing the same."""

    changed = Signal()

    def __init__(self, grid: Grid, parent: QWidget) -> None:
        super().__init__(parent)
        self.grid, self._cursor, self._adding = grid, Square(0, 0), True
        self.setObjectName("map")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def set_land(self, land: int) -> None:
        if land != self.grid.land:
            self.grid = grid_of(self.grid.size, land)
            self.update()
            self.changed.emit()

    def _square_at(self, point: QPointF) -> Square | None:
        cell = self.width() / self.grid.size
        return self.grid.at(int(point.y() // cell), int(point.x() // cell))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if square := self._square_at(event.position()):
            self._adding = not square.bit & self.grid.land
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if square := self._square_at(event.position()):
            self._cursor = square
            self.set_land(self.grid.land | square.bit if self._adding else self.grid.land & ~square.bit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at = self._cursor
        if event.key() in ARROWS:
            down, across = ARROWS[event.key()]
            self._cursor = at = self.grid.at(at.row + down, at.column + across) or at
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self.set_land(self.grid.land ^ at.bit)
        else:
            event.ignore()
            return
        text = self.tr("{square}, land") if at.bit & self.grid.land else self.tr("{square}, water")
        announce(self, text.format(square=words.square(at)))

    def paintEvent(self, event: QPaintEvent) -> None:
        cell = self.width() / self.grid.size
        with QPainter(self) as painter:
            _paint_sea(painter, self, QRectF(self.rect()).adjusted(0, 0, -1, -1), self.grid)
            if self.hasFocus():
                painter.setPen(QPen(theme_of(self).colour("focus"), 2))
                painter.drawRect(
                    QRectF(self._cursor.column * cell + 1, self._cursor.row * cell + 1, cell - 2, cell - 2)
                )


class _MapButton(BlankButton):
    """A map's picture. Without a map, it shows a die."""

    def __init__(self, grid: Grid | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._grid = grid
        self.setMinimumWidth(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area = QRect(0, 0, side := min(self.width(), self.height()) - 8, side)
        area.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            if self._grid:
                _paint_sea(painter, self, QRectF(area), self._grid)
            else:
                painter.drawPixmap(
                    area.topLeft(), theme_of(self).icon(Glyph.DICE, side, self.devicePixelRatioF())
                )


class LandCard(Card):
    natural_width = 460

    def __init__(self, parts: rules_text.Parts, parent: QWidget) -> None:
        super().__init__(parent)
        self._parts, size = parts, parts.size
        self.ui = ui = Ui_Land()
        ui.setupUi(self)
        self.map = LandPainter(grid_of(size, parts.land), self)
        ui.whole.insertWidget(1, self.map, alignment=Qt.AlignmentFlag.AlignHCenter)
        lands = [0, *(land_of(picture, size) for picture in MAPS.values())]
        self._maps = [*(_MapButton(grid_of(size, land), self) for land in lands), _MapButton(None, self)]
        for button, land in zip(self._maps, lands, strict=False):
            button.clicked.connect(partial(self.map.set_land, land))
        self._maps[-1].clicked.connect(lambda: self.map.set_land(random_land(size, Random())))
        for button in self._maps:
            ui.maps.addWidget(button)
        self.map.changed.connect(self._show_verdict)
        ui.done.key = "Enter"
        ui.done.clicked.connect(self.accept)
        set_tab_order(self.map, *self._maps, ui.done)
        self.retranslate()

    @property
    def parts(self) -> rules_text.Parts:
        return self._parts._replace(land=self.map.grid.land)

    def default_button(self) -> QPushButton:
        return self.ui.done

    def first_focus(self) -> QWidget:
        return self.map

    def choose_area(self, whole: QRect) -> QRect:
        zoom, room = appearance_of(self).zoom, self.room_in(whole)
        side = min(room.width(), (self.natural_width - 40) * zoom, room.height() - _REST_OF_CARD * zoom)
        self.map.setFixedSize(side := max(150, round(side)), side)
        self.ui.verdict.setFixedHeight(round(2.6 * self.ui.verdict.fontMetrics().height()))
        return whole

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.map.setAccessibleName(self.tr("The sea. Arrows move, and Space makes land or water"))
        names = self.tr("No land"), self.tr("Lone isle"), self.tr("Twin isles"), self.tr("Archipelago")
        others = self.tr("Strait"), self.tr("Lagoon"), self.tr("Coast"), self.tr("Random islands")
        for button, name in zip(self._maps, (*names, *others), strict=True):
            button.setAccessibleName(name)
            button.setToolTip(name)
        self._show_verdict()

    def _show_verdict(self) -> None:
        verdict = self.ui.verdict
        try:
            Rules.parse(rules_text.write(self.parts))
            verdict.ink, text = "text_soft", self.tr("Paint land on the sea, or pick a map.")
        except RuleError as error:
            verdict.ink, text = "hit", refusals.as_sentence(error.message)
        if verdict.text() not in ("", text):
            announce(self, text)
        verdict.setText(text)
