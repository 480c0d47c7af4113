"""The two seas and the harbour on one canvas, with the models that they follow."""

from PySide6.QtCore import QCoreApplication

from seabattle_qt.analysis.findings import Odds
from seabattle_qt.core import Chart, Ship
from seabattle_qt.gui import words
from seabattle_qt.gui.models.fleet import Entry, FleetModel
from seabattle_qt.gui.models.sea import SeaModel
from seabattle_qt.gui.scene.canvas import Canvas
from seabattle_qt.gui.scene.effects import Effects
from seabattle_qt.gui.scene.flames import Flames
from seabattle_qt.gui.scene.harbour import Harbour
from seabattle_qt.gui.scene.plan import Plan
from seabattle_qt.gui.scene.sea import SeaItem
from seabattle_qt.gui.scene.sea_table import SeaTable
from seabattle_qt.gui.scene.view import SeaView

translate = QCoreApplication.translate


class Sea:
    """All that there is of one sea."""

    def __init__(self, canvas: Canvas, flames: Flames, view: SeaView) -> None:
        self.model = SeaModel(canvas)
        self.fleet = FleetModel(canvas)
        self.item = SeaItem(canvas, flames, self.model, self.fleet)
        self.table = SeaTable(self.item, view)
        self.effects = Effects(self.item)

    def show(
        self, chart: Chart, ships: tuple[Ship, ...] = (), pencilled: int = 0, odds: Odds | None = None
    ) -> None:
        self.model.show(chart, ships, pencilled, odds)
        self.fleet.show(Entry.wrecks_of(chart))
        self.table.setAccessibleDescription(words.afloat(chart))


class Stage:
    def __init__(self, canvas: Canvas, view: SeaView, dock: FleetModel) -> None:
        self.canvas, self.view = canvas, view
        flames = Flames(canvas)
        self.own = Sea(canvas, flames, view)
        self.enemy = Sea(canvas, flames, view)
        self.harbour = Harbour(self.own.item, dock)

    def arrange(self, plan: Plan) -> None:
        """Draw everything afresh. Whatever was passing, a drag or an effect, ends here."""
        self.view.tool.cancel()
        self.view.tool.hover(None)
        self.canvas.motion.settle()
        self.canvas.ratio = self.view.devicePixelRatioF()
        self.canvas.setSceneRect(self.view.rect())
        self.canvas.ruled_from = (
            plan.own if plan.enemy is None or plan.enemy.cell == plan.own.cell else plan.enemy
        )
        self.view.resetCachedContent()
        self.canvas.update()

        own_title, enemy_title = translate("Stage", "Your sea"), translate("Stage", "Enemy's sea")
        in_battle = plan.enemy is not None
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
