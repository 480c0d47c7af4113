"""Moves into the database what release 1.0.0 kept for its players in the preferences' file."""

import re

from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.match import FIRST_PLAYER
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.storage.contents import EVERYONE, Changes, EntryId, Kind

_CHOICES = ("level", "friend", "rules", "puzzle_size", "puzzle_grade", "has_placed", "has_fired")


def move_to_store(preferences: Preferences, store: AsyncStore) -> None:
    """Move the file's choices, fleets and rule sets. Each leaves the file once the database has it."""
    moved = {name: id for name in preferences.texts if (id := _entry_for(name, store.player))}
    if not (moved and store.whole):
        return
    entries = {id: preferences.texts[name] for name, id in moved.items()}
    if preferences.name not in store.roster.names.values():  # It was typed for a friend online.
        entries[EntryId(store.player, Kind.CHOICE, "online_name")] = preferences.name
    new = {
        id: text
        for id, text in entries.items()
        if id.player in (EVERYONE, *store.roster.names)
        and id.key not in store.entries(id.player, Kind(id.kind))
    }
    store.change(Changes(entries=new), lambda: preferences.remove([] if store.failing else moved))


def _entry_for(name: str, player: int) -> EntryId | None:
    group, _, key = name.partition("/")
    if group == "rules_names":
        return EntryId(EVERYONE, Kind.RULE_SET, key)
    if fleets := re.fullmatch(r"last_fleet(?:_([0-9]+))?", group):
        return EntryId(int(fleets[1] or FIRST_PLAYER), Kind.LAST_FLEET, key)
    return EntryId(player, Kind.CHOICE, name) if name in _CHOICES else None
