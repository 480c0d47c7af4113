"""The popup that lists Salvo, Quick and the player's own rule sets."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QMargins, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QPushButton,
    QWidget,
)

from seabattle_qt.core import Rules, Ship
from seabattle_qt.core.rules import MAIN_SETS, QUICK, SALVO
from seabattle_qt.core.sample import sample_layout
from seabattle_qt.gui.rules.ship_art import draw_map
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.list_card import ListCard
from seabattle_qt.gui.widgets.themed import theme_of

_PADDING = 9
_ROW_HEIGHT = 7.2  # In sizes of the text.


class RuleSetButton(QPushButton):
    """A rule set's picture, name and description."""

    def __init__(self, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self.rules = rules

    @cached_property
    def _ships(self) -> tuple[Ship, ...]:
        return sample_layout(self.rules).at_sea

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return QSize(0, round(_ROW_HEIGHT * self.fontInfo().pixelSize()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)  # It has no text, so that is only the frame.
        theme, font = theme_of(self), self.font()
        area = self.rect() - QMargins(_PADDING, _PADDING, _PADDING, _PADDING)
        side = min(area.height(), area.width() // 4)
        picture = QRectF(area.x(), area.center().y() - side // 2, side, side)
        area.setLeft(area.x() + side + _PADDING + 2)
        heading = QRect(area.x(), area.y() - 2, area.width(), self.fontMetrics().height() * 4 // 3)
        area.setTop(heading.bottom() + 1)
        with QPainter(self) as painter:
            draw_map(painter, theme, picture, self.rules.grid, self._ships)
            painter.setPen(theme.colour("text" if self.isChecked() else "text_soft"))
            draw_fitted(painter, font, area, Qt.TextFlag.TextWordWrap.value, self.accessibleDescription())
            painter.setPen(theme.colour("text"))
            font.setWeight(QFont.Weight.Bold)
            font.setPixelSize(round(self.fontInfo().pixelSize() * 1.15))
            draw_fitted(painter, font, heading, Qt.AlignmentFlag.AlignVCenter.value, self.accessibleName())


class RuleSetsCard(ListCard):
    """A tap on a set chooses it, and the pencil beside it opens it in the editor."""

    natural_width = 460

    def __init__(self, kept: Sequence[Rules], current: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        unnamed = [] if current in MAIN_SETS else [current]
        self._sets = list(dict.fromkeys([SALVO, QUICK, *kept, *unnamed]))
        self.fill({rules: RuleSetButton(rules, self.ui.page) for rules in self._sets}, current)

    def retranslate(self) -> None:
        for rules in self._sets:
            self.buttons[rules].setAccessibleName(words.rules_name(rules))
            self.buttons[rules].setAccessibleDescription(words.rules_line(rules))
        self.show_words(self.tr("More rules"), self.tr("Make your own"))
