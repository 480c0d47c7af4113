"""What is saved about a game with a friend on another machine, besides the game itself."""

from dataclasses import dataclass
from enum import StrEnum

from seabattle_qt.core import Square


class Check(StrEnum):
    """How the friend's play has stood up. The last four are the ways of being caught."""

    PENDING = "pending"
    VERIFIED = "verified"
    UNVERIFIED = "unverified"
    FALSE_ANSWER = "false-answer"
    MOVED_SHIP = "moved-ship"
    ILLEGAL_FLEET = "illegal-fleet"
    CHANGED_STORY = "changed-story"

    @property
    def cheated(self) -> bool:
        return self not in (Check.PENDING, Check.VERIFIED, Check.UNVERIFIED)


@dataclass(frozen=True)
class Link:
    """What an online match keeps in order to find the friend again and check their play.

    ``secret``, ``salt`` and ``their_seal`` are 32 bytes in hexadecimal. ``secret`` is shared, and lets the
    two find each other again. ``salt`` goes into this side's seal, and stays here until the end.
    ``in_flight`` is a shot that has left unanswered: it cannot be taken back. ``their_receipt`` is kept for
    the friend, who can catch up with it if they lose moves. ``nearby``: they met on the local network.
    ``host`` is then the friend's address, unless this side hosts.
    """

    secret: str
    salt: str
    their_seal: str | None = None
    in_flight: Square | None = None
    check: Check = Check.PENDING
    their_receipt: str | None = None
    nearby: bool = False
    host: str | None = None
