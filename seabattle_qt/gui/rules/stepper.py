"""A number between a minus and a plus."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QHBoxLayout, QSizePolicy, QWidget

from seabattle_qt.core import Ship, Square
from seabattle_qt.core.rules import SHIP_NAMES
from seabattle_qt.core.rules_text import LONGEST_SHIP, MOST_SHIPS
from seabattle_qt.gui.rules.ship_art import draw_ships
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import Glyph, IconButton
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.themed import theme_of

_CENTRED = Qt.AlignmentFlag.AlignCenter.value
_ROOM_FOR_NAME = 8  # In sizes of the text.


class Stepper(QAbstractSlider):
    """A sea's size. To the keys and a screen reader it is one slider."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setPageStep(1)  # Also the most that a notch of the wheel moves it.
        self.less, self.more = IconButton(self), IconButton(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for button, glyph, step in (self.less, Glyph.MINUS, -1), (self.more, Glyph.PLUS, 1):
            button.glyph = glyph
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(partial(self._step, step))
            row.addWidget(button)
        row.insertStretch(1)

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.less.setAccessibleName(self.tr("{name}: fewer").format(name=name))
        self.more.setAccessibleName(self.tr("{name}: more").format(name=name))

    def sliderChange(self, change: QAbstractSlider.SliderChange) -> None:
        super().sliderChange(change)
        if self.layout():
            self.less.setEnabled(self.value() > self.minimum())
            self.more.setEnabled(self.value() < self.maximum())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_value(painter, self.rect().adjusted(self.less.width(), 3, -self.more.width(), -3))

    def _paint_value(self, painter: QPainter, area: QRect) -> None:
        font = self.font()
        font.setWeight(QFont.Weight.Bold)
        draw_fitted(painter, font, area, _CENTRED, f"{self.value()} × {self.value()}")

    def _step(self, step: int) -> None:
        self.setFocus()
        self.setValue(self.value() + step)


class ShipStepper(Stepper):
    """The number of ships of one length, under a drawing of one."""

    def __init__(self, length: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.ship = Ship(SHIP_NAMES[length], length, Square(0, 0), False)
        self.setRange(0, MOST_SHIPS)

    def _paint_value(self, painter: QPainter, area: QRect) -> None:
        theme, length, font = theme_of(self), self.ship.length, self.font()
        line = self.fontMetrics().height()
        cell = min(area.width() // LONGEST_SHIP, area.height() - line - 5)
        middle = area.center().y() + (cell - line) // 2
        squares = QRectF(area.center().x() - length * cell // 2, middle - cell, length * cell, cell)
        painter.setOpacity(1 if self.value() else 0.45)
        draw_ships(painter, theme, squares, length, [self.ship])
        painter.setOpacity(1)
        font.setWeight(QFont.Weight.Bold if self.value() else QFont.Weight.Normal)
        painter.setPen(theme.colour("text" if self.value() else "text_soft"))
        roomy = area.width() >= _ROOM_FOR_NAME * self.fontInfo().pixelSize()
        name = words.ship_name(self.ship.name) if roomy else self.tr("{length} sq.").format(length=length)
        area.setTop(middle + 2)
        area.setHeight(line)
        draw_fitted(painter, font, area, _CENTRED, f"{name} × {self.value()}")
