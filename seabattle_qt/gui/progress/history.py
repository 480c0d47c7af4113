"""The page with a player's past games, their record in each pairing, and where they hide."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QScroller, QWidget

from seabattle_qt.core import Rules
from seabattle_qt.gui.context import Context
from seabattle_qt.gui.forms.panels.history import Ui_HistoryPage
from seabattle_qt.gui.progress.past_games import HistoryModel
from seabattle_qt.gui.progress.records import RecordsModel, read_tallies
from seabattle_qt.gui.routes import ReviewRoute
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.question import ask
from seabattle_qt.match import Match, Settings
from seabattle_qt.play.job import Job
from seabattle_qt.storage.tally import Tally

_WINS_CHARTED = 200
# In sizes of the text.
_TREND_HEIGHT, _HABITS_HEIGHT, _WIDTH_FOR_TWO_HALVES = 10, 20, 56


class HistoryPage(QWidget):
    """The chart of shots and the picture of habits follow the pairing that is chosen in the records."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._store = context, context.store
        self.ui = ui = Ui_HistoryPage()
        ui.setupUi(self)
        self.games, self.records = HistoryModel(self._store, self), RecordsModel(self)
        self._reviewed_row = -1
        self._trend, self._habits, self._review = Job(self), Job(self), Job(self)
        ui.games.show_table(self.games)
        ui.records.show_table(self.records)
        for view in ui.scroller, ui.games:
            QScroller.grabGesture(view.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        ui.records.selectionModel().currentRowChanged.connect(self._refresh_pairing)
        ui.games.activated.connect(self._load_chosen_game)
        ui.review.clicked.connect(self._load_chosen_game)
        ui.reset.clicked.connect(self._ask_to_reset)
        self.games.loaded.connect(self._show_games)
        ui.empty.hide()

    @property
    def has_opened_a_review(self) -> bool:
        return self._reviewed_row >= 0

    def refresh(self) -> None:
        self.ui.retranslateUi(self)
        self._store.ask(read_tallies, self._show_tallies)
        self.games.reload()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ui, text = self.ui, self._context.appearance.text_size
        wide = self.width() >= _WIDTH_FOR_TWO_HALVES * text
        ui.halves.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
        ui.trend.setFixedHeight(_TREND_HEIGHT * text)
        ui.habits.setFixedHeight(_HABITS_HEIGHT * text)

    def _show_tallies(self, tallies: dict[Settings, Tally]) -> None:
        self.records.show(tallies)
        self.games.names, rows = self.records.names, self.records.pairings
        usual = self._context.choices.settings
        self.ui.records.setVisible(bool(rows))
        self.ui.records.selectRow(rows.index(usual) if usual in rows else 0)
        self._refresh_pairing()

    def _show_games(self) -> None:
        ui, games, row = self.ui, self.games, max(0, self._reviewed_row)
        ui.empty.setVisible(not games.games)
        ui.filled.setVisible(bool(games.games))
        if row >= len(games.games) and games.canFetchMore():
            games.fetchMore()
        elif not ui.games.currentIndex().isValid():
            ui.games.setCurrentIndex(games.index(row, 0))
            self._reviewed_row = -1

    def _load_chosen_game(self) -> None:
        if (index := self.ui.games.currentIndex()).isValid():
            number = self.games.games[index.row()].number
            self._store.ask(lambda statistics: statistics.past_match(number), self._review.expect(self._open))

    def _open(self, match: Match | None) -> None:
        if match and self.isVisible():
            self._reviewed_row = self.ui.games.currentIndex().row()
            self._context.intents.go.emit(ReviewRoute(self._context.players.as_now(match)))

    def _refresh_pairing(self) -> None:
        if (row := self.ui.records.currentIndex().row()) < 0:
            self._show_trend([])
            self._show_habits(self._context.choices.rules, None)
            return
        pairing, ask_store = self.records.pairings[row], self._store.ask
        ask_store(
            lambda found: found.shots_to_win(pairing, _WINS_CHARTED), self._trend.expect(self._show_trend)
        )
        show_habits = self._habits.expect(partial(self._show_habits, pairing.rules))
        ask_store(lambda found: found.hiding_shares(pairing.rules), show_habits)

    def _show_habits(self, rules: Rules, found: tuple[int, list[float]] | None) -> None:
        ui, (games, shares) = self.ui, found or (0, [])
        for widget in ui.habitsHeading, ui.habits, ui.habitsLine:
            widget.setVisible(games > 0)
        if games:
            ui.habits.show_shares(shares, rules)
            text = self.tr("How often you had a ship on each square, in percent of %n game(s).", "", games)
            ui.habitsLine.setText(text)

    def _show_trend(self, shots: list[int]) -> None:
        ui = self.ui
        for widget in ui.trendHeading, ui.trend, ui.trendLine:
            widget.setVisible(bool(shots))
        if shots:
            ui.trend.plot(shots)
            text = self.tr(
                "Shots taken in your last %n win(s), oldest first. Fewest: {best}.", "", len(shots)
            )
            ui.trendLine.setText(
                words.sentences(text.format(best=min(shots)), self.tr("The line is the mean of ten."))
            )

    def _ask_to_reset(self) -> None:
        players = self._context.players
        text = self.tr(
            "Reset the statistics of “{name}”? Every finished battle is forgotten, "
            "and with it the rank and its medals. A backup is made first."
        )
        text = text.format(name=words.breakable(players.name(players.current)))
        question = ask(self, text, self.tr("Reset"), self._store.reset_statistics)
        players.switched.connect(question.close)
