"""The database file, as far as the standard library is enough for it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path, PurePath
from zlib import crc32

from seabattle_qt.match import Match, Roster, tidy_name
from seabattle_qt.storage import migrations
from seabattle_qt.storage.contents import Contents
from seabattle_qt.storage.trouble import DamagedError, NewerReleaseError, OutdatedError, is_unavailable

FILE_NAME = "seabattle.db"
APPLICATION_ID = int.from_bytes(b"SeaB")

# How long to wait for another program to unlock the file, in seconds.
LOCK_PATIENCE = 0.5


def schema_version() -> int:
    return 1 + len(migrations.MIGRATIONS)


def side_file(path: Path, kind: str) -> Path:
    return path.with_name(f"{path.name}-{kind}")


def uri_of(path: PurePath) -> str:
    """SQLite allows no host in a URI, so a network share's goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """The driver begins no transaction by itself: it would leave schema changes out."""
    connection = sqlite3.connect(
        f"{uri_of(path.absolute())}?mode={mode}", uri=True, timeout=LOCK_PATIENCE, isolation_level=None
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def connect_untouched(path: Path) -> sqlite3.Connection:
    """Read a database that nothing is writing to, even on a full or read-only disk, and change no row."""
    if _has_side_file(path, "journal"):
        return connect(path, "rw")  # SQLite has to take back a change that a crash left half written.
    if not _has_side_file(path, "wal"):
        return connect(path, "ro&immutable=1")
    try:
        with closing(connect(path, "ro")) as probe:
            probe.execute("PRAGMA user_version")
    except sqlite3.OperationalError:
        # The log's index cannot be written, so SQLite has to build it in memory.
        return connect(path, "ro&readonly_shm=1")
    return connect(path, "ro")


def _has_side_file(path: Path, kind: str) -> bool:
    file = side_file(path, kind)
    return file.exists() and file.stat().st_size > 0


def use_plain_journal(path: Path) -> None:
    """Take the file out of WAL mode, which needs shared memory. A network share under macOS has none."""
    with closing(connect(path, "rw")) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # SQLite then reads the log without it.
        connection.execute("PRAGMA journal_mode = DELETE")


def version_of(path: Path) -> int:
    """The database's format. Raises unless it is one of ours that this release may open."""
    # SQLite would take an empty file for a new database and delete its side files, and one with other bytes
    # here (they name the journal mode) for a read-only one.
    with path.open("rb") as file:
        if file.read(20)[18:] not in (b"\1\1", b"\2\2"):
            raise DamagedError("it is not a database")
    with closing(connect_untouched(path)) as connection:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID:
            raise DamagedError("it is not a Sea Battle database")
        if version not in _versions_that_fit_tables(connection):
            raise DamagedError(f"its header says version {version}, and its tables do not")
    if version > schema_version():
        raise NewerReleaseError(f"its format is version {version}")
    return int(version)


def _versions_that_fit_tables(connection: sqlite3.Connection) -> list[int]:
    """The formats that the file's tables allow. From format 4 on, a table repeats the number."""
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if "format_version" in tables:
        return [version for (version,) in connection.execute("SELECT version FROM format_version")]
    return [3] if "players" in tables else [1, 2]


def check_whole(path: Path, give_up: Callable[[], bool] = lambda: False) -> None:
    """Read every page and every stored game, and raise a `DamagedError` if one is damaged."""
    try:
        _check(path, give_up)
    # The driver fails to decode SQLite's complaint when that quotes a garbled schema.
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_unavailable(error):
            raise
        raise DamagedError(str(error)) from error


def _check(path: Path, give_up: Callable[[], bool]) -> None:
    version = version_of(path)
    has_players, entries = version >= 3, "entries" if version >= 4 else "solo_games"
    with closing(connect_untouched(path)) as connection:
        connection.set_progress_handler(give_up, 20_000)
        # SQLite's own check does not look inside a text.
        connection.create_function("crc32", 1, lambda data: data and crc32(data), deterministic=True)
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedError(verdict)
        altered = "SELECT 1 FROM results WHERE checksum IS NOT crc32(CAST(snapshot AS BLOB))"
        if connection.execute(altered).fetchone():
            raise DamagedError("a stored game does not match its checksum")
        # A garbled name leaves a schema that is sound, but not ours.
        for query in _NAMES if version >= 4 else _NAMES + _DROPPED_NAMES:
            connection.execute(query).fetchall()
        if has_players:
            connection.execute(
                _NAMES_IN_CREDITS.format("shots_lost, seeded, aided" if version >= 4 else "skill")
            ).fetchall()
            read_roster(connection)
            read_entries(connection, entries)


_NAMES = (
    "SELECT game_id, typeof(snapshot) FROM saved_games",
    "SELECT id, game_id, finished_at FROM results LIMIT 0",
)
_DROPPED_NAMES = ("SELECT kind, opponent, rules, outcome, shots FROM saved_games, results LIMIT 0",)
_NAMES_IN_CREDITS = (
    "SELECT result, outcome, shots, ships_lost, rival, judged, {} FROM credits"
    " INDEXED BY credits_by_pairing WHERE player = 0 AND opponent = '' AND rules = ''"
)


# The players stand in the file twice, so that a garbled row shows.
PLAYERS_QUERIES = (
    "SELECT id, name FROM players NOT INDEXED",
    "SELECT id, name FROM players INDEXED BY players_by_name ORDER BY name",
)


def read_roster(connection: sqlite3.Connection) -> Roster:
    """The players. Raises if the table and its index differ, since a garbled id would orphan their games."""
    rows, copy = (set(connection.execute(query)) for query in PLAYERS_QUERIES)
    if rows != copy:
        raise DamagedError("the list of players does not match its index")
    return Roster({player: tidy_name(str(name)) for player, name in sorted(rows)}) if rows else Roster()


def read_entries(
    connection: sqlite3.Connection, table: str = "entries"
) -> dict[tuple[int, str], dict[str, str]]:
    """The entries by player, kind and key. It raises if one is garbled."""
    entries: dict[tuple[int, str], dict[str, str]] = {}
    query = f"SELECT player, kind, key, checksum, snapshot FROM {table}"
    for player, kind, key, checksum, text in connection.execute(query):
        if not is_sound_entry(player, kind, key, checksum, text):
            raise DamagedError("an entry does not match its checksum")
        entries.setdefault((player, kind), {})[key] = text
    return entries


def is_sound_entry(player: object, kind: object, key: object, checksum: object, text: object) -> bool:
    typed = isinstance(player, int) and isinstance(kind, str) and isinstance(key, str)
    return typed and isinstance(text, str) and crc32(text.encode()) == checksum


def saved_rows(connection: sqlite3.Connection) -> list[int]:
    """The saved games' rows, the latest last."""
    return [row for (row,) in connection.execute("SELECT rowid FROM saved_games ORDER BY rowid")]


def open_saved(connection: sqlite3.Connection, row: int) -> sqlite3.Blob:
    """A saved game's snapshot, not yet read."""
    return connection.blobopen("saved_games", "snapshot", row, readonly=True)


def load_saved(saved: sqlite3.Blob) -> Match:
    from seabattle_qt.formats import snapshot  # A start with no saved game need not load msgspec.

    if len(saved) > snapshot.MAX_SIZE:
        raise snapshot.SnapshotError(f"it has {len(saved):,} bytes")
    return snapshot.load_unfinished(saved.read())


def read_for_start(folder: Path) -> Contents:
    """The contents, read without SQLAlchemy so that the home screen need not wait for it.

    It raises if anything is out of the ordinary. Only a `Store` can put that right.
    """
    path = folder / FILE_NAME
    if version_of(path) < schema_version():
        raise OutdatedError
    with closing(connect_untouched(path)) as connection:
        connection.execute("BEGIN")
        saved = [load_saved(open_saved(connection, row)) for row in saved_rows(connection)]
        return Contents(
            read_roster(connection), {match.id: match for match in saved}, read_entries(connection)
        )
