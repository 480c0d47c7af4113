"""The statistics window: every pairing's tally, the shots that wins took, and the past games."""

from statistics import mean

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLabel,
    QMessageBox,
)

from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.statistics import Ui_Statistics
from seabattle_qt.gui.progress.history import HistoryModel
from seabattle_qt.gui.progress.table import TextTableView
from seabattle_qt.gui.progress.tallies import PAIRINGS, TalliesModel
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.line_chart import Series
from seabattle_qt.gui.widgets.overlay import Dialog
from seabattle_qt.match import Match
from seabattle_qt.storage.tally import Tally

_WINS_CHARTED = 200
_WINS_AVERAGED = 10


class StatisticsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        store, usual = context.store, context.preferences.settings
        self._store, self._intents = store, context.intents
        self.ui = ui = Ui_Statistics()
        ui.setupUi(self)
        self.models = [TalliesModel(rules, self) for rules in RULE_SETS.values()]
        self._captions = [QLabel(self) for _ in self.models]
        for caption, model in zip(self._captions, self.models, strict=True):
            table = TextTableView(self)
            table.show_table(model)
            caption.setProperty("role", "heading")
            caption.setContentsMargins(0, 8, 0, 0)
            caption.setBuddy(table)
            ui.tables.addWidget(caption)
            table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
            table.setSizeAdjustPolicy(QAbstractItemView.SizeAdjustPolicy.AdjustToContents)
            ui.tables.addWidget(table)
        self.history = HistoryModel(store, self)
        ui.games.show_table(self.history)
        ui.pairing.addItems([""] * len(PAIRINGS))
        ui.pairing.setCurrentIndex(PAIRINGS.index(usual))
        ui.pairing.currentIndexChanged.connect(self._refresh_trend)
        ui.habitRules.addItems([""] * len(RULE_SETS))
        ui.habitRules.setCurrentIndex(list(RULE_SETS.values()).index(usual.rules))
        ui.habitRules.currentIndexChanged.connect(self._refresh_habits)
        ui.tabs.currentChanged.connect(self._refresh_page)
        ui.games.activated.connect(self._load_chosen_game)
        ui.games.selectionModel().currentChanged.connect(self._update_review_button)
        self.history.modelReset.connect(self._update_review_button)
        ui.review.clicked.connect(self._load_chosen_game)
        ui.dismiss.clicked.connect(self.reject)
        ui.reset.clicked.connect(self._ask_to_reset)
        store.results_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.retranslate()

    def retranslate(self) -> None:
        self.ui.retranslateUi(self)
        for row, rules in enumerate(RULE_SETS.values()):
            self._captions[row].setText(words.rules_name(rules))
            self.ui.habitRules.setItemText(row, words.rules_name(rules))
        for row, pairing in enumerate(PAIRINGS):
            self.ui.pairing.setItemText(row, words.pairing(pairing))
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self._store.tallies(PAIRINGS, self._show_tallies)
            self._refresh_trend()
            self.history.reload()
            self._refresh_page()

    def _refresh_page(self) -> None:
        self._update_review_button()
        # It reads every game, so it waits until it is looked at.
        if self.ui.tabs.currentWidget() is self.ui.habitsPage:
            self._refresh_habits()

    def _update_review_button(self) -> None:
        self.ui.review.setVisible(self.ui.tabs.currentWidget() is self.ui.gamesPage)
        self.ui.review.setEnabled(self.ui.games.currentIndex().isValid())

    def _load_chosen_game(self) -> None:
        number = self.history.games[self.ui.games.currentIndex().row()].number
        self._store.ask(lambda store: store.past_match(number), self._open_review)

    def _open_review(self, match: Match | None) -> None:
        if match:
            self.close()
            self._intents.open.emit("review", match)

    def _refresh_habits(self) -> None:
        rules = list(RULE_SETS.values())[self.ui.habitRules.currentIndex()]
        self._store.ask(lambda store: store.hiding_shares(rules), self._show_habits)

    def _show_habits(self, found: tuple[int, list[float]] | None) -> None:
        if found:
            games, shares = found
            self.ui.habits.show_shares(shares)
            text = self.tr("How often you had a ship on each square, in percent of %n game(s).", "", games)
            self.ui.habitsLine.setText(text)

    def _show_tallies(self, tallies: list[Tally]) -> None:
        for model in self.models:
            model.show(dict(zip(PAIRINGS, tallies, strict=True)))
        self.ui.reset.setEnabled(any(tally.games for tally in tallies))

    def _refresh_trend(self) -> None:
        pairing = PAIRINGS[self.ui.pairing.currentIndex()]
        self._store.ask(lambda store: store.shots_to_win(pairing, _WINS_CHARTED), self._show_trend)

    def _show_trend(self, shots: list[int]) -> None:
        means = [mean(shots[max(0, end - _WINS_AVERAGED) : end]) for end in range(1, len(shots) + 1)]
        self.ui.trend.plot([Series(shots, "text_soft", Qt.PenStyle.NoPen), Series(means, "hit")])
        if not shots:
            self.ui.trendLine.setText(
                self.tr("Win a game here, and this chart will show how many shots it took.")
            )
            return
        text = self.tr("Shots taken in your last %n win(s), oldest first. Fewest: {best}.", "", len(shots))
        line = self.tr("The line is the mean of ten.")
        self.ui.trendLine.setText(f"{text.format(best=min(shots))} {line}")

    def _ask_to_reset(self) -> None:
        text = self.tr("Reset all statistics? Every finished game is forgotten. A backup is made first.")
        question = QMessageBox(QMessageBox.Icon.NoIcon, self.windowTitle(), text, parent=self)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        reset = question.addButton(self.tr("Reset"), QMessageBox.ButtonRole.DestructiveRole)
        question.setDefaultButton(question.addButton(self.tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        reset.clicked.connect(self._store.reset_statistics)
        question.open()
