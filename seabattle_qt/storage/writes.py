"""Every change to the tables."""

from zlib import crc32

from sqlalchemy import Connection, bindparam, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from seabattle_qt.career.credit import Credit, credits_of
from seabattle_qt.core.game import Side
from seabattle_qt.formats import snapshot
from seabattle_qt.match import Friend, Match
from seabattle_qt.storage.contents import Changes, EntryId
from seabattle_qt.storage.schema import credits, entries, players, results, saved_games

_DELETE_GAME = delete(saved_games).where(saved_games.c.game_id == bindparam("id"))
_ADD_GAME = insert(saved_games)
_ADD_RESULT, _ADD_PLAYER = (insert(table).on_conflict_do_nothing() for table in (results, players))
_REPLACE_ENTRY = insert(entries).prefix_with("OR REPLACE")


def write_changes(connection: Connection, changes: Changes) -> None:
    for player, name in changes.new_players.items():
        add_player(connection, player, name)
    for player, name in changes.new_names.items():
        name_player(connection, player, name)
    for finished, finished_at in changes.results:
        add_result(connection, finished, finished_at)
    for game_id, match in changes.games.items():
        write_saved(connection, game_id, match)
    for id, text in changes.entries.items():
        write_entry(connection, id, text)
    for judged in changes.shots_lost:
        write_shots_lost(connection, *judged)


def write_saved(connection: Connection, game_id: str, match: Match | None) -> None:
    """Replace or remove one saved game."""
    connection.execute(_DELETE_GAME, {"id": game_id})
    if match:
        connection.execute(_ADD_GAME, {"game_id": game_id, "snapshot": snapshot.dump(match)})


def add_result(connection: Connection, match: Match, finished_at: str) -> None:
    add_players_of(connection, match)
    add_result_row(connection, match.id, finished_at, snapshot.dump(match), credits_of(match))


def add_result_row(
    connection: Connection, game_id: str, finished_at: str, text: str, by_player: dict[int, Credit]
) -> None:
    """Add a result with its credits, unless that game is stored already."""
    row = {"game_id": game_id, "finished_at": finished_at, "checksum": crc32(text.encode()), "snapshot": text}
    if (added := connection.execute(_ADD_RESULT, row)).rowcount:
        for player, credit in by_player.items():
            keys = {"player": player, "result": added.lastrowid, "judged": False}
            connection.execute(insert(credits), keys | credit._asdict())


def write_shots_lost(connection: Connection, player: int, game_id: str, shots: float | None) -> None:
    result = select(results.c.id).where(results.c.game_id == game_id).scalar_subquery()
    judged = update(credits).where(credits.c.player == player, credits.c.result == result)
    connection.execute(judged.values(shots_lost=shots, judged=True))


def write_entry(connection: Connection, id: EntryId, text: str | None) -> None:
    if text is None:
        connection.execute(delete(entries).filter_by(**id._asdict()))
    else:
        connection.execute(
            _REPLACE_ENTRY, id._asdict() | {"checksum": crc32(text.encode()), "snapshot": text}
        )


def add_player(connection: Connection, player: int, name: str) -> None:
    """Add a player. If the id is already stored, its name is kept."""
    connection.execute(_ADD_PLAYER, {"id": player, "name": name})


def add_players_of(connection: Connection, match: Match) -> None:
    """Add any of the match's players whom the database lacks."""
    for side in Side:
        if player := match.player_on(side):
            add_player(connection, player, match.names[side] if match.screen_shared else "")


def name_player(connection: Connection, player: int, name: str) -> None:
    connection.execute(insert(players).prefix_with("OR REPLACE"), {"id": player, "name": name})


def forget_results(connection: Connection, player: int) -> None:
    """Delete a player's results. A game against another player stays in that player's record."""
    own = select(credits.c.result).where(credits.c.player == player)
    others = select(credits.c.result).where(credits.c.player != player)
    connection.execute(delete(results).where(results.c.id.in_(own.except_(others))))
    connection.execute(delete(credits).where(credits.c.player == player))


def remove_player(connection: Connection, player: int) -> None:
    forget_results(connection, player)
    # A new player of that name gets the same id, and must not take over the scores.
    against = (credits.c.opponent == Friend.HERE) & (credits.c.rival == str(player))
    connection.execute(update(credits).where(against).values(rival="removed"))
    connection.execute(delete(entries).where(entries.c.player == player))
    connection.execute(delete(players).where(players.c.id == player))
