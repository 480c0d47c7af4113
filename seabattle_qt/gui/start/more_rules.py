"""The start popup's way to every rule set but the two main ones."""

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from seabattle_qt.core import Rules
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import BlankButton
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.themed import theme_of

_PADDING = QMargins(4, 4, 4, 4)
_CENTRED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value


class MoreRulesButton(BlankButton):
    """The button that leads to more rule sets. While one of them is chosen, it shows that set's name."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.name = ""

    def show_chosen(self, rules: Rules | None) -> None:
        self.setText(self.tr("More rules"))
        self.setCheckable(rules is not None)
        self.setChecked(rules is not None)
        self.name = ""
        if rules:
            self.name = words.rules_name(rules) if words.is_named(rules) else f"{rules.size} × {rules.size}"
        self.setAccessibleDescription(words.rules_in_full(rules) if rules else "")
        self.update()

    def nextCheckState(self) -> None:
        """Keep a click from checking the button: it only opens the list."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area, font = self.rect() - _PADDING, self.font()
        with QPainter(self) as painter:
            if self.name:
                upper = QRect(area.x(), area.y(), area.width(), area.height() * 3 // 5)
                area.setTop(upper.bottom())
                bold = QFont(font)
                bold.setWeight(QFont.Weight.Bold)
                draw_fitted(painter, bold, upper, _CENTRED, words.breakable(self.name))
                font.setPixelSize(round(self.fontInfo().pixelSize() * 0.85))
            painter.setPen(theme_of(self).colour("text" if self.name else "text_soft"))
            draw_fitted(painter, font, area, _CENTRED, self.text())
