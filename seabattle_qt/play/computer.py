"""The computer as a player. It thinks on a worker's thread, from a chart, a seed and past games alone."""

import logging
from functools import partial
from random import Random

from PySide6.QtCore import QObject

from seabattle_qt.core import Chart, Fleet, Rules
from seabattle_qt.core.game import Action, check_action
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.weapons import Rack
from seabattle_qt.match import Level, Memory
from seabattle_qt.play import seeding
from seabattle_qt.play.agents import Agent
from seabattle_qt.play.job import Job
from seabattle_qt.play.worker import Worker

log = logging.getLogger(__name__)


class ComputerAgent(Agent):
    """A level of the computer in its seat. It does nothing until it has been given its ``memory``."""

    needs_pacing = True

    def __init__(self, level: Level, seed: int, fleet: Fleet | None, worker: Worker, parent: QObject) -> None:
        super().__init__(fleet, parent)
        self.memory: Memory | None = None
        self._level = level
        self._seed = seed
        self._worker = worker
        self._job = Job(self)

    def request_fleet(self, rules: Rules) -> None:
        if self.memory:
            hide = partial(_hide, self._level, rules, self._seed, self.memory)
            self._worker.submit(hide, self._job.expect(self._commit))

    def request_turn(self, chart: Chart, count: int, rack: Rack) -> None:
        if self.memory:
            aim = partial(_aim, self._level, chart, count, rack, self._seed, self.memory)
            self._worker.submit(aim, self._job.expect(self.turn_chosen.emit))

    def cancel(self) -> None:
        self._job.cancel()


def _hide(level: Level, rules: Rules, seed: int, memory: Memory) -> Fleet:
    try:
        return seeding.computer_fleet(level, rules, seed, memory)
    except Exception:
        log.exception("The computer failed to place its fleet, and places it plainly instead")
        layout, random = Layout.empty(rules), Random(seed)
        for slot in layout.docked:
            layout = layout.moved(slot, layout.free_place(slot, random))
        return layout.fleet()


def _aim(level: Level, chart: Chart, count: int, rack: Rack, seed: int, memory: Memory) -> Action:
    try:
        action = seeding.computer_turn(level, chart, seed, count, memory, rack)
        check_action(action, chart, count, rack)
    except Exception:
        log.exception("The computer failed to choose a legal shot, and fires at random instead")
        return tuple(Random(seed + len(chart.shots)).sample(chart.open_squares, count))
    return action
