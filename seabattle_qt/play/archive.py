"""The store, as the rest of the game sees it: on a thread of its own, so that a slow disk freezes nothing."""

import logging
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from seabattle_qt.core.match import Match, Settings
from seabattle_qt.play.worker import Worker
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.database import glance, shelve
from seabattle_qt.storage.record import Record
from seabattle_qt.storage.trouble import Notice, is_damage

if TYPE_CHECKING:
    from seabattle_qt.storage.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

# In milliseconds.
RETRY_TIME = 3000
FIRST_BACKUP_DELAY = 1000


class Archive(QObject):
    """``saved`` holds the games that can be continued, by kind, the latest last."""

    noticed = Signal(Notice)
    results_changed = Signal()
    _told = Signal(Notice)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._backups = Backups(folder)
        self._writer, self._copier = Worker("storage", self), Worker("backups", self)
        self._told.connect(self.noticed, Qt.ConnectionType.QueuedConnection)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_TIME)
        self._retry.timeout.connect(self._catch_up)
        self._backup_due = QTimer(self, singleShot=True)
        self._backup_due.timeout.connect(self._back_up)
        self._found: list[Match] = []
        try:
            self._found = glance(folder)
        except Exception as error:
            if not isinstance(error, FileNotFoundError) or self._backups.newest_first():
                # Something is amiss. That is rare, and worth a wait: the start popup must show what is there.
                self._store.catch_up()
                self._store.close()
                self._found = list(self._store.saved.values())
        self.saved = {match.settings.kind: match for match in self._found}

    @cached_property
    def _store(self) -> "Store":
        from seabattle_qt.storage.store import Store

        return Store(self._folder, self._backups, self._told.emit, self._found)

    def start(self) -> None:
        self._catch_up()
        self._writer.start()
        self._copier.start()
        self._backup_due.start(FIRST_BACKUP_DELAY)

    def keep(self, match: Match, then: Callable[[], object] = lambda: None) -> None:
        """Save the match, and call ``then`` once it is committed or the save has failed."""
        shelve(match, self.saved)
        self._write(lambda store: store.keep(match), then)
        if match.finished:
            self._results_have_changed()

    def ask(self, query: Callable[["Store"], T], reply: Callable[[T], object]) -> None:
        """The query sees everything that was kept before it."""
        self._writer.submit(lambda: query(self._store), reply)

    def records(self, pairings: Sequence[Settings], reply: Callable[[list[Record]], object]) -> None:
        self.ask(lambda store: [store.record(pairing) for pairing in pairings], reply)

    def reset_statistics(self) -> None:
        self._write(lambda store: store.reset_statistics())
        self._results_have_changed()

    def close(self) -> None:
        self._retry.stop()
        self._backup_due.stop()
        self._backups.abandoned.set()
        self._copier.close()
        self._catch_up()
        self._writer.submit(lambda: self._store.close())
        self._writer.close()

    def _write(self, change: Callable[["Store"], None], then: Callable[[], object] = lambda: None) -> None:
        def job() -> bool:
            change(self._store)
            return self._store.failing

        def done(failing: bool) -> None:
            self._retry.start() if failing else self._retry.stop()
            then()

        def crashed(error: Exception) -> None:
            then()
            raise error

        self._writer.submit(job, done, crashed)

    def _catch_up(self) -> None:
        self._write(lambda store: store.catch_up())

    def _results_have_changed(self) -> None:
        self._backup_due.start(0)
        self.results_changed.emit()

    def _back_up(self) -> None:
        """Once the writes so far are done. A backup is also the check that finds damage in old pages."""

        def copy(failing: bool) -> None:
            if not failing:
                self._copier.submit(self._backups.make, failed=self._backup_failed)

        self.ask(lambda store: store.failing, copy)

    def _backup_failed(self, error: Exception) -> None:
        log.error("No backup was made: %s", error)
        if is_damage(error):
            self._write(lambda store: store.repair())
            self.results_changed.emit()
