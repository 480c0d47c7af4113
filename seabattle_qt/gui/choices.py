"""What each player has chosen, their last fleets, and the rule sets that all players share."""

from contextlib import suppress

from seabattle_qt.core import CLASSIC, Fleet, RuleError, Rules
from seabattle_qt.core.rules import READY_MADE
from seabattle_qt.gui.preference_file import SWITCH, Setting, one_of
from seabattle_qt.match import Friend, Level, Settings, tidy_name
from seabattle_qt.match.head_start import STEPS
from seabattle_qt.play.async_store import AsyncStore
from seabattle_qt.storage.contents import EVERYONE, Changes, EntryId, Kind

AVATARS = (
    *("whale", "octopus", "crab", "seal", "parrot", "penguin"),
    *("turtle", "cat", "dolphin", "puffer", "gull", "bear"),
)
COLOURS = ("azure", "coral", "green", "violet", "amber", "teal", "pink", "slate")
TEXT_SIZES = (100, 125, 150, 175, 200)  # In percent.


class Choices:
    """A player's choices: by default, those of whoever is playing. They are kept as entries in the store."""

    level = Setting[Level](Level.NORMAL, Level)
    friend = Setting[Friend](Friend.HERE, Friend)
    rules = Setting[Rules](CLASSIC, Rules.for_battle)
    online_name = Setting[str]("", tidy_name, keeps_case=True)  # For a player who has no name.
    seats = Setting[str]("", str)  # The two players' ids at a shared screen. A guest's is 0.
    avatar = one_of({name: name for name in AVATARS}, "")
    colour = one_of({name: name for name in COLOURS}, "")
    text_size = one_of({str(size): size for size in TEXT_SIZES}, 100)
    high_contrast = one_of(SWITCH, False)
    helping_hand = one_of(SWITCH, False)
    head_start = one_of({str(step): step for step in range(STEPS + 1)}, 0)
    livery = Setting[str]("", str.upper)  # The colour that is laid over the player's ships.
    puzzle_size = Setting[int](7, int)
    puzzle_grade = Setting[str]("easy", str)
    puzzle_red = one_of(SWITCH, True)
    knows_puzzles = one_of(SWITCH, False)  # The guided one is solved or skipped.
    has_placed = one_of(SWITCH, False)
    has_fired = one_of(SWITCH, False)
    knows_cost_of_hints = one_of(SWITCH, False)
    knows_cost_of_puzzle_help = one_of(SWITCH, False)
    rank_unexplained = one_of(SWITCH, False)  # Set by the upgrade from release 1.0.0.

    def __init__(self, store: AsyncStore, player: int | None = None) -> None:
        self._store, self._player = store, player
        self.changed = store.entries_changed

    def of(self, player: int) -> "Choices":
        return Choices(self._store, player)

    def text(self, name: str) -> str | None:
        return self._store.entries(self._player or self._store.player, Kind.CHOICE).get(name)

    def set_text(self, name: str, text: str) -> None:
        if text != self.text(name):
            self._store.keep_entry(self._player or self._store.player, Kind.CHOICE, name, text)

    @property
    def settings(self) -> Settings:
        return Settings(self.rules, self.level)

    @property
    def rules_names(self) -> dict[str, str]:
        """The kept sets' names, by the text of their rules. Parsing that would slow the start."""
        stored = self._store.entries(EVERYONE, Kind.RULE_SET)
        return {key: name for key, text in stored.items() if (name := tidy_name(text))}

    def kept_rules(self) -> list[Rules]:
        """The kept sets in the order of their names. One that this release cannot read is left out."""
        names, kept = self.rules_names, []
        for key in sorted(names, key=lambda key: names[key].casefold()):
            with suppress(RuleError):
                if (rules := Rules.for_battle(key)).key == key and key not in READY_MADE:
                    kept.append(rules)
        return kept

    def keep_rules(self, rules: Rules, name: str, in_place_of: Rules | None = None) -> None:
        """Store a named rule set, perhaps in place of another. A crash leaves one of the two."""
        texts: dict[str, str | None] = {str(in_place_of): None} if in_place_of else {}
        texts[str(rules)] = name
        entries = {EntryId(EVERYONE, Kind.RULE_SET, key): text for key, text in texts.items()}
        self._store.change(Changes(entries=entries))

    def forget_rules(self, rules: Rules) -> None:
        self._store.keep_entry(EVERYONE, Kind.RULE_SET, str(rules), None)

    def last_fleet(self, player: int, rules: Rules) -> Fleet | None:
        try:
            return Fleet.parse(rules, self._store.entries(player, Kind.LAST_FLEET)[rules.key])
        except (KeyError, RuleError):
            return None

    def remember_fleet(self, player: int, fleet: Fleet) -> None:
        self._store.keep_entry(player, Kind.LAST_FLEET, fleet.rules.key, str(fleet))
