"""What the Admiral says after a game."""

from seabattle_qt.ai.lessons import Habit, Lesson
from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.words import translate


def remark(lesson: Lesson) -> str:
    parts = []
    if lesson.habit:
        ships = translate("Admiral", "your ships")
        if lesson.length:
            ships = translate("Admiral", "your {length}-square ships").format(length=lesson.length)
        habit = {
            Habit.CORNERS: translate("Admiral", "I have learned to look for {ships} in the corners."),
            Habit.RIM: translate("Admiral", "I have learned to look for {ships} at the edge."),
            Habit.OFF_THE_RIM: translate("Admiral", "I have learned to look for {ships} away from the edge."),
            Habit.ACROSS: translate("Admiral", "I have learned to expect {ships} to lie horizontally."),
            Habit.DOWN: translate("Admiral", "I have learned to expect {ships} to lie vertically."),
            Habit.SAME_PLACES: translate(
                "Admiral", "I have learned to look for {ships} where they lay before."
            ),
        }[lesson.habit]
        parts.append(habit.format(ships=ships))
    if lesson.opening:
        opening = translate("Admiral", "You fire early at {square}, so I hide there less often.")
        parts.append(opening.format(square=words.square(lesson.opening)))
    if not (lesson.games or parts):
        return translate("Admiral", "I know nothing of your habits yet.")
    if not parts:
        return translate(
            "Admiral", "I remember %n of your fleets, and see no clear habit yet.", "", lesson.games
        )
    return words.sentences(*parts)
