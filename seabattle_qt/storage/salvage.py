"""Carries what can still be read of a damaged database over to a sound one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from sqlalchemy import Connection, select

from seabattle_qt.career.credit import Credit
from seabattle_qt.formats import snapshot
from seabattle_qt.match import FIRST_PLAYER, tidy_name
from seabattle_qt.storage import database, writes
from seabattle_qt.storage.schema import players, results


def salvage(damaged: Path, connection: Connection) -> None:
    _salvage_players(damaged, connection)
    _salvage_saved_games(damaged, connection)
    _salvage_results(damaged, connection)
    _salvage_skills(damaged, connection)
    _salvage_solo_games(damaged, connection)


def _salvage_players(damaged: Path, connection: Connection) -> None:
    """A row that the table and its index agree on is whole, and at least as recent as the backup's."""
    copies = (_readable(damaged, query) for query in database.PLAYERS_QUERIES)
    for player, name in set.intersection(*map(set, copies)):
        writes.name_player(connection, player, tidy_name(str(name)))


def _salvage_saved_games(damaged: Path, connection: Connection) -> None:
    """One that still replays is at least as recent as the backup's."""
    query = "SELECT CAST(snapshot AS BLOB) FROM saved_games ORDER BY rowid"
    for (text,) in _readable(damaged, query):
        with suppress(snapshot.SnapshotError):
            match = snapshot.load_unfinished(text or b"")
            writes.add_players_of(connection, match)
            writes.write_saved(connection, match.id, match)


def _salvage_results(damaged: Path, connection: Connection) -> None:
    """Add the games that were finished after the backup, if they replay or match their checksum."""
    known = set(connection.scalars(select(results.c.game_id)))
    columns = ("game_id", "finished_at", "opponent", "rules", "outcome", "shots", "checksum")
    # The casts here and below keep a value of a garbled type out of the sound file, whose queries refuse it.
    typed = ", ".join(f"CAST({name} AS {results.c[name].type})" for name in columns)
    query = f"SELECT id, CAST(snapshot AS BLOB), {typed} FROM results ORDER BY id"
    found = {
        number: (text or b"", dict(zip(columns, values, strict=True)))
        for order in ("ASC", "DESC")
        for number, text, *values in _readable(damaged, f"{query} {order}")
        if values[0] not in known
    }
    for _, (text, row) in sorted(found.items()):
        try:
            if (match := snapshot.load(text)).finished:
                writes.add_result(connection, match, str(row["finished_at"]))
        except snapshot.SnapshotError:
            if text and crc32(text) == row["checksum"] and None not in row.values():
                credit = Credit(row["opponent"], row["rules"], row["outcome"], row["shots"])
                writes.add_player(connection, FIRST_PLAYER, "")
                writes.add_result_row(connection, row | {"snapshot": text.decode()}, {FIRST_PLAYER: credit})
    # A backup's saved game may be one that has been finished since.
    connection.exec_driver_sql("DELETE FROM saved_games WHERE game_id IN (SELECT game_id FROM results)")


def _salvage_skills(damaged: Path, connection: Connection) -> None:
    query = (
        "SELECT player, game_id, skill FROM credits JOIN results ON id = result WHERE skill BETWEEN 0 AND 1"
    )
    lacking = "SELECT player, game_id FROM credits JOIN results ON id = result WHERE NOT judged"
    unjudged = set(map(tuple, connection.exec_driver_sql(lacking)))
    for player, game_id, skill in _readable(damaged, query):
        if (player, game_id) in unjudged:
            writes.write_skill(connection, player, game_id, skill)


def _salvage_solo_games(damaged: Path, connection: Connection) -> None:
    columns = "player, CAST(kind AS TEXT), CAST(key AS TEXT), checksum, CAST(snapshot AS BLOB)"
    query = f"SELECT {columns} FROM solo_games ORDER BY rowid"
    known = set(connection.scalars(select(players.c.id)))
    for order in "ASC", "DESC":
        for player, kind, key, checksum, text in _readable(damaged, f"{query} {order}"):
            if player in known and kind and key and text and crc32(text) == checksum:
                writes.write_solo(connection, player, kind, key, text.decode())


def _readable(damaged: Path, query: str) -> Iterator[Any]:
    """The rows that come before the damage."""
    if damaged.exists() and damaged.stat().st_size:
        with (
            suppress(sqlite3.Error, UnicodeDecodeError),
            closing(database.connect_untouched(damaged)) as connection,
        ):
            # Otherwise SQLite reads nothing of a file that is shorter than its header says.
            connection.execute("PRAGMA writable_schema = ON")
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, snapshot.MAX_SIZE)
            yield from connection.execute(query)
