"""The computer as a player. It thinks on a worker's thread, from a level, a chart and a seed alone."""

import logging
from random import Random

from PySide6.QtCore import QObject

from seabattle_qt.core import Chart, Fleet, Rules, Square
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.match import Level
from seabattle_qt.play import chance
from seabattle_qt.play.players import Player
from seabattle_qt.play.worker import Worker

log = logging.getLogger(__name__)


class Computer(Player):
    def __init__(self, level: Level, seed: int, fleet: Fleet | None, worker: Worker, parent: QObject) -> None:
        super().__init__(fleet, parent)
        self._level = level
        self._seed = seed
        self._worker = worker
        self._ticket = -1

    def request_fleet(self, rules: Rules) -> None:
        level, seed = self._level, self._seed
        self._ticket = self._worker.submit(lambda: _hide(level, rules, seed), self._commit)

    def request_shot(self, chart: Chart) -> None:
        level, seed = self._level, self._seed
        self._ticket = self._worker.submit(lambda: _aim(level, chart, seed), self.shot_chosen.emit)

    def cancel(self) -> None:
        self._worker.forget(self._ticket)


def _hide(level: Level, rules: Rules, seed: int) -> Fleet:
    try:
        return chance.computer_fleet(level, rules, seed)
    except Exception:
        log.exception("The computer failed to place its fleet, and places it plainly instead")
        layout, random = Layout.empty(rules), Random(seed)
        for slot in layout.docked:
            layout = layout.moved(slot, layout.free_place(slot, random))
        return layout.fleet()


def _aim(level: Level, chart: Chart, seed: int) -> Square:
    try:
        square = chance.computer_shot(level, chart, seed)
        chart.check_shot(square)
    except Exception:
        log.exception("The computer failed to choose a legal shot, and fires at random instead")
        return Random(seed + len(chart.shots)).choice(chart.open_squares)
    return square
