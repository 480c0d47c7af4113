"""The popup that lists Salvo, Quick and the player's own rule sets."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QMargins, QObject, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QPushButton,
    QScroller,
    QSizePolicy,
    QWidget,
)

from seabattle_qt.core import Rules, Ship
from seabattle_qt.core.rules import QUICK, RULE_SETS, SALVO
from seabattle_qt.core.sample import sample_layout
from seabattle_qt.gui.forms.rule_sets import Ui_RuleSets
from seabattle_qt.gui.rules.ship_art import draw_ships
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import Glyph, IconButton
from seabattle_qt.gui.widgets.fitted_text import draw_fitted
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.themed import theme_of

_PADDING = 9
_ROW_HEIGHT = 7.2  # In sizes of the text.


class RuleSetButton(QPushButton):
    """A rule set's picture, name and description."""

    def __init__(self, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent, autoDefault=True)
        self.rules = rules
        self.setCheckable(True)
        self.setProperty("role", "choice")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @cached_property
    def _ships(self) -> tuple[Ship, ...]:
        return sample_layout(self.rules).at_sea

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return QSize(0, round(_ROW_HEIGHT * self.font().pixelSize()))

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
            draw_ships(painter, theme, picture, self.rules.size, self._ships)
            painter.setPen(theme.colour("text" if self.isChecked() else "text_soft"))
            draw_fitted(painter, font, area, Qt.TextFlag.TextWordWrap.value, self.accessibleDescription())
            painter.setPen(theme.colour("text"))
            font.setWeight(QFont.Weight.Bold)
            font.setPixelSize(round(font.pixelSize() * 1.15))
            draw_fitted(painter, font, heading, Qt.AlignmentFlag.AlignVCenter.value, self.accessibleName())


class RuleSetsCard(Card):
    """A tap on a set chooses it, and the pencil beside it opens it in the editor."""

    natural_width = 460
    chosen = Signal(Rules)
    edit_wanted = Signal(Rules)

    def __init__(self, kept: Sequence[Rules], current: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_RuleSets()
        ui.setupUi(self)
        self.buttons: dict[Rules, RuleSetButton] = {}
        self.pencils: dict[Rules, IconButton] = {}
        self._pressed_at = QPointF()
        unnamed = [] if current in RULE_SETS.values() else [current]
        stops: list[QWidget] = []
        for row, rules in enumerate(dict.fromkeys([SALVO, QUICK, *kept, *unnamed])):
            button = self.buttons[rules] = RuleSetButton(rules, ui.page)
            button.setChecked(rules == current)
            button.clicked.connect(partial(self._choose, rules))
            pencil = self.pencils[rules] = IconButton(ui.page)
            pencil.glyph = Glyph.PENCIL
            pencil.clicked.connect(partial(self._edit, rules))
            ui.rows.addWidget(button, row, 0)
            ui.rows.addWidget(pencil, row, 1)
            stops += button, pencil
        for earlier, later in pairwise([*stops, ui.create, ui.back]):
            self.setTabOrder(earlier, later)
        self._first = self.buttons.get(current, self.buttons[SALVO])
        ui.back.clicked.connect(self.reject)
        QScroller.grabGesture(ui.scroller.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.retranslate()

    def default_button(self) -> QAbstractButton:
        """Enter presses whichever has the focus."""
        focused = self.focusWidget()
        return focused if isinstance(focused, QAbstractButton) else self._first

    def first_focus(self) -> QWidget:
        self.ui.scroller.ensureWidgetVisible(self._first)
        return self._first

    def choose_area(self, whole: QRect) -> QRect:
        """The list is as tall as its rows, or as the window allows."""
        ui, row = self.ui, self._first.sizeHint().height()
        for number in range(len(self.buttons)):
            ui.rows.setRowMinimumHeight(number, row)
        wanted = len(self.buttons) * (row + ui.rows.spacing()) - ui.rows.spacing()
        rest = ui.title.sizeHint().height() + ui.back.sizeHint().height() + 2 * ui.whole.spacing()
        ui.scroller.setFixedHeight(max(row, min(wanted, self.room_in(whole).height() - rest)))
        return whole

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        for rules, button in self.buttons.items():
            button.setAccessibleName(name := words.rules_name(rules))
            button.setAccessibleDescription(words.rules_line(rules))
            self.pencils[rules].setAccessibleName(self.tr("Edit: {name}").format(name=name))
            self.pencils[rules].setToolTip(self.tr("Edit"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A row moves with the finger that scrolls the list, and would take its lifting for a click.
        if isinstance(event, QMouseEvent) and isinstance(watched, QAbstractButton):
            if event.type() == QEvent.Type.MouseButtonRelease:
                moved = (event.globalPosition() - self._pressed_at).manhattanLength()
                watched.setDown(watched.isDown() and moved < 2 * QApplication.startDragDistance())
            elif event.type() != QEvent.Type.MouseMove:
                self._pressed_at = event.globalPosition()
        return super().eventFilter(watched, event)

    def _choose(self, rules: Rules) -> None:
        self.chosen.emit(rules)

    def _edit(self, rules: Rules) -> None:
        self.edit_wanted.emit(rules)
