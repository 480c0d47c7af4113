"""The store, as the rest of the game sees it: on a thread of its own, so that a slow disk freezes nothing."""

import logging
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from seabattle_qt.match import FIRST_PLAYER, Match
from seabattle_qt.play.worker import Worker
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.contents import EVERYONE, Changes, Contents, StoreCommands, do_nothing
from seabattle_qt.storage.database import FILE_NAME, read_for_start
from seabattle_qt.storage.trouble import Notice, OutdatedError, is_unavailable

if TYPE_CHECKING:
    from seabattle_qt.storage.statistics import Statistics
    from seabattle_qt.storage.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")

# In milliseconds.
RETRY_TIME = 3000
FIRST_BACKUP_DELAY = 1000
# In bytes. A smaller file is upgraded in less time than it takes to read a progress bar.
LONG_UPGRADE = 5_000_000


class AsyncStore(QObject, StoreCommands):
    """Queues work for the store. ``contents`` are as they will be after that work.

    They lack what is in the file unless they are ``whole``, as during a lock or while ``upgrading``. Only
    changes go back to the store, so nothing unread is written over. ``player`` is the one who is playing.
    """

    noticed = Signal(Notice)
    results_changed = Signal()
    entries_changed = Signal()
    reloaded = Signal()  # The store has found other contents than were shown.
    upgrade_progressed = Signal(float)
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
        self._writes_pending, self.failing = 0, False
        self.player, self.upgrading, self.whole = FIRST_PLAYER, False, True
        self.contents = self._read_at_start()

    def _read_at_start(self) -> Contents:
        """A locked, damaged or lost file is worth the wait for the store: the home screen must be right."""
        try:
            return read_for_start(self._folder)
        except Exception as error:
            if isinstance(error, OutdatedError):
                self.upgrading = (self._folder / FILE_NAME).stat().st_size > LONG_UPGRADE
            if self.upgrading or (isinstance(error, FileNotFoundError) and not self._backups.newest_first()):
                self.whole = not self.upgrading
                return Contents()
            self._store.catch_up()
            self._store.close()
            self.whole = self._store.has_read
            if not self.whole:
                # Without the players, a game would go to the first one, and a known name would add another.
                self._store.contents = self._backups.players_and_choices()
            return self._store.contents

    @cached_property
    def _store(self) -> "Store":
        from seabattle_qt.storage.store import Store

        return Store(self._folder, self._backups, self._told.emit, self.upgrade_progressed.emit)

    def start(self) -> None:
        self._catch_up()
        self._store_worker.submit(lambda: self._store.give_back_space())
        # So that the first results need not wait.
        self.ask(lambda statistics: statistics.career(), lambda _: None)
        self._store_worker.start()
        self._backup_worker.start()
        self._backup_due.start(FIRST_BACKUP_DELAY)

    @property
    def own_saved(self) -> list[Match]:
        """The player's saved games, the latest last. Those in which they have done nothing come first."""
        own = (match for match in self.saved.values() if match.belongs_to(self.player))
        return sorted(own, key=lambda match: match.has_work)

    def change(self, changes: Changes, then: Callable[[], object] = do_nothing) -> None:
        self.contents = self.contents.after(changes)
        self._write(lambda store: store.change(changes), then)
        if changes.results:
            self.note_results()
        elif changes.new_players or changes.new_names or any(id.player == EVERYONE for id in changes.entries):
            self._backup_due.start(FIRST_BACKUP_DELAY)
        if changes.entries:
            self.entries_changed.emit()

    def remove_player(self, player: int) -> None:
        """Remove a player. If that fails, `reloaded` brings the player back."""
        self.contents = self.contents.without(player)
        self._write(lambda store: store.remove_player(player))
        self.note_results()

    def try_saving_now(self) -> Changes:
        """Wait for the store's thread, and return the changes that it still could not save."""

        def catch_up() -> Changes:
            self._store.catch_up()
            return self._store.unsaved

        return self._store_worker.wait_for(catch_up)

    def reset_statistics(self) -> None:
        player = self.player
        self._write(lambda store: store.reset_statistics(player))
        self.note_results()

    def note_results(self) -> None:
        """Make a backup and emit `results_changed`, since something was finished or forgotten."""
        self._backup_due.start(0)
        self.results_changed.emit()

    def ask(
        self, query: Callable[["Statistics"], T], reply: Callable[[T], object], player: int | None = None
    ) -> None:
        """Run a query about the current or another ``player``, after all changes that are queued."""
        whose = player or self.player
        self._store_worker.submit(lambda: query(self._store.of(whose)), reply)

    def close(self) -> None:
        self._retry.stop()
        self._backup_due.stop()
        self._backups.abandoned.set()
        self._backup_worker.close()
        self._catch_up()
        self._store_worker.submit(lambda: self._store.close())
        self._store_worker.close()

    def _write(self, change: Callable[["Store"], None], then: Callable[[], object] = do_nothing) -> None:
        def job() -> tuple[bool, bool, Contents]:
            change(store := self._store)
            return store.failing, store.has_read, store.contents

        def done(state: tuple[bool, bool, Contents]) -> None:
            self.failing, has_read, found = state
            self._writes_pending -= 1
            if self.failing:
                self._retry.start()
            else:
                self._retry.stop()
            differs = has_read and (found != self.contents or not self.whole)
            if not self._writes_pending and (self.upgrading or differs):
                self.upgrading, self.whole, self.contents = False, has_read, found
                self.reloaded.emit()
                self.entries_changed.emit()
            then()

        self._writes_pending += 1
        self._store_worker.submit(job, done)

    def _catch_up(self) -> None:
        self._write(lambda store: store.catch_up())

    def _back_up(self) -> None:
        """Make a backup once the writes so far are done. That also finds damage in old pages."""

        def copy(failing: bool) -> None:
            if not failing:
                self._backup_worker.submit(self._backups.make, failed=self._backup_failed)

        self._store_worker.submit(lambda: self._store.failing, copy)

    def _backup_failed(self, error: Exception) -> None:
        log.error("No backup was made: %s", error)
        if not is_unavailable(error):
            self._write(lambda store: store.repair())
            self.results_changed.emit()
