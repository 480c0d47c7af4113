"""Receipts: a side signs its own position, and the friend keeps the signature for it.

A side that has lost moves, to a failed save or an old backup, takes them back from the friend's state
only if its own signature vouches for them. Without that, a friend could invent both sides' shots.
"""

import hmac
from collections.abc import Iterator
from typing import NamedTuple

from seabattle_qt.core import Square
from seabattle_qt.core.game import Game, answer_text
from seabattle_qt.core.square import BY_INDEX
from seabattle_qt.core.weapons import Strike, Weapon
from seabattle_qt.match import Match
from seabattle_qt.net.protocol import State

_TURNED_WEAPONS = [(weapon, way) for weapon in Weapon for way in weapon.ways]


class VouchedMoves(NamedTuple):
    """The part of a match that a receipt vouches for."""

    game: Game
    their_seal: str | None
    in_flight: Square | None

    @property
    def progress(self) -> tuple[int, bool, bool]:
        return len([*self.game.history()]), bool(self.in_flight), self.game.over


def receipt(match: Match, position: VouchedMoves | None = None) -> str:
    """A receipt for this position of the match or, with none given, for its present one."""
    assert match.link
    position = position or _position(match)
    game, their_seal, in_flight = position
    # The friend's answers do not tell our weapons, nor which squares were skipped or have yet to land.
    chosen = b"".join(map(_packed, game.chosen_by(match.me))).hex()
    head = f"{position.progress[0]} {in_flight or '-'} {int(game.resigned is match.me)} {chosen}"
    theirs = *map(answer_text, game.answers_to(match.me)), *map(str, game.chosen_by(match.me.other))
    text = "\n".join([head, match.id, str(match.fleets[match.me]), str(their_seal), *theirs])
    # The salt is shown when the battle ends. The seed never is.
    key = f"{match.link.salt} {match.seed}"
    return f"{head} {hmac.digest(key.encode(), text.encode(), 'sha256').hex()}"


def _packed(chosen: Square | Strike) -> bytes:
    """A square is its index. Before a weapon's square comes a byte that is no square's."""
    if isinstance(chosen, Square):
        return bytes([chosen.index])
    return bytes([len(BY_INDEX) + _TURNED_WEAPONS.index((chosen.weapon, chosen.way)), chosen.square.index])


def _unpacked(codes: Iterator[int]) -> Iterator[Square | Strike]:
    for code in codes:
        if code < len(BY_INDEX):
            yield BY_INDEX[code]
        else:
            weapon, way = _TURNED_WEAPONS[code - len(BY_INDEX)]
            yield Strike(weapon, BY_INDEX[next(codes, 0)], way)


def later_position(match: Match, state: State) -> VouchedMoves | None:
    """The position ahead of the match for which the friend holds our receipt, if there is one."""
    try:
        signed = _replayed(match, state)
    except (ValueError, IndexError, StopIteration):
        return None
    genuine = hmac.compare_digest(receipt(match, signed), state.your_receipt or "")
    if not genuine or signed.progress <= _position(match).progress:
        return None
    if match.game.resigned is match.me and not signed.game.over:
        return signed._replace(game=signed.game.resigned_by(match.me))
    return signed


def _position(match: Match) -> VouchedMoves:
    assert match.link
    return VouchedMoves(match.game, match.link.their_seal, match.in_flight)


def _replayed(match: Match, state: State) -> VouchedMoves:
    steps, in_flight, resigned, chosen, _signature = (state.your_receipt or "").split(" ")
    if not (fleet := match.fleets[match.me]):
        raise ValueError("the fleet is lost too")
    game, answers, theirs = Game.new(match.settings.rules), iter(state.answers), iter(state.shots)
    ours = _unpacked(iter(bytes.fromhex(chosen)))
    for _ in range(int(steps)):
        our_turn = game.turn is match.me
        if not (asked := game.awaited):
            game = game.announce(action := game.action_from(ours if our_turn else theirs))
            if game.pending or isinstance(action, Strike):
                continue
            (asked,) = action
        game = game.after(next(answers) if our_turn else fleet.reply(asked, game.charts[game.turn]))
    game = game.resigned_by(match.me) if resigned == "1" else game
    return VouchedMoves(game, state.seal, None if in_flight == "-" else game.rules.square(in_flight))
