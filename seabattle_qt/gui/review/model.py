"""A finished game under review: its positions, and the verdicts as the coach delivers them."""

import logging
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QObject, Signal

from seabattle_qt.analysis.findings import Summary, Verdict, moments
from seabattle_qt.analysis.review import judge
from seabattle_qt.core import Chart, Shot, Square
from seabattle_qt.core.game import Game, Side
from seabattle_qt.match import Level, Match
from seabattle_qt.play.worker import Worker

log = logging.getLogger(__name__)


class Review(QObject):
    """``step`` is the number of the move that is about to be fired. ``retry`` is the chart of a second try.

    A shot that cannot be judged has None in ``verdicts``, and is left out of the summaries and the mistakes.
    It holds no way to the controller or the store, so nothing done here can count anywhere.
    """

    changed = Signal()
    judged = Signal()

    def __init__(self, match: Match, coach: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.match, self.moves = match, match.game.moves
        self.positions = list(
            accumulate((move.shot for move in self.moves), Game.after, initial=Game.new(match.settings.rules))
        )
        self.verdicts: dict[int, Verdict | None] = {}
        self.step = 0
        self.retry: Chart | None = None
        self.retry_verdict: Verdict | None = None
        self.retry_judged = False
        self._coach = coach
        self._tickets = {"game": -1, "retry": -1}
        self._judge_next()

    @property
    def complete(self) -> bool:
        return len(self.verdicts) == len(self.moves)

    @property
    def shooter(self) -> Side | None:
        return self.moves[self.step].side if self.step < len(self.moves) else None

    @property
    def pupil(self) -> Side:
        """The side whose mistakes are named: where two shared the screen, whoever is firing."""
        return (
            self.shooter if self.shooter is not None and self.match.is_here(self.shooter) else self.match.me
        )

    @property
    def can_retry(self) -> bool:
        return self.shooter is self.pupil and self.match.fleets[self.pupil.other] is not None

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.moves)))
        self._set_retry(None)

    def toggle_retry(self) -> None:
        if self.shooter is not None:
            self._set_retry(None if self.retry else self.positions[self.step].charts[self.shooter])

    def try_shot(self, square: Square) -> None:
        """Raises a `RuleError` if the square is refused."""
        chart, side = self.retry, self.shooter
        if chart and side is not None and (fleet := self.match.fleets[side.other]):
            shot = fleet.answer(square, chart)
            self._set_retry(chart.after(shot))
            self._tickets["retry"] = self._coach.submit(
                partial(_judge, chart, shot, self._hider(side)), self._take_retry
            )

    def summary(self, side: Side) -> Summary:
        return Summary.of(list(self._verdicts_of(side).values()))

    def moments(self, side: Side) -> dict[int, Verdict]:
        """The shots that mattered, by step."""
        judged = list(self._verdicts_of(side).items())
        return dict(judged[number] for number in moments([verdict for _, verdict in judged]))

    def stop(self) -> None:
        for ticket in self._tickets.values():
            self._coach.forget(ticket)

    def _verdicts_of(self, side: Side) -> dict[int, Verdict]:
        """By step, in the order of play."""
        steps = (step for step, move in enumerate(self.moves) if move.side is side)
        return {step: verdict for step in steps if (verdict := self.verdicts[step])}

    def _hider(self, shooter: Side) -> Level | None:
        return self.match.settings.level if shooter is Side.FIRST else None

    def _set_retry(self, chart: Chart | None) -> None:
        self._coach.forget(self._tickets["retry"])
        self.retry, self.retry_verdict, self.retry_judged = chart, None, False
        self.changed.emit()

    def _take_retry(self, verdict: Verdict | None) -> None:
        self.retry_verdict, self.retry_judged = verdict, True
        self.changed.emit()

    def _judge_next(self) -> None:
        """One shot at a time, the one on screen first."""
        waiting = [step for step in range(len(self.moves)) if step not in self.verdicts]
        if waiting:
            step = self.step if self.step in waiting else waiting[0]
            side, shot = self.moves[step]
            job = partial(_judge, self.positions[step].charts[side], shot, self._hider(side))
            self._tickets["game"] = self._coach.submit(job, partial(self._take, step))

    def _take(self, step: int, verdict: Verdict | None) -> None:
        self.verdicts[step] = verdict
        self._judge_next()
        self.judged.emit()
        if step == self.step:
            self.changed.emit()


def _judge(chart: Chart, shot: Shot, hider: Level | None) -> Verdict | None:
    try:
        return judge(chart, shot, hider)
    except Exception:
        log.exception("The coach failed to judge shot %d, at %s", len(chart.shots) + 1, shot.square)
        return None
