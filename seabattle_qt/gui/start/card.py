"""The popup that the game opens on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui.actions import Actions
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.start import Ui_Start
from seabattle_qt.gui.routes import RuleSetsRoute
from seabattle_qt.gui.text import saved_games, words
from seabattle_qt.gui.widgets.buttons import Glyph, GlyphButton, IconButton, KeyButton, lead_with
from seabattle_qt.gui.widgets.length_limit import LengthLimit
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.match import LONGEST_NAME, Friend, Level, Match, Settings, tidy_name
from seabattle_qt.match.names import isolated
from seabattle_qt.match.roster import PlayerNameError

_FRIENDS = [None, *Friend]
_LEVELS = list(Level)
_RULES = list(RULE_SETS.values())
_PORTRAIT_SIDE = 44


class StartCard(Card):
    """The start popup. A choice is stored at once. CONTINUE leads until one is changed."""

    natural_width = 460
    lists_saved_games = True

    def __init__(self, context: Context, *, choice_changed: bool) -> None:
        super().__init__(context.window)
        self._preferences, self._choices = context.preferences, context.choices
        self._players, self._intents = context.players, context.intents
        self.ui = ui = Ui_Start()
        ui.setupUi(self)
        ui.ornament.natural_height = 110
        self.optional_widgets = [
            [ui.ornament],
            [ui.opponentHeading, ui.levelHeading, ui.rulesHeading],
            [ui.title],
            [ui.rulesLine],
            [ui.levelNote],
            [ui.savedLine],
        ]
        ui.opponents.add_buttons(len(_FRIENDS), _FRIENDS.index(self._choices.friend))
        ui.levels.add_buttons(len(_LEVELS), _LEVELS.index(self._choices.level))
        rules = self._choices.rules
        ui.ruleSets.add_buttons(len(_RULES), _RULES.index(rules) if rules in _RULES else -1)
        for choices in ui.opponents, ui.levels, ui.ruleSets:
            choices.changed.connect(self._store_choice)
        ui.friendName.setText(self._preferences.friend_name)
        ui.friendName.setCursorPosition(0)
        for field in ui.name, ui.friendName:
            LengthLimit(field, LONGEST_NAME)
            field.textEdited.connect(self._store_names)
        ui.play.clicked.connect(self._play)
        ui.join.clicked.connect(context.intents.ask_for_code)
        ui.moreRules.clicked.connect(lambda: context.intents.go.emit(RuleSetsRoute()))
        self.saved = self._list_saved(context.store.own_saved[::-1])
        self._lead_with(ui.resume if self.saved and not choice_changed else ui.play)
        choices_first = [*ui.opponents.group.buttons(), *ui.levels.group.buttons(), ui.name, ui.friendName]
        new_game = [*choices_first, *ui.ruleSets.group.buttons(), ui.moreRules, ui.play, ui.join]
        set_tab_order(*self.saved, *new_game, *self._link_elsewhere(context.actions))
        self.retranslate()

    @property
    def settings(self) -> Settings:
        return self._choices.settings

    def default_button(self) -> QPushButton:
        return self._main

    def reject(self) -> None:
        """Esc goes back to the latest saved game, if there is one."""
        if self.saved:
            self.ui.resume.click()

    def _list_saved(self, latest_first: Sequence[Match]) -> dict[KeyButton, Match]:
        ui = self.ui
        ui.saved.setHidden(not latest_first)
        buttons = [ui.resume, *(KeyButton(ui.saved) for _ in latest_first[1:])]
        for number, button in enumerate(buttons[1:]):
            button.setProperty("role", "choice")
            button.setAutoDefault(True)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            ui.otherSaved.addWidget(button, *divmod(number, 2))
        saved = dict(zip(buttons, latest_first, strict=False))
        for button, match in saved.items():
            button.clicked.connect(partial(self._continue, match))
        return saved

    def _link_elsewhere(self, actions: Actions) -> list[QWidget]:
        ui = self.ui
        links: tuple[tuple[GlyphButton | IconButton, Glyph, QAction], ...] = (
            (ui.daily, Glyph.DAILY, actions.daily),
            (ui.puzzles, Glyph.PUZZLE, actions.puzzles),
            (ui.progress, Glyph.PROGRESS, actions.progress),
            (ui.player, Glyph.PLAYER, actions.players),
            (ui.help, Glyph.HELP, actions.help),
            (ui.preferences, Glyph.PREFERENCES, actions.preferences),
        )
        ui.daily.stacked = ui.puzzles.stacked = ui.progress.stacked = True
        for button, glyph, action in links:
            button.glyph = glyph
            if isinstance(button, IconButton):
                button.setDefaultAction(action)
            else:
                button.clicked.connect(action.trigger)
        return [button for button, _, _ in links]

    def _lead_with(self, main: KeyButton) -> None:
        self._main = main
        lead_with(main, self.ui.play, self.ui.resume)

    def retranslate(self) -> None:
        ui = self.ui
        ui.retranslateUi(self)
        opponents = (self.tr("Computer"), self.tr("Friend on\nthis computer"), self.tr("Friend\nonline"))
        ui.opponents.set_labels([(name, "") for name in opponents])
        ui.levels.set_labels([(words.opponent_name(level), words.opponent_line(level)) for level in _LEVELS])
        ui.ruleSets.set_labels([(words.rules_name(rules), words.rules_line(rules)) for rules in _RULES])
        name = self._players.name(self._players.current)
        ui.player.setText(words.without_mnemonic(name))
        ui.player.setAccessibleName(self.tr("Player: {name}").format(name=isolated(name)))
        for button, saved in self.saved.items():
            match = self._players.with_present_names(saved)
            button.setAccessibleDescription(saved_games.describe(match))
            if button is ui.resume:
                ui.savedLine.setText(saved_games.describe(match))
            else:
                game = words.without_mnemonic(title := saved_games.title(match))
                button.setText(game.replace(" · ", "\n") if len(self.saved) > 2 else game)
                button.setAccessibleName(self.tr("Continue: {game}").format(game=title))
        self._show_choice()

    def _store_names(self) -> None:
        name = tidy_name(self.ui.name.text())
        if self.settings.opponent is Friend.HERE:
            self._preferences.name, self._preferences.friend_name = name, tidy_name(self.ui.friendName.text())
        else:
            self._choices.online_name = name
        self._store_choice()

    def _play(self) -> None:
        try:
            if self.settings.opponent is Friend.HERE:
                self._players.names_at_shared_screen()
        except PlayerNameError:
            self.ui.levelLine.setText(text := self.tr("Two players cannot have one name."))
            announce(self, text)
            self.ui.friendName.setFocus()
            self.ui.friendName.selectAll()
        else:
            self._intents.play_new.emit()

    def _continue(self, match: Match) -> None:
        self._intents.continue_saved.emit(match)

    def _store_choice(self) -> None:
        ui, choices = self.ui, self._choices
        choices.friend = _FRIENDS[ui.opponents.chosen]
        choices.level = _LEVELS[ui.levels.chosen]
        if ui.ruleSets.chosen >= 0:
            choices.rules = _RULES[ui.ruleSets.chosen]
        self._lead_with(ui.play)
        self._show_choice()

    def _show_choice(self) -> None:
        ui, settings = self.ui, self.settings
        here, online = settings.opponent is Friend.HERE, settings.opponent is Friend.ONLINE
        names = self.tr("Names") if here else self.tr("Name")
        ui.levelHeading.setText(self.tr("Difficulty") if settings.level else names)
        ui.levels.setHidden(settings.level is None)
        ui.name.setHidden(settings.level is not None)
        ui.friendName.setHidden(not here)
        ui.join.setHidden(not online)
        ui.play.setText(self.tr("INVITE") if online else self.tr("PLAY"))
        for field, side in (ui.name, Side.FIRST), (ui.friendName, Side.SECOND):
            field.setPlaceholderText(self.tr("Your name, if you like") if online else words.colour_name(side))
            field.setAccessibleName(field.placeholderText())
        given = self._players.given_name
        ui.name.setEnabled(here or not given)
        name = self._preferences.name if here else self._players.own_name
        if tidy_name(ui.name.text()) != name:
            ui.name.setText(name)
            ui.name.setCursorPosition(0)
        if given:
            ui.name.setPlaceholderText(given)
        ui.portrait.show_square(f"portrait-{settings.level}" if settings.level else "", _PORTRAIT_SIDE)
        ui.portrait.setHidden(not settings.level)
        ui.levelNote.setMinimumHeight(ui.portrait.sizeHint().height())
        ui.levelLine.setText(words.opponent_line(settings.opponent, self._preferences.name or given))
        other = None if settings.rules in _RULES else settings.rules
        ui.moreRules.show_chosen(other)
        ui.rulesLine.setText(words.rules_in_full(other) if other else words.rules_line(settings.rules))
        for line in ui.levelLine, ui.rulesLine:
            # Room for two lines, so that the buttons stay put under the pointer.
            line.setMinimumHeight(2 * line.fontMetrics().lineSpacing())
