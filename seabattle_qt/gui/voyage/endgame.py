"""Leads a sure sinking: at a stop of the voyage, or one after another of a grade."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from random import Random

from PySide6.QtCore import QObject

from seabattle_qt.core import Chart, RuleError, Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.solver import Watch
from seabattle_qt.core.weapons import Strike
from seabattle_qt.formats import snapshot
from seabattle_qt.gui.board.sea_model import Chance
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import coach_words, puzzle_words, words
from seabattle_qt.gui.voyage import wording
from seabattle_qt.gui.voyage.panel import StopPanel
from seabattle_qt.match import Match, Solo
from seabattle_qt.play.agents import Agent
from seabattle_qt.puzzle.endgame import ENDGAME_GRADES, ENDGAME_RULES, Endgame, make_endgame
from seabattle_qt.voyage.stops import Stop

_RING = Chance(0, 0, best=True, numbered=False)


class _WorstCase(Agent):
    def __init__(self, endgame: Endgame, parent: QObject) -> None:
        super().__init__(None, parent)
        self._endgame = endgame

    def request_answer(self, asked: Square | Strike, chart: Chart) -> None:
        assert isinstance(asked, Square)
        self.answered.emit(self._endgame.answer(asked, chart))


def _after(chart: Chart, steps: tuple[str, ...]) -> Chart:
    return reduce(Chart.after, (Shot.parse(text, chart.rules.size) for text in steps), chart)


def _prepared(grade: str, position: tuple[str, ...], seed: int, watch: Watch) -> Endgame:
    """The stored position if there is one, or else a new one. It comes with its search done."""
    endgame = None
    with suppress(RuleError):
        endgame = Endgame(_after(Chart(ENDGAME_RULES), position)) if position else None
    endgame = endgame or make_endgame(grade, Random(seed), watch=watch)
    endgame.winning_shots(endgame.chart, endgame.misses)
    return endgame


class EndgamePanel(StopPanel):
    """Those without end are stored as visits too, under their grade, and earn no stars."""

    def __init__(self, context: Context, subject: Stop | str) -> None:
        super().__init__(context)
        self._stop = subject if isinstance(subject, Stop) else None
        grade = subject if isinstance(subject, str) else subject.grade
        self._grade = grade if grade in ENDGAME_GRADES else ENDGAME_GRADES[-1]  # Puzzles have one more.
        self._key = self._stop.id if self._stop else f"{Solo.ENDGAME} {self._grade}"
        self._stars, self._warned = 0, False
        self.picture.part = "stop-endgame"
        self.endgame: Endgame | None = None
        self._lesson: Callable[[], str] | None = None
        self._controller.landed.connect(self._note_answer)

    def begin(self) -> None:
        self.endgame = None
        self._start(Chart(ENDGAME_RULES), paused=True)
        reply, seed = self.job.expect(self._play), self._controller.next_seed()
        position = self._saved.visit(self._key).position
        self.context.coach.submit(partial(_prepared, self._grade, position, seed, reply.watch), reply)

    def _play(self, endgame: Endgame) -> None:
        self.endgame, visit = endgame, self._saved.visit(self._key)
        position = tuple(shot.with_name for shot in endgame.chart.shots)
        if position != visit.position:
            self._saved.keep_visit(self._key, visit := replace(visit.won(0), position=position))
        self._start(_after(endgame.chart, visit.steps))
        self.changed.emit()

    def _start(self, chart: Chart, *, paused: bool = False) -> None:
        self.chances, self.marked, self._lesson = {}, (), None
        target = _WorstCase(self.endgame, self._controller) if self.endgame else Agent(None, self._controller)
        self._controller.start(Match.one_sided(Solo.ENDGAME, Solo.ENDGAME, chart), target, self._save)
        if paused:
            self._controller.pause()

    @property
    def _chart(self) -> Chart:
        return self._controller.match.game.charts[Side.FIRST]

    def _misses_left(self, chart: Chart) -> int:
        assert self.endgame
        return self.endgame.misses - (chart.miss_mask & ~self.endgame.chart.miss_mask).bit_count()

    def _save(self, match: Match, then: Callable[[], None]) -> None:
        assert self.endgame
        visit, chart = self._saved.visit(self._key), match.game.charts[Side.FIRST]
        if chart.all_sunk:
            self._stars = self._stop.stars_for(visit.tries, hinted=visit.hinted) if self._stop else 0
            visit = visit.won(self._stars)
        elif self._misses_left(chart) < 0:
            visit = visit.failed()
        else:
            visit = replace(
                visit, steps=tuple(snapshot.steps_of(match.game)[len(self.endgame.chart.shots) :])
            )
        self._saved.keep_visit(self._key, visit, then)

    def _note_answer(self) -> None:
        self.chances = {}
        if self._misses_left(self._chart) < 0:
            self._show_losing_shot()
        self.changed.emit()

    def _show_losing_shot(self) -> None:
        """Go back to the last position that could be won, and show the shot fired and a right one."""
        endgame = self.endgame
        assert endgame
        before = after = endgame.chart
        for shot in self._chart.shots[len(before.shots) :]:
            before, after = after, after.after(shot)
            if (needed := endgame.misses_needed(after)) > (left := self._misses_left(after)):
                break
        right = endgame.winning_shots(before, self._misses_left(before))[0]
        self._start(before, paused=True)
        self.chances, self.marked = {right: _RING}, (shot.square,)

        def lesson() -> str:
            if left < 0:
                text = self.tr("{square} could miss, and no miss was left. {right} wins.")
            else:
                text = self.tr(
                    "After {square}, you could need %n more miss(es): too many. {right} wins.",
                    "",
                    needed,
                )
            return text.format(square=words.square(shot.square), right=words.square(right))

        self._lesson = lesson

    def state(self) -> str:
        return words.opponent_name(Solo.HUNT if self._stop else Solo.ENDGAME)

    def hint(self) -> None:
        visit, chart = self._saved.visit(self._key), self._chart
        if not (self.endgame and self._controller.human.aiming):
            return
        if self._stop and not (visit.hinted or self._warned):
            self._warned = True
            self.refused.emit(coach_words.hint_costs_stars())
            return
        self._saved.keep_visit(self._key, replace(visit, hinted=True))
        if winning := self.endgame.winning_shots(chart, self._misses_left(chart)):
            self.chances = {winning[0]: _RING}
            self.changed.emit()
            self.refused.emit(self.tr("{square} still wins").format(square=words.square(winning[0])))
        else:
            self._saved.keep_visit(self._key, self._saved.visit(self._key).failed())
            self._show_losing_shot()
            self.changed.emit()

    def refresh(self) -> tuple[str, str]:
        stop, chart, back = self._stop, self._chart, self.context.intents.back.emit
        self.pointed = None
        if not self.endgame:
            self._show("", coach_words.judging(), None, None, None)
        elif self._lesson:
            again = self.tr("TRY AGAIN"), self.begin
            self._show(self.tr("One miss too many"), self._lesson(), None, again, None)
        elif chart.all_sunk and stop:
            self._show(
                self.tr("All sunk!"), wording.conditions(stop), self._stars, (self.tr("SAIL ON"), back), None
            )
        elif chart.all_sunk:
            text = self.tr("That plan wins wherever the ships lie.")
            self._show(self.tr("All sunk!"), text, None, (self.tr("NEXT"), self.begin), None)
        else:
            ships = words.listed(words.ship_name(kind.name) for kind in chart.afloat)
            left = self._misses_left(chart)
            if stop and stop.guided and self._saved.visit(self._key).tries > 1:
                self.pointed = next(iter(self.endgame.winning_shots(chart, left)), None)
            title = self.tr("You may miss %n time(s)", "", left) if left > 0 else self.tr("No more misses!")
            text = self.tr("Sink: {ships}. Every answer is the worst for you.").format(ships=ships)
            self._show(title, text, None, None, (self.tr("Hint"), self.hint))
        if stop:
            return wording.from_file(stop.name), wording.from_file(stop.line)
        return self.state(), puzzle_words.grade_name(self._grade)
