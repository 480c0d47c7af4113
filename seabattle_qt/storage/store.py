"""Keeps games, whatever state the disk and the file are in. One thread uses it."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, delete
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import DBAPIError

from seabattle_qt.core import Rules
from seabattle_qt.formats import snapshot
from seabattle_qt.match import Match, Memory, Settings
from seabattle_qt.storage import database, queries, recovery
from seabattle_qt.storage.backups import Backups, copy_game_aside
from seabattle_qt.storage.database import make_latest
from seabattle_qt.storage.schema import result_row, results, write_saved
from seabattle_qt.storage.tally import PastGame, Tally
from seabattle_qt.storage.trouble import DamagedError, News, Notice, is_unavailable, why_unwritable

log = logging.getLogger(__name__)

T = TypeVar("T")

_ADD_RESULT = insert(results).on_conflict_do_nothing()


class Store:
    """The one owner of the saved games and results. It raises nothing: ``tell`` gets a notice instead.

    ``saved`` holds the games that can be continued, by id, the latest last. It is whole once ``has_read``.
    While ``failing``, what is unsaved waits for `catch_up`.
    """

    def __init__(self, folder: Path, backups: Backups, tell: Callable[[Notice], object]) -> None:
        self.saved: dict[str, Match] = {}
        self.has_read = self.failing = False
        self._folder, self._path = folder, folder / database.FILE_NAME
        self._backups, self._tell = backups, tell
        self._engine: Engine | None = None
        self._backed_up_for_upgrade = False
        self._ids_unsaved: set[str] = set()
        self._results_unsaved: list[tuple[Match, str]] = []
        self._known_bugs: set[str] = set()

    def keep(self, match: Match) -> None:
        """Save a game under way. A finished one becomes a result in the transaction that removes it."""
        make_latest(match, self.saved)
        self._ids_unsaved.add(match.id)
        if match.finished and match.game.moves:
            self._results_unsaved.append((match, datetime.now(UTC).isoformat(timespec="seconds")))
        self.catch_up()

    def discard(self, game_id: str) -> None:
        """Remove a saved game, and leave no result."""
        self.saved.pop(game_id, None)
        self._ids_unsaved.add(game_id)
        self.catch_up()

    def catch_up(self) -> None:
        """Open the database if need be, and write all that is waiting."""
        try:
            self._transact(self._write)
        except Exception as error:
            self._report(error)
            self.failing = True
            return
        self._ids_unsaved, self._results_unsaved = set(), []
        if self.failing:
            self.failing = False
            self._tell(Notice(News.SAVING_AGAIN))

    def repair(self) -> None:
        """Check the database, and replace it if it is damaged."""
        try:
            self._replace_if_damaged()
        except Exception as error:
            self._report(error)
        else:
            self.catch_up()

    def tally(self, settings: Settings) -> Tally:
        stored = self._read(lambda connection: queries.outcomes(connection, settings), "")
        waiting = (match.outcome.result for match, _ in self._results_unsaved if match.settings == settings)
        return Tally.of(stored + "".join(waiting))

    def shots_to_win(self, settings: Settings, limit: int) -> list[int]:
        return self._read(lambda connection: queries.shots_to_win(connection, settings, limit), [])

    def rules_played(self) -> list[Rules]:
        return self._read(queries.rules_played, [])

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
        except Exception as error:
            log.error("The statistics were not reset: %s", _cause(error))
            self._tell(Notice(News.NOT_RESET, str(_cause(error))))
        else:
            self.give_back_space()

    def give_back_space(self) -> None:
        if self._engine:
            try:
                recovery.give_back_space(self._engine)
            except sqlite3.Error as error:
                log.warning("The database keeps its size until the next start: %s", error)

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()
            self._engine = None

    def _write(self, connection: Connection) -> None:
        for match, finished_at in self._results_unsaved:
            connection.execute(_ADD_RESULT, result_row(match, finished_at))
        for game_id in self._ids_unsaved - self.saved.keys():
            write_saved(connection, game_id, None)
        for game_id, match in self.saved.items():
            if game_id in self._ids_unsaved:
                write_saved(connection, game_id, match)

    def _read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        try:
            if not self.failing:
                return self._transact(query)
            database.version_of(self._path)
            with recovery.reading_engine(self._path).connect() as connection:
                return query(connection)
        except Exception as error:
            if not self.failing:
                self._report(error)
            return otherwise

    def _transact(self, work: Callable[[Connection], T]) -> T:
        """If the file turns out to be damaged, it is replaced and the work is done again."""
        try:
            with self._open().begin() as connection:
                return work(connection)
        except Exception as error:
            cause = _cause(error)
            if is_unavailable(cause) or str(cause) in self._known_bugs or not self._replace_if_damaged():
                raise
        with self._open().begin() as connection:
            self._write(connection)
        with self._open().begin() as connection:
            return work(connection)

    def _replace_if_damaged(self) -> bool:
        self.close()
        try:
            database.check_whole(self._path)
        except DamagedError as error:
            log.error("The database is damaged: %s", error)
            self._rebuild()
            return True
        return False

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
        self._ids_unsaved |= self.saved.keys()

    def _load_saved(self, engine: Engine) -> None:
        found: dict[str, Match] = {}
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
                        if match.id not in self._ids_unsaved:
                            found[match.id] = match
        self.saved = found | {id: match for id, match in self.saved.items() if id in self._ids_unsaved}
        self.has_read = True
        for row, aside in damaged.items():
            with engine.begin() as connection:
                connection.exec_driver_sql("DELETE FROM saved_games WHERE rowid = ?", (row,))
            self._tell(Notice(News.GAME_SET_ASIDE, str(aside)))

    def _report(self, error: Exception) -> None:
        """Tell the player once of a failing disk, and once of each bug."""
        self.close()
        cause = _cause(error)
        if is_unavailable(cause) or isinstance(cause, DamagedError):
            if not self.failing:
                self.failing = True
                log.error("The game cannot be saved: %s", cause)
                self._tell(why_unwritable(self._folder, cause))
        elif str(cause) not in self._known_bugs:
            self._known_bugs.add(str(cause))
            log.error("A query failed on a sound database", exc_info=error)
            self._tell(Notice(News.BUG, str(cause)))


def _cause(error: Exception) -> BaseException:
    return error.orig if isinstance(error, DBAPIError) and error.orig else error
