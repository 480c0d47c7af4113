"""Carries the shots of the people here to the game, and turns every shot into effects, sounds and speech."""

from PySide6.QtCore import QObject, Signal

from seabattle_qt.core import Mark, RuleError, Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.square import corners_of
from seabattle_qt.gui import words
from seabattle_qt.gui.preferences import Preferences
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
        for sea in stage.own, stage.enemy:
            sea.aiming.may_fire = lambda: controller.person.aiming
            sea.aiming.fire_wanted.connect(self._fire)
            sea.aiming.pencil_wanted.connect(self._pencil)
            sea.aiming.refused.connect(self.refused)
        controller.aiming.connect(self._show_aim)
        controller.fired.connect(self._show_fire)
        controller.landed.connect(self._show_answer)
        controller.ended.connect(self._show_end)

    @property
    def target(self) -> Sea:
        """The sea that the person at the screen fires at."""
        return self._target_of(self._controller.match.actor)

    def _target_of(self, side: Side) -> Sea:
        return self._stage.target_of(side, self._controller.match)

    def _fire(self, square: Square) -> None:
        try:
            self._controller.person.fire(square)
        except RuleError:
            self._refuse_square(square)

    def _pencil(self, square: Square) -> None:
        model, side = self.target.model, self._controller.match.actor
        if model.cell(square).mark is not Mark.UNKNOWN:
            self._refuse_square(square)
            return
        self._controller.amend(lambda match: match.with_pencilled(side, match.pencilled[side] ^ square.bit))
        self.sounded.emit(Sound.TURN)
        self.told.emit(model.data(model.index_of(square)))

    def _refuse_square(self, square: Square) -> None:
        cleared = self.target.model.cell(square).mark is Mark.CLEARED
        message = (
            self.tr("{square} is known to be clear")
            if cleared
            else self.tr("{square} has been fired at already")
        )
        self.target.effects.refuse(square)
        self.refused.emit(message.format(square=square))

    def _show_aim(self, side: Side, square: Square) -> None:
        if side not in self._controller.match.sides_here:
            self._target_of(side).item.crosshair.travel(square, AIMING - 60)

    def _show_fire(self, side: Side, square: Square) -> None:
        target = self._target_of(side)
        target.item.crosshair.aim(None)
        target.effects.fire(square)
        self.sounded.emit(Sound.FIRE)

    def _show_answer(self, side: Side, shot: Shot) -> None:
        match = self._controller.match
        chart, from_here = match.game.charts[side], side in match.sides_here
        cleared = 0
        if shot.ship:
            earlier = chart.rules.room_taken(chart.sunk_mask & ~shot.ship.mask)
            cleared = chart.cleared_mask & ~earlier
        self._target_of(side).effects.land(shot, cleared, was_in_sight=not from_here)
        self.sounded.emit(Sound(shot.answer))
        turn_passed = match.game.over or match.game.turn is not side
        self.told.emit(
            words.shot_line(match, side, shot) + (f". {words.state(match)}" if turn_passed else "")
        )
        if from_here and not self._preferences.has_fired:
            self._preferences.has_fired = True
        if from_here and shot.struck and self._preferences.pencil_corners and not chart.rules.may_touch:
            corners = corners_of(shot.square.bit) & chart.open_mask
            self._controller.amend(lambda match: match.with_pencilled(side, match.pencilled[side] | corners))

    def _show_end(self) -> None:
        match = self._controller.match
        for side in match.sides_here:
            fleet, wrecks = match.fleets[side.other], match.game.charts[side].wrecks
            self._target_of(side).effects.surface(
                [ship for ship in fleet.ships if ship not in wrecks] if fleet else []
            )
        winner = match.game.winner
        if winner is None or (match.link and match.link.check.cheated):
            return
        if winner in match.sides_here:
            self._target_of(winner).effects.celebrate()
        tune = Sound.WIN if winner in match.sides_here else Sound.LOSE
        self._stage.canvas.motion.play(600, lambda _: None, done=lambda: self.sounded.emit(tune))
