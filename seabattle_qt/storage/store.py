"""Keeps games, whatever state the disk and the file are in. One thread uses it."""

import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from seabattle_qt.career.summary import Career
from seabattle_qt.formats import snapshot
from seabattle_qt.match import Match, Roster
from seabattle_qt.storage import database, recovery, writes
from seabattle_qt.storage.backups import Backups, copy_game_aside
from seabattle_qt.storage.database import make_latest
from seabattle_qt.storage.migrations import Progress, ignore_progress
from seabattle_qt.storage.statistics import Statistics
from seabattle_qt.storage.trouble import DamagedError, News, Notice, is_unavailable, why_unwritable

log = logging.getLogger(__name__)

T = TypeVar("T")

# The share of an upgrade's time that goes to the backup before it.
_BACKUP_SHARE = 0.4


@dataclass
class _Unsaved:
    """What is waiting to be written."""

    game_ids: set[str] = field(default_factory=set)
    results: list[tuple[Match, str]] = field(default_factory=list)
    solo_games: dict[tuple[int, str, str], str] = field(default_factory=dict)
    skills: list[tuple[int, str, float | None]] = field(default_factory=list)
    new_players: dict[int, str] = field(default_factory=dict)
    new_names: dict[int, str] = field(default_factory=dict)


class Store:
    """The one owner of the players, saved games and results. It raises nothing: ``tell`` gets a notice.

    ``saved`` holds the games that can be continued, by id, the latest last. It and ``roster`` are whole once
    ``has_read``. While ``failing``, what is unsaved waits for `catch_up`. ``progress`` follows an upgrade.
    """

    def __init__(
        self,
        folder: Path,
        backups: Backups,
        tell: Callable[[Notice], object],
        progress: Progress = ignore_progress,
    ) -> None:
        self.saved: dict[str, Match] = {}
        self.roster = Roster()
        self.has_read = self.failing = False
        self._folder, self._path = folder, folder / database.FILE_NAME
        self._backups, self._tell, self._progress = backups, tell, progress
        self._engine: Engine | None = None
        self._backed_up_for_upgrade = False
        self._unsaved = _Unsaved()
        self._careers: dict[int, tuple[int, Career]] = {}
        self._known_bugs: set[str] = set()

    def of(self, player: int) -> Statistics:
        results = [match for match, _ in self._unsaved.results]
        return Statistics(player, self._read, results, self._unsaved.solo_games, self._careers)

    def keep(self, match: Match) -> None:
        """Save a game under way. A finished one becomes a result in the transaction that removes it."""
        make_latest(match, self.saved)
        self._unsaved.game_ids.add(match.id)
        if match.finished and match.game.moves:
            self._unsaved.results.append((match, datetime.now(UTC).isoformat(timespec="seconds")))
        self.catch_up()

    def discard(self, game_id: str) -> None:
        """Remove a saved game, and leave no result."""
        self.saved.pop(game_id, None)
        self._unsaved.game_ids.add(game_id)
        self.catch_up()

    def keep_solo(self, player: int, kind: str, key: str, text: str) -> None:
        self._unsaved.solo_games[player, kind, key] = text
        self.catch_up()

    def keep_skill(self, player: int, game_id: str, skill: float | None) -> None:
        self._unsaved.skills.append((player, game_id, skill))
        self.catch_up()

    def name_player(self, player: int, name: str, *, new: bool) -> None:
        self.roster = self.roster.with_name(player, name)
        (self._unsaved.new_players if new else self._unsaved.new_names)[player] = name
        self.catch_up()

    def catch_up(self) -> None:
        """Open the database if need be, and write all that is waiting."""
        try:
            self._transact(self._write)
        except Exception as error:
            self._report(error)
            self.failing = True
            return
        self._unsaved = _Unsaved()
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

    def reset_statistics(self, player: int) -> None:
        self._delete(partial(writes.forget_results, player=player), "before-reset", News.NOT_RESET)

    def remove_player(self, player: int) -> None:
        """With their results, and every saved game in which they have a side."""

        def remove(connection: Connection) -> None:
            writes.remove_player(connection, player)
            for match in self.saved.values():
                if player in match.players:
                    writes.write_saved(connection, match.id, None)

        if self._delete(remove, "before-removal", News.NOT_REMOVED):
            self.roster = self.roster.without(player)
            self.saved = {id: match for id, match in self.saved.items() if player not in match.players}

    def _delete(self, delete: Callable[[Connection], None], occasion: str, failure: News) -> bool:
        """Nothing is deleted without a backup, and a deletion that fails does not wait."""

        def back_up_and_delete(connection: Connection) -> None:
            self._backups.make(occasion)
            delete(connection)

        self.catch_up()
        self._careers.clear()
        try:
            self._transact(back_up_and_delete)
        except Exception as error:
            log.error("Nothing was deleted: %s", _cause(error))
            self._tell(Notice(failure, str(_cause(error))))
            return False
        self.give_back_space()
        return True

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
        unsaved = self._unsaved
        for player, name in unsaved.new_players.items():
            writes.add_player(connection, player, name)
        for player, name in unsaved.new_names.items():
            writes.name_player(connection, player, name)
        for match, finished_at in unsaved.results:
            writes.add_result(connection, match, finished_at)
        for game_id in unsaved.game_ids - self.saved.keys():
            writes.write_saved(connection, game_id, None)
        for game_id, match in self.saved.items():
            if game_id in unsaved.game_ids:
                writes.write_saved(connection, game_id, match)
        for place, text in unsaved.solo_games.items():
            writes.write_solo(connection, *place, text)
        for skill in unsaved.skills:
            writes.write_skill(connection, *skill)

    def _read(self, query: Callable[..., T], otherwise: T, /, *arguments: Any) -> T:
        try:
            if not self.failing:
                return self._transact(lambda connection: query(connection, *arguments))
            database.version_of(self._path)
            with recovery.reading_engine(self._path).connect() as connection:
                return query(connection, *arguments)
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
                self._backups.make("before-upgrade", lambda done: self._progress(_BACKUP_SHARE * done))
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
                recovery.upgrade(
                    connection, lambda done: self._progress(_BACKUP_SHARE + (1 - _BACKUP_SHARE) * done)
                )
        except (DBAPIError, sqlite3.Error) as error:
            # The backup has just been checked, so this is no damage, and the file must stay where it is.
            raise OSError(f"the upgrade failed: {_cause(error)}") from error

    def _rebuild(self) -> None:
        self._careers.clear()
        self._folder.mkdir(parents=True, exist_ok=True)
        if notice := recovery.rebuild(self._folder, self._backups):
            self._tell(notice)
        self._unsaved.game_ids |= self.saved.keys()
        if self.has_read:
            self._unsaved.new_names |= self.roster.names

    def _load_saved(self, engine: Engine) -> None:
        found: dict[str, Match] = {}
        damaged: dict[int, Path] = {}
        unsaved = self._unsaved.game_ids
        with engine.connect() as connection:
            driver = recovery.driver_of(connection)
            for row in database.saved_rows(driver):
                with database.open_saved(driver, row) as saved:
                    try:
                        match = database.load_saved(saved)
                    except snapshot.SnapshotError as error:
                        log.error("A saved game cannot be loaded: %s", error)
                        damaged[row] = copy_game_aside(self._folder, saved)
                    else:
                        if match.id not in unsaved:
                            found[match.id] = match
            roster = database.read_roster(driver)
        self.saved = found | {id: match for id, match in self.saved.items() if id in unsaved}
        self.roster = Roster({**self._unsaved.new_players, **roster.names, **self._unsaved.new_names})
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
