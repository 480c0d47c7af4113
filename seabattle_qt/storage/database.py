"""The database file, as far as the standard library is enough for it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from seabattle_qt.core.match import Match
from seabattle_qt.storage import snapshot

FILE_NAME = "seabattle.db"
APPLICATION_ID = int.from_bytes(b"SeaB")
SCHEMA_VERSION = 1

# There is one saved game for each kind of opponent.
COMPUTER = "computer"


def glance(folder: Path) -> Match | None:
    """The saved game, read without SQLAlchemy so that the start popup need not wait for it."""
    path = folder / FILE_NAME
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            row = connection.execute("SELECT snapshot FROM saved_games WHERE kind = ?", [COMPUTER]).fetchone()
        return snapshot.load(row[0]) if row else None
    except (sqlite3.Error, snapshot.SnapshotError):
        return None
