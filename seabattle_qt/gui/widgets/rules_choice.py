"""Chooses the rules: the main sets have a button each, and one more leads to all the others."""

from PySide6.QtCore import QMargins, QRect, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from seabattle_qt.core import Rules
from seabattle_qt.core.rules import MAIN_SETS
from seabattle_qt.gui.choices import Choices
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import BlankButton, KeyButton
from seabattle_qt.gui.widgets.choice_buttons import ChoiceButtons
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.themed import theme_of

_PADDING = QMargins(4, 4, 4, 4)
_CENTRED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value


class MoreRulesButton(BlankButton):
    """The button that leads to more rule sets. While one of them is chosen, it shows that set's name."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, autoDefault=True)
        self.name = ""
        self.setObjectName("moreRules")
        self.setProperty("role", "choice")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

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


class RulesChoice(QWidget):
    """A row of rule sets, which stores the player's choice at once."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.main, self.more = ChoiceButtons(self), MoreRulesButton(self)
        self.main.setObjectName("ruleSets")
        self.main.add_buttons(len(MAIN_SETS), -1, KeyButton, columns=len(MAIN_SETS))
        self.main.changed.connect(self._store)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self.main, len(MAIN_SETS))
        row.addWidget(self.more, 1)

    @property
    def tab_stops(self) -> list[QWidget]:
        return [*self.main.group.buttons(), self.more]

    def show_choice(self, choices: Choices) -> str:
        """Show the player's rules, and return a line that explains them."""
        self._choices, rules = choices, choices.rules
        other = None if rules in MAIN_SETS else rules
        self.main.set_labels([(words.rules_name(each), words.rules_line(each)) for each in MAIN_SETS])
        self.main.choose(-1 if other else MAIN_SETS.index(rules))
        self.more.show_chosen(other)
        return words.rules_in_full(other) if other else words.rules_line(rules)

    def _store(self) -> None:
        self._choices.rules = MAIN_SETS[self.main.chosen]
        self.changed.emit()
