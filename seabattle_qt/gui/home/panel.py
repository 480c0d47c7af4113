"""The panel that continues a game, or begins one against the computer."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.play_panel import Ui_PlayPanel
from seabattle_qt.gui.routes import RuleSetsRoute
from seabattle_qt.gui.text import saved_games, words
from seabattle_qt.gui.theme import Face
from seabattle_qt.gui.widgets.buttons import lead_with
from seabattle_qt.gui.widgets.faces import Mood, PictureButton, portrait
from seabattle_qt.gui.widgets.fitting import fit_height
from seabattle_qt.match import Level
from seabattle_qt.match.head_start import turns_for

if TYPE_CHECKING:
    from seabattle_qt.gui.home.unfinished import Unfinished

_LEVELS = list(Level)


class PlayPanel(QFrame):
    """A choice is stored at once. CONTINUE is the ``main`` button until one is changed.

    Until it ``is_complete`` it leaves out what is slow to load: the portraits, and all but the latest battle.
    """

    changed = Signal()

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._choices = context, context.choices
        self.choice_changed = self.is_complete = False
        self.ui = ui = Ui_PlayPanel()
        ui.setupUi(self)
        self.main = ui.play
        self._others: list[Unfinished] = []
        self._shortcuts = [ui.other0, ui.other1, ui.other2]
        ui.levels.add_buttons(len(_LEVELS), -1, PictureButton, columns=len(_LEVELS))
        self._portraits = ui.levels.findChildren(PictureButton)
        ui.levels.changed.connect(self._store_level)
        ui.rules.changed.connect(self._lead_with_play)
        ui.rules.more.clicked.connect(lambda: context.intents.go.emit(RuleSetsRoute()))
        ui.play.clicked.connect(lambda: context.intents.play_new.emit(self._choices.level))
        ui.resume.clicked.connect(self.continue_latest)
        ui.headStart.clicked.connect(self._drop_head_start)
        for number, button in enumerate(self._shortcuts):
            button.clicked.connect(partial(self._open_other, number))

    @property
    def tab_stops(self) -> list[QWidget]:
        ui = self.ui
        return [ui.resume, *self._shortcuts, *self._portraits, *ui.rules.tab_stops, ui.headStart, ui.play]

    def continue_latest(self) -> None:
        if saved := self._context.store.own_saved:
            self._context.intents.continue_saved.emit(saved[-1])

    def fit(self, width: int, room: int) -> int:
        """Fit the panel to the width and as far as possible to the room, and return its height."""
        ui = self.ui
        self.ensurePolished()
        for button in self._portraits:
            button.picture_size = (width / len(_LEVELS) - 18) / self._context.appearance.text_size
            button.updateGeometry()
        for line in ui.levelLine, ui.rulesLine:
            # Room for two lines, so that the buttons stay put under the pointer.
            line.setMinimumHeight(2 * line.fontMetrics().lineSpacing())
        for part in ui.saved, ui.levels:
            if layout := part.layout():
                layout.activate()  # Or the panel would be measured by the part's earlier height.
        optional: list[list[QWidget]] = [[ui.levelHeading, ui.rulesHeading], [ui.rulesLine], [ui.levelLine]]
        return fit_height(self, optional, width, room)

    def refresh(self) -> None:
        ui, choices = self.ui, self._choices
        ui.retranslateUi(self)
        introductions = self._introductions()
        ui.levels.set_labels([(words.opponent_name(level), introductions[level]) for level in _LEVELS])
        ui.levels.choose(_LEVELS.index(choices.level))
        for button, level in zip(self._portraits, _LEVELS, strict=True):
            mood = Mood.PLEASED if level is choices.level else Mood.WAITING
            button.show_face(portrait(level, mood) if self.is_complete else Face())
        ui.levelLine.setText(introductions[choices.level])
        ui.rulesLine.setText(ui.rules.show_choice(choices))
        ui.headStart.setText(words.head_start_line(turns_for(choices.rules, choices.head_start)))
        ui.headStart.setChecked(True)
        ui.headStart.setVisible(choices.head_start > 0)
        self._show_unfinished()

    def _introductions(self) -> dict[Level, str]:
        return {
            Level.EASY: self.tr("I'm Pip, the cabin boy! I fire anywhere, and often forget what I have hit."),
            Level.NORMAL: self.tr("I'm Marco, the bosun. I search at random, but finish every ship I hit."),
            Level.HARD: self.tr("I'm Captain Imani. I search on a pattern, and hide along the edges."),
            Level.CRAZY: self.tr("I'm Professor Wanda. I count every way your ships could lie."),
            Level.ADMIRAL: self.tr("I'm Admiral Barnaby. I know the odds, and remember how you play."),
        }

    def _show_unfinished(self) -> None:
        ui, saved = self.ui, self._context.store.own_saved
        if saved:
            ui.savedLine.setText(saved_games.describe(self._context.players.as_now(saved[-1])))
            ui.resume.setAccessibleDescription(ui.savedLine.text())
        if self.is_complete:
            from seabattle_qt.gui.home.unfinished import unfinished_games

            self._others = unfinished_games(self._context)[bool(saved) :]
        for button, game in zip(self._shortcuts, self._others, strict=False):
            button.setText(words.without_mnemonic(f"{game.kind}\n{game.detail}"))
            button.setAccessibleName(self.tr("Continue: {game}").format(game=game.description))
        if (more := len(self._others) - len(self._shortcuts)) > 0:
            self._shortcuts[-1].setText(text := self.tr("%n more…", "", more + 1))
            self._shortcuts[-1].setAccessibleName(text)
        for number, button in enumerate(self._shortcuts):
            button.setVisible(number < len(self._others))
        for widget in ui.resume, ui.savedLine:
            widget.setVisible(bool(saved))
        ui.saved.setVisible(bool(saved or self._others))
        self.main = ui.resume if saved and not self.choice_changed else ui.play
        lead_with(self.main, ui.play, ui.resume)

    def _open_other(self, number: int) -> None:
        if number == len(self._shortcuts) - 1 < len(self._others) - 1:
            self._context.actions.unfinished.trigger()
        else:
            self._others[number].resume()

    def _store_level(self) -> None:
        self._choices.level = _LEVELS[self.ui.levels.chosen]
        self._lead_with_play()

    def _drop_head_start(self) -> None:
        self._choices.head_start = 0
        self._lead_with_play()

    def _lead_with_play(self) -> None:
        self.choice_changed = True
        self.changed.emit()
