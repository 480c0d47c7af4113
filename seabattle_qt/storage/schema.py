"""The tables. A change here needs a migration in `database`."""

from zlib import crc32

from sqlalchemy import (
    Column,
    Connection,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    select,
)

from seabattle_qt.formats import snapshot
from seabattle_qt.match import Match

metadata = MetaData()

# Each save replaces a row, so the order of the rowids is the order in which the games were last played.
saved_games = Table(
    "saved_games",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("snapshot", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    # The order of play. Streaks follow this, never the clock.
    Column("id", Integer, primary_key=True),
    Column("game_id", Text, nullable=False, unique=True),
    Column("finished_at", Text, nullable=False),
    Column("opponent", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("shots", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    # It answers a pairing's queries by itself, without a visit to the bulky rows.
    Index("results_by_pairing", "opponent", "rules", "id", "outcome", "shots"),
)


def result_row(match: Match, finished_at: str) -> dict[str, str | int]:
    text = snapshot.dump(match)
    return {
        "game_id": match.id,
        "finished_at": finished_at,
        "opponent": match.settings.opponent,
        "rules": match.settings.rules.key,
        "outcome": match.outcome.result,
        "shots": len(match.game.charts[match.me].shots),
        "checksum": crc32(text.encode()),
        "snapshot": text,
    }


_DELETE_GAME = delete(saved_games).where(saved_games.c.game_id == bindparam("id"))
_KINDS, _ADD_GAME = select(saved_games.c.kind), insert(saved_games)


def write_saved(connection: Connection, game_id: str, match: Match | None) -> None:
    """Replace or remove one saved game. Another of its kind, which may never have been read, stays."""
    connection.execute(_DELETE_GAME, {"id": game_id})
    if match:
        kind = match.settings.kind
        slot = f"{kind} {game_id}" if kind in connection.scalars(_KINDS).all() else kind
        connection.execute(_ADD_GAME, {"kind": slot, "game_id": game_id, "snapshot": snapshot.dump(match)})
