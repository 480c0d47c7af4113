"""The store, as the rest of the game sees it: on a thread of its own, so that a slow disk freezes nothing."""

import logging
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from seabattle_qt.match import FIRST_PLAYER, Friend, Match, Roster
from seabattle_qt.play.worker import Worker
from seabattle_qt.storage.backups import Backups
from seabattle_qt.storage.database import FILE_NAME, make_latest, read_for_start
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


class AsyncStore(QObject):
    """Queues work for the store. ``saved`` and ``roster`` are as they will be after that work.

    Until the store has read the file, they are an early read. That is for showing: only ids go back to the
    store. While ``upgrading``, they are not known. ``player`` is the one whose games are asked about.
    """

    noticed = Signal(Notice)
    results_changed = Signal()
    saved_changed = Signal()  # The store has found other games or players than were shown.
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
        self._writes_pending = 0
        self.player, self.upgrading = FIRST_PLAYER, False
        self.roster, saved = self._read_at_start()
        self.saved = {match.id: match for match in saved}

    def _read_at_start(self) -> tuple[Roster, list[Match]]:
        """A locked, damaged or lost file is worth the wait for the store: the start popup must be right."""
        try:
            return read_for_start(self._folder)
        except Exception as error:
            if isinstance(error, OutdatedError):
                self.upgrading = (self._folder / FILE_NAME).stat().st_size > LONG_UPGRADE
            if self.upgrading or (isinstance(error, FileNotFoundError) and not self._backups.newest_first()):
                return Roster(), []
            self._store.catch_up()
            self._store.close()
            # Without the players, a game would go to the first one, and a known name would add another.
            roster = self._store.roster if self._store.has_read else self._backups.latest_roster()
            return roster, list(self._store.saved.values())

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
        """The player's saved games, the latest last."""
        return [match for match in self.saved.values() if match.belongs_to(self.player)]

    def latest(self, kind: str) -> Match | None:
        """The player's saved game against this kind of opponent that was played last."""
        return next((match for match in reversed(self.own_saved) if match.settings.kind == kind), None)

    def replaced_by(self, kind: str, players: set[int | None]) -> Match | None:
        """The saved game that a new one ends. At a shared screen, another pair's battle is not one."""
        latest = self.latest(kind)
        if kind != Friend.HERE:
            return latest
        theirs = (match for match in self.saved.values() if match.screen_shared and match.players == players)
        return next(theirs, None if latest and latest.at_stake else latest)

    def discard(self, match: Match) -> None:
        self.saved.pop(match.id, None)
        self._write(lambda store: store.discard(match.id))

    def keep(self, match: Match, then: Callable[[], object] = lambda: None) -> None:
        """Save the match, and call ``then`` once it is committed or the save has failed."""
        make_latest(match, self.saved)
        self._write(lambda store: store.keep(match), then)
        if match.finished:
            self.note_results()

    def keep_solo(
        self, player: int, kind: str, key: str, text: str, then: Callable[[], object] = lambda: None
    ) -> None:
        """As `keep`, for something that is played alone."""
        self._write(lambda store: store.keep_solo(player, kind, key, text), then)

    def keep_skill(self, player: int, game_id: str, skill: float | None) -> None:
        self._write(lambda store: store.keep_skill(player, game_id, skill))

    def name_player(self, player: int, name: str) -> None:
        new = player not in self.roster.names
        self.roster = self.roster.with_name(player, name)
        self._write(lambda store: store.name_player(player, name, new=new))
        self._backup_due.start(FIRST_BACKUP_DELAY)

    def remove_player(self, player: int, removed: Callable[[], object]) -> None:
        """If it fails, `saved_changed` brings the player back, and ``removed`` is not called."""
        self.roster = self.roster.without(player)
        self.saved = {id: match for id, match in self.saved.items() if player not in match.players}
        self._write(lambda store: store.remove_player(player))
        self._store_worker.submit(
            lambda: self._store.has_read and player not in self._store.roster.names,
            lambda gone: gone and removed(),
        )
        self.note_results()

    def reset_statistics(self) -> None:
        player = self.player
        self._write(lambda store: store.reset_statistics(player))
        self.note_results()

    def note_results(self) -> None:
        """Something has been finished or forgotten, which is worth a backup."""
        self._backup_due.start(0)
        self.results_changed.emit()

    def ask(
        self, query: Callable[["Statistics"], T], reply: Callable[[T], object], player: int | None = None
    ) -> None:
        """The query sees everything that was kept before it. It may be about another ``player``."""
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

    def _write(self, change: Callable[["Store"], None], then: Callable[[], object] = lambda: None) -> None:
        def job() -> tuple[bool, tuple[Roster, dict[str, Match]] | None]:
            change(store := self._store)
            return store.failing, (store.roster, dict(store.saved)) if store.has_read else None

        def done(state: tuple[bool, tuple[Roster, dict[str, Match]] | None]) -> None:
            failing, found = state
            self._writes_pending -= 1
            self._retry.start() if failing else self._retry.stop()
            shown = (self.roster, self.saved)
            if not self._writes_pending and (self.upgrading or (found or shown) != shown):
                self.upgrading, (self.roster, self.saved) = False, found or shown
                self.saved_changed.emit()
            then()

        self._writes_pending += 1
        self._store_worker.submit(job, done)

    def _catch_up(self) -> None:
        self._write(lambda store: store.catch_up())

    def _back_up(self) -> None:
        """Once the writes so far are done. A backup is also the check that finds damage in old pages."""

        def copy(failing: bool) -> None:
            if not failing:
                self._backup_worker.submit(self._backups.make, failed=self._backup_failed)

        self._store_worker.submit(lambda: self._store.failing, copy)

    def _backup_failed(self, error: Exception) -> None:
        log.error("No backup was made: %s", error)
        if not is_unavailable(error):
            self._write(lambda store: store.repair())
            self.results_changed.emit()
