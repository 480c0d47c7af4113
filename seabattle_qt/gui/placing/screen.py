"""The placing screen: one sea, the dock and the buttons."""

from PySide6.QtCore import QRect

from seabattle_qt.core import Chart, Square
from seabattle_qt.gui.board import plan
from seabattle_qt.gui.board.screen import SeaScreen, put
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.placing.editor import FleetEditor
from seabattle_qt.gui.placing.movable_fleet import MovableFleet
from seabattle_qt.gui.placing.panel import PlacingPanel
from seabattle_qt.gui.placing.tool import PlacingTool
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import Glyph
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match import Match, Phase


class PlacingScreen(SeaScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, 1, [(Glyph.CHAT, context.actions.say)])
        (self.own,) = self.seas
        self.editor = editor = FleetEditor(context.controller, self)
        self.fleet = MovableFleet(self.own.item, editor.dock)
        self._tool = PlacingTool(editor, self.fleet, self.own.table)
        self.panel = PlacingPanel(context, editor, self._tool, self)
        self.header.tab_after(self.panel.ui.fight)
        editor.sound_wanted.connect(context.speaker.play)
        editor.announced.connect(lambda text: announce(self, text))
        editor.refused.connect(lambda _, why: self.refuse(why))
        context.actions.say.visibleChanged.connect(self._show_match)
        context.controller.changed.connect(self._show_match)

    @property
    def way_out(self) -> tuple[Glyph, ...]:
        return self.way_out_of_match

    def enter(self, match: Match) -> None:
        self.editor.begin()
        self._show_match()
        self.arrange()
        self.own.table.go_to(Square(0, 0))

    def take_focus(self) -> None:
        self.own.table.setFocus()

    def state(self) -> str:
        return words.state(self.context.controller.match)

    def introduction(self) -> str:
        """The advice on the screen is for a pointer, but someone who listens plays by keys."""
        keys = self.tr("Arrows move a ship, Space turns it, Enter puts it down. R places all, F fights")
        return f"{self.state()}. {keys}. {self.editor.describe_next()}"

    def lay_out(self, room: QRect) -> plan.SeaArea:
        match = self.context.controller.match
        height = self.panel.sizeHint().height() + (20 if room.height() > 650 else 0)
        places = (plan.tall_placing if self.tall else plan.wide_placing)(
            room, match.settings.rules.size, height
        )
        self.own.arrange(places.own, words.sea_name(match, match.actor), placing=True)
        self.fleet.arrange(places.dock)
        put(self.panel, places.panel)
        self._tool.refresh()
        self.panel.refresh()
        self._show_match()
        return places.own

    def _show_match(self) -> None:
        controller = self.context.controller
        match = controller.match
        placing = match.phase is Phase.PLACING
        movable = placing and not (match.fleets[match.actor] or controller.paused)
        self.use(self._tool if movable else self.idle, self.own)
        # Emptied afterwards, since a screen reader can reach a hidden table.
        self.own.show(Chart(match.settings.rules), match.ships_in_sight(match.actor) if placing else ())
        self.own.model.set_kept_clear(self.editor.kept_clear() if placing else 0)
        self.own.item.set_frame(words.ink(match, match.actor))
        if placing:
            self.header.offer([Glyph.CHAT] * self.context.actions.say.isVisible())
            self.show_status(match, self._detail(match))

    def _detail(self, match: Match) -> str:
        if match.screen_shared:
            name, other = (words.label(match, side) for side in (match.actor, match.actor.other))
            rules = words.breakable(words.rules_name(match.settings.rules))
            return f"{name} · {rules} · " + self.tr("{name}, look away").format(name=other)
        if ready := words.friend_is_ready(match):
            return ready
        if not self.context.choices.has_placed:
            return self.tr("Drag the ships onto the sea. Tap one there to turn it.")
        return words.pairing_of(match)
