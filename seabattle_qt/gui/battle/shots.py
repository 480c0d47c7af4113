"""Turns each shot, and the end of the battle, into effects, sounds and speech."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF

from seabattle_qt.core import Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.gui.battle.aim import Aim
from seabattle_qt.gui.battle.opponent import Opponent
from seabattle_qt.gui.board.screen import Sea, TwoSeasScreen
from seabattle_qt.gui.board.sinkings import SinkingNotice
from seabattle_qt.gui.sound import Sound
from seabattle_qt.gui.widgets.speech import announce
from seabattle_qt.play.controller import AIMING_TIME


class ShotPresenter(QObject):
    def __init__(self, screen: TwoSeasScreen, aim: Callable[[], Aim], opponent: Opponent) -> None:
        super().__init__(screen)
        context = screen.context
        self._screen, self._controller, self._aim = screen, context.controller, aim
        self._preferences, self._choices = context.preferences, context.choices
        self._speaker, self._motion, self._opponent = context.speaker, screen.canvas.motion, opponent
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
        if self._aim().show_flight(target, square):
            return
        # From the shooter's face, and never from a ship, whose place may be a secret.
        source = self._target_of(side.other).item
        below = QPointF(target.item.x() + target.item.water.center().x(), self._screen.height())
        target.effects.fire(square, source.caption.portrait.scenePos() if source.isVisible() else below)
        self._speaker.play(Sound.FIRE)

    def _show_answer(self, side: Side, shot: Shot) -> None:
        match = self._controller.match
        chart, from_here = match.game.charts[side], match.is_here(side)
        announce(self._screen, self._aim().spoken_answer(side, shot))
        target, cleared = self._target_of(side), 0
        with self._motion.following(target.effects):
            if shot.ship:
                earlier = chart.rules.room_taken(chart.sunk_mask & ~shot.ship.mask)
                cleared = chart.cleared_mask & chart.rules.room_taken(shot.ship.mask) & ~earlier
                if chart.all_sunk:
                    target.effects.farewell(shot.ship)
                    self.notices[target].clear()
                else:
                    self.notices[target].add(shot.ship, match, side)
            target.effects.land(shot, cleared, was_in_sight=not from_here)
            self._motion.after(1, lambda: self._speaker.play(Sound(shot.answer)))
            self._motion.after(1, lambda: self._opponent.react(side, shot))
        if from_here:
            self._choices.has_fired = True
        if from_here and shot.struck and self._preferences.pencil_corners and not chart.rules.may_touch:
            corners = chart.rules.grid.corners_of(shot.square.bit) & chart.open_mask
            self._controller.set_pencilled(side, match.participants[side].pencilled | corners)

    def _show_end(self) -> None:
        match = self._controller.match
        for notice in self.notices.values():
            notice.clear()
        for side in Side:
            if match.is_here(side) and (fleet := match.fleets[side.other]):
                wrecks = match.game.charts[side].wrecks
                self._target_of(side).effects.surface([ship for ship in fleet.ships if ship not in wrecks])
        if (winner := match.outcome.winner) is None:
            return
        self._opponent.take_leave()
        if match.is_here(winner):
            with self._motion.following(effects := self._target_of(winner).effects):
                effects.celebrate()
        tune = Sound.WIN if match.is_here(winner) else Sound.LOSE
        self._motion.after(850, lambda: self._speaker.play(tune))
