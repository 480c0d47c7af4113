"""Keeps games, whatever state the disk and the file are in. One thread uses it."""

import logging
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, delete
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import DBAPIError

from seabattle_qt.core import Rules
from seabattle_qt.core.match import Match, Memory, Settings
from seabattle_qt.storage import database, queries, recovery, snapshot
from seabattle_qt.storage.backups import Backups, copy_game_aside
from seabattle_qt.storage.database import shelve
from seabattle_qt.storage.record import Outcome, PastGame, Record
from seabattle_qt.storage.schema import result_row, results, saved_games, saved_row
from seabattle_qt.storage.trouble import (
    DamagedError,
    NewerReleaseError,
    News,
    Notice,
    is_damage,
    why_unwritable,
)

log = logging.getLogger(__name__)

T = TypeVar("T")

# The faults of disk and file. Anything else is a bug, and is not caught here.
FAULTS = (DBAPIError, sqlite3.Error, OSError, UnicodeDecodeError, DamagedError, NewerReleaseError)

_ADD_RESULT = insert(results).on_conflict_do_nothing()
_SAVE_GAME = insert(saved_games).prefix_with("OR REPLACE")


class Store:
    """No fault of the disk or the file is raised: ``tell`` gets a notice, and what is unsaved waits.

    ``saved`` holds the games that can be continued, by kind, the latest last.
    """

    def __init__(
        self, folder: Path, backups: Backups, tell: Callable[[Notice], object], saved: Iterable[Match] = ()
    ) -> None:
        self.saved = {match.settings.kind: match for match in saved}
        self.failing = False
        self._folder, self._path = folder, folder / database.FILE_NAME
        self._backups, self._tell = backups, tell
        self._engine: Engine | None = None
        self._backed_up_for_upgrade = False
        self._kinds_unsaved: set[str] = set()
        self._results_unsaved: list[tuple[Match, str]] = []

    def keep(self, match: Match) -> None:
        """Save a game under way. A finished one becomes a result in the transaction that removes it."""
        shelve(match, self.saved)
        self._kinds_unsaved.add(match.settings.kind)
        if match.finished and match.game.moves:
            self._results_unsaved.append((match, datetime.now(UTC).isoformat(timespec="seconds")))
        self.catch_up()

    def catch_up(self) -> None:
        """Open the database if need be, and write all that is waiting."""
        try:
            self._transact(self._write)
        except FAULTS as error:
            self._fail(error)
            return
        self._kinds_unsaved, self._results_unsaved = set(), []
        if self.failing:
            self.failing = False
            self._tell(Notice(News.SAVING_AGAIN))

    def repair(self) -> None:
        """Replace a database in which a backup has found damage."""
        try:
            self.close()
            self._rebuild()
        except FAULTS as error:
            self._fail(error)
        else:
            self.catch_up()

    def record(self, settings: Settings) -> Record:
        stored = self._read(lambda connection: queries.outcomes(connection, settings), "")
        waiting = (Outcome.of(match) for match, _ in self._results_unsaved if match.settings == settings)
        return Record.of(stored + "".join(waiting))

    def shots_to_win(self, settings: Settings, limit: int) -> list[int]:
        return self._read(lambda connection: queries.shots_to_win(connection, settings, limit), [])

    def past_games(self, before: int | None, limit: int) -> list[PastGame]:
        return self._read(lambda connection: queries.past_games(connection, before, limit), [])

    def past_match(self, number: int) -> Match | None:
        return self._read(lambda connection: queries.past_match(connection, number), None)

    def memory(self, rules: Rules) -> Memory:
        return self._read(lambda connection: queries.memory(connection, rules), Memory())

    def hiding_shares(self, rules: Rules) -> tuple[int, list[float]] | None:
        return self._read(lambda connection: queries.hiding_shares(connection, rules), None)

    def reset_statistics(self) -> None:
        def reset(connection: Connection) -> None:
            self._backups.make("before-reset")
            connection.execute(delete(results))

        self.catch_up()
        try:
            self._transact(reset)
        except FAULTS as error:
            log.error("The statistics were not reset: %s", _cause(error))
            self._tell(Notice(News.NOT_RESET, str(_cause(error))))

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()
            self._engine = None

    def _write(self, connection: Connection) -> None:
        for match, finished_at in self._results_unsaved:
            connection.execute(_ADD_RESULT, result_row(match, finished_at))
        for kind in self._kinds_unsaved - self.saved.keys():
            connection.execute(delete(saved_games).where(saved_games.c.kind == kind))
        for kind, match in self.saved.items():
            if kind in self._kinds_unsaved:
                connection.execute(_SAVE_GAME, saved_row(match))

    def _read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        try:
            if not self.failing:
                return self._transact(query)
            database.version_of(self._path)
            with recovery.reading_engine(self._path).connect() as connection:
                return query(connection)
        except FAULTS as error:
            self._fail(error)
            return otherwise

    def _transact(self, work: Callable[[Connection], T]) -> T:
        """If the file turns out to be damaged, it is replaced and the work is done again."""
        try:
            with self._open().begin() as connection:
                return work(connection)
        except FAULTS as error:
            if not is_damage(_cause(error)):
                raise
            log.error("The database is damaged: %s", _cause(error))
        self.close()
        self._rebuild()
        with self._open().begin() as connection:
            self._write(connection)
        with self._open().begin() as connection:
            return work(connection)

    def _open(self) -> Engine:
        if not self._engine:
            if not self._path.exists():
                self._rebuild()
            outdated = database.version_of(self._path) < database.schema_version()
            if outdated and not self._backed_up_for_upgrade:
                self._backups.make("before-upgrade")
                self._backed_up_for_upgrade = True
            engine = recovery.writing_engine(self._path)
            try:
                if outdated:
                    self._upgrade(engine)
                self._load_saved(engine)
            except BaseException:
                engine.dispose()
                raise
            self._engine = engine
        return self._engine

    def _upgrade(self, engine: Engine) -> None:
        try:
            with engine.begin() as connection:
                recovery.upgrade(connection)
        except DBAPIError as error:
            # The backup has just been checked, so this is no damage, and the file must stay where it is.
            raise OSError(f"the upgrade failed: {error.orig}") from error

    def _rebuild(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if notice := recovery.rebuild(self._folder, self._backups):
            self._tell(notice)
        self._kinds_unsaved |= self.saved.keys()

    def _load_saved(self, engine: Engine) -> None:
        damaged: dict[int, Path] = {}
        with closing(engine.raw_connection()) as raw:
            assert isinstance(raw.driver_connection, sqlite3.Connection)
            for row in database.saved_rows(raw.driver_connection):
                with database.open_saved(raw.driver_connection, row) as saved:
                    try:
                        match = database.load_saved(saved)
                    except snapshot.SnapshotError as error:
                        log.error("A saved game cannot be loaded: %s", error)
                        damaged[row] = copy_game_aside(self._folder, saved)
                    else:
                        if match.settings.kind not in self._kinds_unsaved:
                            self.saved[match.settings.kind] = match
        for row, aside in damaged.items():
            with engine.begin() as connection:
                connection.exec_driver_sql("DELETE FROM saved_games WHERE rowid = ?", (row,))
            self._tell(Notice(News.GAME_SET_ASIDE, str(aside)))

    def _fail(self, error: Exception) -> None:
        self.close()
        if not self.failing:
            self.failing = True
            log.error("The game cannot be saved: %s", _cause(error))
            self._tell(why_unwritable(self._folder, _cause(error)))


def _cause(error: Exception) -> BaseException:
    return error.orig if isinstance(error, DBAPIError) and error.orig else error
