"""The finished games, newest first, fetched a page at a time as a view scrolls."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QObject, Qt

from seabattle_qt.gui import words
from seabattle_qt.gui.models import ROOT, Index
from seabattle_qt.gui.models.table import TextTable
from seabattle_qt.play.archive import Archive
from seabattle_qt.storage.record import Outcome, PastGame

PAGE = 100


class HistoryModel(TextTable):
    def __init__(self, archive: Archive, parent: QObject) -> None:
        super().__init__(parent)
        self.games: list[PastGame] = []
        self._archive = archive
        self._more = False
        self._request = object()

    def reload(self) -> None:
        self.beginResetModel()
        self.games = []
        self.endResetModel()
        self.fetchMore()

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index = ROOT) -> None:
        self._more, self._request = False, object()
        before = self.games[-1].number if self.games else None
        self._archive.ask(lambda store: store.past_games(before, PAGE), partial(self._add, self._request))

    def _add(self, request: object, page: list[PastGame]) -> None:
        if page and request is self._request:
            self.beginInsertRows(ROOT, len(self.games), len(self.games) + len(page) - 1)
            self.games += page
            self._more = len(page) == PAGE
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def headings(self) -> tuple[str, ...]:
        return (self.tr("Game"), self.tr("Outcome"), self.tr("Shots"))

    def texts(self, row: int) -> tuple[str, ...]:
        game = self.games[row]
        finished = QDateTime.fromString(game.finished_at, Qt.DateFormat.ISODate).toLocalTime()
        date = QLocale().toString(finished, "d MMM yyyy, HH:mm")
        outcome = {
            Outcome.WIN: self.tr("Won"),
            Outcome.ASSISTED_WIN: self.tr("Won (hint)"),
            Outcome.LOSS: self.tr("Lost"),
            Outcome.UNVERIFIED: self.tr("Unverified"),
            Outcome.CHEATED: self.tr("Foul play"),
            Outcome.NOT_COUNTED: self.tr("Not counted"),
        }[game.outcome]
        return (f"{words.pairing(game.settings)}\n{date}", outcome, str(game.shots))
