"""Makes the database file fit to open: creates it, upgrades it, or replaces a damaged one.

A file that is locked, or on a full disk, is not damaged: `Store.catch_up` waits for it.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from sqlalchemy import Connection, Engine, NullPool, StaticPool, create_engine, event
from sqlalchemy.dialects.sqlite import insert

from seabattle_qt.formats import snapshot
from seabattle_qt.storage import database
from seabattle_qt.storage.backups import Backups, place_aside, put_in_place, remove_draft
from seabattle_qt.storage.schema import metadata, result_row, results, write_saved
from seabattle_qt.storage.trouble import News, Notice


def writing_engine(path: Path, mode: str = "rw") -> Engine:
    def connect() -> sqlite3.Connection:
        connection = database.connect(path, mode)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain flush stops at the drive's cache.
            # A short log is soon reused, and flushing a file that does not grow takes half the time.
            connection.execute("PRAGMA wal_autocheckpoint = 64")
        except BaseException:
            connection.close()
            raise
        return connection

    engine = create_engine("sqlite://", creator=connect, poolclass=StaticPool)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def reading_engine(path: Path) -> Engine:
    return create_engine("sqlite://", creator=lambda: database.connect_untouched(path), poolclass=NullPool)


def upgrade(connection: Connection) -> None:
    """All migrations share the caller's transaction, so being killed among them changes nothing."""
    version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    for statements in database.MIGRATIONS[version - 1 :]:
        for statement in statements:
            connection.exec_driver_sql(statement)
    connection.exec_driver_sql(f"PRAGMA user_version = {database.schema_version()}")


def give_back_space(engine: Engine) -> None:
    """Shrink a file that is mostly empty, as it is after a reset."""
    with closing(engine.raw_connection()) as raw:
        cursor = raw.cursor()
        cursor.execute("SELECT freelist_count, page_count FROM pragma_freelist_count, pragma_page_count")
        ((free, pages),) = cursor.fetchall()
        if 2 * free > pages:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def rebuild(folder: Path, backups: Backups) -> Notice | None:
    """Put a sound database in place: the latest good backup, plus what can still be read of the old file."""
    path, draft = folder / database.FILE_NAME, folder / "rebuilding.tmp"
    with backups.lock:
        backup = backups.latest_good()
        remove_draft(draft)
        try:
            _build_draft(draft, backup, path)
            aside = _set_aside(path)
            put_in_place(draft, path)
        finally:
            remove_draft(draft)
    if aside:
        return Notice(News.RESTORED if backup else News.STARTED_AFRESH, str(aside))
    return Notice(News.FOUND_MISSING) if backup else None


def _build_draft(draft: Path, backup: Path | None, damaged: Path) -> None:
    if backup:
        shutil.copyfile(backup, draft)
    engine = writing_engine(draft, "rwc")
    try:
        with engine.begin() as connection:
            if backup:
                upgrade(connection)
            else:
                metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {database.APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {database.schema_version()}")
            _salvage_saved_game(damaged, connection)
            _salvage_results(damaged, connection)
        # Closing would do this too, but would not say if it failed.
        with closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        engine.dispose()


def _salvage_saved_game(damaged: Path, connection: Connection) -> None:
    """If it still replays, it is at least as recent as the backup's."""
    query = "SELECT CAST(snapshot AS BLOB) FROM saved_games ORDER BY rowid"
    for (text,) in _readable(damaged, query):
        with suppress(snapshot.SnapshotError):
            match = snapshot.load_unfinished(text or b"")
            write_saved(connection, match.id, match)


def _salvage_results(damaged: Path, connection: Connection) -> None:
    """Add the games that were finished after the backup, if they replay or match their checksum."""
    known = set(connection.scalars(results.select().with_only_columns(results.c.game_id)))
    columns = ("game_id", "finished_at", "opponent", "rules", "outcome", "shots", "checksum")
    query = f"SELECT id, CAST(snapshot AS BLOB), {', '.join(columns)} FROM results ORDER BY id"
    found = {
        number: (text or b"", dict(zip(columns, values, strict=True)))
        for order in ("ASC", "DESC")
        for number, text, *values in _readable(damaged, f"{query} {order}")
        if values[0] not in known
    }
    add = insert(results).on_conflict_do_nothing()
    for _, (text, row) in sorted(found.items()):
        try:
            if (match := snapshot.load(text)).finished:
                connection.execute(add, result_row(match, str(row["finished_at"])))
        except snapshot.SnapshotError:
            if text and crc32(text) == row["checksum"] and None not in row.values():
                connection.execute(add, row | {"snapshot": text.decode()})
    # A backup's saved game may be one that has been finished since.
    connection.exec_driver_sql("DELETE FROM saved_games WHERE game_id IN (SELECT game_id FROM results)")


def _readable(damaged: Path, query: str, *values: str) -> Iterator[Any]:
    """The rows that come before the damage."""
    if damaged.exists() and damaged.stat().st_size:
        with (
            suppress(sqlite3.Error, UnicodeDecodeError),
            closing(database.connect_untouched(damaged)) as connection,
        ):
            # Otherwise SQLite reads nothing of a file that is shorter than its header says.
            connection.execute("PRAGMA writable_schema = ON")
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, snapshot.MAX_SIZE)
            yield from connection.execute(query, values)


def _set_aside(path: Path) -> Path | None:
    """The side files go first: left behind, they would be applied to the new database."""
    sides = [kind for kind in ("wal", "shm", "journal") if database.side_file(path, kind).exists()]
    if not sides and not path.exists():
        return None
    aside = place_aside(path.parent, path.stem, path.suffix)
    for kind in sides:
        database.side_file(path, kind).replace(database.side_file(aside, kind))
    return path.replace(aside) if path.exists() else None
