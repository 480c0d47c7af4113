"""The store, as the rest of the game sees it: on a thread of its own, so that a slow disk freezes nothing."""

import logging
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from seabattle_qt.match import Match, Settings
from seabattle_qt.play.worker import Worker
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.database import make_latest, read_saved_games
from seabattle_qt.storage.tally import Tally
from seabattle_qt.storage.trouble import Notice, is_unavailable

if TYPE_CHECKING:
    from seabattle_qt.storage.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

# In milliseconds.
RETRY_TIME = 3000
FIRST_BACKUP_DELAY = 1000


class AsyncStore(QObject):
    """Queues work for the store. ``saved`` is its saved games as they will be after that work.

    Until the store has read the file, it is an early read. It is for showing: only ids go back to the store.
    """

    noticed = Signal(Notice)
    results_changed = Signal()
    saved_changed = Signal()  # The store has found other games than were shown.
    _told = Signal(Notice)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._backups = Backups(folder)
        self._store_worker, self._backup_worker = Worker("storage", self), Worker("backups", self)
        self._told.connect(self.noticed, Qt.ConnectionType.QueuedConnection)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_TIME)
        self._retry.timeout.connect(self._catch_up)
        self._backup_due = QTimer(self, singleShot=True)
        self._backup_due.timeout.connect(self._back_up)
        self._writes_pending = 0
        self.saved = self._read_saved_games_at_start()

    def _read_saved_games_at_start(self) -> dict[str, Match]:
        """A locked, damaged or lost file is worth the wait for the store: the start popup must be right."""
        try:
            return {match.id: match for match in read_saved_games(self._folder)}
        except Exception as error:
            if isinstance(error, FileNotFoundError) and not self._backups.newest_first():
                return {}
            self._store.catch_up()
            self._store.close()
            return dict(self._store.saved)

    @cached_property
    def _store(self) -> "Store":
        from seabattle_qt.storage.store import Store

        return Store(self._folder, self._backups, self._told.emit)

    def start(self) -> None:
        self._catch_up()
        self._store_worker.submit(lambda: self._store.give_back_space())
        self._store_worker.start()
        self._backup_worker.start()
        self._backup_due.start(FIRST_BACKUP_DELAY)

    def latest(self, kind: str) -> Match | None:
        """The saved game against this kind of opponent that was played last."""
        return next((match for match in reversed(self.saved.values()) if match.settings.kind == kind), None)

    def discard(self, match: Match) -> None:
        self.saved.pop(match.id, None)
        self._write(lambda store: store.discard(match.id))

    def keep(self, match: Match, then: Callable[[], object] = lambda: None) -> None:
        """Save the match, and call ``then`` once it is committed or the save has failed."""
        make_latest(match, self.saved)
        self._write(lambda store: store.keep(match), then)
        if match.finished:
            self._results_have_changed()

    def ask(self, query: Callable[["Store"], T], reply: Callable[[T], object]) -> None:
        """The query sees everything that was kept before it."""
        self._store_worker.submit(lambda: query(self._store), reply)

    def tallies(self, pairings: Sequence[Settings], reply: Callable[[list[Tally]], object]) -> None:
        self.ask(lambda store: [store.tally(pairing) for pairing in pairings], reply)

    def reset_statistics(self) -> None:
        self._write(lambda store: store.reset_statistics())
        self._results_have_changed()

    def close(self) -> None:
        self._retry.stop()
        self._backup_due.stop()
        self._backups.abandoned.set()
        self._backup_worker.close()
        self._catch_up()
        self._store_worker.submit(lambda: self._store.close())
        self._store_worker.close()

    def _write(self, change: Callable[["Store"], None], then: Callable[[], object] = lambda: None) -> None:
        def job() -> tuple[bool, dict[str, Match] | None]:
            change(store := self._store)
            return store.failing, dict(store.saved) if store.has_read else None

        def done(state: tuple[bool, dict[str, Match] | None]) -> None:
            failing, saved = state
            self._writes_pending -= 1
            self._retry.start() if failing else self._retry.stop()
            if saved is not None and not self._writes_pending and saved != self.saved:
                self.saved = saved
                self.saved_changed.emit()
            then()

        self._writes_pending += 1
        self._store_worker.submit(job, done)

    def _catch_up(self) -> None:
        self._write(lambda store: store.catch_up())

    def _results_have_changed(self) -> None:
        self._backup_due.start(0)
        self.results_changed.emit()

    def _back_up(self) -> None:
        """Once the writes so far are done. A backup is also the check that finds damage in old pages."""

        def copy(failing: bool) -> None:
            if not failing:
                self._backup_worker.submit(self._backups.make, failed=self._backup_failed)

        self.ask(lambda store: store.failing, copy)

    def _backup_failed(self, error: Exception) -> None:
        log.error("No backup was made: %s", error)
        if not is_unavailable(error):
            self._write(lambda store: store.repair())
            self.results_changed.emit()
