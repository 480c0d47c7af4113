"""A row of buttons of which one is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QWidget

_SPACING = 4
_PADDING = 8


class Choices(QWidget):
    """Buttons in as few rows as fit. Tab stops at the chosen one, and the arrows choose another."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.group = QButtonGroup(self)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_SPACING)
        self._columns = 0

    def add_buttons(self, count: int, chosen: int) -> None:
        for number in range(count):
            button = QPushButton(self, autoDefault=False)
            button.setProperty("role", "choice")
            button.setCheckable(True)
            button.setChecked(number == chosen)
            button.setMinimumWidth(1)
            self.group.addButton(button, number)
        self.group.idToggled.connect(self._on_toggled)
        self._keep_one_tab_stop()

    @property
    def chosen(self) -> int:
        return self.group.checkedId()

    def set_labels(self, names: Sequence[tuple[str, str]]) -> None:
        """A name and a description for each."""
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
        widest = max(QFontMetrics(bold).size(0, button.text()).width() for button in buttons) + _PADDING
        fits = not self.isVisible() or len(buttons) * (widest + _SPACING) - _SPACING <= self.width()
        columns = len(buttons) if fits else (len(buttons) + 1) // 2
        if columns != self._columns:
            self._columns = columns
            for number, button in enumerate(buttons):
                self._grid.addWidget(button, *divmod(number, columns))
                self._grid.setColumnStretch(number, number < columns)
            self.updateGeometry()

    def _on_toggled(self, _: int, checked: bool) -> None:
        if checked:
            self._keep_one_tab_stop()
            self.changed.emit()

    def _keep_one_tab_stop(self) -> None:
        for button in self.group.buttons():
            button.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if button.isChecked() else Qt.FocusPolicy.ClickFocus
            )
