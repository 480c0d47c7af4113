"""Receipts: a side signs its own position, and the friend keeps the signature for it.

A side that has lost moves, to a failed save or an old backup, takes them back from the friend's state
only if its own signature vouches for them. Without that, a friend could invent both sides' shots.
"""

import hmac
from typing import NamedTuple

from seabattle_qt.core import Square
from seabattle_qt.core.game import Game
from seabattle_qt.match import Match
from seabattle_qt.net.protocol import State


class Position(NamedTuple):
    """The part of a match that a receipt vouches for."""

    game: Game
    their_seal: str | None
    in_flight: Square | None

    @property
    def progress(self) -> tuple[int, bool, bool]:
        return len(self.game.moves), bool(self.in_flight), self.game.over


def receipt(match: Match, position: Position | None = None) -> str:
    """For this position of the match, or else its own."""
    assert match.link
    game, their_seal, in_flight = position or _position(match)
    head = f"{len(game.moves)} {in_flight or '-'} {int(game.resigned is match.me)}"
    shots = (move.shot.with_name for move in game.moves)
    text = "\n".join([head, match.id, str(match.fleets[match.me]), str(their_seal), *shots])
    # The salt is shown when the battle ends. The seed never is.
    key = f"{match.link.salt} {match.seed}"
    return f"{head} {hmac.digest(key.encode(), text.encode(), 'sha256').hex()}"


def later_position(match: Match, state: State) -> Position | None:
    """The position ahead of the match for which the friend holds our receipt, if there is one."""
    try:
        signed = _replayed(match, state)
    except (ValueError, StopIteration):
        return None
    genuine = hmac.compare_digest(receipt(match, signed), state.your_receipt or "")
    if not genuine or signed.progress <= _position(match).progress:
        return None
    if match.game.resigned is match.me and not signed.game.over:
        return signed._replace(game=signed.game.resigned_by(match.me))
    return signed


def _position(match: Match) -> Position:
    assert match.link
    return Position(match.game, match.link.their_seal, match.in_flight)


def _replayed(match: Match, state: State) -> Position:
    moves, in_flight, resigned, _ = (state.your_receipt or "").split()
    if not (fleet := match.fleets[match.me]):
        raise ValueError("the fleet is lost too")
    game, answers, shots = Game.new(match.settings.rules), iter(state.answers), iter(state.shots)
    for _move in range(int(moves)):
        ours = game.turn is match.me
        game = game.after(next(answers) if ours else fleet.answer(next(shots), game.charts[game.turn]))
    game = game.resigned_by(match.me) if resigned == "1" else game
    return Position(game, state.seal, None if in_flight == "-" else Square.parse(in_flight))
