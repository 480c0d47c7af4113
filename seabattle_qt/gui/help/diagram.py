"""The help's diagrams: positions replayed through the rules, and drawn by the game's own board."""

import tomllib
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsRectItem

from seabattle_qt.core import Chart, Fleet, Rules, Ship, Square
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.square import USUAL_SIZE, squares_in
from seabattle_qt.core.weapons import Strike
from seabattle_qt.gui.board.canvas import Canvas, Sprite
from seabattle_qt.gui.board.fleet_model import Entry, FleetModel
from seabattle_qt.gui.board.items.flames import Flames
from seabattle_qt.gui.board.items.puzzle import PuzzleLayers
from seabattle_qt.gui.board.items.sea import Depth, SeaItem
from seabattle_qt.gui.board.items.ship import LandingShadow
from seabattle_qt.gui.board.plan import SeaArea, bars_band, count_band, label_band, unit_of
from seabattle_qt.gui.board.puzzle_model import PuzzleModel, fleet_entries
from seabattle_qt.gui.board.sea_model import SalvoMarks, SeaModel
from seabattle_qt.gui.theme import Theme, picture
from seabattle_qt.paths import RESOURCES
from seabattle_qt.puzzle import Puzzle
from seabattle_qt.puzzle.reading import Reading
from seabattle_qt.puzzle.steps import StepReason
from seabattle_qt.puzzle.text import TITLE

WIDTH_IN_SQUARES = 12  # No diagram is wider in a usual sea's squares, with its numbers and its border.
_BORDER = 0.5  # In squares.
_ROUNDING = 10


@dataclass(frozen=True)
class Diagram:
    """One table of ``resources/help/diagrams.toml``, which explains the fields."""

    rules: str
    fleet: str
    shots: str = ""
    in_sight: str = ""
    shadows: str = ""
    pencilled: str = ""
    targets: str = ""
    salvo: str = ""
    weapon: str = ""
    crosshair: str = ""
    pattern: int = 0
    room_for: int = 0
    bars: bool = False
    up_to: str = ""

    def render(self, theme: Theme, cell: int, ratio: float) -> QPixmap:
        """Draw the diagram. Raises a `RuleError` if the rules do not allow the position."""
        rules = Rules.parse(self.rules)
        fleet = Fleet.parse(rules, self.fleet)
        cell = cell * USUAL_SIZE // max(rules.size, USUAL_SIZE)  # A larger sea is drawn no wider.
        chart, layout = self._replay(fleet), self._layout(fleet)
        model = SeaModel()
        sea = _new_sea(theme, ratio, model, Entry.wrecks_of(chart))
        pencilled = sum(square.bit for square in _open_squares(self.pencilled, chart))
        model.show(chart, layout.at_sea, pencilled, salvo=SalvoMarks(_open_squares(self.salvo, chart)))
        # A sea shows its bars only under a title, so the title is a blank.
        sea.arrange(SeaArea(0, 0, cell, rules.size), " " if self.bars else "")
        if self.weapon:
            sea.footprint.show_strike(Strike.parse(self.weapon, rules.size), chart.open_mask)
        if self.crosshair:
            sea.crosshair.aim(rules.square(self.crosshair))
        for square in squares_in(self._shaded(chart)):
            _shade(sea, square)
        for square in _open_squares(self.targets, chart):
            Sprite(sea.canvas.part("aim", cell), sea, sea.centre(square), Depth.AIM)
        for ship in (Ship.parse(place, size=rules.size) for place in self.shadows.split()):
            _show_landing(sea, layout, ship)
        return _render(sea.canvas, self._view(rules, cell))

    def _replay(self, fleet: Fleet) -> Chart:
        chart = Chart(fleet.rules)
        for square in map(fleet.rules.square, self.shots.split()):
            chart = chart.after(fleet.answer(square, chart))
        return chart

    def _layout(self, fleet: Fleet) -> Layout:
        """The ships in sight are at sea, and the rest count as docked."""
        shown = (str(fleet) if self.in_sight == "all" else self.in_sight).split()
        return Layout(fleet.rules, tuple(ship if str(ship) in shown else None for ship in fleet.ships))

    def _shaded(self, chart: Chart) -> int:
        mask = 0
        if spacing := self.pattern:
            mask = sum(
                square.bit
                for square in chart.rules.grid.squares
                if (square.row + square.column + 1) % spacing == 0
            )
        for kind in chart.afloat:
            if kind.length == self.room_for:
                for ship in chart.rules.placements(kind):
                    if not ship.mask & ~(chart.open_mask | chart.hit_mask):
                        mask |= ship.mask
        return mask & chart.open_mask

    def _view(self, rules: Rules, cell: int) -> QRectF:
        last = rules.square(self.up_to) if self.up_to else rules.grid.squares[-1]
        unit = unit_of(cell, rules.size)
        border = round(_BORDER * unit)
        left = label_band(unit) + border // 2
        top = left + (bars_band(unit) + border // 2 if self.bars else 0)
        # A cut edge shows a strip of the next squares, too thin to reach their letter or number.
        right = left if last.column == rules.size - 1 else border // 2
        bottom = border if last.row == rules.size - 1 else border // 2
        return QRectF(0, 0, (last.column + 1) * cell, (last.row + 1) * cell).adjusted(
            -left, -top, right, bottom
        )


@dataclass(frozen=True)
class PuzzleDiagram:
    """A table that has a ``puzzle``. It shows the marks just before the first step of that kind."""

    puzzle: str
    step: str = ""
    solved: bool = False

    def render(self, theme: Theme, cell: int, ratio: float) -> QPixmap:
        puzzle = Puzzle.parse(f"{TITLE}\n{self.puzzle}")
        marks, lit, rules = puzzle.start, None, puzzle.rules
        for step in puzzle.steps() if self.step or self.solved else ():
            if self.step and step.kind is StepReason[self.step]:
                lit = step
                break
            marks = marks.changed(step.ship_mask, step.water_mask)
        model, reading = PuzzleModel(), Reading(puzzle, marks)
        sea = _new_sea(theme, ratio, model, fleet_entries(rules, reading))
        model.show_reading(rules, reading)
        sea.arrange(SeaArea(0, 0, cell * USUAL_SIZE // (rules.size + 1), rules.size), " ")
        PuzzleLayers(sea).show(reading, lit)
        border = round(_BORDER * sea.unit) // 2
        left, right = label_band(sea.unit) + border, count_band(sea.unit) + border
        top = left + bars_band(sea.unit) + border
        return _render(sea.canvas, sea.water.adjusted(-left, -top, right, right))


@cache
def diagrams() -> dict[str, Diagram | PuzzleDiagram]:
    tables = tomllib.loads((RESOURCES / "help" / "diagrams.toml").read_text(encoding="utf-8"))
    return {
        name: (PuzzleDiagram if "puzzle" in table else Diagram)(**table) for name, table in tables.items()
    }


def _new_sea(theme: Theme, ratio: float, model: SeaModel, entries: list[Entry]) -> SeaItem:
    """A sea on a canvas of its own, which is deleted once control returns to Qt."""
    canvas = Canvas(theme)
    canvas.ratio = ratio
    canvas.deleteLater()
    model.setParent(canvas)
    bars = FleetModel(canvas)
    bars.show(entries)
    return SeaItem(canvas, Flames(canvas), model, bars)


def _open_squares(names: str, chart: Chart) -> list[Square]:
    squares = [chart.rules.square(name) for name in names.split()]
    for square in squares:
        chart.check_shot(square)
    return squares


def _shade(sea: SeaItem, square: Square) -> None:
    patch = QGraphicsRectItem(sea.inside(square, 2), sea)
    patch.setPen(QPen(Qt.PenStyle.NoPen))
    patch.setBrush(sea.canvas.theme.colour("fits", 0.32))
    patch.setZValue(Depth.SHIP)


def _show_landing(sea: SeaItem, layout: Layout, place: Ship) -> None:
    slot = next(slot for slot in layout.docked if layout.rules.ships[slot].length == place.length)
    ship = Ship(*layout.rules.ships[slot], place.start, place.down)
    shadow = LandingShadow(sea.canvas, sea)
    shadow.place(ship, layout.fits(slot, ship), QPointF(), sea.cell, with_ghost=True)


def _render(canvas: Canvas, view: QRectF) -> QPixmap:
    """A part of the scene, as a card with round corners."""
    canvas.setSceneRect(view)
    area = QRectF(QPointF(), view.size())
    scene = picture(view.size(), canvas.ratio, lambda painter: canvas.render(painter, area, view))

    def paint_card(painter: QPainter) -> None:
        painter.setPen(canvas.theme.colour("sea_grid"))
        painter.setBrush(QBrush(scene))
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), _ROUNDING, _ROUNDING)

    return picture(view.size(), canvas.ratio, paint_card)
