"""The statistics, each a query over the results."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, select, text

from seabattle_qt.core import RuleError, Rules, Ship
from seabattle_qt.formats import snapshot
from seabattle_qt.match import OPPONENTS, Level, Match, Memory, Result, Settings
from seabattle_qt.storage.schema import results
from seabattle_qt.storage.tally import PastGame

_column = results.c


def _in_pairing(settings: Settings) -> ColumnElement[bool]:
    return (_column.opponent == settings.opponent) & (_column.rules == settings.rules.key)


def outcomes(connection: Connection, settings: Settings) -> str:
    """One letter a game. The index gives the order of play, twice as fast as a sorted subquery."""
    query = text(
        "SELECT group_concat(outcome, '') FROM results INDEXED BY results_by_pairing"
        " WHERE opponent = :opponent AND rules = :rules"
    )
    return connection.scalar(query, {"opponent": settings.opponent, "rules": settings.rules.key}) or ""


def shots_to_win(connection: Connection, settings: Settings, limit: int) -> list[int]:
    """For the latest wins, oldest first."""
    wins = select(_column.shots.cast(_column.shots.type)).where(
        _in_pairing(settings), _column.outcome.in_([Result.WIN, Result.ASSISTED_WIN])
    )
    return list(connection.scalars(wins.order_by(_column.id.desc()).limit(limit)))[::-1]


def rules_played(connection: Connection) -> list[Rules]:
    """Those that have a result, and that this release can read."""
    played = []
    for key in connection.scalars(select(_column.rules).distinct()):
        with suppress(RuleError):
            played.append(Rules.parse(str(key)))
    return played


def past_games(connection: Connection, before: int | None, limit: int) -> list[PastGame]:
    """The latest games with a number below ``before``, newest first."""
    page = select(
        _column.id, _column.finished_at, _column.rules, _column.opponent, _column.outcome, _column.shots
    )
    # A result that this release cannot name stays in the file, and out of the list. The empty
    # texts keep SQLite from the index of pairings, after which it would have to sort every result.
    page = page.where(
        _column.rules.concat("").in_([rules.key for rules in rules_played(connection)]),
        _column.opponent.concat("").in_(list(OPPONENTS)),
        _column.outcome.in_(list(Result)),
    )
    if before is not None:
        page = page.where(_column.id < before)
    rows = connection.execute(page.order_by(_column.id.desc()).limit(limit))
    return [
        PastGame(number, str(date), Settings(Rules.parse(rules), OPPONENTS[opponent]), Result(outcome), shots)
        for number, date, rules, opponent, outcome, shots in rows
    ]


def past_match(connection: Connection, number: int) -> Match | None:
    row = connection.execute(
        select(_column.snapshot, _column.finished_at).where(_column.id == number)
    ).first()
    if row is None:
        return None
    try:
        match = snapshot.load(row.snapshot)
    except snapshot.SnapshotError:
        return None  # If the file is at fault, the next backup's check finds that by the checksum.
    try:
        return replace(match, played_on=datetime.fromisoformat(str(row.finished_at)).astimezone().date())
    except ValueError:
        return match


def _against_the_computer(rules: Rules) -> ColumnElement[bool]:
    return _column.opponent.in_(list(Level)) & (_column.rules == rules.key)


def memory(connection: Connection, rules: Rules) -> Memory:
    latest = (
        select(_column.id).where(_against_the_computer(rules)).order_by(_column.id.desc()).limit(Memory.GAMES)
    )
    matches = (past_match(connection, number) for number in sorted(connection.scalars(latest)))
    games = [(match.fleets[match.me], match.game.charts[match.me].shots) for match in matches if match]
    return Memory(
        tuple(fleet for fleet, _ in games if fleet),
        tuple(tuple(shot.square for shot in shots[: Memory.OPENING]) for _, shots in games),
    )


def hiding_shares(connection: Connection, rules: Rules) -> tuple[int, list[float]]:
    """The number of games, and by `Square.index` the share of them in which the player had a ship there."""
    fleet = func.json_extract(_column.snapshot, "$.fleets[0]")
    fleets = connection.scalars(select(fleet).where(_against_the_computer(rules))).all()
    shares = [0.0] * rules.grid.array_side**2
    for ship, times in Counter(" ".join(fleets).split()).items():
        for square in Ship.parse(ship, size=rules.size).squares:
            shares[square.index] += times / len(fleets)
    return len(fleets), shares
