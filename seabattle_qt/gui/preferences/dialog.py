"""The preferences dialog. Every change applies at once."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.windows.preferences import Ui_Preferences
from seabattle_qt.gui.languages import LANGUAGES, own_name
from seabattle_qt.gui.preference_file import SYSTEM
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import themes
from seabattle_qt.gui.widgets.overlay import Dialog
from seabattle_qt.gui.widgets.themed import appearance_of
from seabattle_qt.net.codes import is_relay_address
from seabattle_qt.play.pace import Pace

_WIDTH_FOR_TWO_HALVES = 52  # In sizes of the text.


class PreferencesDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._preferences = preferences = context.preferences
        self._choices, self._players = context.choices, context.players
        self.ui = ui = Ui_Preferences()
        ui.setupUi(self)
        self._switches = {
            "sound": ui.sound,
            "reduce_motion": ui.reduceMotion,
            "pencil_corners": ui.pencilCorners,
            "offer_hints": ui.offerHints,
            "opponent_lines": ui.opponentLines,
            "notebook_letters": ui.notebookLetters,
        }
        self._lists = {"theme": ui.theme, "pace": ui.pace, "language": ui.language}
        self.retranslate()
        for name, switch in self._switches.items():
            switch.toggled.connect(partial(setattr, preferences, name))
        for name in self._lists:
            self._lists[name].activated.connect(partial(self._store_choice, name))
        ui.volume.valueChanged.connect(partial(setattr, preferences, "volume"))
        ui.relay.setText(preferences.relay)
        ui.relay.textEdited.connect(self._set_relay)
        ui.relayLine.hide()
        ui.dismiss.clicked.connect(self.reject)
        for signal in (
            preferences.changed,
            self._choices.changed,
            self._players.switched,
            self._players.renamed,
        ):
            signal.connect(self._show_preferences)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() > _WIDTH_FOR_TWO_HALVES * appearance_of(self).text_size
        self.ui.halves.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )

    def retranslate(self) -> None:
        ui, system = self.ui, {SYSTEM: self.tr("As the system")}
        ui.retranslateUi(self)
        known = {"notebook": self.tr("Notebook"), "night-sea": self.tr("Night sea")}
        _fill(ui.theme, system | {key: known.get(key, theme.name) for key, theme in themes().items()})
        _fill(ui.language, system | {language: own_name(language) for language in LANGUAGES})
        paces = (self.tr("Relaxed"), self.tr("Normal"), self.tr("Instant"))
        _fill(ui.pace, {pace.value: name for pace, name in zip(Pace, paces, strict=True)})
        self._show_preferences()

    def _store_choice(self, name: str, row: int) -> None:
        setattr(self._preferences, name, self._lists[name].itemData(row))

    def _set_relay(self, text: str) -> None:
        # Kept even while it is wrong: falling back on the public relay is not what its author meant.
        self._preferences.relay = text.strip()
        self.ui.relayLine.setVisible(bool(text.strip()) and not is_relay_address(text.strip()))

    def _show_preferences(self) -> None:
        for name, switch in self._switches.items():
            switch.setChecked(getattr(self._preferences, name))
        for name, choices in self._lists.items():
            choices.setCurrentIndex(max(0, choices.findData(str(getattr(self._preferences, name)))))
        name = words.breakable(self._players.name(self._players.current))
        self.ui.ownHeading.setText(self.tr("For {name}").format(name=name))
        self.ui.comforts.show_choices(self._choices)
        self.ui.volume.setValue(self._preferences.volume)
        self.ui.volume.setEnabled(self._preferences.sound)


def _fill(choices: QComboBox, names: dict[str, str]) -> None:
    choices.clear()
    for key, name in names.items():
        choices.addItem(name, key)
