"""The popup that the game opens on."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPushButton, QWidget

from seabattle_qt.core import CLASSIC, Fleet
from seabattle_qt.core.game import Side
from seabattle_qt.core.match import Level, Match, Phase, Settings
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui import words
from seabattle_qt.gui.forms.start import Ui_Start
from seabattle_qt.gui.screens.overlay import Card

_LEVELS = list(Level)
_RULES = list(RULE_SETS.values())


def backdrop() -> Match:
    """What lies behind the popup when there is no game to continue."""
    fleet = Fleet.parse(CLASSIC, "B2-E2 B5-B7 G9-I9 D4-D5 I2-I3 B10-C10 G1 E8 G5 J6")
    return replace(Match.new("", Settings(CLASSIC, Level.NORMAL), 0), fleets=(fleet, fleet))


class StartCard(Card):
    natural_width = 440
    chosen = Signal(Settings)

    def __init__(self, settings: Settings, saved: Match | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._saved = saved
        self.ui = ui = Ui_Start()
        ui.setupUi(self)
        self.levels = self._choices(ui.levels, len(_LEVELS), _LEVELS.index(settings.level))
        self.rule_sets = self._choices(ui.ruleSets, len(_RULES), _RULES.index(settings.rules))
        order = [*self.levels.buttons(), *self.rule_sets.buttons(), ui.play, ui.resume]
        for earlier, later in pairwise(order):
            self.setTabOrder(earlier, later)
        ui.resume.setHidden(saved is None)
        ui.savedLine.setHidden(saved is None)
        main = ui.resume if saved else ui.play
        main.setProperty("role", "main")
        main.setDefault(True)
        main.key = "Enter"
        self.retranslate()

    @property
    def settings(self) -> Settings:
        return Settings(_RULES[self.rule_sets.checkedId()], _LEVELS[self.levels.checkedId()])

    def default_button(self) -> QPushButton:
        return self.ui.resume if self._saved else self.ui.play

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        for button, level in zip(self.levels.buttons(), _LEVELS, strict=True):
            button.setText(words.level_name(level))
            button.setAccessibleDescription(words.level_line(level))
        for button, rules in zip(self.rule_sets.buttons(), _RULES, strict=True):
            button.setText(words.rules_name(rules))
            button.setAccessibleDescription(words.rules_line(rules))
        self._explain()
        if saved := self._saved:
            shots = len(saved.game.charts[Side.FIRST].shots)
            placing = saved.phase is Phase.PLACING
            state = self.tr("placing the fleet") if placing else self.tr("%n shot(s) fired", "", shots)
            self.ui.savedLine.setText(f"{words.pairing(saved.settings)} · {state}")
            self.ui.resume.setAccessibleDescription(self.ui.savedLine.text())

    def _choices(self, row: QHBoxLayout, count: int, checked: int) -> QButtonGroup:
        group = QButtonGroup(self)
        for number in range(count):
            button = QPushButton(self, autoDefault=False)
            button.setProperty("role", "choice")
            button.setCheckable(True)
            button.setChecked(number == checked)
            group.addButton(button, number)
            row.addWidget(button, 1)
        group.idToggled.connect(self._choose)
        return group

    def _choose(self, _: int, checked: bool) -> None:
        if checked:
            self._explain()
            self.chosen.emit(self.settings)

    def _explain(self) -> None:
        self.ui.levelLine.setText(words.level_line(self.settings.level))
        self.ui.rulesLine.setText(words.rules_line(self.settings.rules))
        for button in *self.levels.buttons(), *self.rule_sets.buttons():
            # Tab stops at the choice that is made, and the arrows change it.
            button.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if button.isChecked() else Qt.FocusPolicy.ClickFocus
            )
        for line in self.ui.levelLine, self.ui.rulesLine:
            # Room for two lines, so that the buttons stay put under the pointer.
            line.setMinimumHeight(2 * line.fontMetrics().lineSpacing())
