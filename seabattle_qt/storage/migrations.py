"""The steps from each released format of the database to the next. A released step never changes."""

import sqlite3
from collections.abc import Callable
from zlib import crc32

from seabattle_qt.match.names import name_key, tidy_name
from seabattle_qt.match.roster import FIRST_PLAYER, players_named

Progress = Callable[[float], object]  # It is told the share that is done.
Step = str | Callable[[sqlite3.Connection, Progress], None]

_ROWS_AT_A_TIME = 2000
_SHIPS = {"classic": 10, "five-ships": 5, "salvo": 5, "quick": 5}
_FOR_THE_OTHER_SIDE = {"W": "L", "L": "W"}


def ignore_progress(done: float) -> None:
    """Stand in as the progress report of work that has no progress bar."""


def _credit_results(connection: sqlite3.Connection, progress: Progress) -> None:
    """Fill the players and credits from the results' texts. Replaying 100,000 would take minutes."""
    import msgspec

    class Stored(msgspec.Struct):
        me: int = 0
        names: tuple[str, str] = ("", "")
        shots: list[str] = []
        resigned: int | None = None

    def read(text: str) -> Stored:
        try:
            return msgspec.json.decode(text, type=Stored)
        except (ValueError, TypeError):
            return Stored(resigned=0)

    players = {FIRST_PLAYER: ""}
    (total,) = connection.execute("SELECT max(id) FROM results").fetchone()
    rows = connection.execute("SELECT id, opponent, rules, outcome, shots, snapshot FROM results ORDER BY id")
    while some := rows.fetchmany(_ROWS_AT_A_TIME):
        credits: list[tuple[object, ...]] = []
        for number, opponent, rules, outcome, shots, text in some:
            stored = read(text)
            own, other = map(tidy_name, stored.names[::-1] if stored.me else stored.names)
            game = (number, opponent, rules)
            if opponent == "friend":
                player, rival = players_named(own, other)
                players.setdefault(player, own)
                credits.append((player, *game, outcome, shots, None, str(rival or "")))
                if rival:
                    players.setdefault(rival, other)
                    theirs = sum(not shot.startswith("salvo") for shot in stored.shots) - shots
                    credits.append(
                        (rival, *game, _FOR_THE_OTHER_SIDE.get(outcome, outcome), theirs, None, str(player))
                    )
            elif opponent == "online":
                credits.append((FIRST_PLAYER, *game, outcome, shots, None, name_key(other)))
            else:
                sunk_all = outcome in "WA" and stored.resigned is None
                lost = "".join(stored.shots).count(" sunk") - _ships_in(rules) if sunk_all else None
                credits.append((FIRST_PLAYER, *game, outcome, shots, lost, ""))
        connection.executemany("INSERT INTO credits VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, 0)", credits)
        progress(some[-1][0] / total)
    for (text,) in connection.execute("SELECT snapshot FROM saved_games WHERE kind LIKE 'friend%'"):
        for name in map(tidy_name, read(text).names):
            players.setdefault(players_named(name, "")[0], name)
    connection.executemany("INSERT INTO players VALUES (?, ?)", players.items())


def _ships_in(rules: str) -> int:
    return _SHIPS.get(rules) or rules.count(",") + 1


# MIGRATIONS[0] turns version 1 into version 2, and so on. A new snapshot version needs an entry too, even an
# empty one: that is how an older release knows to leave the file alone.
MIGRATIONS: list[list[Step]] = [
    [],  # Snapshots of version 2, under any rules.
    [
        "CREATE TABLE players (id INTEGER NOT NULL PRIMARY KEY, name TEXT NOT NULL)",
        "CREATE INDEX players_by_name ON players (name)",
        """CREATE TABLE credits (
            player INTEGER NOT NULL, result INTEGER NOT NULL, opponent TEXT NOT NULL, rules TEXT NOT NULL,
            outcome TEXT NOT NULL, shots INTEGER NOT NULL, ships_lost INTEGER, rival TEXT NOT NULL,
            skill FLOAT, judged BOOLEAN NOT NULL, PRIMARY KEY (player, result)
        ) WITHOUT ROWID""",
        """CREATE TABLE solo_games (
            player INTEGER NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL, checksum INTEGER NOT NULL,
            snapshot TEXT NOT NULL, PRIMARY KEY (player, kind, key)
        )""",
        _credit_results,
        """CREATE INDEX credits_by_pairing
            ON credits (player, opponent, rules, result, outcome, shots, ships_lost, rival)""",
        "DROP INDEX results_by_pairing",
    ],
    [
        "CREATE TABLE format_version (version INTEGER NOT NULL)",
        "ALTER TABLE solo_games RENAME TO entries",
        "ALTER TABLE credits ADD COLUMN seeded BOOLEAN NOT NULL DEFAULT 0",
        "ALTER TABLE credits ADD COLUMN aided BOOLEAN NOT NULL DEFAULT 0",
        # A skill in percent says nothing of the shots lost, so those games are judged again.
        "ALTER TABLE credits RENAME COLUMN skill TO shots_lost",
        "UPDATE credits SET shots_lost = NULL, judged = 0 WHERE judged",
        f"""INSERT INTO entries SELECT id, 'choice', 'rank_unexplained', {crc32(b"true")}, 'true'
            FROM players WHERE id IN (SELECT player FROM credits)""",
        # The table is copied, since the SQLite of some supported systems is too old to drop a column.
        "ALTER TABLE results RENAME TO wide_results",
        """CREATE TABLE results (
            id INTEGER NOT NULL PRIMARY KEY, game_id TEXT NOT NULL UNIQUE, finished_at TEXT NOT NULL,
            checksum INTEGER NOT NULL, snapshot TEXT NOT NULL
        )""",
        "INSERT INTO results SELECT id, game_id, finished_at, checksum, snapshot FROM wide_results",
        "DROP TABLE wide_results",
        "ALTER TABLE saved_games RENAME TO games_by_kind",
        "CREATE TABLE saved_games (game_id TEXT NOT NULL PRIMARY KEY, snapshot TEXT NOT NULL)",
        "INSERT OR REPLACE INTO saved_games SELECT game_id, snapshot FROM games_by_kind ORDER BY rowid",
        "DROP TABLE games_by_kind",
    ],
]
