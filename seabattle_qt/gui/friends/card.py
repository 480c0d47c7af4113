"""The popup that sets up a game with a friend, at this screen or online."""

from PySide6.QtWidgets import QPushButton

from seabattle_qt.core.game import Side
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.popups.friends import Ui_Friends
from seabattle_qt.gui.routes import PlayersRoute, ProgressRoute, RuleSetsRoute
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.length_limit import LengthLimit
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.gui.widgets.tab_order import set_tab_order
from seabattle_qt.match import LONGEST_NAME, Friend, tidy_name
from seabattle_qt.match.head_start import head_start_for
from seabattle_qt.match.names import isolated

_FRIENDS = list(Friend)


class FriendsCard(Card):
    natural_width = 440
    help_page = "45-friends"

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._choices, self._players = context.choices, context.players
        self.ui = ui = Ui_Friends()
        ui.setupUi(self)
        self.optional_widgets = [[ui.title], [ui.rulesLine], [ui.line]]
        go = context.intents.go.emit
        ui.opponents.add_buttons(len(_FRIENDS), _FRIENDS.index(self._choices.friend))
        ui.swap.glyph, ui.play.key = Glyph.SWAP, "Enter"
        ui.name.setText(self._players.own_name)
        ui.name.setEnabled(not self._players.given_name)
        LengthLimit(ui.name, LONGEST_NAME)
        ui.name.textEdited.connect(lambda name: setattr(self._choices, "online_name", tidy_name(name)))
        ui.opponents.changed.connect(self._store_choice)
        ui.first.clicked.connect(lambda: go(PlayersRoute(Side.FIRST)))
        ui.second.clicked.connect(lambda: go(PlayersRoute(Side.SECOND)))
        ui.swap.clicked.connect(self._swap)
        ui.rules.changed.connect(self.retranslate)
        ui.rules.more.clicked.connect(lambda: go(RuleSetsRoute(for_friends=True)))
        ui.play.clicked.connect(lambda: context.intents.play_new.emit(self._choices.friend))
        ui.join.clicked.connect(context.intents.ask_for_code)
        ui.family.clicked.connect(lambda: go(ProgressRoute("family")))
        self.rejected.connect(context.intents.go_home)
        context.store.reloaded.connect(self.retranslate)
        people = [*ui.opponents.group.buttons(), ui.first, ui.swap, ui.second, ui.name]
        set_tab_order(*people, *ui.rules.tab_stops, ui.play, ui.join, ui.family)
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.play

    def retranslate(self) -> None:
        ui, players, here = self.ui, self._players, self._choices.friend is Friend.HERE
        ui.retranslateUi(self)
        ui.opponents.set_labels([(self.tr("At this screen"), ""), (self.tr("Online"), "")])
        names = [players.name(player) if player else self.tr("Guest") for player in players.seats]
        notes = self.tr("fires first"), self.tr("fires second")
        for seat, player, name, note in zip((ui.first, ui.second), players.seats, names, notes, strict=True):
            seat.setText(words.without_mnemonic(name))
            seat.show_face(players.face(player), note)
        steps = (self._choices.of(player).head_start if player else 0 for player in players.seats)
        if not here:
            ui.line.setText(self.tr("One invites, and the other joins with a short code. No sign-up."))
        elif lead := head_start_for(self._choices.rules, *steps):
            ui.line.setText(f"{isolated(names[lead.side])} · {words.head_start_line(lead.turns)}")
        else:
            ui.line.setText(self.tr("You take turns at this screen. Tap a picture to choose who plays."))
        ui.rulesLine.setText(ui.rules.show_choice(self._choices))
        ui.play.setText(self.tr("PLAY") if here else self.tr("INVITE"))
        for widget, shown in (ui.seats, here), (ui.name, not here), (ui.join, not here):
            widget.setVisible(shown)
        ui.family.setVisible(here and len(players.everyone) > 1)

    def _store_choice(self) -> None:
        self._choices.friend = _FRIENDS[self.ui.opponents.chosen]
        self.retranslate()

    def _swap(self) -> None:
        self._players.seat(Side.FIRST, self._players.seats[Side.SECOND])
        self.retranslate()
