"""The coach's hint, which lasts until the next shot, or the next mark of a salvo."""

import logging
from functools import partial

from PySide6.QtCore import QObject, Signal

from seabattle_qt.analysis.findings import Hint
from seabattle_qt.core import Chart, Square
from seabattle_qt.gui.battle.salvo import Salvo
from seabattle_qt.match import Level
from seabattle_qt.play.controller import GameController
from seabattle_qt.play.worker import Worker

log = logging.getLogger(__name__)


class Hints(QObject):
    changed = Signal()
    failed = Signal(str)  # With what to tell the player.

    def __init__(self, controller: GameController, coach: Worker, salvo: Salvo, parent: QObject) -> None:
        super().__init__(parent)
        self._controller, self._coach, self._salvo = controller, coach, salvo
        self._given: tuple[Chart, Hint] | None = None

    @property
    def current(self) -> Hint | None:
        return self._given[1] if self._given and self._still_holds(self._given[0]) else None

    def toggle(self) -> None:
        if self.current:
            self.put_away()
            self.changed.emit()
        else:
            match = self._controller.match
            chart, marked = match.game.charts[match.game.turn], self._salvo.marked
            job = partial(_compute_hint, chart, match.settings.level, marked)
            self._coach.submit(job, partial(self._give, chart, marked))

    def put_away(self) -> None:
        self._given = None

    def _still_holds(self, chart: Chart) -> bool:
        game = self._controller.match.game
        return chart is game.charts[game.turn] and not (game.over or game.pending)

    def _give(self, chart: Chart, marked: tuple[Square, ...], hint: Hint | None) -> None:
        if not self._still_holds(chart) or marked != self._salvo.marked:
            return
        if hint is None:
            self.failed.emit(self.tr("No hint could be worked out here. None is counted."))
        else:
            self._given = (chart, hint)
            self._controller.note_hint()
            self.changed.emit()


def _compute_hint(chart: Chart, hider: Level | None, marked: tuple[Square, ...]) -> Hint | None:
    from seabattle_qt.analysis.hints import hint

    try:
        return hint(chart, hider, marked)
    except Exception:
        log.exception("The coach failed to work out a hint for shot %d", len(chart.shots) + 1)
        return None
