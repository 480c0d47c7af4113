"""A try at the daily challenge as JSON."""

import logging
from collections.abc import Iterable

import msgspec

from seabattle_qt.career.daily import Calendar, Try

log = logging.getLogger(__name__)

KIND = "daily"
_DECODER = msgspec.json.Decoder(Try)


def dump(attempt: Try) -> str:
    return msgspec.json.encode(attempt).decode()


def load_all(texts: Iterable[str]) -> Calendar:
    tries = []
    for text in texts:
        try:
            tries.append(_DECODER.decode(text))
        except msgspec.DecodeError as error:
            log.error("A try at the daily challenge cannot be loaded: %s", error)
    return Calendar(tries)
