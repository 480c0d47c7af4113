"""One game from its settings to its end: everything that is saved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Any, ClassVar, Self

from seabattle_qt.core.fleet import Fleet
from seabattle_qt.core.game import Game, Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.link import Check, Link
from seabattle_qt.core.rules import Rules
from seabattle_qt.core.ship import Ship
from seabattle_qt.core.shot import Shot
from seabattle_qt.core.square import Square


class Level(StrEnum):
    """How well the computer plays. It is here, not in `ai`, so that the start popup needs no numpy."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    CRAZY = "crazy"
    ADMIRAL = "admiral"


class Friend(StrEnum):
    HERE = "friend"
    ONLINE = "online"


OPPONENTS: dict[str, Level | Friend] = {opponent.value: opponent for opponent in (*Level, *Friend)}
COMPUTER = "computer"
LONGEST_NAME = 40


def tidy_name(text: str) -> str:
    """One short line with nothing invisible in it."""
    visible = (character if character.isprintable() else " " for character in text[: 10 * LONGEST_NAME])
    return " ".join("".join(visible).split())[:LONGEST_NAME].strip()


class Phase(Enum):
    PLACING = auto()
    BATTLE = auto()
    OVER = auto()


@dataclass(frozen=True)
class Settings:
    rules: Rules
    opponent: Level | Friend

    @property
    def level(self) -> Level | None:
        return self.opponent if isinstance(self.opponent, Level) else None

    @property
    def kind(self) -> str:
        """There is one saved game for each kind of opponent."""
        return COMPUTER if self.level else self.opponent


@dataclass(frozen=True)
class Memory:
    """What a regular opponent would remember of a player's latest games, oldest first."""

    GAMES: ClassVar = 10
    OPENING: ClassVar = 20

    fleets: tuple[Fleet, ...] = ()
    openings: tuple[tuple[Square, ...], ...] = ()

    @classmethod
    def of(cls, matches: Sequence["Match"]) -> Self:
        shots = (match.game.charts[Side.FIRST].shots[: cls.OPENING] for match in matches)
        return cls(
            tuple(fleet for match in matches if (fleet := match.fleets[Side.FIRST])),
            tuple(tuple(shot.square for shot in opening) for opening in shots),
        )


NOTHING_REMEMBERED = Memory()


@dataclass(frozen=True)
class Match:
    """``layout`` is the fleet being placed. ``pencilled`` masks each side's notes on its target.

    ``memory`` is the computer's, fixed at the start; it is None until it has been read from the results.
    ``me`` is the side whose record this game joins. A remote friend's fleet is None until the end.
    """

    id: str
    settings: Settings
    seed: int
    layout: Layout
    game: Game
    fleets: tuple[Fleet | None, Fleet | None] = (None, None)
    pencilled: tuple[int, int] = (0, 0)
    assisted: bool = False
    memory: Memory | None = NOTHING_REMEMBERED
    me: Side = Side.FIRST
    names: tuple[str, str] = ("", "")
    link: Link | None = None

    @classmethod
    def new(cls, id: str, settings: Settings, seed: int) -> Self:
        memory = None if settings.level is Level.ADMIRAL else NOTHING_REMEMBERED
        return cls(id, settings, seed, Layout.empty(settings.rules), Game.new(settings.rules), memory=memory)

    @property
    def sides_here(self) -> tuple[Side, ...]:
        """The sides that are played at this screen."""
        return tuple(Side) if self.settings.opponent is Friend.HERE else (self.me,)

    @property
    def actor(self) -> Side:
        """The side that has the screen now."""
        if len(self.sides_here) == 1:
            return self.me
        return next((side for side in Side if not self.fleets[side]), self.game.turn)

    def ready(self, side: Side) -> bool:
        return bool(self.fleets[side] or (side is not self.me and self.link and self.link.their_seal))

    @property
    def phase(self) -> Phase:
        if self.game.over or self.finished:
            return Phase.OVER
        return Phase.BATTLE if all(map(self.ready, Side)) else Phase.PLACING

    @property
    def finished(self) -> bool:
        """Online, that is when the friend's play has been checked, or never will be."""
        return self.link.check is not Check.PENDING if self.link else self.game.over

    @property
    def at_stake(self) -> bool:
        """Whether there is a battle to give up."""
        return bool(self.game.moves) and not self.finished

    @property
    def in_flight(self) -> Square | None:
        return self.link.in_flight if self.link else None

    def ships_in_sight(self, side: Side) -> tuple[Ship, ...]:
        """Those of this side's ships that may be shown here, besides its wrecks."""
        fleet = self.fleets[side]
        if not fleet:
            return self.layout.at_sea if side is self.actor else ()
        return fleet.ships if self.phase is Phase.OVER or self.sides_here == (side,) else ()

    def after(self, shot: Shot) -> "Match":
        match = replace(self, game=self.game.after(shot))
        return match.with_link(in_flight=None) if self.link else match

    def given_up(self) -> "Match":
        """A friend who is out of reach cannot be resigned to, or checked."""
        if self.link:
            return self.with_link(check=Check.UNVERIFIED)
        return replace(self, game=self.game.resigned_by(self.actor))

    def rematch(self, id: str) -> "Match":
        """The same people on the other sides."""
        return replace(Match.new(id, self.settings, 0), me=self.me.other, names=self.names[::-1])

    def with_fleet(self, side: Side, fleet: Fleet) -> "Match":
        return replace(self, fleets=side.put(fleet, self.fleets))

    def with_sea_cleared_for_next(self) -> "Match":
        """At a shared screen, the second to place must not find the first one's fleet."""
        return replace(self, layout=Layout.empty(self.settings.rules)) if len(self.sides_here) > 1 else self

    def with_pencilled(self, side: Side, mask: int) -> "Match":
        return replace(self, pencilled=side.put(mask, self.pencilled))

    def with_link(self, **changes: Any) -> "Match":
        assert self.link
        return replace(self, link=replace(self.link, **changes))
