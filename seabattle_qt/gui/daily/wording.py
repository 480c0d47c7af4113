"""What is said of a try, on the screen and in a chat."""

from seabattle_qt.career.daily import Calendar, Try
from seabattle_qt.core import Answer
from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.words import translate

_SIGNS = {Answer.MISS: "🟦", Answer.HIT: "🟧", Answer.SUNK: "💥"}
_SIGNS_IN_A_LINE = 10


def score(attempt: Try) -> str:
    shots, over = translate("Daily", "%n shot(s)", "", len(attempt.shots)), attempt.over_par
    if over is None:
        return shots
    return translate("Daily", "{shots}, par {par} ({over})").format(
        shots=shots, par=attempt.par, over=words.signed(over) if over else "="
    )


def verdict(attempt: Try) -> str:
    if (over := attempt.over_par) is None:
        return translate("Daily", "The Admiral is still working out the par.")
    if over < 0:
        return translate("Daily", "%n shot(s) better than the Admiral!", "", -over)
    if over > 0:
        return translate("Daily", "%n shot(s) more than the Admiral needs.", "", over)
    return translate("Daily", "Level with the Admiral.")


def for_a_chat(attempt: Try, calendar: Calendar) -> str:
    """The signs are in the order of the shots, so they give no square away."""
    title = translate("Daily", "Sea Battle daily challenge {date}").format(date=attempt.day.isoformat())
    notes = [score(attempt)]
    if not attempt.counted:
        notes.append(translate("Daily", "practice"))
    elif (streak := calendar.streak_ending(attempt.day)) > 1:
        notes.append(translate("Daily", "%n day(s) in a row", "", streak))
    signs = "".join(_SIGNS[shot.answer] for shot in attempt.chart.shots)
    rows = (signs[at : at + _SIGNS_IN_A_LINE] for at in range(0, len(signs), _SIGNS_IN_A_LINE))
    return "\n".join([title, " · ".join(notes), *rows])
