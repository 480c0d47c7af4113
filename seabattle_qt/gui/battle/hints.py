"""The coach's hint, which lasts until the next shot, or the next mark of a salvo."""

import logging
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from seabattle_qt.analysis.findings import Hint
from seabattle_qt.core import Chart, Square
from seabattle_qt.core.weapons import Rack
from seabattle_qt.gui.board.sea_model import Chance, heat_map
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import coach_words
from seabattle_qt.match import Hider
from seabattle_qt.play.job import Job

log = logging.getLogger(__name__)

_TOPIC = "hint"


class Hints(QObject):
    """A hint is first one ring and one sentence. Asked again it ``shows_odds``, and then it is put away."""

    asked = Signal()
    changed = Signal()
    failed = Signal(str)  # With what to tell the player.

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._controller, self._coach = context.controller, context.coach
        self._choices, self._notify = context.choices, context.notify
        for signal in context.controller.fired, context.controller.began:
            signal.connect(self._withdraw_warning)
            signal.connect(self.put_away)
        self.shows_odds, self._warned_in, self._job = False, "", Job(self)
        self._given: tuple[Chart, Hint] | None = None

    @property
    def current(self) -> Hint | None:
        return self._given[1] if self._given and self._still_holds(self._given[0]) else None

    @property
    def is_on(self) -> bool:
        """Whether a hint is shown, or is being worked out."""
        return self._job.pending or self.current is not None

    @property
    def text(self) -> str:
        if not (hint := self.current):
            return ""
        return (
            coach_words.hint_line(hint)
            if self.shows_odds and not hint.strike
            else coach_words.hint_sentence(hint)
        )

    @property
    def chances(self) -> dict[Square, Chance]:
        """What the hint puts on the sea."""
        if not (self._given and (hint := self.current)):
            return {}
        chances, best = heat_map(self._given[0], hint.odds), hint.odds.best
        if hint.strike:  # The weapon's own squares show the advice.
            return {at: each._replace(best=False) for at, each in chances.items() if self.shows_odds}
        return chances if self.shows_odds else {best: chances[best]._replace(heat=0)}

    def detail(self, marked: Sequence[Square]) -> str:
        """What the header says of the hint."""
        if self._job.pending:
            return coach_words.judging()
        if not self.shows_odds:
            return self.tr("Ask again to see the odds")
        chances = [chance for square, chance in self.chances.items() if square not in marked]
        likeliest = max(chances, key=lambda chance: (chance.percent, chance.best))
        if likeliest.best or not any(chance.best for chance in chances):
            return self.tr("Each number is the chance of a ship, in percent")
        return self.tr("Chances, in percent. The ringed shot pays best in the long run")

    def toggle(self) -> None:
        match = self._controller.match
        costs_nothing = match.assisted or match.seeded or match.is_aided(match.me) or match.stop
        if self.current:
            if self.shows_odds:
                self.put_away()
            self.shows_odds = not self.shows_odds
            self.changed.emit()
        elif match.stop and not match.assisted and self._warned_in != match.id:
            self._warned_in = match.id
            self._notify(coach_words.hint_costs_stars(), _TOPIC)
        elif not (costs_nothing or self._choices.knows_cost_of_hints):
            self._choices.knows_cost_of_hints = True
            warning = self.tr(
                "A win with a hint earns no rating, streak or medal. Ask again to get the hint."
            )
            self._notify(warning, _TOPIC)
        else:
            self._withdraw_warning()
            chart, marked = match.game.charts[match.game.turn], self._controller.decided.marked
            rack = match.game.rack(match.me, match.fleets[match.me])
            job = partial(_compute_hint, chart, match.hider_of(match.me.other), marked, rack)
            self._coach.submit(job, self._job.expect(partial(self._give, chart)))
            self.asked.emit()

    def put_away(self) -> None:
        self._given = None
        self._job.cancel()

    def _withdraw_warning(self) -> None:
        self._notify("", _TOPIC)

    def _still_holds(self, chart: Chart) -> bool:
        game = self._controller.match.game
        return chart is game.charts[game.turn] and not (game.over or game.pending)

    def _give(self, chart: Chart, hint: Hint | None) -> None:
        if hint is None:
            self.failed.emit(self.tr("No hint could be worked out here. None is counted."))
        elif self._still_holds(chart):
            self._given, self.shows_odds = (chart, hint), False
            self._controller.note_hint()
            self.changed.emit()


def _compute_hint(chart: Chart, hider: Hider, marked: tuple[Square, ...], rack: Rack) -> Hint | None:
    from seabattle_qt.analysis.hints import hint
    from seabattle_qt.odds import NoRoomError

    try:
        return hint(chart, hider, marked, rack)
    except NoRoomError as error:
        log.info("Shot %d gets no hint: %s", len(chart.shots) + 1, error)
    except Exception:
        log.exception("The coach failed to work out a hint for shot %d", len(chart.shots) + 1)
    return None
