"""One game from its settings to its end: everything that is saved."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from typing import Any, Self

from seabattle_qt.core import Chart, Fleet, Ship, Shot, Square
from seabattle_qt.core.game import Game, Move, Side
from seabattle_qt.core.layout import Layout
from seabattle_qt.core.weapons import SonarCount
from seabattle_qt.match.link import Check, Link
from seabattle_qt.match.memory import NOTHING_REMEMBERED, Hider, Memory
from seabattle_qt.match.outcome import Outcome, decide
from seabattle_qt.match.roster import FIRST_PLAYER
from seabattle_qt.match.settings import Friend, Level, Settings, Solo


def new_match_id() -> str:
    return os.urandom(16).hex()


class Phase(Enum):
    PLACING = auto()
    BATTLE = auto()
    OVER = auto()


class Seat(Enum):
    """Who plays a side."""

    PERSON = auto()
    COMPUTER = auto()
    REMOTE = auto()


@dataclass(frozen=True)
class Participant:
    """Whoever plays one side. ``player`` is their id here, which a guest or an opponent elsewhere lacks.

    ``fleet`` is None until it is placed, and a remote friend's until the end.
    ``pencilled`` is the mask of their pencil marks on the other side's sea.
    They are ``helped`` once they have had the helping hand. ``avatar`` and ``colour`` are not stored.
    """

    player: int | None = None
    name: str = ""
    fleet: Fleet | None = None
    pencilled: int = 0
    helped: bool = False
    avatar: str = field(default="", compare=False)
    colour: str = field(default="", compare=False)


@dataclass(frozen=True)
class Match:
    """A game with its two participants. Only the controller changes the match that is being played.

    ``me`` is the side for which the result is stored, and ``owner`` is the player who began the match.
    ``layout`` is the fleet being placed, and ``marked`` has the squares chosen so far for a salvo.
    A ``seeded`` match was begun with a seed of the player's choice, so its fleet could be known.
    ``memory`` is the computer's, fixed at the start; it is None until it has been read from the results.
    ``played_on`` is known for a match that was read from the results or from a record.
    A match at a ``stop`` of the voyage adds no result.
    """

    id: str
    settings: Settings
    seed: int
    layout: Layout
    game: Game
    participants: tuple[Participant, Participant]
    me: Side = Side.FIRST
    owner: int = FIRST_PLAYER
    marked: tuple[Square, ...] = ()
    assisted: bool = False
    seeded: bool = False
    memory: Memory | None = NOTHING_REMEMBERED
    link: Link | None = None
    stop: str = ""
    played_on: date | None = field(default=None, compare=False)

    @classmethod
    def new(cls, id: str, settings: Settings, seed: int, me: Side = Side.FIRST) -> Self:
        memory = None if settings.level is Level.ADMIRAL else NOTHING_REMEMBERED
        participants = me.put(Participant(FIRST_PLAYER), (Participant(), Participant()))
        layout, game = Layout.empty(settings.rules), Game.new(settings.rules)
        return cls(id, settings, seed, layout, game, participants, me, memory=memory)

    @classmethod
    def one_sided(cls, id: str, kind: Solo, chart: Chart, target: Fleet | None = None) -> "Match":
        """A match in which one person goes on firing from this chart, and nobody fires back."""
        moves = tuple(Move(Side.FIRST, shot) for shot in chart.shots)
        game = Game((chart, Chart(chart.rules)), moves=moves, one_sided=True)
        match = replace(cls.new(id, Settings(chart.rules, kind), 0), game=game)
        return match.with_participant(Side.SECOND, fleet=target)

    @property
    def fleets(self) -> tuple[Fleet | None, Fleet | None]:
        return self.participants[0].fleet, self.participants[1].fleet

    @property
    def names(self) -> tuple[str, str]:
        return self.participants[0].name, self.participants[1].name

    def seat(self, side: Side) -> Seat:
        opponent = self.settings.opponent
        if side is self.me or opponent is Friend.HERE:
            return Seat.PERSON
        return Seat.REMOTE if opponent is Friend.ONLINE else Seat.COMPUTER

    def player_on(self, side: Side) -> int | None:
        return self.participants[side].player

    @property
    def players(self) -> set[int | None]:
        return {each.player for each in self.participants}

    def belongs_to(self, player: int) -> bool:
        return player == self.owner or player in self.players

    def is_here(self, side: Side | None) -> bool:
        return side is not None and self.seat(side) is Seat.PERSON

    def is_you(self, side: Side | None) -> bool:
        """Whether this side has the screen to itself, and so is called "you"."""
        return side is self.me and not self.screen_shared

    @property
    def screen_shared(self) -> bool:
        return self.is_here(self.me.other)

    @property
    def placing_in_secret(self) -> bool:
        """Whether a fleet is being placed at a screen that the opponent uses too."""
        return self.screen_shared and self.phase is Phase.PLACING

    @property
    def online(self) -> bool:
        return self.seat(self.me.other) is Seat.REMOTE

    @property
    def near_side(self) -> Side:
        """The side whose sea is shown first."""
        return Side.FIRST if self.screen_shared else self.me

    @property
    def revealed_side(self) -> Side:
        """The side whose fleet the end of the battle uncovers: at a shared screen, the winner."""
        winner = self.game.winner
        return winner if self.screen_shared and winner is not None else self.me.other

    @property
    def actor(self) -> Side:
        """The side that has the screen now."""
        if self.screen_shared:
            return next((side for side in Side if not self.fleets[side]), self.game.turn)
        return self.me

    def ready(self, side: Side) -> bool:
        sealed = side is not self.me and self.link and self.link.their_seal
        return bool(self.fleets[side] or sealed or self.game.one_sided)

    @property
    def phase(self) -> Phase:
        if self.game.over or self.finished:
            return Phase.OVER
        return Phase.BATTLE if all(map(self.ready, Side)) else Phase.PLACING

    @property
    def finished(self) -> bool:
        """Whether the match has its result. Online, that waits until the friend's play has been checked."""
        return self.check is not Check.PENDING if self.check else self.game.over

    @property
    def check(self) -> Check | None:
        """How a remote friend's play has stood up."""
        return self.link.check if self.link else None

    @property
    def outcome(self) -> Outcome:
        return self.outcome_for(self.me)

    def outcome_for(self, side: Side) -> Outcome:
        assert self.finished
        return decide(self.game, side, self.check, assisted=self.assisted)

    def is_aided(self, side: Side) -> bool:
        """Whether a head start or this side's helping hand keeps the match from being rated."""
        return self.game.head_start is not None or self.participants[side].helped

    @property
    def outcome_if_given_up(self) -> Outcome:
        return self.given_up().outcome

    @property
    def at_stake(self) -> bool:
        """Whether a shot has been fired in a battle that is not finished."""
        return (self.game.begun or bool(self.in_flight)) and not self.finished

    @property
    def has_work(self) -> bool:
        """Whether anybody at this screen has placed a ship."""
        return bool(self.layout.at_sea) or any(self.fleets[side] for side in Side if self.is_here(side))

    @property
    def worth_saving(self) -> bool:
        """Whether there is something to continue. A friend online is waiting from the very start."""
        return not self.finished and (self.has_work or self.online)

    def replaces(self, saved: "Match") -> bool:
        """Whether this new match takes the place of a saved one. Online, the friend may be another."""
        alike = (saved.settings.kind, saved.players, saved.stop) == (
            self.settings.kind,
            self.players,
            self.stop,
        )
        return alike and not (saved.online and saved.has_work)

    @property
    def in_flight(self) -> Square | None:
        return self.link.in_flight if self.link else None

    def hider_of(self, side: Side) -> Hider:
        """What the other side can know of the way in which this side has hidden its fleet."""
        memory = self.memory or NOTHING_REMEMBERED
        if side is self.me:
            return Hider(earlier_fleets=memory.fleets)
        return Hider.of(self.settings.level, memory.openings)

    def ships_in_sight(self, side: Side) -> tuple[Ship, ...]:
        """The ships of this side that may be shown on this screen, besides its wrecks."""
        fleet = self.fleets[side]
        if not fleet:
            return self.layout.at_sea if side is self.actor else ()
        return fleet.ships if self.phase is Phase.OVER or self.is_you(side) else ()

    def after(self, answer: Shot | SonarCount) -> "Match":
        match = replace(self, game=self.game.after(answer))
        return match.with_link(in_flight=None) if self.link else match

    def given_up(self) -> "Match":
        """The match once abandoned: unverified online, and otherwise resigned."""
        if self.link:
            return self.with_link(check=Check.UNVERIFIED)
        return replace(self, game=self.game.resigned_by(self.actor))

    def rematch(self, id: str, link: Link | None = None) -> "Match":
        """The next match of the same people. Friends swap sides."""
        first, second = (Participant(each.player, each.name) for each in self.participants)
        match = replace(Match.new(id, self.settings, 0), owner=self.owner, participants=(first, second))
        if self.settings.level:
            return match
        return replace(match, me=self.me.other, participants=(second, first), link=link)

    def with_participant(self, side: Side, **changes: Any) -> "Match":
        changed = replace(self.participants[side], **changes)
        return replace(self, participants=side.put(changed, self.participants))

    def with_participants(self, **pairs: Sequence[object]) -> "Match":
        """The match with these fields of both participants changed, each to its half of the pair."""
        match = self
        for side in Side:
            match = match.with_participant(side, **{name: pair[side] for name, pair in pairs.items()})
        return match

    def with_fleet(self, side: Side, fleet: Fleet) -> "Match":
        # At a shared screen, the second to place must not find the first one's fleet.
        layout = Layout.empty(self.settings.rules) if self.screen_shared else self.layout
        return replace(self.with_participant(side, fleet=fleet), layout=layout)

    def with_link(self, **changes: Any) -> "Match":
        assert self.link
        return replace(self, link=replace(self.link, **changes))
