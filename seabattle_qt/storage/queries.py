"""The statistics, each a query over the results."""

from sqlalchemy import ColumnElement, Connection, func, select

from seabattle_qt.core.match import Level, Settings
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.storage.record import Outcome, PastGame
from seabattle_qt.storage.schema import results
from seabattle_qt.storage.trouble import DamagedError

_column = results.c


def _in_pairing(settings: Settings) -> ColumnElement[bool]:
    return (_column.opponent == settings.level) & (_column.rules == settings.rules.key)


def outcomes(connection: Connection, settings: Settings) -> str:
    """One letter a game. SQLite keeps a subquery's order for an aggregate such as this."""
    ordered = select(_column.outcome).where(_in_pairing(settings)).order_by(_column.id).subquery()
    return connection.scalar(select(func.group_concat(ordered.c.outcome, ""))) or ""


def shots_to_win(connection: Connection, settings: Settings, limit: int) -> list[int]:
    """For the latest wins, oldest first."""
    wins = select(_column.shots.cast(_column.shots.type)).where(
        _in_pairing(settings), _column.outcome == Outcome.WIN
    )
    return list(connection.scalars(wins.order_by(_column.id.desc()).limit(limit)))[::-1]


def past_games(connection: Connection, before: int | None, limit: int) -> list[PastGame]:
    """The latest games with a number below ``before``, newest first."""
    page = select(
        _column.id, _column.finished_at, _column.rules, _column.opponent, _column.outcome, _column.shots
    )
    if before is not None:
        page = page.where(_column.id < before)
    rows = connection.execute(page.order_by(_column.id.desc()).limit(limit)).all()
    try:
        return [
            PastGame(
                number, str(date), Settings(RULE_SETS[rules], Level(opponent)), Outcome(outcome), int(shots)
            )
            for number, date, rules, opponent, outcome, shots in rows
        ]
    except (KeyError, TypeError, ValueError) as error:
        raise DamagedError(f"a result holds {error}") from error
