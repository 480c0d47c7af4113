"""Receipts: a side signs its own position, and the friend keeps the signature for it.

A side that has lost moves, to a failed save or an old backup, takes them back from the friend's state
only if its own signature vouches for them. Without that, a friend could invent both sides' shots.
"""

import hmac
from dataclasses import replace

from seabattle_qt.core import Square
from seabattle_qt.core.game import Game
from seabattle_qt.core.match import Match
from seabattle_qt.net.protocol import State


def receipt(match: Match) -> str:
    link, game = match.link, match.game
    assert link
    head = f"{len(game.moves)} {link.in_flight or '-'} {int(game.resigned is match.me)}"
    shots = (move.shot.with_name for move in game.moves)
    position = "\n".join([head, match.id, str(match.fleets[match.me]), str(link.their_seal), *shots])
    # The salt is shown when the battle ends. The seed never is.
    key = f"{link.salt} {match.seed}"
    return f"{head} {hmac.digest(key.encode(), position.encode(), 'sha256').hex()}"


def caught_up(match: Match, state: State) -> Match | None:
    """The later position of this match for which the friend holds our receipt, if there is one."""
    try:
        signed = _replayed(match, state)
    except (ValueError, StopIteration):
        return None
    if not hmac.compare_digest(receipt(signed), state.your_receipt or "") or _progress(signed) <= _progress(
        match
    ):
        return None
    if match.game.resigned is match.me and not signed.game.over:
        return replace(signed, game=signed.game.resigned_by(match.me))
    return signed


def _replayed(match: Match, state: State) -> Match:
    moves, in_flight, resigned, _ = (state.your_receipt or "").split()
    if not (fleet := match.fleets[match.me]):
        raise ValueError("the fleet is lost too")
    game, answers, shots = Game.new(match.settings.rules), iter(state.answers), iter(state.shots)
    for _move in range(int(moves)):
        ours = game.turn is match.me
        game = game.after(next(answers) if ours else fleet.answer(next(shots), game.charts[game.turn]))
    match = replace(match, game=game.resigned_by(match.me) if resigned == "1" else game)
    return match.with_link(
        their_seal=state.seal, in_flight=None if in_flight == "-" else Square.parse(in_flight)
    )


def _progress(match: Match) -> tuple[int, bool, bool]:
    return len(match.game.moves), bool(match.in_flight), match.game.over
