"""Carries what can still be read of a damaged database over to a sound one."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from sqlalchemy import Connection, select

from seabattle_qt.career.credit import Credit
from seabattle_qt.formats import snapshot
from seabattle_qt.match import FIRST_PLAYER, tidy_name
from seabattle_qt.match.roster import id_for
from seabattle_qt.storage import database, writes
from seabattle_qt.storage.contents import EVERYONE, EntryId
from seabattle_qt.storage.schema import entries, players, results

# A table's rows are sought one by one beyond a damaged page, until so many in a row cannot be read.
_MOST_UNREADABLE = 100_000
_READ_ERRORS = (sqlite3.Error, UnicodeDecodeError, OverflowError)


def salvage(damaged: Path, connection: Connection) -> None:
    _salvage_saved_games(damaged, connection)
    _salvage_results(damaged, connection)
    _salvage_shots_lost(damaged, connection)
    _salvage_entries(damaged, connection)
    _salvage_players(damaged, connection)


def _salvage_players(damaged: Path, connection: Connection) -> None:
    """Read the players from the table and its index. Where the two differ, keep the likelier row."""
    table, index = (
        {row for row in _readable(damaged, query) if list(map(type, row)) == [int, str]}
        for query in database.PLAYERS_QUERIES
    )
    known = dict(map(tuple, connection.execute(select(players))))
    with_entries = set(connection.scalars(select(entries.c.player))) - {EVERYONE}

    def evidence(row: tuple[int, str]) -> tuple[bool, bool]:
        player, name = row
        return player == id_for(name) or known.get(player) == name, player in known or player in with_entries

    for row in table | index:
        # The same player's other row, which differs in the id or in the name.
        twins = [other for other in table ^ index if (row[0] == other[0]) != (row[1] == other[1])]
        likeliest = max([row, *twins], key=lambda each: (evidence(each), each in table))
        if row in table & index or (row == likeliest and (row in table or any(evidence(row)))):
            writes.name_player(connection, row[0], tidy_name(row[1]))
    if not (table or index):
        for player in with_entries:
            writes.add_player(connection, player, "")


def _salvage_saved_games(damaged: Path, connection: Connection) -> None:
    """Copy each saved game that still loads. It is at least as recent as the backup's copy."""
    for (text,) in _rows(damaged, "saved_games", "CAST(snapshot AS BLOB)"):
        with suppress(snapshot.SnapshotError):
            match = snapshot.load_unfinished(text or b"")
            writes.add_players_of(connection, match)
            writes.write_saved(connection, match.id, match)


def _salvage_results(damaged: Path, connection: Connection) -> None:
    """Add the games that were finished after the backup, if they replay or match their checksum."""
    known = set(connection.scalars(select(results.c.game_id)))
    credits = _readable_credits(damaged)
    # The casts here and below keep a value of a garbled type out of the sound file, whose queries refuse it.
    columns = "id, CAST(game_id AS TEXT), CAST(finished_at AS TEXT), checksum, CAST(snapshot AS BLOB)"
    for number, game_id, finished_at, checksum, text in _rows(damaged, "results", columns):
        if game_id in known:
            continue
        try:
            if (match := snapshot.load(text or b"")).finished:
                writes.add_result(connection, match, str(finished_at))
        except snapshot.SnapshotError:
            if text and crc32(text) == checksum and game_id:
                for player in credits[number]:
                    writes.add_player(connection, player, "")
                writes.add_result_row(connection, game_id, str(finished_at), text.decode(), credits[number])
    # A backup's saved game may be one that has been finished since.
    connection.exec_driver_sql("DELETE FROM saved_games WHERE game_id IN (SELECT game_id FROM results)")


def _readable_credits(damaged: Path) -> defaultdict[int, dict[int, Credit]]:
    """By result and player. Before version 3, the results hold these columns, for the first player."""
    columns = "CAST(opponent AS TEXT), CAST(rules AS TEXT), CAST(outcome AS TEXT), CAST(shots AS INTEGER)"
    rows = list(_readable(damaged, f"SELECT result, CAST(player AS INTEGER), {columns} FROM credits"))
    credits: defaultdict[int, dict[int, Credit]] = defaultdict(dict)
    for number, player, *values in rows or _rows(damaged, "results", f"id, {FIRST_PLAYER}, {columns}"):
        if player and None not in values:
            credits[number][player] = Credit(*values)
    return credits


def _salvage_shots_lost(damaged: Path, connection: Connection) -> None:
    query = (
        "SELECT player, game_id, shots_lost FROM credits JOIN results ON id = result"
        " WHERE shots_lost BETWEEN 0 AND 999"
    )
    lacking = "SELECT player, game_id FROM credits JOIN results ON id = result WHERE NOT judged"
    unjudged = set(map(tuple, connection.exec_driver_sql(lacking)))
    for player, game_id, shots in _readable(damaged, query):
        if (player, game_id) in unjudged:
            writes.write_shots_lost(connection, player, game_id, shots)


def _salvage_entries(damaged: Path, connection: Connection) -> None:
    for table in "solo_games", "entries":  # The first is its name in version 3.
        for row in _rows(damaged, table, "player, kind, key, checksum, snapshot"):
            if database.is_sound_entry(*row):
                writes.write_entry(connection, EntryId(*row[:3]), row[4])


def _rows(damaged: Path, table: str, columns: str) -> list[list[Any]]:
    """Every row of the table that can be read, in the order in which they were added."""
    query = f"SELECT rowid, {columns} FROM {table}"
    found = {rowid: row for rowid, *row in _readable(damaged, f"{query} ORDER BY rowid DESC")}
    with suppress(*_READ_ERRORS), _opened(damaged) as connection:
        rowid = failures = 0
        while failures < _MOST_UNREADABLE:
            try:
                row = connection.execute(
                    f"{query} WHERE rowid >= ? ORDER BY rowid LIMIT 1", (rowid,)
                ).fetchone()
            except sqlite3.OperationalError:
                break  # The table itself is missing.
            except sqlite3.DatabaseError:
                rowid, failures = rowid + 1, failures + 1
                continue
            if not row:
                break
            found[row[0]], rowid, failures = list(row[1:]), max(rowid, row[0]) + 1, 0
    return [found[rowid] for rowid in sorted(found)]


def _readable(damaged: Path, query: str) -> Iterator[Any]:
    """The query's rows, as far as the damage."""
    with suppress(*_READ_ERRORS), _opened(damaged) as connection:
        yield from connection.execute(query)


@contextmanager
def _opened(damaged: Path) -> Iterator[sqlite3.Connection]:
    if not (damaged.exists() and damaged.stat().st_size):
        raise sqlite3.DatabaseError("there is nothing to read")
    with closing(database.connect_untouched(damaged)) as connection:
        # Otherwise SQLite reads nothing of a file that is shorter than its header says.
        connection.execute("PRAGMA writable_schema = ON")
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, snapshot.MAX_SIZE)
        yield connection
