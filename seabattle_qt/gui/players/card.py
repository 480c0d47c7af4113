"""The popup on which a player has a name, an avatar, a colour and their own settings."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from seabattle_qt.gui.choices import AVATARS, COLOURS
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.player import Ui_Player
from seabattle_qt.gui.text import words
from seabattle_qt.gui.theme import Face
from seabattle_qt.gui.widgets.faces import PictureButton
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.match.roster import PlayerNameError

_PARTS = [f"avatar-{name}" for name in AVATARS]
_LOW_WINDOW = 40  # In sizes of the text.


class PlayerCard(Card):
    """Edits a player, or with None makes a new one. Only a name or a new player waits for Enter."""

    natural_width = 440
    help_page = "43-progress"
    saved = Signal(object)  # With the player's id.

    def __init__(self, context: Context, player: int | None, *, settings_only: bool = False) -> None:
        super().__init__(context.window)
        self._context, self._players, self._player = context, context.players, player
        self._settings_only = settings_only
        self.ui = ui = Ui_Player()
        ui.setupUi(self)
        self.optional_widgets = [[ui.title]]
        face = self._players.face(player) if player else self._players.unused_face()
        swatch, avatar = (partial(PictureButton, picture_size=size, labelled=False) for size in (2, 3.3))
        window = context.window
        rows = 1 if window.height() < _LOW_WINDOW * context.appearance.text_size <= window.width() else 2
        ui.avatars.add_buttons(len(_PARTS), _PARTS.index(face.part), avatar, columns=len(_PARTS) // rows)
        ui.colours.add_buttons(len(COLOURS), COLOURS.index(face.colour), swatch, columns=len(COLOURS))
        ui.avatars.changed.connect(self._store_face)
        ui.colours.changed.connect(self._store_face)
        ui.field.setText(self._players.name(player) if player else "")
        ui.field.selectAll()
        ui.save.key = "Enter"
        ui.save.clicked.connect(self._save)
        alone = len(self._players.everyone) == 1
        for widget, shown in (ui.comforts, True), (ui.create, alone), (ui.remove, not alone):
            widget.setVisible(shown and player is not None)
        ui.complaint.hide()
        for part in (ui.field, ui.avatars, ui.colours, ui.create, ui.remove) * settings_only:
            part.hide()
        faces = [*ui.avatars.group.buttons(), *ui.colours.group.buttons()]
        set_tab_order(ui.field, *faces, *ui.comforts.tab_stops, ui.save, ui.create, ui.remove)
        self.retranslate()

    @property
    def _face(self) -> Face:
        return Face(_PARTS[self.ui.avatars.chosen], COLOURS[self.ui.colours.chosen])

    def default_button(self) -> QPushButton:
        return self.ui.save

    def first_focus(self) -> QWidget:
        return self.ui.save if self._settings_only else self.ui.field

    def retranslate(self) -> None:
        ui = self.ui
        ui.retranslateUi(self)
        ui.title.setText(self.tr("Who are you?") if self._player else self.tr("New player"))
        if self._settings_only:
            ui.title.setText(self.tr("Your settings"))
        self.setAccessibleName(ui.title.text())
        ui.save.setText(self.tr("Done") if self._player else self.tr("Add"))
        animals = [self.tr("Whale"), self.tr("Octopus"), self.tr("Crab"), self.tr("Seal"), self.tr("Parrot")]
        animals += [self.tr("Penguin"), self.tr("Turtle"), self.tr("Cat"), self.tr("Dolphin")]
        animals += [self.tr("Pufferfish"), self.tr("Gull"), self.tr("Polar bear")]
        ui.avatars.set_labels([(name, "") for name in animals])
        ui.colours.set_labels([(words.colour_name(colour), "") for colour in COLOURS])
        for button, part in zip(ui.avatars.findChildren(PictureButton), _PARTS, strict=True):
            button.show_face(Face(part, self._face.colour))
        for button, colour in zip(ui.colours.findChildren(PictureButton), COLOURS, strict=True):
            button.show_face(Face("", colour))
        if self._player:
            ui.comforts.show_choices(self._context.choices.of(self._player))

    def _store_face(self) -> None:
        if self._player:
            self._players.set_face(self._player, self._face)
        self.retranslate()

    def _save(self) -> None:
        players, player, name = self._players, self._player, self.ui.field.text()
        try:
            if not player:
                players.set_face(player := players.add(name), self._face)
            elif name != players.name(player):
                players.rename(player, name)
        except PlayerNameError as error:
            self.ui.complaint.setText(players.explain(error))
            self.ui.complaint.show()
            self.ui.field.setFocus()
            announce(self, self.ui.complaint.text())
        else:
            self.saved.emit(player)
