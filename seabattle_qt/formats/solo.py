"""What is kept of games that are played alone, as JSON."""

import logging
from collections.abc import Mapping
from typing import TypeVar

import msgspec

log = logging.getLogger(__name__)

T = TypeVar("T")

# The kinds of row among a player's solo games.
DAILY, PUZZLE, SOLVED_PUZZLE, DRILL = "daily", "puzzle", "solved puzzle", "drill"


def dump(value: object) -> str:
    return msgspec.json.encode(value).decode()


def load_all(texts: Mapping[str, str], kind: type[T]) -> dict[str, T]:
    """By key, all that can be read."""
    decoder, values = msgspec.json.Decoder(kind), {}
    for key, text in texts.items():
        try:
            values[key] = decoder.decode(text)
        except msgspec.DecodeError as error:
            log.error("The stored %s %r cannot be loaded: %s", kind.__name__, key, error)
    return values
