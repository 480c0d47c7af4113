"""The statistics, each a query over one player's results."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

import msgspec
from sqlalchemy import ColumnElement, Connection, Executable, Float, func, select, text

from seabattle_qt.career.credit import Credit
from seabattle_qt.core import RuleError, Rules, Ship
from seabattle_qt.formats import snapshot
from seabattle_qt.match import OPPONENTS, Friend, Level, Match, Memory, Result, Settings
from seabattle_qt.storage.schema import credits, results
from seabattle_qt.storage.tally import PastGame

T = TypeVar("T")

_column = credits.c
_WITH_RESULTS = credits.join(results, results.c.id == _column.result)
_COUNTED = _column.outcome.in_([Result.WIN, Result.ASSISTED_WIN, Result.LOSS])


def _fetch(connection: Connection, query: Executable, shape: type[list[T]]) -> list[T]:
    """SQLite returns a garbled row with no complaint. Raising here makes the store check the file."""
    return msgspec.convert(list(map(tuple, connection.execute(query).all())), shape)


def outcomes(connection: Connection, player: int, settings: Settings) -> str:
    """One letter a game. The index gives the order of play, twice as fast as a sorted subquery."""
    query = text(
        "SELECT group_concat(outcome, '') FROM credits INDEXED BY credits_by_pairing"
        " WHERE player = :player AND opponent = :opponent AND rules = :rules"
    )
    given = {"player": player, "opponent": settings.opponent, "rules": settings.rules.key}
    return connection.scalar(query, given) or ""


def outcomes_against(connection: Connection, player: int, opponent: str, rival: str) -> str:
    """Against one friend, under any rules and in no order."""
    letters = select(func.group_concat(_column.outcome, ""))
    return connection.scalar(letters.filter_by(player=player, opponent=opponent, rival=rival)) or ""


def scores_here(connection: Connection, player: int) -> list[tuple[str, str]]:
    """Each rival at a shared screen, with the outcomes against them in no order."""
    letters = select(_column.rival, func.group_concat(_column.outcome, "")).group_by(_column.rival)
    return _fetch(connection, letters.filter_by(player=player, opponent=Friend.HERE), list[tuple[str, str]])


def number_of(connection: Connection, game_id: str) -> int | None:
    found = _fetch(connection, select(results.c.id).where(results.c.game_id == game_id), list[tuple[int]])
    return found[0][0] if found else None


def credits_after(connection: Connection, player: int, number: int) -> list[tuple[int, Credit]]:
    """The player's credits after this game, in the order of play, each with its game's number."""
    query = select(_column.result, *(_column[name] for name in Credit._fields))
    query = query.where(_column.player == player, _column.result > number).order_by(_column.result)
    rows = connection.execute(query).all()
    return msgspec.convert([(row[0], row[1:]) for row in rows], list[tuple[int, Credit]])


def shots_lost(connection: Connection, player: int) -> list[float]:
    """The shots lost in each judged game, oldest first."""
    judged = select(_column.shots_lost.cast(Float)).where(
        _column.player == player, _column.shots_lost.between(0, 999)
    )
    return list(connection.scalars(judged.order_by(_column.result)))


def unjudged(connection: Connection, player: int, among: int) -> list[int]:
    """The numbers of those of the latest games that have not been judged, newest first."""
    latest = select(_column.result, _column.judged).where(_column.player == player, _COUNTED)
    rows = _fetch(connection, latest.order_by(_column.result.desc()).limit(among), list[tuple[int, bool]])
    return [number for number, judged in rows if not judged]


def shots_to_win(connection: Connection, player: int, settings: Settings, limit: int) -> list[int]:
    """The shots that the latest wins took, oldest first."""
    wins = select(_column.shots).where(_column.outcome.in_([Result.WIN, Result.ASSISTED_WIN]))
    wins = wins.filter_by(player=player, opponent=settings.opponent, rules=settings.rules.key)
    rows = _fetch(connection, wins.order_by(_column.result.desc()).limit(limit), list[tuple[int]])
    return [shots for (shots,) in reversed(rows)]


def rules_played(connection: Connection, player: int) -> list[Rules]:
    """The rule sets under which the player has a result, and which this release can read."""
    played = []
    for key in connection.scalars(select(_column.rules).where(_column.player == player).distinct()):
        with suppress(RuleError):
            played.append(Rules.for_battle(str(key)))
    return played


def past_games(connection: Connection, player: int, before: int | None, limit: int) -> list[PastGame]:
    """The latest games with a number below ``before``, newest first."""
    page = select(
        _column.result, results.c.finished_at, _column.rules, _column.opponent, _column.outcome, _column.shots
    ).select_from(_WITH_RESULTS)
    # A result that this release cannot name stays in the file, and out of the list. The empty
    # texts keep SQLite from the index of pairings, after which it would have to sort every result.
    page = page.where(
        _column.player == player,
        _column.rules.concat("").in_([rules.key for rules in rules_played(connection, player)]),
        _column.opponent.concat("").in_(list(OPPONENTS)),
        _column.outcome.in_(list(Result)),
    )
    if before is not None:
        page = page.where(_column.result < before)
    page = page.order_by(_column.result.desc()).limit(limit)
    rows = _fetch(connection, page, list[tuple[int, object, str, str, Result, int]])
    return [
        PastGame(number, str(date), Settings(Rules.for_battle(rules), OPPONENTS[opponent]), outcome, shots)
        for number, date, rules, opponent, outcome, shots in rows
    ]


def past_match(connection: Connection, number: int) -> Match | None:
    row = connection.execute(
        select(results.c.snapshot, results.c.finished_at).where(results.c.id == number)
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


def _against_the_computer(player: int, rules: Rules) -> ColumnElement[bool]:
    return (_column.player == player) & _column.opponent.in_(list(Level)) & (_column.rules == rules.key)


def memory(connection: Connection, player: int, rules: Rules) -> Memory:
    """Games against the Admiral come first, so that games which cost no rating cannot push them out."""
    latest = select(_column.result).where(_against_the_computer(player, rules), ~_column.seeded)
    latest = latest.order_by(_column.result.desc()).limit(Memory.GAMES)
    numbers = [
        number
        for opponent in (_column.opponent == Level.ADMIRAL, _column.opponent != Level.ADMIRAL)
        for number in connection.scalars(latest.where(opponent))
    ]
    matches = (past_match(connection, number) for number in sorted(numbers[: Memory.GAMES]))
    games = [(match.fleets[match.me], match.game.charts[match.me].shots) for match in matches if match]
    return Memory(
        tuple(fleet for fleet, _ in games if fleet),
        tuple(tuple(shot.square for shot in shots[: Memory.OPENING]) for _, shots in games),
    )


def hiding_shares(connection: Connection, player: int, rules: Rules) -> tuple[int, list[float]]:
    """The number of games, and by `Square.index` the share of them in which the player had a ship there."""
    fleet = select(func.json_extract(results.c.snapshot, "$.fleets[0]")).select_from(_WITH_RESULTS)
    fleets = connection.scalars(fleet.where(_against_the_computer(player, rules))).all()
    shares = [0.0] * rules.grid.index_count
    for ship, times in Counter(" ".join(fleets).split()).items():
        for square in Ship.parse(ship, size=rules.size).squares:
            shares[square.index] += times / len(fleets)
    return len(fleets), shares
