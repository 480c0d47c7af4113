"""The players at this computer, and which of them is playing."""

from functools import cache

from PySide6.QtCore import QObject, QTranslator, Signal

from seabattle_qt.core.game import Side
from seabattle_qt.gui.choices import AVATARS, COLOURS, Choices
from seabattle_qt.gui.languages import LANGUAGES, catalogues
from seabattle_qt.gui.preference_file import Preferences
from seabattle_qt.gui.theme import Face
from seabattle_qt.match import LONGEST_NAME, Match
from seabattle_qt.match.names import name_key
from seabattle_qt.match.roster import NameFault, PlayerNameError, checked_name
from seabattle_qt.play.async_store import AsyncStore


class PlayerList(QObject):
    """The commands on players. Those that take a name raise a `PlayerNameError` if it is refused."""

    switched = Signal()
    renamed = Signal()

    def __init__(self, store: AsyncStore, preferences: Preferences, choices: Choices) -> None:
        super().__init__()
        self._store, self._preferences, self._choices = store, preferences, choices
        self._choose_from_roster()
        store.reloaded.connect(self._choose_from_roster)

    @property
    def current(self) -> int:
        return self._store.player

    @property
    def everyone(self) -> list[int]:
        return self._store.roster.in_order()

    @property
    def given_name(self) -> str:
        """The current player's, which is empty until they have been given one."""
        return self._store.roster.names[self.current]

    @property
    def own_name(self) -> str:
        """What a remote friend calls the current player."""
        return self.given_name or self._choices.online_name

    def name(self, player: int) -> str:
        return self._name(player, self.tr("Player {number}"))

    def find(self, name: str) -> int | None:
        """A player with no name answers to what any language calls them."""
        has_number = any(map(str.isdecimal, name))  # No other name is worth loading every language for.
        unnamed = _unnamed_in_each_language() if has_number else ["{number}"]
        for player in self.everyone:
            if name_key(name) in (name_key(self._name(player, each)) for each in unnamed):
                return player
        return None

    def face(self, player: int | None) -> Face:
        """A player's avatar and colour, or a guest's. Until they choose, these go by the ids' order."""
        if not player:
            return Face("avatar-guest", "slate")
        chosen, place = self._choices.of(player), sorted({*self.everyone, player}).index(player)
        avatar = chosen.avatar or AVATARS[place % len(AVATARS)]
        return Face(f"avatar-{avatar}", chosen.colour or COLOURS[place % len(COLOURS)])

    def unused_face(self) -> Face:
        """The first avatar and the first colour that the fewest players have."""
        parts, colours = zip(*map(self.face, self.everyone), strict=True)
        return Face(
            min((f"avatar-{name}" for name in AVATARS), key=parts.count), min(COLOURS, key=colours.count)
        )

    def set_face(self, player: int, face: Face) -> None:
        chosen = self._choices.of(player)
        chosen.avatar, chosen.colour = face.part.removeprefix("avatar-"), face.colour

    def as_now(self, match: Match) -> Match:
        """The match with its players' present names and faces. Online, it keeps the exchanged names."""
        for side in Side:
            if (player := match.player_on(side)) and player in self.everyone:
                name, face = self._store.roster.names[player], self.face(player)
                # Whoever has chosen neither a name nor a colour goes by their side's.
                colour = face.colour if name or self._choices.of(player).colour else ""
                name = name if name and not match.online else match.names[side]
                match = match.with_participant(side, name=name, avatar=face.part, colour=colour)
        return match

    def add(self, text: str) -> int:
        name, face = self._free_name(text), self.unused_face()
        self._fix_faces()
        self._store.name_player(player := self._store.roster.new_id(name), name)
        self.set_face(player, face)
        return player

    def rename(self, player: int, text: str) -> None:
        self._store.name_player(player, self._free_name(text, player))
        self.renamed.emit()

    def remove(self, player: int) -> None:
        if player == self.current:
            self.switch_to(next(other for other in self.everyone if other != player))
        self._fix_faces()
        self._store.remove_player(player)
        self.switched.emit()

    def switch_to(self, player: int) -> None:
        self._preferences.player = player
        if player != self.current:
            self._store.player = player
            self.switched.emit()

    def play_as(self, name: str) -> None:
        """Switch to the player of this name, who is added if new."""
        self.switch_to(self.find(name) or self.add(name))

    @property
    def seats(self) -> tuple[int | None, int | None]:
        """Who fires first at a shared screen, and who second. None is a guest."""
        known: dict[str, int | None] = {"0": None} | {str(player): player for player in self.everyone}
        chosen = [known[word] for word in self._choices.seats.split() if word in known]
        if len(set(chosen)) == len(chosen) == len(Side):
            return chosen[0], chosen[1]
        return self.current, next((other for other in self.everyone if other != self.current), None)

    def seat(self, side: Side, player: int | None) -> None:
        """Give this seat to a player or a guest. If they have the other seat, the two swap."""
        seats = self.seats[::-1] if self.seats[side.other] == player else side.put(player, self.seats)
        self._choices.seats = " ".join(str(each or 0) for each in seats)

    def explain(self, error: PlayerNameError) -> str:
        return {
            NameFault.EMPTY: self.tr("Type a name."),
            NameFault.TOO_LONG: self.tr("A name has at most {number} characters.").format(
                number=LONGEST_NAME
            ),
            NameFault.TAKEN: self.tr("Another player has that name."),
        }[error.fault]

    def _name(self, player: int, unnamed: str) -> str:
        return self._store.roster.names.get(player) or unnamed.format(number=player % 1000)

    def _fix_faces(self) -> None:
        """Store everybody's face, so that none changes when the order of the ids does."""
        for player in self.everyone if self._store.whole else ():
            self.set_face(player, self.face(player))

    def _free_name(self, text: str, owner: int | None = None) -> str:
        name = checked_name(text)
        if self.find(name) not in (None, owner):
            raise PlayerNameError(NameFault.TAKEN)
        return name

    def _choose_from_roster(self) -> None:
        chosen, before = self._preferences.player, self.current
        self._store.player = chosen if chosen in self.everyone else self.everyone[0]
        if self.current != before:
            self.switched.emit()


@cache
def _unnamed_in_each_language() -> set[str]:
    translator, names, source = QTranslator(), set(), "Player {number}"
    for language in LANGUAGES:
        translator.load(catalogues(language)[0])
        names.add(translator.translate(PlayerList.__name__, source) or source)
    return names
