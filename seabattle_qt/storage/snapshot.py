"""A match as versioned JSON. Loading replays it through the rules, so no impossible position gets in."""

import json
from dataclasses import replace
from typing import Any, TypeVar

from seabattle_qt.core import Fleet, Rules, Ship, Shot, Square
from seabattle_qt.core.errors import quoted
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.match import Level, Match, Memory, Settings
from seabattle_qt.core.rules import RULE_SETS
from seabattle_qt.core.square import squares_in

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
        "level": match.settings.level,
        "seed": match.seed,
        "layout": [ship and str(ship) for ship in match.layout.slots],
        "fleets": [fleet and str(fleet) for fleet in match.fleets],
        "shots": [move.shot.with_name for move in game.moves],
        "resigned": game.resigned,
        "pencilled": [str(square) for square in squares_in(match.pencilled)],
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
    if match.game.over:
        raise SnapshotError("its battle is already over")
    return match


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise ValueError(f"it has {type(value).__name__} where {kind.__name__} belongs")
    return value


def _match(fields: dict[str, Any]) -> Match:
    if _typed(fields["version"], int) != VERSION:
        raise ValueError("its version is unknown")
    rules = RULE_SETS.get(_typed(fields["rules"], str))
    if rules is None:
        raise ValueError(f"its rules, {quoted(fields['rules'])}, are unknown")
    if _typed(fields["seed"], int) < 0:
        raise ValueError("its seed is negative")
    if not (_typed(fields["id"], str).isascii() and fields["id"].isalnum()):
        raise ValueError("its id is not made of letters and digits")
    first, second = (
        None if text is None else Fleet.parse(rules, _typed(text, str))
        for text in _typed(fields["fleets"], list)
    )
    pencilled = {Square.parse(_typed(text, str)) for text in _typed(fields["pencilled"], list)}
    return Match(
        id=fields["id"],
        settings=Settings(rules, Level(_typed(fields["level"], str))),
        seed=fields["seed"],
        layout=_layout(rules, _typed(fields["layout"], list)),
        game=_replay(rules, (first, second), _typed(fields["shots"], list), fields["resigned"]),
        fleets=(first, second),
        pencilled=sum(square.bit for square in pencilled),
        assisted=_typed(fields["assisted"], bool),
        memory=None if fields["memory"] is None else _memory(rules, _typed(fields["memory"], dict)),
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


def _replay(
    rules: Rules, fleets: tuple[Fleet | None, Fleet | None], shots: list[object], resigned: object
) -> Game:
    game = Game.new(rules)
    if not shots and resigned is None:
        return game
    if not all(fleets):
        raise ValueError("its battle began without both fleets")
    for text in shots:
        game = game.after_checked(Shot.parse(_typed(text, str)), fleets)
    return game if resigned is None else game.resigned_by(Side(_typed(resigned, int)))
