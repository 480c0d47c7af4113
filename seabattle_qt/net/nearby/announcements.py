"""What a host tells the network. `docs/contributors/protocol.md` describes it."""

import hmac
import re
import secrets
from collections.abc import Callable, Mapping
from typing import NamedTuple

from seabattle_qt.core import Rules, rules_text
from seabattle_qt.match import tidy_name
from seabattle_qt.net.nearby.network import Address

SERVICE = "_seabattle._tcp.local."
# Unlike a relay's, these are three digits long, so that two hosts seldom draw the same.
NUMBERS = range(100, 1000)

_LONGEST = 600


class Hosting(NamedTuple):
    """A line through this computer's own relay. ``fields`` makes its announcement from the code's number."""

    fields: Callable[[str], dict[str, str]]

    @classmethod
    def invitation(cls, name: str, rules: Rules) -> "Hosting":
        # A field holds 255 bytes, and the list only names the rules. So one square stands for all land.
        text = rules_text.write(rules.parts._replace(land=rules.land & -rules.land))
        return cls(lambda number: {"number": number, "name": name, "rules": text})

    @classmethod
    def reunion(cls, secret: str) -> "Hosting":
        """The announcement of a saved game. No two are alike, and only the friend can tell whose it is."""

        def fields(_: str) -> dict[str, str]:
            nonce = secrets.token_hex(16)
            return {"nonce": nonce, "tag": _tag(secret, nonce)}

        return cls(fields)


class AnnouncedInvitation(NamedTuple):
    """Anyone may have sent it. ``rules`` is their text, which has not been parsed."""

    addresses: tuple[Address, ...]
    number: str
    name: str
    rules: str


class AnnouncedReunion(NamedTuple):
    addresses: tuple[Address, ...]
    nonce: str
    tag: str

    def is_for(self, secret: str) -> bool:
        return hmac.compare_digest(self.tag, _tag(secret, self.nonce))


Announcement = AnnouncedInvitation | AnnouncedReunion


def read(addresses: tuple[Address, ...], record: Mapping[bytes, bytes | None]) -> Announcement | None:
    """The announcement in a record, or None if the record is malformed or too long."""
    if sum(len(key) + len(value or b"") for key, value in record.items()) > _LONGEST:
        return None
    number, name, rules, nonce, tag = (
        (record.get(key) or b"").decode(errors="replace")
        for key in (b"number", b"name", b"rules", b"nonce", b"tag")
    )
    if re.fullmatch("[1-9][0-9]{2}", number) and rules:
        return AnnouncedInvitation(addresses, number, tidy_name(name), rules)
    if re.fullmatch("[0-9a-f]{32} [0-9a-f]{32}", f"{nonce} {tag}"):
        return AnnouncedReunion(addresses, nonce, tag)
    return None


def _tag(secret: str, nonce: str) -> str:
    return hmac.digest(bytes.fromhex(secret), f"nearby {nonce}".encode(), "sha256")[:16].hex()
