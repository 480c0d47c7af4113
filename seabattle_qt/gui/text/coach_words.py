"""The coach's findings, in the player's language."""

from PySide6.QtCore import QCoreApplication, QLocale

from seabattle_qt.analysis.findings import Fault, Hint, Reason, Summary, Verdict
from seabattle_qt.gui.text import words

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


def comparison(verdict: Verdict | None) -> str:
    if verdict is None:
        return translate("Coach", "This shot cannot be judged.")
    best = verdict.odds.best
    if verdict.chance >= verdict.odds.of(best) - 0.01:
        return translate("Coach", "Its chance was {chance}, as good as the hint's.").format(
            chance=percent(verdict.chance)
        )
    text = translate("Coach", "Its chance was {chance}; {best} had {best_chance}.")
    return text.format(chance=percent(verdict.chance), best=best, best_chance=percent(verdict.odds.of(best)))


def fault_line(verdict: Verdict) -> str:
    if verdict.beside:
        times = min(99, round(verdict.odds.of(verdict.beside) / verdict.chance))
        return translate("Coach", "{square} beside it was %n time(s) as likely", "", times).format(
            square=verdict.beside
        )
    if verdict.fault is Fault.LEFT_WOUNDED:
        return translate("Coach", "left a wounded ship")
    return translate("Coach", "no ship could lie there")


def summary_line(name: str, summary: Summary) -> str:
    luck = summary.luck[-1]
    return translate("Coach", "{name}: skill {skill}, luck {luck}").format(
        name=name,
        skill=words.NOTHING if summary.skill is None else percent(summary.skill),
        luck=("−" if luck <= -0.05 else "+") + QLocale().toString(abs(luck), "f", 1),
    )
