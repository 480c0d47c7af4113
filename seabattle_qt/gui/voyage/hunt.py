"""Leads a hunt: a fleet to sink with so many shells."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from seabattle_qt.analysis.helping import likeliest
from seabattle_qt.core import Fleet, RuleError
from seabattle_qt.core.game import Game
from seabattle_qt.formats import snapshot
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.text import coach_words, words
from seabattle_qt.gui.voyage import wording
from seabattle_qt.gui.voyage.panel import StopPanel
from seabattle_qt.gui.voyage.shells import Shells
from seabattle_qt.gui.voyage.stars import StarJudge
from seabattle_qt.gui.widgets.faces import Mood, portrait
from seabattle_qt.match import Level, Match, Solo
from seabattle_qt.play import seeding
from seabattle_qt.play.agents import Agent
from seabattle_qt.voyage.stops import Stop


class HuntPanel(StopPanel):
    is_coached = True

    def __init__(self, context: Context, stop: Stop) -> None:
        super().__init__(context)
        self._stop, self.has_weapons = stop, bool(stop.weapons)
        self.helps = stop.level is Level.EASY or context.choices.helping_hand
        self.has_pencil = not stop.guided
        self.shells = Shells(self, stop.shells)
        self.ui.whole.insertWidget(1, self.shells)
        self._judge: StarJudge | None = None
        self._controller.landed.connect(self._end_if_spent)
        self._controller.sounded.connect(self._end_if_spent)
        self._controller.ended.connect(self._note_end)

    def begin(self) -> None:
        self._judge, match = None, self._saved_match() or self._new_match()
        self._controller.start(match, Agent(match.fleets[1], self._controller), self._save)

    def _new_match(self) -> Match:
        return self._stop.hunt(seeding.dealt_fleet(self._stop.rules, self._controller.next_seed(), 0))

    def _saved_match(self) -> Match | None:
        visit = self._saved.visit(self._stop.id)
        with suppress(RuleError):  # There is none, or the stop has changed since it was saved.
            match = self._stop.hunt(Fleet.parse(self._stop.rules, visit.fleet))
            match = replace(match, game=snapshot.after_steps(match, visit.steps), assisted=visit.hinted)
            return match.with_participant(match.me, pencilled=visit.pencilled)
        return None

    def _is_spent(self, game: Game) -> bool:
        return not (game.over or game.pending or self._stop.shells_left(game))

    def _save(self, match: Match, then: Callable[[], None]) -> None:
        stop, game = self._stop, match.game
        visit = self._saved.visit(stop.id)
        if game.winner is match.me:
            visit = visit.won(1)
        elif self._is_spent(game):
            visit = visit.failed()
        elif not game.over:
            steps, pencilled = tuple(snapshot.steps_of(game)[stop.wounded :]), match.participants[0].pencilled
            visit = replace(
                visit, fleet=str(match.fleets[1]), steps=steps, pencilled=pencilled, hinted=match.assisted
            )
        self._saved.keep_visit(stop.id, visit, then)

    def _end_if_spent(self) -> None:
        if self._is_spent(self._controller.match.game):
            self._controller.resign(self._controller.match.me)

    def _note_end(self) -> None:
        if self._controller.match.game.winner is self._controller.match.me:
            self._judge = StarJudge(self.context)
            self._judge.judged.connect(self.changed)
        self.changed.emit()

    def state(self) -> str:
        return words.opponent_name(Solo.HUNT)

    def hint(self) -> None:
        self.context.actions.hint.trigger()

    def refresh(self) -> tuple[str, str]:
        stop, match, judge = self._stop, self._controller.match, self._judge
        back, again = self.context.intents.back.emit, self.begin
        self.pointed = likeliest(match.game.charts[match.me]) if stop.guided and not match.game.over else None
        mood = Mood.PLEASED if judge else Mood.HURT if match.game.over else Mood.WAITING
        self.picture.part = portrait(stop.level, mood).part
        self.shells.show_left(None if match.game.over else stop.shells_left(match.game))
        self.picture.update()
        if judge:
            text = (
                wording.verdict(stop, judge.lost, hinted=match.assisted)
                if judge.lost is not None
                else coach_words.judging()
            )
            self._show(
                self.tr("All sunk!"), text, judge.stars, (self.tr("SAIL ON"), back), (self.tr("Again"), again)
            )
        elif match.game.over:
            text = self.tr("So close! A new fleet is waiting.")
            self._show(
                self.tr("No shells left"), text, 0, (self.tr("TRY AGAIN"), again), (self.tr("Chart"), back)
            )
        else:
            left = self.tr("%n shell(s) left", "", stop.shells_left(match.game))
            self._show(left, wording.from_file(stop.line), None, None, None)
        return wording.from_file(stop.name), ""
