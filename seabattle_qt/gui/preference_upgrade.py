"""Moves into the database what release 1.0.0 kept for its players in the preferences' file."""

import re

from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.match import FIRST_PLAYER, tidy_name
from seabattle_qt.match.names import name_key
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.storage.contents import EVERYONE, Changes, EntryId, Kind

_CHOICES = ("level", "friend", "rules", "puzzle_size", "puzzle_grade", "has_placed", "has_fired")
_TYPED_NAMES = ("name", "friend_name")


def move_to_store(preferences: Preferences, store: AsyncStore) -> None:
    """Move the file's choices, fleets and rule sets. Each leaves the file once the database has it."""
    moved = {name: id for name in preferences.texts if (id := _entry_for(name, store.player))}
    if not (moved and store.whole):
        return
    entries = {id: preferences.texts[name] for name, id in moved.items()}
    entries |= _from_typed_names(preferences, store)
    new = {
        id: text
        for id, text in entries.items()
        if id.player in (EVERYONE, *store.roster.names)
        and id.key not in store.entries(id.player, Kind(id.kind))
    }
    store.change(
        Changes(entries=new), lambda: preferences.remove([] if store.failing else [*moved, *_TYPED_NAMES])
    )


def _from_typed_names(preferences: Preferences, store: AsyncStore) -> dict[EntryId, str]:
    """Players' names become the seats at a shared screen. Any other first name was for playing online."""
    first, second = (tidy_name(preferences.text(name) or "") for name in _TYPED_NAMES)
    ids = {name_key(name): player for player, name in store.roster.names.items() if name}
    seats = f"{ids.get(name_key(first), store.player)} {ids.get(name_key(second), 0)}"
    texts = {"seats": seats} | ({} if name_key(first) in ids else {"online_name": first})
    return {EntryId(store.player, Kind.CHOICE, key): text for key, text in texts.items()}


def _entry_for(name: str, player: int) -> EntryId | None:
    group, _, key = name.partition("/")
    if group == "rules_names":
        return EntryId(EVERYONE, Kind.RULE_SET, key)
    if fleets := re.fullmatch(r"last_fleet(?:_([0-9]+))?", group):
        return EntryId(int(fleets[1] or FIRST_PLAYER), Kind.LAST_FLEET, key)
    return EntryId(player, Kind.CHOICE, name) if name in _CHOICES else None
