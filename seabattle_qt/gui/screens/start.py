"""The popup that the game opens on."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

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
        ui.levels.offer(len(_LEVELS), _LEVELS.index(settings.level))
        ui.ruleSets.offer(len(_RULES), _RULES.index(settings.rules))
        for choices in ui.levels, ui.ruleSets:
            choices.changed.connect(self._choose)
        self.spare = [[ui.ornament], [ui.title], [ui.levelHeading, ui.rulesHeading]]
        for earlier, later in pairwise(
            [*ui.levels.group.buttons(), *ui.ruleSets.group.buttons(), ui.play, ui.resume]
        ):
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
        return Settings(_RULES[self.ui.ruleSets.chosen], _LEVELS[self.ui.levels.chosen])

    def default_button(self) -> QPushButton:
        return self.ui.resume if self._saved else self.ui.play

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        self.ui.levels.name([(words.level_name(level), words.level_line(level)) for level in _LEVELS])
        self.ui.ruleSets.name([(words.rules_name(rules), words.rules_line(rules)) for rules in _RULES])
        self._explain()
        if saved := self._saved:
            shots = len(saved.game.charts[Side.FIRST].shots)
            placing = saved.phase is Phase.PLACING
            state = self.tr("placing the fleet") if placing else self.tr("%n shot(s) fired", "", shots)
            self.ui.savedLine.setText(f"{words.pairing(saved.settings)} · {state}")
            self.ui.resume.setAccessibleDescription(self.ui.savedLine.text())

    def _choose(self) -> None:
        self._explain()
        self.chosen.emit(self.settings)

    def _explain(self) -> None:
        self.ui.levelLine.setText(words.level_line(self.settings.level))
        self.ui.rulesLine.setText(words.rules_line(self.settings.rules))
        for line in self.ui.levelLine, self.ui.rulesLine:
            # Room for two lines, so that the buttons stay put under the pointer.
            line.setMinimumHeight(2 * line.fontMetrics().lineSpacing())
