"""The tables."""

from sqlalchemy import Boolean, Column, Index, Integer, MetaData, Table, Text

metadata = MetaData()

saved_games = Table(
    "saved_games",
    metadata,
    Column("kind", Text, primary_key=True),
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
    Column("won", Boolean, nullable=False),
    Column("shots", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Index("results_by_pairing", "opponent", "rules", "id", "won"),
)
