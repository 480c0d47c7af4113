"""The finished games, newest first, fetched a page at a time as a view scrolls."""

from PySide6.QtCore import QDateTime, QLocale, QObject, Qt, Signal

from seabattle_qt.core import Rules
from seabattle_qt.gui.progress.table import TextTable
from seabattle_qt.gui.text import words
from seabattle_qt.gui.widgets.item_models import ROOT, Index
from seabattle_qt.match import Result
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.play.job import Job
from seabattle_qt.storage.tally import PastGame

PAGE = 100


class HistoryModel(TextTable):
    loaded = Signal()

    def __init__(self, store: AsyncStore, parent: QObject) -> None:
        super().__init__(parent)
        self.games: list[PastGame] = []
        self.names: dict[Rules, str] = {}
        self._store = store
        self._more = False
        self._job = Job(self)

    def reload(self) -> None:
        self.beginResetModel()
        self.games = []
        self.endResetModel()
        self.fetchMore()

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index = ROOT) -> None:
        self._more = False
        before = self.games[-1].number if self.games else None
        self._store.ask(lambda statistics: statistics.past_games(before, PAGE), self._job.expect(self._add))

    def _add(self, page: list[PastGame]) -> None:
        if page:
            self.beginInsertRows(ROOT, len(self.games), len(self.games) + len(page) - 1)
            self.games += page
            self._more = len(page) == PAGE
            self.endInsertRows()
        self.loaded.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def headings(self) -> tuple[str, ...]:
        return (self.tr("Game"), self.tr("Outcome"), self.tr("Shots"))

    def texts(self, row: int) -> tuple[str, ...]:
        game = self.games[row]
        finished = QDateTime.fromString(game.finished_at, Qt.DateFormat.ISODate).toLocalTime()
        date = QLocale().toString(finished, self.tr("d MMM yyyy, HH:mm"))
        outcome = {
            Result.WIN: self.tr("Won"),
            Result.ASSISTED_WIN: self.tr("Won (hint)"),
            Result.LOSS: self.tr("Lost"),
            Result.UNVERIFIED: self.tr("Unverified"),
            Result.CHEATED: self.tr("Foul play"),
            Result.NOT_COUNTED: self.tr("Not counted"),
        }[game.outcome]
        pairing = words.pairing(game.settings, self.names.get(game.settings.rules, ""))
        return (f"{pairing}\n{date}", outcome, str(game.shots))
