"""The settings that are each player's own: text size, contrast, the helping hand and a head start."""

from PySide6.QtWidgets import QWidget

from seabattle_qt.gui.choices import TEXT_SIZES, Choices
from seabattle_qt.gui.forms.panels.comforts import Ui_Comforts
from seabattle_qt.gui.text import words
from seabattle_qt.match.head_start import STEPS


class Comforts(QWidget):
    """Every change is stored at once, for the player whose choices are shown."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_Comforts()
        ui.setupUi(self)
        ui.textSize.add_buttons(len(TEXT_SIZES), -1, columns=len(TEXT_SIZES))
        ui.headStart.add_buttons(STEPS + 1, -1)
        ui.textSize.changed.connect(lambda: self._store("text_size", TEXT_SIZES[ui.textSize.chosen]))
        ui.headStart.changed.connect(lambda: self._store("head_start", ui.headStart.chosen))
        ui.highContrast.clicked.connect(lambda on: self._store("high_contrast", on))
        ui.helpingHand.clicked.connect(lambda on: self._store("helping_hand", on))

    @property
    def tab_stops(self) -> list[QWidget]:
        ui = self.ui
        return [*ui.textSize.group.buttons(), ui.highContrast, ui.helpingHand, *ui.headStart.group.buttons()]

    def show_choices(self, choices: Choices) -> None:
        self._choices, ui = choices, self.ui
        ui.retranslateUi(self)
        ui.textSize.set_labels([(words.percent(size), ui.textHeading.text()) for size in TEXT_SIZES])
        steps = (self.tr("None"), self.tr("Small"), self.tr("Large"), self.tr("Huge"))
        ui.headStart.set_labels([(name, ui.headStartHeading.text()) for name in steps])
        ui.textSize.choose(TEXT_SIZES.index(choices.text_size))
        ui.headStart.choose(choices.head_start)
        ui.highContrast.setChecked(choices.high_contrast)
        ui.helpingHand.setChecked(choices.helping_hand)

    def _store(self, name: str, value: object) -> None:
        setattr(self._choices, name, value)
