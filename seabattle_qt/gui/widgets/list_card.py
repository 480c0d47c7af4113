"""A popup with a list to choose from, a pencil beside each row, and a button that adds one."""

from collections.abc import Hashable, Mapping
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QAbstractButton, QPushButton, QScroller, QSizePolicy, QWidget

from seabattle_qt.gui.forms.popups.list import Ui_List
from seabattle_qt.gui.text.words import translate
from seabattle_qt.gui.widgets.buttons import Glyph, IconButton
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.match.names import isolated


class ListCard(Card):
    """A popup with a list of rows. Its signals give the key of the row that was pressed."""

    columns = 1
    chosen = Signal(object)
    edit_wanted = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_List()
        ui.setupUi(self)
        self.buttons: dict[Hashable, QPushButton] = {}
        self.pencils: dict[Hashable, IconButton] = {}
        QScroller.grabGesture(ui.scroller.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def fill(self, buttons: Mapping[Any, QPushButton], current: Hashable, *, editable: bool = True) -> None:
        """List the buttons. A pencil stands beside a row, or in a corner of a button that shares its row."""
        ui = self.ui
        stops: list[QWidget] = []
        for number, (key, button) in enumerate(buttons.items()):
            self.buttons[key] = button
            button.setAutoDefault(True)
            button.setCheckable(True)
            button.setChecked(key == current)
            button.setProperty("role", "choice")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._choose, key))
            ui.rows.addWidget(button, *divmod(number, self.columns))
            ui.rows.setColumnStretch(number % self.columns, 1)
            stops.append(button)
            if editable:
                pencil = self.pencils[key] = IconButton(button if self.columns > 1 else ui.page)
                pencil.glyph = Glyph.PENCIL
                pencil.clicked.connect(partial(self._edit, key))
                stops.append(pencil)
                if self.columns > 1:
                    pencil.move(2, 2)
                else:
                    ui.rows.addWidget(pencil, number, 1)
        set_tab_order(*stops, ui.create)
        self._first = buttons.get(current, next(iter(buttons.values())))
        self.retranslate()

    def show_words(self, title: str, create: str) -> None:
        """Set the popup's texts. Call it after each row has been given its accessible name."""
        self.ui.retranslateUi(self)
        self.setAccessibleName(title)
        self.ui.title.setText(title)
        self.ui.create.setText(create)
        for key, pencil in self.pencils.items():
            pencil.setAccessibleName(
                translate("ListCard", "Edit: {name}").format(
                    name=isolated(self.buttons[key].accessibleName())
                )
            )
            pencil.setToolTip(translate("ListCard", "Edit"))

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
        for number in range(rows := ceil(len(self.buttons) / self.columns)):
            ui.rows.setRowMinimumHeight(number, row)
        wanted = rows * (row + ui.rows.spacing()) - ui.rows.spacing()
        rest = ui.title.sizeHint().height() + ui.create.sizeHint().height() + 2 * ui.whole.spacing()
        ui.scroller.setFixedHeight(max(row, min(wanted, self.room_in(whole).height() - rest)))
        return whole

    def _choose(self, key: Hashable) -> None:
        self.chosen.emit(key)

    def _edit(self, key: Hashable) -> None:
        self.edit_wanted.emit(key)
