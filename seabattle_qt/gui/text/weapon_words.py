"""Arsenal's weapons, in the player's language."""

from seabattle_qt.core.weapons import SonarCount, Strike, Way, Weapon
from seabattle_qt.gui.text import words
from seabattle_qt.gui.text.words import translate


def name(weapon: Weapon) -> str:
    return {
        Weapon.AIR_STRIKE: translate("Weapons", "Air strike"),
        Weapon.BROADSIDE: translate("Weapons", "Broadside"),
        Weapon.DEPTH_CHARGES: translate("Weapons", "Depth charges"),
        Weapon.TORPEDO: translate("Weapons", "Torpedo"),
        Weapon.SONAR: translate("Weapons", "Sonar"),
    }[weapon]


def line(weapon: Weapon) -> str:
    """What a weapon does, in one line."""
    return {
        Weapon.AIR_STRIKE: translate("Weapons", "Planes bomb an X of five squares."),
        Weapon.BROADSIDE: translate("Weapons", "The guns fire at nine squares at once."),
        Weapon.DEPTH_CHARGES: translate("Weapons", "Three charges in a line. Press again to turn them."),
        Weapon.TORPEDO: translate("Weapons", "It runs until it hits a ship. Press again to turn it."),
        Weapon.SONAR: translate("Weapons", "Sonar counts the ship squares among nine."),
    }[weapon]


def aim(strike: Strike) -> str:
    if len(strike.weapon.ways) == 1:
        text = translate("Weapons", "{weapon} at {square}")
    else:
        text = {
            Way.RIGHT: translate("Weapons", "{weapon} from {square} to the right"),
            Way.DOWN: translate("Weapons", "{weapon} from {square} down"),
            Way.LEFT: translate("Weapons", "{weapon} from {square} to the left"),
            Way.UP: translate("Weapons", "{weapon} from {square} up"),
        }[strike.way]
    return text.format(weapon=name(strike.weapon), square=words.square(strike.square))


def count(sonar: SonarCount) -> str:
    return translate("Weapons", "%n ship square(s)", "", sonar.ships)


def kegs(number: int) -> str:
    return translate("Weapons", "%n keg(s)", "", number)
