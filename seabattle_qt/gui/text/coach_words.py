"""The coach's findings, in the player's language."""

from PySide6.QtCore import QCoreApplication

from seabattle_qt.analysis.findings import Hint, Quality, Reason
from seabattle_qt.core.game import Side
from seabattle_qt.gui.text import weapon_words, words
from seabattle_qt.match import Match
from seabattle_qt.play.verdicts import JudgedGame

translate = QCoreApplication.translate


def percent(chance: float) -> str:
    return words.percent("<1") if 0 < chance < 0.005 else words.share(chance, 1)


def hint_line(hint: Hint) -> str:
    reason = {
        Reason.CONTINUES_LINE: translate("Coach", "Continues the line of hits"),
        Reason.BESIDE_HIT: translate("Coach", "The likeliest side of the hit"),
        Reason.CERTAIN: translate("Coach", "A ship must be here"),
        Reason.ONLY_ONE_FITS: translate("Coach", "Only the {ship} fits here"),
        Reason.FAVOURITE_HIDEOUT: translate("Coach", "This opponent likes to hide here"),
        Reason.OPEN_WATER: translate("Coach", "Open water, with room for the {ship}"),
    }[hint.reason].format(ship=words.ship_name(hint.ship.name))
    chance = words.listed((words.square(hint.odds.best), percent(hint.odds.of(hint.odds.best))))
    return words.sentences(words.with_stop(chance), reason)


def hint_sentence(hint: Hint) -> str:
    """The hint with no figure in it."""
    if hint.strike:
        return translate("Coach", "Try this: {aim}. It is worth its kegs now.").format(
            aim=weapon_words.aim(hint.strike)
        )
    return {
        Reason.CONTINUES_LINE: translate("Coach", "Try {square}: it continues the line of hits."),
        Reason.BESIDE_HIT: translate("Coach", "Try {square}: it is the likeliest side of the hit."),
        Reason.CERTAIN: translate("Coach", "Try {square}: a ship must be there."),
        Reason.ONLY_ONE_FITS: translate("Coach", "Try {square}: the {ship} could be hiding there."),
        Reason.FAVOURITE_HIDEOUT: translate("Coach", "Try {square}: this opponent likes to hide there."),
        Reason.OPEN_WATER: translate("Coach", "Try {square}: there is room for the {ship}."),
    }[hint.reason].format(square=words.square(hint.odds.best), ship=words.ship_name(hint.ship.name))


def hint_costs_stars() -> str:
    return translate("Coach", "With a hint, this stop earns one star. Ask again to get the hint.")


def quality_name(quality: Quality) -> str:
    return {
        Quality.BEST: translate("Coach", "Best"),
        Quality.GOOD: translate("Coach", "Good"),
        Quality.WEAK: translate("Coach", "Weak"),
        Quality.MISTAKE: translate("Coach", "Costliest"),
    }[quality]


def judging() -> str:
    return translate("Coach", "The coach is thinking…")


def game_verdict(match: Match, game: JudgedGame, side: Side) -> str:
    """The shots that a side gave away, and its luck if that is beyond one standard deviation."""
    summary, name = game.summary(side), words.label(match, side)
    lost, luck = round(summary.shots_lost), summary.luck[-1]
    if not game.verdicts_of(side):
        to_you = translate("Coach", "You fired no shot that can be judged.")
        by_name = translate("Coach", "{name} fired no shot that can be judged.")
    elif lost:
        to_you = translate("Coach", "You gave away about %n shot(s).", "", lost)
        by_name = translate("Coach", "{name} gave away about %n shot(s).", "", lost)
    elif game.mistakes(side):
        to_you = translate("Coach", "You gave away less than one shot.")
        by_name = translate("Coach", "{name} gave away less than one shot.")
    else:
        to_you = translate("Coach", "You gave away no shots.")
        by_name = translate("Coach", "{name} gave away no shots.")
    verdict = to_you if match.is_you(side) else by_name.format(name=name)
    if abs(luck) <= max(1, summary.usual_luck):
        return verdict
    fortune = translate("Coach", "Luck was kind.") if luck > 0 else translate("Coach", "Luck was unkind.")
    return words.sentences(verdict, fortune)
