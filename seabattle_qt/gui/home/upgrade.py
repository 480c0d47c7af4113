"""The popup that covers home while a large database is upgraded."""

from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.upgrade import Ui_Upgrade
from seabattle_qt.gui.widgets.overlay import Card


class UpgradeCard(Card):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.guard.ignores_keys = True  # An Enter that was meant for PLAY must not quit.
        self._intents = context.intents
        self.ui = Ui_Upgrade()
        self.ui.setupUi(self)
        self.ui.quit.bind(context.actions.quit)
        context.store.upgrade_progressed.connect(self._show_progress)
        context.store.reloaded.connect(self._go_home)

    def default_button(self) -> QPushButton:
        return self.ui.quit

    def first_focus(self) -> QWidget:
        return self

    def state(self) -> str:
        return self.ui.title.text()

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)

    def _show_progress(self, done: float) -> None:
        self.ui.bar.setValue(round(100 * done))

    def _go_home(self) -> None:
        if self.isVisible():
            self._intents.go_home.emit()
