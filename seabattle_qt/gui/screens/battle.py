"""Carries the player's shots to the game, and turns every shot into effects, sounds and speech."""

from PySide6.QtCore import QObject, Signal

from seabattle_qt.core import Mark, RuleError, Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.square import corners_of
from seabattle_qt.gui import words
from seabattle_qt.gui.preferences import Preferences
from seabattle_qt.gui.scene.aiming_tool import AimingTool
from seabattle_qt.gui.scene.stage import Sea, Stage
from seabattle_qt.gui.sound import Sound
from seabattle_qt.play.controller import AIMING, GameController


class Battle(QObject):
    sounded = Signal(object)
    told = Signal(str)  # For a screen reader: the picture already shows it.
    refused = Signal(str)

    def __init__(
        self, controller: GameController, stage: Stage, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._controller, self._stage, self._preferences = controller, stage, preferences
        self.tool = AimingTool(stage.enemy.item, stage.enemy.table, lambda: controller.person.aiming)
        self.tool.fire_wanted.connect(self._fire)
        self.tool.pencil_wanted.connect(self._pencil)
        self.tool.mistyped.connect(self._refuse_name)
        controller.aiming.connect(self._show_aim)
        controller.fired.connect(self._show_fire)
        controller.landed.connect(self._show_answer)
        controller.ended.connect(self._show_end)

    def _target_of(self, side: Side) -> Sea:
        return self._stage.enemy if side is Side.FIRST else self._stage.own

    def _fire(self, square: Square) -> None:
        try:
            self._controller.person.fire(square)
        except RuleError:
            self._refuse_square(square)

    def _pencil(self, square: Square) -> None:
        model = self._stage.enemy.model
        if model.cell(square).mark is not Mark.UNKNOWN:
            self._refuse_square(square)
            return
        self._controller.set_pencilled(self._controller.match.pencilled ^ square.bit)
        self.sounded.emit(Sound.TURN)
        self.told.emit(model.data(model.index_of(square)))

    def _refuse_square(self, square: Square) -> None:
        cleared = self._stage.enemy.model.cell(square).mark is Mark.CLEARED
        message = (
            self.tr("{square} is known to be clear")
            if cleared
            else self.tr("{square} has been fired at already")
        )
        self._stage.enemy.effects.refuse(square)
        self.refused.emit(message.format(square=square))

    def _refuse_name(self, name: str) -> None:
        self.refused.emit(self.tr("There is no {name}: the sea runs from A1 to J10").format(name=name))

    def _show_aim(self, side: Side, square: Square) -> None:
        if side is not Side.FIRST:
            self._stage.own.item.crosshair.travel(square, AIMING - 60)

    def _show_fire(self, side: Side, square: Square) -> None:
        target = self._target_of(side)
        target.item.crosshair.aim(None)
        target.effects.fire(square)
        self.sounded.emit(Sound.FIRE)

    def _show_answer(self, side: Side, shot: Shot) -> None:
        match = self._controller.match
        chart, mine = match.game.charts[side], side is Side.FIRST
        cleared = 0
        if shot.ship:
            earlier = chart.rules.room_taken(chart.sunk_mask & ~shot.ship.mask)
            cleared = chart.cleared_mask & ~earlier
        self._target_of(side).effects.land(shot, cleared, was_in_sight=not mine)
        self.sounded.emit(Sound(shot.answer))
        turn_passed = match.game.over or match.game.turn is not side
        self.told.emit(words.shot_line(side, shot) + (f". {words.state(match)}" if turn_passed else ""))
        if mine and not self._preferences.has_fired:
            self._preferences.has_fired = True
        if mine and shot.struck and self._preferences.pencil_corners and not chart.rules.may_touch:
            self._controller.set_pencilled(match.pencilled | corners_of(shot.square.bit) & chart.open_mask)

    def _show_end(self) -> None:
        match, enemy = self._controller.match, self._stage.enemy
        won = match.game.winner is Side.FIRST
        fleet, wrecks = match.fleets[Side.SECOND], match.game.charts[Side.FIRST].wrecks
        enemy.effects.surface([ship for ship in fleet.ships if ship not in wrecks] if fleet else [])
        if won:
            enemy.effects.celebrate()
        tune = Sound.WIN if won else Sound.LOSE
        self._stage.canvas.motion.play(600, lambda _: None, done=lambda: self.sounded.emit(tune))
