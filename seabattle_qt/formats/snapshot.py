"""A match as versioned JSON. Loading replays it through the rules, so no impossible position gets in."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from seabattle_qt.core import Fleet, Rules, Ship, Shot, Square
from seabattle_qt.core.errors import quoted
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.core.square import squares_in
from seabattle_qt.match import OPPONENTS, Check, Friend, Link, Match, Memory, Settings, tidy_name

VERSION = 1
MAX_SIZE = 1_000_000

T = TypeVar("T")


class SnapshotError(ValueError):
    """A snapshot that is damaged or breaks the rules."""


def dump(match: Match) -> str:
    game = match.game
    fields = {
        "version": VERSION,
        "id": match.id,
        "rules": match.settings.rules.key,
        "opponent": match.settings.opponent,
        "me": match.me,
        "names": match.names,
        "seed": match.seed,
        "layout": [ship and str(ship) for ship in match.layout.slots],
        "fleets": [fleet and str(fleet) for fleet in match.fleets],
        "shots": [move.shot.with_name for move in game.moves],
        "resigned": game.resigned,
        "pencilled": [[str(square) for square in squares_in(mask)] for mask in match.pencilled],
        "link": match.link and vars(match.link) | {"in_flight": match.in_flight and str(match.in_flight)},
        "assisted": match.assisted,
        "memory": match.memory
        and {
            "fleets": [str(fleet) for fleet in match.memory.fleets],
            "openings": [" ".join(map(str, opening)) for opening in match.memory.openings],
        },
    }
    return json.dumps(fields, separators=(",", ":"))


def load(text: str | bytes) -> Match:
    if len(text) > MAX_SIZE:
        raise SnapshotError(f"it is larger than {MAX_SIZE:,} bytes")
    try:
        return _match(_typed(json.loads(text), dict))
    except KeyError as error:
        raise SnapshotError(f"it lacks {error}") from error
    except (ValueError, RecursionError) as error:
        raise SnapshotError(str(error)) from error


def load_unfinished(text: str | bytes) -> Match:
    match = load(text)
    if match.finished:
        raise SnapshotError("its battle is already over")
    return match


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise ValueError(f"it has {type(value).__name__} where {kind.__name__} belongs")
    return value


def _match(fields: dict[str, Any]) -> Match:
    if _typed(fields["version"], int) != VERSION:
        raise ValueError("its version is unknown")
    rules = _one_of(RULE_SETS, fields["rules"], "rules")
    if _typed(fields["seed"], int) < 0:
        raise ValueError("its seed is negative")
    if not (_typed(fields["id"], str).isascii() and fields["id"].isalnum()):
        raise ValueError("its id is not made of letters and digits")
    settings = Settings(rules, _one_of(OPPONENTS, fields["opponent"], "opponent"))
    me = Side(_typed(fields["me"], int))
    link = _link(_typed(fields["link"], dict)) if settings.opponent is Friend.ONLINE else None
    if settings.level and me is not Side.FIRST:
        raise ValueError("the computer does not fire first")
    if link and not re.fullmatch("[0-9a-f]{32}", fields["id"]):
        raise ValueError("its id is not one that two games agree on")
    before_battle = Match(
        id=fields["id"],
        settings=settings,
        seed=fields["seed"],
        layout=_layout(rules, _typed(fields["layout"], list)),
        game=Game.new(rules),
        fleets=_pair(
            fields["fleets"], lambda text: None if text is None else Fleet.parse(rules, _typed(text, str))
        ),
        pencilled=_pair(fields["pencilled"], _mask),
        assisted=_typed(fields["assisted"], bool),
        memory=None if fields["memory"] is None else _memory(rules, _typed(fields["memory"], dict)),
        me=me,
        names=_pair(fields["names"], lambda name: tidy_name(_typed(name, str))),
        link=link,
    )
    match = replace(
        before_battle, game=_replay(before_battle, _typed(fields["shots"], list), fields["resigned"])
    )
    if match.in_flight:
        match.game.charts[me].check_shot(match.in_flight)
        if match.game.turn is not me:
            raise ValueError("it has a shot in flight out of turn")
    return match


def _one_of(choices: Mapping[str, T], key: object, what: str) -> T:
    if (name := _typed(key, str)) not in choices:
        raise ValueError(f"it names unknown {what}: {quoted(name)}")
    return choices[name]


def _pair(value: object, read: Callable[[object], T]) -> tuple[T, T]:
    first, second = _typed(value, list)
    return read(first), read(second)


def _mask(names: object) -> int:
    return sum({Square.parse(_typed(name, str)).bit for name in _typed(names, list)})


def _link(fields: dict[str, Any]) -> Link:
    def token(name: str) -> str:
        if not re.fullmatch("[0-9a-f]{64}", _typed(fields[name], str)):
            raise ValueError(f"its {name} is not 32 bytes in hexadecimal")
        return str(fields[name])

    return Link(
        secret=token("secret"),
        salt=token("salt"),
        their_seal=None if fields["their_seal"] is None else token("their_seal"),
        in_flight=None if fields["in_flight"] is None else Square.parse(_typed(fields["in_flight"], str)),
        check=Check(_typed(fields["check"], str)),
        their_receipt=None if fields.get("their_receipt") is None else _typed(fields["their_receipt"], str),
    )


def _memory(rules: Rules, fields: dict[str, Any]) -> Memory:
    fleets, openings = (
        [_typed(text, str) for text in _typed(fields[name], list)] for name in ("fleets", "openings")
    )
    if max(len(fleets), len(openings)) > Memory.GAMES:
        raise ValueError("it remembers too many games")
    return Memory(
        tuple(Fleet.parse(rules, text) for text in fleets),
        tuple(tuple(map(Square.parse, text.split()[: Memory.OPENING])) for text in openings),
    )


def _layout(rules: Rules, slots: list[object]) -> Layout:
    if len(slots) != len(rules.ships):
        raise ValueError("its layout has the wrong number of ships")
    ships = (None if text is None else Ship.parse(_typed(text, str)) for text in slots)
    named = (ship and replace(ship, name=kind.name) for ship, kind in zip(ships, rules.ships, strict=True))
    return Layout(rules, tuple(named))


def _replay(match: Match, shots: list[object], resigned: object) -> Game:
    game = match.game
    if not shots and resigned is None:
        return game
    if not all(map(match.ready, Side)):
        raise ValueError("its battle began without both fleets")
    for text in shots:
        game = game.after_checked(Shot.parse(_typed(text, str)), match.fleets)
    return game if resigned is None else game.resigned_by(Side(_typed(resigned, int)))
