"""The state of a review: which page is open, and what the player has asked to see or try."""

import logging
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from seabattle_qt.analysis.findings import Hiding, Quality, Verdict
from seabattle_qt.core import Fleet, Square
from seabattle_qt.core.game import Side
from seabattle_qt.match import Match
from seabattle_qt.play.job import Job
from seabattle_qt.play.verdicts import VerdictCache

log = logging.getLogger(__name__)

OVERVIEW = -1


class Stage(Enum):
    OVERVIEW = auto()
    SHOT = auto()  # A move, with the odds as they stood.
    QUESTION = auto()  # A mistake, with the odds held back.
    AIMING = auto()  # The player is choosing another shot.
    TRIED = auto()  # That shot, with the odds.
    END = auto()


class Review(QObject):
    """A finished match under review. It has no way to change a match, so nothing done here counts.

    ``step`` is the index of the move on screen. `OVERVIEW` comes before the first, the end after the last.
    ``hiding`` has None for a fleet that cannot be judged, as ``verdicts`` has for a shot.
    """

    changed = Signal()
    progressed = Signal()

    def __init__(self, match: Match, cache: VerdictCache, parent: QObject) -> None:
        super().__init__(parent)
        self.match, self.moves = match, match.game.moves
        self.game = cache.begin_review(match)
        self.verdicts = self.game.verdicts
        self.shooters = [match.me] if match.game.one_sided else list(Side)
        self.players = [side for side in Side if match.is_here(side)]
        self.step, self.stage = OVERVIEW, Stage.OVERVIEW
        self.fleets_shown = False
        self.tried: Square | None = None
        self.trial: Verdict | None = None
        self.hiding: dict[Side, Hiding | None] = {}
        self.mistakes: list[int] = []
        self._cache = cache
        self._before_trying = Stage.SHOT
        self._trial = Job(self)
        self._hiding_jobs = {side: Job(self) for side in self.players}
        self._known: object = None
        cache.judged.connect(self._note_progress)
        self._note_progress()

    @property
    def complete(self) -> bool:
        return len(self.verdicts) == len(self.moves)

    @property
    def players_judged(self) -> bool:
        """Whether the shots of the people at this screen are judged. They come before the opponent's."""
        return not any(map(self.game.unjudged, self.players))

    @property
    def shooter(self) -> Side | None:
        return self.moves[self.step].side if 0 <= self.step < len(self.moves) else None

    @property
    def verdict(self) -> Verdict | None:
        """The one whose odds are on screen."""
        if self.stage is Stage.SHOT:
            return self.verdicts.get(self.step)
        return self.trial if self.stage is Stage.TRIED else None

    @property
    def can_try(self) -> bool:
        side = self.shooter
        if side is None or side not in self.players:
            return False
        return self.match.fleets[side.other] is not None and not self.game.turn_of(self.step).strike

    @property
    def next_mistake(self) -> int | None:
        return next((index for index in self.mistakes if index > self.step), None)

    def shot_number(self, index: int) -> int:
        """The number of this move among its own side's shots."""
        return self.game.positions[index + 1].shots_taken(self.moves[index].side)

    def quality(self, index: int) -> Quality | None:
        verdict = self.verdicts.get(index)
        return Quality.MISTAKE if index in self.mistakes else verdict.quality if verdict else None

    def go_to(self, step: int) -> None:
        self.step = max(OVERVIEW, min(step, len(self.moves)))
        self._cache.judge_first(self.step)
        self._set_stage({OVERVIEW: Stage.OVERVIEW, len(self.moves): Stage.END}.get(self.step, Stage.SHOT))

    def open_page(self, step: int) -> None:
        """Go to this move. If it is a listed mistake, ask for a better shot first."""
        if step in self.mistakes:
            self.step = step
            self._set_stage(Stage.QUESTION if self.can_try else Stage.SHOT)
        else:
            self.go_to(step)

    def show_fleets(self, shown: bool) -> None:
        self.fleets_shown = shown
        self.changed.emit()

    def begin_try(self) -> None:
        self._before_trying = Stage.QUESTION if self.stage is Stage.QUESTION else Stage.SHOT
        self._set_stage(Stage.AIMING)

    def leave_try(self) -> bool:
        """Stop trying another shot, and say whether the player was trying one."""
        if trying := self.stage in (Stage.AIMING, Stage.TRIED):
            self._set_stage(self._before_trying if self.stage is Stage.AIMING else Stage.SHOT)
        return trying

    def try_shot(self, square: Square) -> None:
        """Have a shot here judged in place of the real one. Raises a `RuleError` if the square is refused."""
        side = self.shooter
        if side is not None and (fleet := self.match.fleets[side.other]):
            shot = fleet.answer(square, self.game.chart_before(self.step))
            reply = self._trial.expect(partial(self._show_trial, square))
            self._cache.judge(self.game, self.step, shot, reply)

    def stop(self) -> None:
        self._cache.judged.disconnect(self._note_progress)
        self._cache.end_review()
        for job in self._trial, *self._hiding_jobs.values():
            job.cancel()

    def _set_stage(self, stage: Stage) -> None:
        self._trial.cancel()
        self.stage = stage
        self.changed.emit()

    def _show_trial(self, square: Square, verdict: Verdict | None) -> None:
        self.tried, self.trial = square, verdict
        self._set_stage(Stage.TRIED)

    def _note_progress(self) -> None:
        known = (self.players_judged, self.complete)
        if news := known != self._known:
            self._known = known
            if self.players_judged:
                self.mistakes = sorted(index for side in self.players for index in self.game.mistakes(side))
        self.progressed.emit()
        if news or self.step == next(reversed(self.verdicts), None):
            self.changed.emit()
        if news and self.complete:
            self._judge_hiding()

    def _judge_hiding(self) -> None:
        for side, job in self._hiding_jobs.items():
            reply = job.expect(partial(self._keep_hiding, side))
            self._cache.worker.submit(partial(_judge_hiding, self.match.fleets[side]), reply)

    def _keep_hiding(self, side: Side, hiding: Hiding | None) -> None:
        self.hiding[side] = hiding
        if self.stage is Stage.END:
            self.changed.emit()


def _judge_hiding(fleet: Fleet | None) -> Hiding | None:
    from seabattle_qt.analysis.hiding import judge_hiding

    try:
        return judge_hiding(fleet) if fleet else None
    except Exception:
        log.exception("The coach failed to judge the hiding of %s", fleet)
        return None
