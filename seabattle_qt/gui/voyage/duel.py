"""Begins a duel of the voyage, and shows how it ended."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtWidgets import QPushButton

from seabattle_qt.core import RuleError
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.stop_panel import Ui_StopPanel
from seabattle_qt.gui.routes import VoyageRoute
from seabattle_qt.gui.text import coach_words, words
from seabattle_qt.gui.voyage import wording
from seabattle_qt.gui.voyage.panel import show_offers
from seabattle_qt.gui.voyage.stars import StarJudge
from seabattle_qt.gui.widgets.emblem import Emblem
from seabattle_qt.gui.widgets.faces import Mood, portrait
from seabattle_qt.gui.widgets.overlay import Card
from seabattle_qt.match import Match, Memory
from seabattle_qt.play.solo_games import SoloGames
from seabattle_qt.voyage.stops import Stop, voyage


def saved_duel(context: Context, stop: Stop) -> Match | None:
    return next((match for match in context.store.own_saved if match.stop == stop.id), None)


def begin_duel(context: Context, stop: Stop) -> None:
    visit, memory = SoloGames(context.store).visit(stop.id), Memory()
    with suppress(RuleError):  # The stop's rules may have changed since the visit was saved.
        memory = Memory.parse(stop.rules, visit.fleets_shown, visit.openings)
    new = replace(stop.duel(context.players.current, memory), assisted=visit.hinted)
    context.intents.play.emit(saved_duel(context, stop) or context.controller.with_seed(new), None)


class DuelCard(Card):
    """The popup at the end of a duel, or of one of its rounds."""

    natural_width = 400
    help_page = "41-voyage"

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._match = context, context.controller.match
        self._stop = voyage().stops[self._match.stop]
        self._won = self._match.game.winner is self._match.me
        is_complete = self._won and not SoloGames(context.store).visit(self._stop.id).wins
        self._judge = StarJudge(context) if is_complete else None
        self.ui = ui = Ui_StopPanel()
        ui.setupUi(self)
        face = Emblem(self)
        face.part = portrait(self._stop.level, Mood.WAITING if self._won else Mood.PLEASED).part
        ui.whole.insertWidget(0, face)
        ui.message.setMinimumHeight(4 * ui.message.fontMetrics().lineSpacing())
        self.optional_widgets = [[face]]
        onward, other = (self._to_chart, self._play) if self._judge else (self._play, self._to_chart)
        ui.main.clicked.connect(onward)
        ui.second.clicked.connect(other)
        self._offers = onward, other
        if self._judge:
            self._judge.judged.connect(self.retranslate)
        self.guard.ignore_keys_briefly()
        self.retranslate()

    def default_button(self) -> QPushButton:
        return self.ui.main

    def _play(self) -> None:
        begin_duel(self._context, self._stop)

    def _to_chart(self) -> None:
        self._context.intents.go.emit(VoyageRoute())

    def retranslate(self) -> None:
        ui, judge, name = self.ui, self._judge, words.character_name(self._stop.level)
        if judge:
            labels = self.tr("SAIL ON"), self.tr("Again")
            text = (
                coach_words.judging()
                if judge.lost is None
                else wording.verdict(self._stop, judge.lost, hinted=self._match.assisted)
            )
        elif self._won:
            labels = self.tr("NEXT ROUND"), self.tr("Chart")
            text = self.tr("{name} has seen where you hid. Now hide somewhere new.").format(name=name)
        else:
            labels = self.tr("TRY AGAIN"), self.tr("Chart")
            text = self.tr("Well fought! {name} is ready for another go.").format(name=name)
        ui.title.setText(words.outcome(self._match))
        ui.message.setText(text)
        ui.stars.show_stars(judge.stars if judge else None)
        show_offers(ui, *zip(labels, self._offers, strict=True))
        self.setAccessibleName(ui.title.text())
        self.setAccessibleDescription(f"{ui.stars.accessibleName() if judge else ''} {text}".strip())
