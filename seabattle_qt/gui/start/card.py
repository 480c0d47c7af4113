"""The popup that the game opens on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from seabattle_qt.core import CLASSIC, Fleet
from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui.forms.start import Ui_Start
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.match import LONGEST_NAME, Friend, Level, Match, Phase, Settings, tidy_name

_FRIENDS = [None, *Friend]
_LEVELS = list(Level)
_RULES = list(RULE_SETS.values())


def backdrop(saved: Sequence[Match]) -> Match:
    """What lies behind the popup: the latest game, unless it could give a fleet away."""
    if saved and not saved[-1].screen_shared:
        return saved[-1]
    fleet = Fleet.parse(CLASSIC, "B2-E2 B5-B7 G9-I9 D4-D5 I2-I3 B10-C10 G1 E8 G5 J6")
    return replace(Match.new("", Settings(CLASSIC, Level.NORMAL), 0), fleets=(fleet, fleet))


class StartCard(Card):
    """The start popup. Choices go straight into the preferences. ``saved`` has the latest game last."""

    natural_width = 460
    continued = Signal(Match)

    def __init__(self, preferences: Preferences, saved: Sequence[Match], parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.rules_just_chosen = False
        self.ui = ui = Ui_Start()
        ui.setupUi(self)
        self.optional_widgets = [
            [ui.ornament],
            [ui.title],
            [ui.opponentHeading, ui.levelHeading, ui.rulesHeading],
            [ui.levelLine, ui.rulesLine],
        ]
        ui.opponents.add_buttons(len(_FRIENDS), _FRIENDS.index(preferences.friend))
        ui.levels.add_buttons(len(_LEVELS), _LEVELS.index(preferences.level))
        rules = preferences.rules
        ui.ruleSets.add_buttons(len(_RULES), _RULES.index(rules) if rules in _RULES else -1)
        for choices in ui.opponents, ui.levels, ui.ruleSets:
            choices.changed.connect(self._store_choice)
        self._bind_to_preference(ui.name, "name")
        self._bind_to_preference(ui.friendName, "friend_name")
        buttons = (ui.resume, ui.resume2, ui.resume3)
        self._saved = dict(zip(buttons, reversed(saved), strict=False))
        for button in buttons:
            button.setHidden(button not in self._saved)
        for button, match in self._saved.items():
            button.clicked.connect(partial(self._continue, match))
        ui.savedLine.setHidden(not saved)
        main = ui.resume if saved else ui.play
        main.setProperty("role", "main")
        main.setDefault(True)
        main.key = "Enter"
        choices_first = [*ui.opponents.group.buttons(), *ui.levels.group.buttons(), ui.name, ui.friendName]
        for earlier, later in pairwise(
            [*choices_first, *ui.ruleSets.group.buttons(), ui.moreRules, ui.play, ui.join, *buttons]
        ):
            self.setTabOrder(earlier, later)
        self.retranslate()

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    def default_button(self) -> QPushButton:
        return self.ui.resume if self._saved else self.ui.play

    def first_focus(self) -> QWidget:
        return self.ui.play if self.rules_just_chosen else self.default_button()

    def retranslate(self) -> None:
        ui = self.ui
        ui.retranslateUi(self)
        opponents = (self.tr("Computer"), self.tr("Friend on\nthis computer"), self.tr("Friend\nonline"))
        ui.opponents.set_labels([(name, "") for name in opponents])
        ui.levels.set_labels([(words.opponent_name(level), words.opponent_line(level)) for level in _LEVELS])
        ui.ruleSets.set_labels([(words.rules_name(rules), words.rules_line(rules)) for rules in _RULES])
        for button, match in self._saved.items():
            button.setAccessibleDescription(self._describe(match))
            if button is ui.resume:
                ui.savedLine.setText(self._describe(match))
            else:
                game = words.without_mnemonic(words.pairing(match.settings))
                button.setText(self.tr("Continue: {game}").format(game=game))
        self._show_choice()

    def _describe(self, match: Match) -> str:
        shots = sum(len(match.game.charts[side].shots) for side in Side if match.is_here(side))
        placing = match.phase is Phase.PLACING
        state = self.tr("placing the fleet") if placing else self.tr("%n shot(s) fired", "", shots)
        return f"{words.pairing(match.settings)} · {state}"

    def _bind_to_preference(self, field: QLineEdit, preference: str) -> None:
        field.setMaxLength(LONGEST_NAME)
        field.setText(getattr(self._preferences, preference))
        field.setCursorPosition(0)
        field.textEdited.connect(lambda text: setattr(self._preferences, preference, tidy_name(text)))
        field.textEdited.connect(self._show_choice)

    def _continue(self, match: Match) -> None:
        self.continued.emit(match)

    def _store_choice(self) -> None:
        ui, preferences = self.ui, self._preferences
        preferences.friend = _FRIENDS[ui.opponents.chosen]
        preferences.level = _LEVELS[ui.levels.chosen]
        if ui.ruleSets.chosen >= 0:
            preferences.rules = _RULES[ui.ruleSets.chosen]
        self._show_choice()

    def _show_choice(self) -> None:
        ui, settings = self.ui, self.settings
        here, online = settings.opponent is Friend.HERE, settings.opponent is Friend.ONLINE
        ui.levelHeading.setText(self.tr("Difficulty") if settings.level else self.tr("Names"))
        ui.levels.setHidden(settings.level is None)
        ui.name.setHidden(settings.level is not None)
        ui.friendName.setHidden(not here)
        ui.join.setHidden(not online)
        ui.play.setText(self.tr("INVITE") if online else self.tr("PLAY"))
        for field, side in (ui.name, Side.FIRST), (ui.friendName, Side.SECOND):
            field.setPlaceholderText(self.tr("Your name, if you like") if online else words.colour_name(side))
            field.setAccessibleName(field.placeholderText())
        ui.levelLine.setText(words.opponent_line(settings.opponent, self._preferences.name))
        other = None if settings.rules in _RULES else settings.rules
        ui.moreRules.show_chosen(other)
        ui.rulesLine.setText(words.rules_in_full(other) if other else words.rules_line(settings.rules))
        for line in ui.levelLine, ui.rulesLine:
            # Room for two lines, so that the buttons stay put under the pointer.
            line.setMinimumHeight(2 * line.fontMetrics().lineSpacing())
