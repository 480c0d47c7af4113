"""Ranks and medals, in the player's language."""

from PySide6.QtCore import QCoreApplication

from seabattle_qt.career.medals import Medal
from seabattle_qt.career.rating import Rank
from seabattle_qt.career.summary import Career
from seabattle_qt.gui.text import words
from seabattle_qt.match import Level

translate = QCoreApplication.translate


def rank_name(rank: Rank) -> str:
    return {
        Rank.CADET: translate("Career", "Cadet"),
        Rank.MIDSHIPMAN: translate("Career", "Midshipman"),
        Rank.LIEUTENANT: translate("Career", "Lieutenant"),
        Rank.COMMANDER: translate("Career", "Commander"),
        Rank.CAPTAIN: translate("Career", "Captain"),
        Rank.COMMODORE: translate("Career", "Commodore"),
        Rank.FLEET_ADMIRAL: translate("Career", "Fleet admiral"),
    }[rank]


def rank_part(rank: Rank) -> str:
    """The name of its drawing in a theme."""
    return f"rank-{rank.name.lower().replace('_', '-')}"


def goal(career: Career, level: Level) -> str:
    """The way to the next rank, by wins against this level if those can lead there."""
    if not ((found := career.next_goal(level)) and (above := career.rank.above)):
        return translate("Career", "There is no higher rank")
    against, wins = found
    if against is level:
        text = translate("Career", "%n more win(s) to {rank}", "", wins)
    else:
        text = translate("Career", "Wins at {level} lead to {rank}")
    return text.format(level=words.opponent_name(against), rank=rank_name(above))


def medal_name(medal: Medal) -> str:
    return _medal_words()[medal][0]


def medal_feat(medal: Medal) -> str:
    return _medal_words()[medal][1]


def new_medals(medals: list[Medal]) -> str:
    names = words.listed(map(medal_name, medals))
    if len(medals) == 1:
        return translate("Career", "New medal: {name}.").format(name=names)
    return translate("Career", "New medals: {names}.").format(names=names) if medals else ""


def _medal_words() -> dict[Medal, tuple[str, str]]:
    return {
        Medal.FIRST_WIN: (translate("Career", "First victory"), translate("Career", "Beat the computer.")),
        Medal.NO_SHIP_LOST: (
            translate("Career", "Unsinkable"),
            translate("Career", "Win with no ship lost."),
        ),
        Medal.LAST_SHIP: (translate("Career", "Last ship"), translate("Career", "Win with one ship left.")),
        Medal.SHARPSHOOTER: (
            translate("Career", "Sharpshooter"),
            translate("Career", "Win with half of your shots on target, in any rules but Arsenal."),
        ),
        Medal.FIVE_IN_A_ROW: (
            translate("Career", "Five in a row"),
            translate("Career", "Win five games running, from Normal up."),
        ),
        Medal.ADMIRAL_BEATEN: (translate("Career", "Flagship"), translate("Career", "Beat the Admiral.")),
        Medal.EVERY_LEVEL: (translate("Career", "Clean sweep"), translate("Career", "Beat all five levels.")),
        Medal.EVERY_RULE_SET: (
            translate("Career", "Navigator"),
            translate("Career", "Win at Classic, Five ships, Salvo and Quick."),
        ),
        Medal.GOOD_COMPANY: (
            translate("Career", "Good company"),
            translate("Career", "Play ten full games with friends."),
        ),
        Medal.HUNDRED_GAMES: (
            translate("Career", "Old hand"),
            translate("Career", "Play a hundred full games."),
        ),
        Medal.UNDER_PAR: (
            translate("Career", "Under par"),
            translate("Career", "Beat par in a daily challenge."),
        ),
        Medal.SEVEN_DAYS: (
            translate("Career", "Week at sea"),
            translate("Career", "Finish the daily challenge seven days running."),
        ),
        Medal.HARD_PUZZLE: (
            translate("Career", "Clear head"),
            translate("Career", "Solve a hard puzzle with no hint."),
        ),
        Medal.MANY_PUZZLES: (
            translate("Career", "Chart maker"),
            translate("Career", "Solve 25 of the game's puzzles, each with at most three hints."),
        ),
    }
