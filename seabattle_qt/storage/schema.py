"""The tables. A change here needs a migration in `database`."""

from zlib import crc32

from sqlalchemy import Column, Index, Integer, MetaData, Table, Text

from seabattle_qt.core.game import Side
from seabattle_qt.core.match import Match
from seabattle_qt.storage import snapshot
from seabattle_qt.storage.record import Outcome

metadata = MetaData()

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
        "opponent": match.settings.level,
        "rules": match.settings.rules.key,
        "outcome": Outcome.of(match),
        "shots": len(match.game.charts[Side.FIRST].shots),
        "checksum": crc32(text.encode()),
        "snapshot": text,
    }
