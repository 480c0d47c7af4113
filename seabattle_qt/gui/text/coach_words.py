"""The coach's findings, in the player's language."""

from PySide6.QtCore import QCoreApplication, QLocale

from seabattle_qt.analysis.findings import Hint, Quality, Reason
from seabattle_qt.core.game import Side
from seabattle_qt.gui.text import words
from seabattle_qt.match import Match
from seabattle_qt.play.verdicts import JudgedGame

translate = QCoreApplication.translate


def percent(chance: float) -> str:
    return f"<1{QLocale().percent()}" if 0 < chance < 0.005 else words.share(chance, 1)


def hint_line(hint: Hint) -> str:
    reason = {
        Reason.CONTINUES_LINE: translate("Coach", "Continues the line of hits"),
        Reason.BESIDE_HIT: translate("Coach", "The likeliest side of the hit"),
        Reason.CERTAIN: translate("Coach", "A ship must be here"),
        Reason.ONLY_ONE_FITS: translate("Coach", "Only the {ship} fits here"),
        Reason.FAVOURITE_HIDEOUT: translate("Coach", "This opponent likes to hide here"),
        Reason.OPEN_WATER: translate("Coach", "Open water, with room for the {ship}"),
    }[hint.reason].format(ship=words.ship_name(hint.ship.name))
    return f"{words.square(hint.odds.best)}, {percent(hint.odds.of(hint.odds.best))}. {reason}"


def quality_name(quality: Quality) -> str:
    return {
        Quality.BEST: translate("Coach", "Best"),
        Quality.GOOD: translate("Coach", "Good"),
        Quality.WEAK: translate("Coach", "Weak"),
        Quality.MISTAKE: translate("Coach", "Mistake"),
    }[quality]


def judging() -> str:
    return translate("Coach", "The coach is thinking…")


def game_verdict(match: Match, game: JudgedGame, side: Side) -> str:
    """Luck is mentioned only if it is beyond one standard deviation."""
    summary, name = game.summary(side), words.breakable(words.names(match)[side])
    you, luck, count = match.is_you(side), summary.luck[-1], len(game.mistakes(side))
    if count == 1:
        mistakes = translate("Coach", "One mistake.")
    else:
        mistakes = (
            translate("Coach", "%n mistake(s).", "", count) if count else translate("Coach", "No mistakes.")
        )
    if (skill := game.skill(side)) is None:
        too_few = translate("Coach", "Too few shots to measure skill.") + (f" {mistakes}" if count else "")
        return too_few if you else f"{name} · {too_few}"
    if abs(luck) <= max(1, summary.usual_luck):
        to_you = translate("Coach", "You played {how}.")
        by_name = translate("Coach", "{name} played {how}.")
    elif luck > 0:
        to_you = translate("Coach", "You played {how} and were lucky.")
        by_name = translate("Coach", "{name} played {how} and was lucky.")
    else:
        to_you = translate("Coach", "You played {how} and were unlucky.")
        by_name = translate("Coach", "{name} played {how} and was unlucky.")
    return f"{(to_you if you else by_name).format(name=name, how=_how_well(skill))} {mistakes}"


def _how_well(skill: float) -> str:
    """Against random fleets, the levels from Easy to Crazy fall roughly one in each band."""
    if skill >= 0.9:
        return translate("Coach", "very well")
    if skill >= 0.8:
        return translate("Coach", "well")
    return translate("Coach", "fairly well") if skill >= 0.65 else translate("Coach", "loosely")
