"""A match as versioned JSON. Loading replays it through the rules, so no impossible position gets in."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from seabattle_qt.core import Fleet, Rules, Ship
from seabattle_qt.core.game import Game, GameStep, HeadStart, Side, Turn, answer_text, parse_answer
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.square import squares_in
from seabattle_qt.core.weapons import Strike
from seabattle_qt.match import OPPONENTS, Check, Friend, Link, Match, Memory, Participant, Settings, tidy_name
from seabattle_qt.match.roster import FIRST_PLAYER, players_named

MAX_SIZE = 1_000_000
_SALVO, _STRIKE = "salvo", "aim "

Hex16 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Hex32 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
_Host = Annotated[str, Meta(pattern=r"\A([0-9]{1,3}\.){3}[0-9]{1,3}\Z")]
_Id = Annotated[int, Meta(ge=1, lt=2**62)]
_Remembered = Annotated[list[str], Meta(max_length=Memory.GAMES)]


class SnapshotError(ValueError):
    """A snapshot that is damaged or breaks the rules."""


class _Link(Struct):
    secret: Hex32
    salt: Hex32
    their_seal: Hex32 | None
    in_flight: str | None
    check: Check
    their_receipt: str | None = None
    nearby: bool = False
    host: _Host | None = None


class _Memory(Struct):
    fleets: _Remembered
    openings: _Remembered


class _Snapshot(Struct):
    version: Literal[1, 2, 3, 4]
    id: Annotated[str, Meta(pattern=r"\A[0-9A-Za-z]+\Z")]
    rules: str
    opponent: str
    me: Side
    names: tuple[str, str]
    seed: Annotated[int, Meta(ge=0)]
    layout: list[str | None]
    fleets: tuple[str | None, str | None]
    shots: list[str]
    resigned: Side | None
    pencilled: tuple[list[str], list[str]]
    link: _Link | None
    assisted: bool
    memory: _Memory | None
    players: tuple[_Id, _Id | None, _Id | None] | None = None
    marked: list[str] = []
    seeded: bool = False
    helped: tuple[bool, bool] = (False, False)
    head_start: HeadStart | None = None
    stop: str = ""


def dump(match: Match) -> str:
    link, memory = match.link, match.memory
    first, second = ([str(square) for square in squares_in(each.pencilled)] for each in match.participants)
    stored = _Snapshot(
        version=4,
        id=match.id,
        rules=match.settings.rules.key,
        opponent=match.settings.opponent.value,
        me=match.me,
        names=match.names,
        seed=match.seed,
        layout=list(map(_text, match.layout.slots)),
        fleets=(_text(match.fleets[0]), _text(match.fleets[1])),
        shots=steps_of(match.game),
        resigned=match.game.resigned,
        pencilled=(first, second),
        link=_stored_link(link) if link else None,
        assisted=match.assisted,
        memory=_Memory(list(map(str, memory.fleets)), [" ".join(map(str, each)) for each in memory.openings])
        if memory
        else None,
        players=(match.owner, match.player_on(match.me), match.player_on(match.me.other)),
        marked=list(map(str, match.marked)),
        seeded=match.seeded,
        helped=(match.participants[0].helped, match.participants[1].helped),
        head_start=match.game.head_start,
        stop=match.stop,
    )
    return msgspec.json.encode(stored).decode()


def load(text: str | bytes) -> Match:
    if len(text) > MAX_SIZE:
        raise SnapshotError(f"it is larger than {MAX_SIZE:,} bytes")
    try:
        return _match(msgspec.json.decode(text, type=_Snapshot))
    except KeyError as error:
        raise SnapshotError(f"it names an unknown opponent: {error!s:.40}") from error
    except (ValueError, RecursionError) as error:
        raise SnapshotError(str(error)) from error


def load_unfinished(text: str | bytes) -> Match:
    match = load(text)
    if match.finished:
        raise SnapshotError("its battle is already over")
    return match


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def steps_of(game: Game) -> list[str]:
    return list(map(_step_text, game.history()))


def _step_text(step: GameStep) -> str:
    if not isinstance(step, Turn):
        return answer_text(step[1])
    return f"{_STRIKE}{step.strike}" if step.strike else " ".join([_SALVO, *map(str, step.squares)])


def _stored_link(link: Link) -> _Link:
    fields: dict[str, Any] = vars(link) | {"in_flight": _text(link.in_flight)}
    return _Link(**fields)


def _match(stored: _Snapshot) -> Match:
    rules = Rules.for_battle(stored.rules)
    settings = Settings(rules, OPPONENTS[stored.opponent])
    if settings.level and stored.me is not Side.FIRST:
        raise ValueError("the computer does not fire first")
    if stored.head_start and settings.opponent is Friend.ONLINE:
        raise ValueError("a game online has no head start")
    owner, player, rival = stored.players or _players_before_version_3(stored)
    first, second = (
        Participant(
            player if side is stored.me else rival,
            tidy_name(stored.names[side]),
            None if (text := stored.fleets[side]) is None else Fleet.parse(rules, text),
            sum({rules.square(name).bit for name in stored.pencilled[side]}),
            stored.helped[side],
        )
        for side in Side
    )
    before_battle = Match(
        id=stored.id,
        settings=settings,
        seed=stored.seed,
        layout=_layout(rules, stored.layout),
        game=Game.new(rules, stored.head_start),
        participants=(first, second),
        marked=tuple(map(rules.square, stored.marked)),
        assisted=stored.assisted,
        seeded=stored.seeded,
        memory=Memory.parse(rules, memory.fleets, memory.openings) if (memory := stored.memory) else None,
        me=stored.me,
        link=_link(rules, stored) if settings.opponent is Friend.ONLINE else None,
        owner=owner,
        stop=stored.stop,
    )
    match = replace(before_battle, game=_replay(before_battle, stored))
    if match.marked:
        due = min(len(match.marked), match.game.shots_due)
        match.game.charts[match.game.turn].check_shots(match.marked, due)
    if match.in_flight:
        match.game.charts[match.me].check_shot(match.in_flight)
        if match.game.turn is not match.me or match.game.awaits_announcement or match.game.pending:
            raise ValueError("it has a shot in flight out of turn")
    return match


def _players_before_version_3(stored: _Snapshot) -> tuple[int, int, int | None]:
    names = stored.names if stored.opponent == Friend.HERE else ("", "")
    return FIRST_PLAYER, *players_named(names[stored.me], names[stored.me.other])


def _link(rules: Rules, stored: _Snapshot) -> Link:
    msgspec.convert(stored.id, Hex16)
    if not (link := stored.link):
        raise ValueError("it lacks its link to the friend")
    fields = msgspec.structs.asdict(link)
    fields["in_flight"] = None if link.in_flight is None else rules.square(link.in_flight)
    return Link(**fields)


def _layout(rules: Rules, slots: list[str | None]) -> Layout:
    named = zip(slots, rules.ships, strict=True)
    return Layout(
        rules,
        tuple(None if text is None else Ship.parse(text, kind.name, rules.size) for text, kind in named),
    )


def _replay(match: Match, stored: _Snapshot) -> Game:
    if (stored.shots or stored.resigned is not None) and not all(map(match.ready, Side)):
        raise ValueError("its battle began without both fleets")
    game = after_steps(match, stored.shots)
    return game if stored.resigned is None else game.resigned_by(stored.resigned)


def after_steps(match: Match, steps: Iterable[str]) -> Game:
    """The match's game after what `steps_of` has written. Raises a `RuleError` if that breaks the rules."""
    game = match.game
    for text in steps:
        if text.startswith(_SALVO) and game.awaits_announcement:
            game = game.announce(tuple(map(game.rules.square, text.split()[1:])))
        elif text.startswith(_STRIKE):
            game = game.announce(Strike.parse(text.removeprefix(_STRIKE), game.rules.size))
        else:
            game = game.after_checked(parse_answer(text, game.rules.size), match.fleets)
    return game
