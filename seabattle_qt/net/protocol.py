"""The messages. `docs/online.md` describes them."""

import json
import re
from dataclasses import asdict, dataclass, field
from typing import Any

from seabattle_qt.core import Shot, Square
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.core.square import SQUARES
from seabattle_qt.match import tidy_name

VERSION = 1
# What this release adds to the protocol. Each is used only with a side that announces it too.
RECEIPTS, TIE_BREAK = "receipts", "tie-break"
VERSIONS = {"protocol": VERSION, "extras": [RECEIPTS, TIE_BREAK]}
_LONGEST_RECEIPT = 200
MAX_BYTES = 16 * 1024


class RefusedError(ValueError):
    """A message that is malformed, or that has no place at this point."""


@dataclass(frozen=True)
class Offer:
    """The host's first word. With ``continued``, it is about a game that both have saved."""

    game: str
    secret: str
    rules: str
    name: str
    continued: bool


@dataclass(frozen=True)
class Accept:
    name: str


@dataclass(frozen=True)
class State:
    """All that one side has done in a game. It only grows, so the latest makes up for any that were lost."""

    game: str
    seal: str | None = None
    shots: tuple[Square, ...] = ()
    answers: tuple[Shot, ...] = ()
    resigned: bool = False
    salt: str | None = None
    fleet: str | None = None
    rematch: bool = False
    receipt: str | None = field(default=None, compare=False)
    your_receipt: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Ping:
    pass


@dataclass(frozen=True)
class Bye:
    pass


Message = Offer | Accept | State | Ping | Bye


def encode(message: Message) -> bytes:
    if isinstance(message, State):
        shots, answers = list(map(str, message.shots)), [shot.with_name for shot in message.answers]
        fields = vars(message) | {"shots": shots, "answers": answers}
        if not message.receipt:
            del fields["receipt"], fields["your_receipt"]
    else:
        fields = asdict(message)
    return json.dumps({"type": type(message).__name__.lower(), **fields}, separators=(",", ":")).encode()


def decode(data: bytes) -> Message:
    if len(data) > MAX_BYTES:
        raise RefusedError(f"it is larger than {MAX_BYTES} bytes")
    try:
        return _message(json.loads(data))
    except (ValueError, RecursionError) as error:
        raise RefusedError(f"it is malformed: {error}") from error


def _message(fields: Any) -> Message:
    match fields:
        case {"type": "ping"}:
            return Ping()
        case {"type": "bye"}:
            return Bye()
        case {"type": "accept", "name": str(name)}:
            return Accept(tidy_name(name))
        case {"type": "offer", "rules": str(rules), "name": str(name), "continued": bool(continued)} if (
            rules in RULE_SETS
        ):
            return Offer(
                _hex(fields.get("game"), 16),
                _hex(fields.get("secret"), 32),
                rules,
                tidy_name(name),
                continued,
            )
        case {
            "type": "state",
            "game": game,
            "seal": seal,
            "shots": list(shots),
            "answers": list(answers),
            "resigned": bool(resigned),
            "salt": salt,
            "fleet": str() | None as fleet,
            "rematch": bool(rematch),
        } if (salt is None) == (fleet is None):
            return State(
                _hex(game, 16),
                None if seal is None else _hex(seal, 32),
                tuple(map(Square.parse, _texts(shots))),
                tuple(map(Shot.parse, _texts(answers))),
                resigned,
                None if salt is None else _hex(salt, 32),
                fleet,
                rematch,
                _receipt(fields.get("receipt")),
                _receipt(fields.get("your_receipt")),
            )
    raise ValueError("it is no known message")


def _hex(value: object, size: int) -> str:
    if not (isinstance(value, str) and re.fullmatch(f"[0-9a-f]{{{2 * size}}}", value)):
        raise ValueError(f"{size} bytes in hexadecimal are missing")
    return value


def _receipt(value: object) -> str | None:
    if value is None or (isinstance(value, str) and value.isascii() and len(value) <= _LONGEST_RECEIPT):
        return value
    raise ValueError("a receipt is no short text")


def _texts(values: list[Any]) -> list[str]:
    if len(values) > len(SQUARES) or not all(isinstance(value, str) for value in values):
        raise ValueError("a list of shots is too long, or holds something else")
    return values
