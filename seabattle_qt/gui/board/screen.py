"""Screens that show seas."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from seabattle_qt.core import Chart, Mark, Ship, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.board.aiming_tool import AimingTool
from seabattle_qt.gui.board.canvas import Canvas
from seabattle_qt.gui.board.fleet_model import Entry, FleetModel
from seabattle_qt.gui.board.items.effects import Effects
from seabattle_qt.gui.board.items.flames import Flames
from seabattle_qt.gui.board.items.sea import SeaItem
from seabattle_qt.gui.board.plan import Plan, SeaArea, face_side
from seabattle_qt.gui.board.sea_model import SeaModel
from seabattle_qt.gui.board.sea_table import SeaTable
from seabattle_qt.gui.board.tool import Tool
from seabattle_qt.gui.board.view import SeaView
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.buttons import Glyph, pop_up_menu
from seabattle_qt.gui.widgets.header import Header
from seabattle_qt.gui.widgets.screen import Screen
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.match import Match, Phase, Seat

translate = QCoreApplication.translate


class Sea:
    """One sea's models, with the item, the table and the tool that go with them."""

    def __init__(self, canvas: Canvas, flames: Flames, view: SeaView, model: SeaModel) -> None:
        self.model = model
        self.fleet = FleetModel(canvas)
        self.item = SeaItem(canvas, flames, self.model, self.fleet)
        self.table = SeaTable(self.item, view)
        self.effects = Effects(self.item)
        self.aiming = AimingTool(self.item, self.table)

    def show(self, chart: Chart, ships: tuple[Ship, ...] = (), **marks: Any) -> None:
        """Show the chart on the sea and on its fleet bars. ``marks`` are as for `SeaModel.show`."""
        self.model.show(chart, ships, **marks)
        self.fleet.show(Entry.wrecks_of(chart))
        self.table.setAccessibleDescription(words.afloat(chart))
        self.item.caption.setToolTip(words.afloat(chart))

    def arrange(
        self, place: SeaArea, name: str, *, placing: bool = False, colour: str = "text", face_side: int = 0
    ) -> None:
        """Move the sea to this place.

        While ships are being placed, it has no caption and does not draw them.
        """
        self.item.arrange(
            place, "" if placing else name, draws_ships=not placing, colour=colour, face_side=face_side
        )
        self.table.setAccessibleName(name)
        self.table.cover_sea()


class SeaScreen(Screen):
    """A header over a scene with one sea or more."""

    model_class: type[SeaModel] = SeaModel

    def __init__(self, context: Context, seas: int, tools: Sequence[tuple[Glyph, QAction]]) -> None:
        super().__init__(context)
        self.canvas = Canvas(context.appearance.theme, self)
        self.view = SeaView(self.canvas, self)
        flames = Flames(self.canvas)
        self.seas = [Sea(self.canvas, flames, self.view, self.model_class(self.canvas)) for _ in range(seas)]
        self.header = Header(tools, self)
        self.idle = Tool(self)
        context.controller.changed.connect(self._set_motion)
        context.preferences.changed.connect(self._set_motion)

    @property
    def tall(self) -> bool:
        return self.window().height() > self.window().width()

    @property
    def paused(self) -> bool:
        """Whether nothing may move."""
        return self.context.controller.paused

    @property
    def way_out_of_match(self) -> tuple[Glyph, ...]:
        """The menu, and Home if there is room. The pause menu always has it."""
        return (Glyph.MENU,) if self.tall else (Glyph.MENU, Glyph.HOME)

    def cancel_gesture(self) -> bool:
        return self.view.tool.cancel()

    def use(self, tool: Tool, sea: Sea | None) -> None:
        """Give the tool the pointer, and the keys that are pressed on that sea."""
        for each in self.seas:
            each.table.tool = tool if each is sea else self.idle
        self.view.use(tool)

    def show_status(self, match: Match, detail: str) -> None:
        """Say in the header whose turn it is, in their colour."""
        side = match.actor if match.phase is Phase.PLACING else match.game.turn
        self.header.ui.status.ink = "" if match.phase is Phase.OVER else words.ink(match, side)
        self.header.show_state(words.status(match), detail)

    def refuse(self, why: str) -> None:
        self.header.explain(why)
        self.context.speaker.play(Sound.REFUSE)

    def refuse_square(self, sea: Sea, square: Square) -> None:
        """Tell the player that this square is no longer open."""
        if sea.model.cell(square).mark is Mark.CLEARED:
            message = translate("SeaScreen", "{square} is known to be clear")
        elif sea.model.cell(square).mark is Mark.LAND:
            message = translate("SeaScreen", "{square} is land")
        else:
            message = translate("SeaScreen", "{square} has been fired at already")
        sea.effects.refuse(square)
        self.refuse(message.format(square=words.square(square)))

    def pencil(self, sea: Sea, square: Square, switch: Callable[[], object]) -> None:
        """Pencil a square or rub its mark out, by calling ``switch``, if the square is open."""
        if sea.model.cell(square).mark is Mark.UNKNOWN:
            switch()
            self.context.speaker.play(Sound.TURN)
            announce(self, sea.model.describe(square))
        else:
            self.refuse_square(sea, square)

    def offer_sharing(self) -> None:
        """Open a menu under the share button."""
        actions, button = self.context.actions, self.header.button(Glyph.SHARE)
        pop_up_menu(button, [actions.copy_record, actions.save_record], button.rect().bottomLeft())

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._set_motion()
        if event.type() == QEvent.Type.Hide:
            for sea in self.seas:  # Or a screen reader would find two seas of one name.
                sea.table.setAccessibleName("")
        return handled

    def lay_out_parts(self) -> None:
        """Draw everything afresh. Any drag or effect ends here."""
        self.view.tool.cancel()
        self.view.tool.hover(None)
        self.canvas.motion.settle()
        self.canvas.theme, self.canvas.ratio = self.context.appearance.theme, self.devicePixelRatioF()
        self.canvas.text_size = self.context.appearance.text_size
        self.canvas.livery = (
            "" if self.context.controller.match.screen_shared else self.context.choices.livery
        )
        self.canvas.setSceneRect(self.rect())
        self.view.setGeometry(self.rect())
        self.header.arrange(self.width(), len(self.way_out))
        self.canvas.grid_origin = self.lay_out(self.rect().adjusted(0, self.header.height(), 0, 0))
        self.view.resetCachedContent()
        self.canvas.update()

    def lay_out(self, room: QRect) -> SeaArea:
        """Put everything under the header in its place, and return that of the largest sea."""
        raise NotImplementedError

    def _set_motion(self) -> None:
        controller = self.context.controller
        suspended = self.paused or self.window().isMinimized() or not self.isVisible()
        self.canvas.motion.configure(controller.pace, self.context.preferences.reduce_motion, suspended)


class SoloScreen(SeaScreen):
    """A side screen on which one ``sea`` is played alone, while the game is paused."""

    def __init__(self, context: Context, tools: Sequence[tuple[Glyph, QAction]] = ()) -> None:
        super().__init__(context, 1, tools)
        (self.sea,) = self.seas

    @property
    def paused(self) -> bool:
        return False

    def take_focus(self) -> None:
        self.sea.table.setFocus()


class TwoSeasScreen(SeaScreen):
    """A screen with both seas: ``own`` is that of the match's near side, and ``enemy`` the other."""

    def __init__(self, context: Context, tools: Sequence[tuple[Glyph, QAction]]) -> None:
        super().__init__(context, 2, tools)
        self.own, self.enemy = self.seas
        self.own.item.wears_livery = True

    def target_of(self, side: Side, match: Match) -> Sea:
        return self.enemy if side is match.near_side else self.own

    def revealed_area(self, match: Match) -> QRect:
        return self.target_of(match.revealed_side.other, match).item.place.whole

    def place_seas(self, plan: Plan, match: Match, *, with_faces: bool = False) -> SeaArea:
        assert plan.enemy
        for sea, place, side in (
            (self.own, plan.own, match.near_side),
            (self.enemy, plan.enemy, match.near_side.other),
        ):
            # The lower sea of a tall window has no room above its plate.
            top = self.header.height() if place.y == min(plan.own.y, plan.enemy.y) else place.y
            colour = "text" if match.seat(side) is Seat.COMPUTER else words.ink(match, side)
            side_of_face = face_side(place, top) * with_faces
            sea.arrange(place, words.sea_name(match, side), colour=colour, face_side=side_of_face)
        return max(plan.own, plan.enemy, key=lambda place: place.cell)


def put(widget: QWidget, area: QRect) -> None:
    """Give a widget its area. An empty area hides the widget."""
    widget.setVisible(not area.isEmpty())
    widget.setGeometry(area)
