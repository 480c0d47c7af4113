"""What a finished match adds to the record of each player in it."""

from typing import NamedTuple

from seabattle_qt.core.game import Side
from seabattle_qt.match import Match
from seabattle_qt.match.names import name_key


class Credit(NamedTuple):
    """One game from one player's side, as it is stored. ``outcome`` is a `Result`'s letter.

    ``ships_lost`` is known where the computer's whole fleet was sunk. ``rival`` tells friends apart.
    An ``aided`` game had a head start or the helping hand.
    """

    opponent: str
    rules: str
    outcome: str
    shots: int
    ships_lost: int | None = None
    rival: str = ""
    seeded: bool = False
    aided: bool = False


def credits_of(match: Match) -> dict[int, Credit]:
    """What the match adds to each player's record, by player. A guest has no record."""
    return {player: credit_for(match, side) for side in Side if (player := match.player_on(side))}


def credit_for(match: Match, side: Side) -> Credit:
    settings, charts = match.settings, match.game.charts
    return Credit(
        settings.opponent,
        settings.rules.key,
        match.outcome_for(side).result,
        match.game.shots_taken(side),
        len(charts[side.other].wrecks) if settings.level and charts[side].all_sunk else None,
        rival_key(match.player_on(side.other), match.names[side.other] if match.online else ""),
        match.seeded,
        match.is_aided(side),
    )


def rival_key(player: int | None, remote_name: str) -> str:
    """A player here is known by their id, and a remote friend by their name."""
    return str(player) if player else name_key(remote_name)
