"""All that is stored besides the results, and the changes that can be made to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from seabattle_qt.match import Match, Roster

# The player under whom an entry is stored if all players share it.
EVERYONE = 0


class Kind(StrEnum):
    """What an entry holds. The values are stored."""

    DAILY = "daily"
    PUZZLE = "puzzle"
    SOLVED_PUZZLE = "solved puzzle"
    DRILL = "drill"
    VOYAGE = "voyage"
    DRAFT = "draft"
    RULE_SET = "rule set"
    LAST_FLEET = "last fleet"
    CHOICE = "choice"


class EntryId(NamedTuple):
    """Identifies an entry: a short text that is stored for a player, such as a puzzle or a rule set."""

    player: int
    kind: str
    key: str


@dataclass(frozen=True)
class Changes:
    """Work for the database. A game or an entry that maps to None is removed, and the latest game is last.

    A result comes with the time at which it was finished, and shots lost with their player and game.
    """

    games: Mapping[str, Match | None] = field(default_factory=dict)
    results: tuple[tuple[Match, str], ...] = ()
    entries: Mapping[EntryId, str | None] = field(default_factory=dict)
    shots_lost: tuple[tuple[int, str, float | None], ...] = ()
    new_players: Mapping[int, str] = field(default_factory=dict)
    new_names: Mapping[int, str] = field(default_factory=dict)

    @property
    def players(self) -> set[int]:
        """The players whose saved games or entries change."""
        in_games = {player for match in self.games.values() if match for player in match.players if player}
        return in_games | {id.player for id in self.entries}

    def followed_by(self, later: "Changes") -> "Changes":
        return Changes(
            {id: match for id, match in self.games.items() if id not in later.games} | {**later.games},
            self.results + later.results,
            {**self.entries, **later.entries},
            self.shots_lost + later.shots_lost,
            {**self.new_players, **later.new_players},
            {**self.new_names, **later.new_names},
        )


@dataclass(frozen=True)
class Contents:
    """What is stored, except results. ``saved`` has the unfinished games by id, the latest last.

    ``entries`` is by player, kind and key.
    """

    roster: Roster = field(default_factory=Roster)
    saved: Mapping[str, Match] = field(default_factory=dict)
    entries: Mapping[tuple[int, str], Mapping[str, str]] = field(default_factory=dict)

    def after(self, changes: Changes) -> "Contents":
        saved = {id: match for id, match in self.saved.items() if id not in changes.games}
        saved |= {id: match for id, match in changes.games.items() if match}
        touched = {(player, kind) for player, kind, _ in changes.entries}
        copies = {group: {**self.entries.get(group, {})} for group in touched}
        for (player, kind, key), text in changes.entries.items():
            if text is None:
                copies[player, kind].pop(key, None)
            else:
                copies[player, kind][key] = text
        entries = {group: texts for group, texts in {**self.entries, **copies}.items() if texts}
        return Contents(
            Roster({**changes.new_players, **self.roster.names, **changes.new_names}), saved, entries
        )

    def without(self, player: int) -> "Contents":
        """The contents with no trace of this player, and no saved game in which they have a side."""
        return Contents(
            self.roster.without(player),
            {id: match for id, match in self.saved.items() if player not in match.players},
            {group: texts for group, texts in self.entries.items() if group[0] != player},
        )

    def as_changes(self) -> Changes:
        """The changes that write all of the contents again."""
        entries = {
            EntryId(*group, key): text for group, texts in self.entries.items() for key, text in texts.items()
        }
        return Changes(self.saved, entries=entries, new_names=self.roster.names)


def do_nothing() -> None:
    """Stand in as the reply to a change that nobody waits for."""


class StoreCommands:
    """The ways to read and change the ``contents``, which are the same on every thread.

    A command calls its ``then`` once the change is committed, or the attempt to save it has failed.
    """

    contents: Contents

    def change(self, changes: Changes, then: Callable[[], object] = do_nothing) -> None:
        raise NotImplementedError

    @property
    def roster(self) -> Roster:
        return self.contents.roster

    @property
    def saved(self) -> Mapping[str, Match]:
        return self.contents.saved

    def entries(self, player: int, kind: Kind) -> Mapping[str, str]:
        """The player's texts of this kind, by key."""
        return self.contents.entries.get((player, kind), {})

    def keep(self, match: Match, then: Callable[[], object] = do_nothing) -> None:
        """Save a game in which something has been done. A finished one becomes a result instead."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        results = ((match, now),) if match.finished and match.game.begun and not match.stop else ()
        self.change(Changes({match.id: match if match.worth_saving else None}, results), then)

    def discard(self, game_id: str) -> None:
        """Remove a saved game, and leave no result."""
        self.change(Changes({game_id: None}))

    def keep_entry(self, player: int, kind: Kind, key: str, text: str | None) -> None:
        """Store the text, or remove the entry if it is None."""
        self.change(Changes(entries={EntryId(player, kind, key): text}))

    def keep_shots_lost(self, player: int, game_id: str, shots: float | None) -> None:
        self.change(Changes(shots_lost=((player, game_id, shots),)))

    def name_player(self, player: int, name: str) -> None:
        """Rename a player, or add one. Adding never overwrites a name that the database already has."""
        known = player in self.roster.names
        self.change(Changes(new_names={player: name}) if known else Changes(new_players={player: name}))
