"""The tables. A change here needs a step in `migrations`."""

from sqlalchemy import Boolean, Column, Float, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# One row, which repeats the version in the file's header. If the two differ, one of them is damaged.
format_version = Table("format_version", metadata, Column("version", Integer, nullable=False))

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    # SQLite's own check compares an index with its table, and so finds a garbled name.
    Index("players_by_name", "name"),
)

# Each save replaces a row, so the order of the rowids is the order in which the games were last played.
saved_games = Table(
    "saved_games",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("snapshot", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    # The order of play. Streaks follow this, never the clock.
    Column("id", Integer, primary_key=True),
    Column("game_id", Text, nullable=False, unique=True),
    Column("finished_at", Text, nullable=False),
    Column("checksum", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
)

# A result from the side of each player in it. The statistics read these, and not the bulky results.
credits = Table(
    "credits",
    metadata,
    Column("player", Integer, primary_key=True),
    Column("result", Integer, primary_key=True),
    Column("opponent", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("shots", Integer, nullable=False),
    Column("ships_lost", Integer),
    Column("rival", Text, nullable=False),
    Column("shots_lost", Float),
    Column("judged", Boolean, nullable=False),
    Column("seeded", Boolean, nullable=False),
    Column("aided", Boolean, nullable=False),
    Index(
        "credits_by_pairing",
        "player",
        "opponent",
        "rules",
        "result",
        "outcome",
        "shots",
        "ships_lost",
        "rival",
    ),
    sqlite_with_rowid=False,
)

# Tries, puzzles, rule sets and the like. Each kind has its own keys and its own text.
entries = Table(
    "entries",
    metadata,
    Column("player", Integer, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("checksum", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
)
