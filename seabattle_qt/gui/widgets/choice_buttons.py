"""A row of buttons of which one is chosen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

_SPACING = 4
_PADDING = 8


class ChoiceButtons(QWidget):
    """Buttons in as few rows as fit. Tab stops at the chosen one, and the arrows choose another."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.group = QButtonGroup(self)
        self._rows = (QHBoxLayout(), QHBoxLayout())
        self._columns = 0
        self._arrangement: tuple[list[int], int] | None = None
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(_SPACING)
        for row in self._rows:
            column.addLayout(row)

    def add_buttons(
        self, count: int, chosen: int, make: Callable[[QWidget], QPushButton] = QPushButton, columns: int = 0
    ) -> None:
        """Add so many buttons, and check the ``chosen`` one, or with -1 none. ``columns`` fixes the rows."""
        self._columns = columns
        for number in range(count):
            button = make(self)
            button.setAutoDefault(False)
            button.setProperty("role", "choice")
            button.setCheckable(True)
            button.setChecked(number == chosen)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self.group.addButton(button, number)
        self.group.idToggled.connect(self._on_toggled)
        self._keep_one_tab_stop()

    @property
    def chosen(self) -> int:
        return next((self.group.id(each) for each in self.group.buttons() if each.isChecked()), -1)

    def choose(self, number: int) -> None:
        """Check a button, or with -1 none, without emitting `changed`."""
        self.group.setExclusive(False)
        with QSignalBlocker(self.group):
            for button in self.group.buttons():
                button.setChecked(self.group.id(button) == number)
        self.group.setExclusive(True)
        self._keep_one_tab_stop()

    def set_labels(self, names: Sequence[tuple[str, str]]) -> None:
        """Give each button its name and its description."""
        for button, (name, description) in zip(self.group.buttons(), names, strict=True):
            button.setText(name)
            button.setAccessibleName(name.replace("\n", " "))
            button.setAccessibleDescription(description)
        self._wrap()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._wrap()
        return super().event(event)

    def _wrap(self) -> None:
        buttons = self.group.buttons()
        if not buttons:
            return
        buttons[0].ensurePolished()
        bold = buttons[0].font()
        bold.setWeight(QFont.Weight.Bold)
        widths = [
            QFontMetrics(bold).size(0, button.text()).width() + _PADDING + _SPACING for button in buttons
        ]
        room = self.width() + _SPACING if self.isVisible() else len(widths) * max(widths)
        # Equal widths if they fit, then each as wide as its label, then two rows.
        shares = [1] * len(widths) if len(widths) * max(widths) <= room else widths
        in_first_row = len(widths) if sum(widths) <= room else (len(widths) + 1) // 2
        if self._columns:
            shares, in_first_row = [1] * len(widths), self._columns
        if (shares, in_first_row) != self._arrangement:
            self._arrangement = (shares, in_first_row)
            for number, button in enumerate(buttons):
                for row in self._rows:
                    row.removeWidget(button)
                self._rows[number >= in_first_row].addWidget(button, shares[number])
            self.updateGeometry()

    def _on_toggled(self, _: int, checked: bool) -> None:
        if checked:
            self._keep_one_tab_stop()
            self.changed.emit()

    def _keep_one_tab_stop(self) -> None:
        stop = self.group.button(max(self.chosen, 0))
        for button in self.group.buttons():
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if button is stop else Qt.FocusPolicy.ClickFocus)
