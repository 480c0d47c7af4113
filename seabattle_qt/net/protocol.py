"""The messages. `docs/contributors/protocol.md` describes them."""

import json
from dataclasses import dataclass, field
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from seabattle_qt.core import Shot, Square
from seabattle_qt.core.game import answer_text, parse_answer
from seabattle_qt.core.square import LARGEST_SIZE
from seabattle_qt.core.weapons import SonarCount, Strike
from seabattle_qt.formats.snapshot import Hex16, Hex32
from seabattle_qt.match import tidy_name

APPLICATION_ID = "seabattle-qt/game"
VERSION = 3
MAX_BYTES = 16 * 1024

_Texts = Annotated[list[str], Meta(max_length=LARGEST_SIZE**2 + 1)]
_Receipt = Annotated[str, Meta(pattern=r"\A[ -~]{0,600}\Z")]


class RefusedError(ValueError):
    """A message that is malformed, or that has no place at this point."""


class _Tagged(Struct, tag=str.lower, omit_defaults=True):
    """A JSON object whose ``type`` is the class's name."""


class Offer(_Tagged):
    """The host's first message. With ``continued``, it is about a game that both have saved."""

    game: Hex16
    secret: Hex32
    rules: str
    name: str
    continued: bool

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name)


class Accept(_Tagged):
    name: str

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name)


class Phrase(_Tagged):
    """A set phrase. The receiver words it, and ignores one that it does not know."""

    id: Annotated[str, Meta(max_length=40)]


class Ping(_Tagged):
    pass


class Bye(_Tagged):
    for_good: bool = False


class _StateAsText(_Tagged, tag="state"):
    game: Hex16
    seal: Hex32 | None
    shots: _Texts
    answers: _Texts
    resigned: bool
    salt: Hex32 | None
    fleet: str | None
    rematch: bool
    receipt: _Receipt | None = None
    your_receipt: _Receipt | None = None

    def __post_init__(self) -> None:
        if (self.salt is None) != (self.fleet is None):
            raise ValueError("the salt and the fleet come together")


@dataclass(frozen=True)
class State:
    """All that one side has done in a game. It only grows, so the latest makes up for any that were lost."""

    game: str
    seal: str | None = None
    shots: tuple[Square | Strike, ...] = ()
    answers: tuple[Shot | SonarCount, ...] = ()
    resigned: bool = False
    salt: str | None = None
    fleet: str | None = None
    rematch: bool = False
    receipt: str | None = field(default=None, compare=False)
    your_receipt: str | None = field(default=None, compare=False)


Message = Offer | Accept | Phrase | State | Ping | Bye


def encode(message: Message) -> bytes:
    if not isinstance(message, State):
        return msgspec.json.encode(message)
    fields = vars(message).copy()
    fields.update(shots=list(map(str, message.shots)), answers=list(map(answer_text, message.answers)))
    return msgspec.json.encode(_StateAsText(**fields))


def decode(data: bytes) -> Message:
    if len(data) > MAX_BYTES:
        raise RefusedError(f"it is larger than {MAX_BYTES} bytes")
    try:
        message: _Tagged = msgspec.convert(
            json.loads(data), Offer | Accept | Phrase | _StateAsText | Ping | Bye
        )
        if isinstance(message, _StateAsText):
            fields = msgspec.structs.asdict(message)
            fields["shots"] = tuple(
                (Strike if ":" in text else Square).parse(text, LARGEST_SIZE) for text in message.shots
            )
            fields["answers"] = tuple(parse_answer(text, LARGEST_SIZE) for text in message.answers)
            return State(**fields)
        assert isinstance(message, Offer | Accept | Phrase | Ping | Bye)
        return message
    except (ValueError, RecursionError) as error:
        raise RefusedError(f"it is malformed: {error}") from error
