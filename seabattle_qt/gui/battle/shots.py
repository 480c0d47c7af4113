"""Turns each shot, and the end of the battle, into effects, sounds and speech."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from seabattle_qt.core import Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.battle.aim import Aim
from seabattle_qt.gui.board.screen import Sea, TwoSeasScreen
from seabattle_qt.gui.board.sinkings import SinkingNotice
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.play.controller import AIMING_TIME


class ShotPresenter(QObject):
    def __init__(self, screen: TwoSeasScreen, aim: Callable[[], Aim]) -> None:
        super().__init__(screen)
        context = screen.context
        self._screen, self._controller, self._aim = screen, context.controller, aim
        self._preferences, self._choices, self._speaker = (
            context.preferences,
            context.choices,
            context.speaker,
        )
        self.notices = {sea: SinkingNotice(sea.item) for sea in screen.seas}
        context.controller.aiming.connect(self._show_aim)
        context.controller.fired.connect(self._show_fire)
        context.controller.landed.connect(self._show_answer)
        context.controller.ended.connect(self._show_end)

    def _target_of(self, side: Side) -> Sea:
        return self._screen.target_of(side, self._controller.match)

    def _show_aim(self, side: Side, square: Square) -> None:
        match = self._controller.match
        if not (match.is_here(side) or match.game.pending):  # A salvo's marks show where it will land.
            self._target_of(side).item.crosshair.travel(square, AIMING_TIME - 60)

    def _show_fire(self, side: Side, square: Square) -> None:
        target = self._target_of(side)
        target.item.crosshair.aim(None)
        self.notices[target].make_way_for_shot(square)
        target.effects.fire(square)
        self._speaker.play(Sound.FIRE)

    def _show_answer(self, side: Side, shot: Shot) -> None:
        match = self._controller.match
        chart, from_here = match.game.charts[side], match.is_here(side)
        cleared = 0
        if shot.ship:
            earlier = chart.rules.room_taken(chart.sunk_mask & ~shot.ship.mask)
            cleared = chart.cleared_mask & ~earlier
            self.notices[self._target_of(side)].add(shot.ship, match, side)
        self._target_of(side).effects.land(shot, cleared, was_in_sight=not from_here)
        self._speaker.play(Sound(shot.answer))
        announce(self._screen, self._aim().spoken_answer(side, shot))
        if from_here:
            self._choices.has_fired = True
        if from_here and shot.struck and self._preferences.pencil_corners and not chart.rules.may_touch:
            corners = chart.rules.grid.corners_of(shot.square.bit) & chart.open_mask
            self._controller.set_pencilled(side, match.participants[side].pencilled | corners)

    def _show_end(self) -> None:
        match = self._controller.match
        for side in Side:
            if match.is_here(side) and (fleet := match.fleets[side.other]):
                wrecks = match.game.charts[side].wrecks
                self._target_of(side).effects.surface([ship for ship in fleet.ships if ship not in wrecks])
        if (winner := match.outcome.winner) is None:
            return
        if match.is_here(winner):
            self._target_of(winner).effects.celebrate()
        tune = Sound.WIN if match.is_here(winner) else Sound.LOSE
        self._screen.canvas.motion.after(600, lambda: self._speaker.play(tune))
