"""The pause menu, and the question that comes before giving up."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.forms.pause import Ui_Pause
from seabattle_qt.gui.forms.question import Ui_Question
from seabattle_qt.gui.screens.overlay import Card


class PauseCard(Card):
    def __init__(self, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self._sound = actions.sound
        self.ui = ui = Ui_Pause()
        ui.setupUi(self)
        ui.resume.key = actions.pause.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        ui.resume.clicked.connect(self.reject)
        ui.newGame.bind(actions.new_game)
        ui.resign.bind(actions.resign)
        ui.sound.bind(actions.sound)
        actions.sound.changed.connect(self.retranslate)
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.resume

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.ui.sound.setText(
            self.tr("Turn the sound off") if self._sound.isChecked() else self.tr("Turn the sound on")
        )


class GiveUpCard(Card):
    """Enter and Esc both cancel."""

    def __init__(self, *, counts: bool, replacing: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self._counts, self._replacing = counts, replacing
        self.ui = Ui_Question()
        self.ui.setupUi(self)
        self.ui.confirm.clicked.connect(self.accept)
        self.ui.cancel.clicked.connect(self.reject)
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.cancel

    def retranslate(self) -> None:
        ui = self.ui
        ui.retranslateUi(self)
        ui.title.setText(
            self.tr("Give up the saved battle?") if self._replacing else self.tr("Resign this battle?")
        )
        if self._counts:
            ui.text.setText(self.tr("You have fired in it, so it will count as a loss."))
        else:
            ui.text.setText(self.tr("You have not fired yet, so it will not count."))
        ui.confirm.setText(self.tr("Give up") if self._replacing else self.tr("Resign"))
        self.setAccessibleName(ui.title.text())
        self.setAccessibleDescription(ui.text.text())
