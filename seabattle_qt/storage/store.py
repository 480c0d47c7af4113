"""Writes games to the database and queries the results. One thread uses it."""

import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, delete, event, func, select
from sqlalchemy.dialects.sqlite import insert

from seabattle_qt.core.game import Side
from seabattle_qt.core.match import Match, Settings
from seabattle_qt.storage import snapshot
from seabattle_qt.storage.database import APPLICATION_ID, COMPUTER, FILE_NAME, SCHEMA_VERSION
from seabattle_qt.storage.record import Record
from seabattle_qt.storage.schema import metadata, results, saved_games


class Store:
    def __init__(self, folder: Path) -> None:
        self._engine = create_engine(URL.create("sqlite", database=str(folder / FILE_NAME)))
        event.listen(self._engine, "connect", _configure)
        event.listen(self._engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
        with self._engine.begin() as connection:
            if not connection.exec_driver_sql("PRAGMA user_version").scalar():
                metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def keep(self, match: Match) -> None:
        """Save a game under way, or turn a finished one into a result, in one transaction."""
        with self._engine.begin() as connection:
            connection.execute(delete(saved_games).where(saved_games.c.kind == COMPUTER))
            if not match.game.over:
                connection.execute(insert(saved_games).values(kind=COMPUTER, snapshot=snapshot.dump(match)))
            elif match.game.moves:
                _add_result(connection, match)

    def record(self, settings: Settings) -> Record:
        outcomes = (
            select(results.c.won)
            .where(results.c.opponent == settings.level, results.c.rules == settings.rules.key)
            .order_by(results.c.id)
            .subquery()
        )
        with self._engine.connect() as connection:
            return Record.of(connection.scalar(select(func.group_concat(outcomes.c.won, ""))) or "")

    def reset_statistics(self) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(results))

    def close(self) -> None:
        self._engine.dispose()


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # The driver's own BEGIN would leave schema changes out.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _add_result(connection: Connection, match: Match) -> None:
    row = insert(results).values(
        game_id=match.id,
        finished_at=datetime.now(UTC).isoformat(timespec="seconds"),
        opponent=match.settings.level,
        rules=match.settings.rules.key,
        won=match.game.winner is Side.FIRST,
        shots=len(match.game.charts[Side.FIRST].shots),
        snapshot=snapshot.dump(match),
    )
    connection.execute(row.on_conflict_do_nothing())
