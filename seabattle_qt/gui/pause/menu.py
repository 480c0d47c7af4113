"""The pause menu. Back and Home are in the window's corner."""

from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.forms.popups.pause import Ui_Pause
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.overlay import Card


class PauseCard(Card):
    def __init__(self, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self._sound = actions.sound
        self.ui = ui = Ui_Pause()
        ui.setupUi(self)
        ui.resume.key = "Esc"
        ui.resume.clicked.connect(self.reject)
        ui.newGame.bind(actions.new_game)
        ui.resign.bind(actions.resign)
        ui.sound.bind(actions.sound)
        ui.log.bind(actions.log)
        ui.log.setChecked(actions.log.isChecked())
        # In a wide window, the header has it.
        ui.log.setVisible(actions.resign.isEnabled() and parent.height() > parent.width())
        ui.help.glyph, ui.preferences.glyph = Glyph.HELP, Glyph.PREFERENCES
        ui.help.clicked.connect(actions.help.trigger)
        ui.preferences.clicked.connect(actions.preferences.trigger)
        actions.sound.changed.connect(self.retranslate)
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.resume

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.ui.sound.setText(
            self.tr("Turn the sound off") if self._sound.isChecked() else self.tr("Turn the sound on")
        )
