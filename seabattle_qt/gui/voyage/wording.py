"""What is said of a stop."""

from PySide6.QtCore import QCoreApplication, QLocale

from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.words import translate
from seabattle_qt.voyage.stops import Stop


def from_file(text: str) -> str:
    """A name or a line of the voyage's file, in the player's language."""
    return QCoreApplication.translate("Stops", text)


def figure(shots: float) -> str:
    return QLocale().toString(round(float(shots), 1))


def stars(count: int) -> str:
    return translate("Voyage", "%n star(s)", "", count)


def conditions(stop: Stop) -> str:
    """What the second and the third star ask for."""
    if stop.counts_tries:
        text = translate("Voyage", "★★ within {second} tries, ★★★ within {third}. No hints.")
    else:
        text = translate("Voyage", "★★ waste at most {second} shots, ★★★ at most {third}. No hints.")
    return text.format(second=figure(stop.stars[0]), third=figure(stop.stars[1]))


def verdict(stop: Stop, lost: float, *, hinted: bool) -> str:
    """Why a hunt or a duel has earned its stars."""
    if hinted:
        return translate("Voyage", "With a hint, a win earns one star.")
    wasted = translate("Voyage", "Shots wasted, by the odds: {shots}.").format(shots=figure(lost))
    return words.sentences(wasted, conditions(stop))
