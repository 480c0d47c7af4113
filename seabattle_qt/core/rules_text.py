"""A rule set as text, and the limits of what that text may say."""

import re
from typing import NamedTuple

from seabattle_qt.core.causes import Cause
from seabattle_qt.core.errors import NotationError, UnplayableError, not_one_of, quoted
from seabattle_qt.core.square import LARGEST_SIZE, USUAL_SIZE, Square, squares_in
from seabattle_qt.core.turns import TURN_KINDS

SMALLEST_SIZE, MOST_SHIPS, LONGEST_SHIP = 6, 15, 6  # Of a battle.
TURNS = tuple(TURN_KINDS)
LONGEST_TEXT = 1200

_TOUCH = {"yes": True, "no": False}
_FIELDS = ("size", "ships", "touch", "turn")
_LAND = "land"  # It may be left out.


class Limits(NamedTuple):
    smallest_size: int
    most_ships: int


OF_A_BATTLE, WIDEST = Limits(SMALLEST_SIZE, MOST_SHIPS), Limits(5, 25)


class Parts(NamedTuple):
    size: int
    lengths: tuple[int, ...]
    may_touch: bool
    turn: str
    land: int = 0


READY_MADE = {
    "classic": Parts(USUAL_SIZE, (4, 3, 3, 2, 2, 2, 1, 1, 1, 1), False, "again"),
    "five-ships": Parts(USUAL_SIZE, (5, 4, 3, 3, 2), True, "one"),
    "salvo": Parts(USUAL_SIZE, (5, 4, 3, 3, 2), True, "salvo"),
    "quick": Parts(7, (3, 2, 2, 1, 1), False, "again"),
    "arsenal": Parts(USUAL_SIZE, (5, 4, 3, 3, 2), True, "arsenal"),
}


def write(parts: Parts) -> str:
    """A ready-made set goes by its name."""
    return next((name for name, ready in READY_MADE.items() if ready == parts), in_full(parts))


def in_full(parts: Parts) -> str:
    ships, touch = ",".join(map(str, parts.lengths)), "yes" if parts.may_touch else "no"
    land = f" {_LAND}={','.join(map(str, sorted(squares_in(parts.land))))}" if parts.land else ""
    return f"size={parts.size} ships={ships} touch={touch} turn={parts.turn}{land}"


def read(text: str, limits: Limits = WIDEST) -> Parts:
    if len(text) > LONGEST_TEXT:
        raise NotationError(Cause.RULES_TOO_LONG.message(limit=LONGEST_TEXT))
    text = text.lower()
    before, *pairs = re.split(r"([^\W\d]+)\s*=", text)
    ready = READY_MADE.get(re.sub(r"five[\s_-]*", "five-", before.strip()))
    if ready and pairs[::2] in ([], [_LAND]):
        return ready._replace(land=_land("".join(pairs[1:]), ready.size))
    values: dict[str, str] = {}
    if before.strip() or not pairs:
        raise _no_rule(before)
    for name, value in zip(pairs[::2], pairs[1::2], strict=True):
        if name not in (*_FIELDS, _LAND):
            raise _no_rule(name)
        if name in values:
            raise NotationError(Cause.RULE_TWICE.message(name=name))
        values[name] = " ".join(re.findall(r"[^\s,;]+", value))
    if missing := [name for name in _FIELDS if name not in values]:
        raise NotationError(Cause.RULE_MISSING.message(name=missing[0]))
    for name, choices in ("touch", _TOUCH), ("turn", TURNS):
        if values[name] not in choices:
            raise not_one_of(values[name], choices)
    size, lengths = (
        _size(values["size"], limits.smallest_size),
        _lengths(values["ships"].split(), limits.most_ships),
    )
    return Parts(size, lengths, _TOUCH[values["touch"]], values["turn"], _land(values.get(_LAND, ""), size))


def _no_rule(text: str) -> NotationError:
    example = "size=12 ships=5,4,3,3,2 touch=no turn=salvo"
    return NotationError(
        Cause.NOT_RULES.message(text=quoted(text.strip()), names=", ".join(READY_MADE), example=example)
    )


def _size(text: str, least: int) -> int:
    if not (text.isdecimal() and least <= int(text) <= LARGEST_SIZE):
        raise UnplayableError(Cause.PLAYABLE_SIZE.message(least=least, most=LARGEST_SIZE, text=quoted(text)))
    return int(text)


def _land(text: str, size: int) -> int:
    """The squares may run together, as they do once a wrapped line has been joined."""
    names = re.findall(r"[^\W\d]\d+|[^\s,;]+", text)
    return sum({Square.parse(name, size).bit for name in names if name != "none"})


def _lengths(texts: list[str], most: int) -> tuple[int, ...]:
    if not 1 <= len(texts) <= most:
        raise UnplayableError(Cause.SHIP_COUNT.message(most=most, count=len(texts)))
    for text in texts:
        if not (text.isdecimal() and 1 <= int(text) <= LONGEST_SHIP):
            raise UnplayableError(Cause.SHIP_LENGTH.message(most=LONGEST_SHIP, text=quoted(text)))
    return tuple(sorted(map(int, texts), reverse=True))
