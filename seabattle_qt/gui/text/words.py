"""The game's own terms, in the player's language."""

import re
from collections.abc import Iterable
from functools import reduce

from PySide6.QtCore import QCoreApplication

from seabattle_qt.core import CLASSIC, FIVE_SHIPS, Answer, Chart, Mark, Rules, Ship, Shot, Square
from seabattle_qt.core.game import Side
from seabattle_qt.core.rules import ARSENAL, QUICK, READY_MADE, SALVO
from seabattle_qt.core.square import LETTERS
from seabattle_qt.gui.text.characters import whole_characters
from seabattle_qt.match import Ending, Friend, Level, Match, Phase, Seat, Settings, Solo
from seabattle_qt.match.names import END_OF_ISOLATE, START_OF_ISOLATE, isolated
from seabattle_qt.storage.tally import Tally

translate = QCoreApplication.translate
_rules_names: dict[str, str] = {}

NOTHING = "—"
NOTEBOOK_COLUMNS = "АБВГДЕЖЗИКЛМНОП"
_LONGEST_WORD = 14  # In characters.
_BREAK = "\N{ZERO WIDTH SPACE}"

_SIDE_COLOURS = ("azure", "coral")
_columns = LETTERS


def use_notebook_letters(wanted: bool) -> None:
    """Name the columns in Cyrillic or in Latin letters, in the whole program."""
    global _columns
    _columns = NOTEBOOK_COLUMNS if wanted else LETTERS


def has_notebook_letters() -> bool:
    return _columns == NOTEBOOK_COLUMNS


def column_names(size: int) -> str:
    """The columns' letters as the player sees them, from left to right."""
    return _columns[:size]


def square(square: Square) -> str:
    """A square's name as the player sees it. Records use ``str(square)``, which is always Latin."""
    return f"{_columns[square.column]}{square.row + 1}"


def program() -> str:
    return translate("Words", "Sea Battle")


def sentences(*texts: str) -> str:
    """The texts in a row. Full-width punctuation brings its own space."""
    return re.sub("(?<=[。！？]) ", "", " ".join(filter(None, texts)))


def with_stop(text: str) -> str:
    return translate("Words", "{sentence}.").format(sentence=text)


def labelled(label: str, text: str) -> str:
    return translate("Words", "{label}: {text}").format(label=label, text=text)


def listed(items: Iterable[str]) -> str:
    pair = translate("Words", "{items}, {next}")
    return reduce(lambda earlier, item: pair.format(items=earlier, next=item) if earlier else item, items, "")


def place(ship: Ship) -> str:
    return "–".join(map(square, dict.fromkeys((ship.start, ship.squares[-1]))))


def ship_name(name: str) -> str:
    return {
        "Dreadnought": translate("Words", "Dreadnought"),
        "Carrier": translate("Words", "Carrier"),
        "Battleship": translate("Words", "Battleship"),
        "Cruiser": translate("Words", "Cruiser"),
        "Submarine": translate("Words", "Submarine"),
        "Destroyer": translate("Words", "Destroyer"),
        "Boat": translate("Words", "Boat"),
    }[name]


def opponent_name(opponent: Level | Friend | Solo) -> str:
    return {
        Solo.DAILY: translate("Words", "Daily challenge"),
        Solo.DRILL: translate("Words", "Drill"),
        Solo.HUNT: translate("Words", "Voyage"),
        Solo.ENDGAME: translate("Words", "Sure sinking"),
        Friend.HERE: translate("Words", "Friend here"),
        Friend.ONLINE: translate("Words", "Friend online"),
        Level.EASY: translate("Words", "Easy"),
        Level.NORMAL: translate("Words", "Normal"),
        Level.HARD: translate("Words", "Hard"),
        Level.CRAZY: translate("Words", "Crazy"),
        Level.ADMIRAL: translate("Words", "Admiral"),
    }[opponent]


def character_name(level: Level) -> str:
    return {
        Level.EASY: translate("Words", "Pip"),
        Level.NORMAL: translate("Words", "Marco"),
        Level.HARD: translate("Words", "Imani"),
        Level.CRAZY: translate("Words", "Wanda"),
        Level.ADMIRAL: translate("Words", "Barnaby"),
    }[level]


def use_rules_names(names: dict[str, str]) -> bool:
    """The player's own, by the text of the rules, for the whole program. Says whether they are new."""
    global _rules_names
    before, _rules_names = _rules_names, names
    return names != before


def is_named(rules: Rules) -> bool:
    return str(rules) in READY_MADE or str(rules) in _rules_names


def rules_name(rules: Rules) -> str:
    ready_made = {
        CLASSIC: translate("Words", "Classic"),
        FIVE_SHIPS: translate("Words", "Five ships"),
        SALVO: translate("Words", "Salvo"),
        QUICK: translate("Words", "Quick"),
        ARSENAL: translate("Words", "Arsenal"),
    }
    unnamed = translate("Words", "House rules {size} × {size}").format(size=rules.size)
    return ready_made.get(rules) or _rules_names.get(str(rules), unnamed)


def rules_line(rules: Rules) -> str:
    if rules == CLASSIC:
        return translate("Words", "Ten ships that never touch. A hit earns another shot.")
    if rules == FIVE_SHIPS:
        return translate("Words", "Five ships that may touch. One shot a turn.")
    if rules == ARSENAL:
        return translate("Words", "Five ships, each with a weapon. Misses earn the powder.")
    if rules.may_touch:
        ships = translate("Words", "{size} × {size}, ships of {lengths} that may touch.")
    else:
        ships = translate("Words", "{size} × {size}, ships of {lengths} that never touch.")
    ships = ships.format(size=rules.size, lengths=listed(map(str, rules.lengths)))
    land = translate("Words", "The sea has land.") if rules.land else ""
    return sentences(ships, turn_line(rules.turn), land)


def turn_line(turn: str) -> str:
    return {
        "one": translate("Words", "One shot a turn."),
        "again": translate("Words", "A hit earns another shot."),
        "salvo": translate("Words", "A shot for each ship afloat, all at once."),
        "arsenal": translate("Words", "One shot a turn, or a ship's weapon."),
    }[turn]


def rules_in_full(rules: Rules) -> str:
    return sentences(with_stop(breakable(rules_name(rules))), rules_line(rules))


def pairing(settings: Settings, name_of_rules: str = "") -> str:
    return f"{opponent_name(settings.opponent)} · {breakable(name_of_rules or rules_name(settings.rules))}"


def pairing_of(match: Match) -> str:
    """The match's opponent and rules in words. A remote friend is called by name."""
    if match.stop and (level := match.settings.level):
        return f"{opponent_name(Solo.HUNT)} · {character_name(level)}"
    if match.online and (name := match.names[match.me.other]):
        return f"{breakable(name)} · {breakable(rules_name(match.settings.rules))}"
    return pairing(match.settings)


def colour_name(colour: str) -> str:
    return {
        "azure": translate("Words", "Azure"),
        "coral": translate("Words", "Coral"),
        "green": translate("Words", "Green"),
        "violet": translate("Words", "Violet"),
        "amber": translate("Words", "Amber"),
        "teal": translate("Words", "Teal"),
        "pink": translate("Words", "Pink"),
        "slate": translate("Words", "Slate"),
    }[colour]


def ink(match: Match, side: Side) -> str:
    """The theme's name for a side's colour: the player's own, unless they have none or it is taken."""
    if match.seat(side) is Seat.COMPUTER:
        return "text_soft"
    own, other = (match.participants[each].colour for each in (side, side.other))
    if own and (own != other or side is Side.FIRST):
        return own
    return _SIDE_COLOURS[side.other if other == _SIDE_COLOURS[side] else side]


def names(match: Match) -> tuple[str, str]:
    """What each side is called on this screen, fit to stand in a sentence."""
    you, level = translate("Words", "You"), match.settings.level
    if match.seat(match.me.other) is Seat.COMPUTER:
        return you, character_name(level) if level else translate("Words", "Computer")
    first, second = (isolated(match.names[side]) or colour_name(ink(match, side)) for side in Side)
    return (first, second) if match.screen_shared else match.me.put(you, (first, second))


def label(match: Match, side: Side) -> str:
    """A side's name for a label, in which it may have to wrap."""
    return breakable(names(match)[side])


def head_start_line(turns: int) -> str:
    return translate("Words", "Head start: %n extra turn(s)", "", turns)


def friend(name: str) -> str:
    """A remote friend, at the start of a sentence."""
    return breakable(name) or translate("Words", "Your friend")


def friend_has_left(name: str) -> str:
    return translate("Words", "{name} has left.").format(name=friend(name))


def friend_is_ready(match: Match) -> str:
    """Say that a remote friend has placed their fleet, or nothing if they are not waiting for this side."""
    if not (match.online and match.ready(match.me.other)) or match.ready(match.me):
        return ""
    return translate("Words", "{name} is ready").format(name=friend(match.names[match.me.other]))


def breakable(name: str) -> str:
    """A name that is fit to stand in a label's sentence: isolated, and with places to wrap in long words."""
    text, length = "", 0
    for character in whole_characters(isolated(name)):
        if character.isspace() or character == _BREAK:
            length = 0
        elif character not in (START_OF_ISOLATE, END_OF_ISOLATE):
            text += _BREAK * (length == _LONGEST_WORD)
            length = length % _LONGEST_WORD + 1
        text += character
    return text


def without_mnemonic(text: str) -> str:
    """Double each "&", which a button would otherwise take for the mark of a key."""
    return text.replace("&", "&&")


def sea_name(match: Match, side: Side) -> str:
    if match.is_you(side):
        return translate("Words", "Your sea")
    if match.seat(side) is Seat.COMPUTER:
        return translate("Words", "Enemy's sea")
    return translate("Words", "{name}'s sea").format(name=names(match)[side])


def mark_name(mark: Mark) -> str:
    return {
        Mark.UNKNOWN: translate("Words", "not fired at"),
        Mark.MISS: translate("Words", "miss"),
        Mark.CLEARED: translate("Words", "clear"),
        Mark.HIT: translate("Words", "hit"),
        Mark.SUNK: translate("Words", "sunk"),
        Mark.LAND: translate("Words", "land"),
    }[mark]


def sinking(ship: str) -> str:
    return translate("Words", "sank the {ship}").format(ship=ship_name(ship))


def answer(shot: Shot) -> str:
    if shot.ship:
        return sinking(shot.ship.name)
    return mark_name(Mark.HIT if shot.answer is Answer.HIT else Mark.MISS)


def square_and_answer(shot: Shot) -> str:
    return listed((square(shot.square), answer(shot)))


def shot_line(name: str, shot: Shot) -> str:
    return labelled(name, square_and_answer(shot))


def percent(number: object) -> str:
    return translate("Words", "{number}%").format(number=number)


def share(part: float, whole: float) -> str:
    """A percentage, or a dash when there is nothing to divide by."""
    return percent(round(100 * part / whole)) if whole else NOTHING


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def outcome(match: Match) -> str:
    winner = match.outcome.winner
    if winner is None:
        foul = match.outcome.ending is Ending.FOUL_PLAY
        return translate("Words", "Foul play") if foul else translate("Words", "Unverified")
    if match.screen_shared:
        return translate("Words", "{name} won").format(name=names(match)[winner])
    return translate("Words", "You won") if winner is match.me else translate("Words", "You lost")


def state(match: Match) -> str:
    """What is going on, in two or three words."""
    turn = match.game.turn
    if match.phase is Phase.PLACING:
        waiting = match.online and match.fleets[match.me]
        return translate("Words", "Friend is placing") if waiting else translate("Words", "Place your fleet")
    if match.phase is Phase.OVER:
        return outcome(match) if match.finished else translate("Words", "Checking the fleets")
    if match.screen_shared:
        return translate("Words", "{name}'s turn").format(name=names(match)[turn])
    if turn is match.me:
        return translate("Words", "Your turn")
    return (
        translate("Words", "Computer's turn") if match.settings.level else translate("Words", "Friend's turn")
    )


def status(match: Match) -> str:
    """The `state` as the screen shows it. Unlike the window's title, it calls the opponent by name."""
    name = isolated(match.names[match.me.other]) if match.online else ""
    if level := match.settings.level:
        name = character_name(level)
    if name and match.phase is Phase.PLACING and match.online and match.fleets[match.me]:
        return translate("Words", "{name} is placing").format(name=name)
    if name and match.phase is Phase.BATTLE and match.game.turn is not match.me:
        return translate("Words", "{name}'s turn").format(name=name)
    return state(match)


def afloat(chart: Chart) -> str:
    """The fleet bars in words."""
    names = listed(ship_name(kind.name) for kind in chart.afloat)
    return translate("Words", "Afloat: {ships}").format(ships=names or NOTHING)


def figures(tally: Tally) -> tuple[str, ...]:
    """Wins, losses, win rate, current streak and best streak."""
    rate = share(tally.wins, tally.games)
    return (str(tally.wins), str(tally.losses), rate, str(tally.streak), str(tally.best_streak))
