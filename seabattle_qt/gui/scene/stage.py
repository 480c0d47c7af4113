"""The two seas and the harbour on one canvas, with the models that they follow."""

from seabattle_qt.analysis.findings import Odds
from seabattle_qt.core import Chart, Ship
from seabattle_qt.core.game import Side
from seabattle_qt.core.match import Match
from seabattle_qt.gui import words
from seabattle_qt.gui.models.fleet import Entry, FleetModel
from seabattle_qt.gui.models.sea import SeaModel
from seabattle_qt.gui.scene.aiming_tool import AimingTool
from seabattle_qt.gui.scene.canvas import Canvas
from seabattle_qt.gui.scene.effects import Effects
from seabattle_qt.gui.scene.flames import Flames
from seabattle_qt.gui.scene.harbour import Harbour
from seabattle_qt.gui.scene.plan import Plan
from seabattle_qt.gui.scene.sea import SeaItem
from seabattle_qt.gui.scene.sea_table import SeaTable
from seabattle_qt.gui.scene.tool import Tool
from seabattle_qt.gui.scene.view import SeaView


class Sea:
    """All that there is of one sea."""

    def __init__(self, canvas: Canvas, flames: Flames, view: SeaView) -> None:
        self.model = SeaModel(canvas)
        self.fleet = FleetModel(canvas)
        self.item = SeaItem(canvas, flames, self.model, self.fleet)
        self.table = SeaTable(self.item, view)
        self.effects = Effects(self.item)
        self.aiming = AimingTool(self.item, self.table)

    def show(
        self, chart: Chart, ships: tuple[Ship, ...] = (), pencilled: int = 0, odds: Odds | None = None
    ) -> None:
        self.model.show(chart, ships, pencilled, odds)
        self.fleet.show(Entry.wrecks_of(chart))
        self.table.setAccessibleDescription(words.afloat(chart))


class Stage:
    """``own`` is the sea of the first side that is played here, and ``enemy`` the other."""

    def __init__(self, canvas: Canvas, view: SeaView, dock: FleetModel) -> None:
        self.canvas, self.view = canvas, view
        self.idle = Tool(view)
        flames = Flames(canvas)
        self.own = Sea(canvas, flames, view)
        self.enemy = Sea(canvas, flames, view)
        self.harbour = Harbour(self.own.item, dock)

    def target_of(self, side: Side, match: Match) -> Sea:
        return self.enemy if side is match.sides_here[0] else self.own

    def use(self, tool: Tool, sea: Sea | None) -> None:
        """The tool gets the pointer, and the keys that are pressed on that sea."""
        for each in self.own, self.enemy:
            each.table.tool = tool if each is sea else self.idle
        self.view.use(tool)

    def arrange(self, plan: Plan, match: Match) -> None:
        """Draw everything afresh. Whatever was passing, a drag or an effect, ends here."""
        self.view.tool.cancel()
        self.view.tool.hover(None)
        self.canvas.motion.settle()
        self.canvas.ratio = self.view.devicePixelRatioF()
        self.canvas.setSceneRect(self.view.rect())
        self.canvas.ruled_from = max(plan.own, plan.enemy or plan.own, key=lambda place: place.cell)
        self.view.resetCachedContent()
        self.canvas.update()

        in_battle = plan.enemy is not None
        near = match.sides_here[0] if in_battle else match.actor
        own_title, enemy_title = words.sea_name(match, near), words.sea_name(match, near.other)
        self.own.item.arrange(plan.own, own_title if in_battle else "", draws_ships=in_battle)
        self.own.table.setAccessibleName(own_title)
        self.own.table.cover_sea()
        self.enemy.item.setVisible(in_battle)
        self.enemy.table.setVisible(in_battle)
        if plan.enemy:
            self.enemy.item.arrange(plan.enemy, enemy_title)
            self.enemy.table.setAccessibleName(enemy_title)
            self.enemy.table.cover_sea()
        self.harbour.arrange(plan.dock)
