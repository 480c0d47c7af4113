"""The words for each way in which a connection is lost."""

from seabattle_qt.gui.text.words import breakable, friend, friend_has_left, translate
from seabattle_qt.net.events import Loss


def explain(loss: Loss, refusal: str, name: str = "") -> str:
    """Say why a connection was lost. ``name`` is the friend's, once it is known."""
    nobody = translate("Online", "Nobody is waiting with that code. Check its number, or ask for a new one.")
    lost = translate("Online", "The connection to {name} was lost.").format(name=breakable(name))
    return {
        Loss.NO_HOST: translate(
            "Online",
            "Your friend's computer does not answer. Their firewall may be keeping Sea Battle out, "
            "and on Windows only an administrator can let it in.",
        ),
        Loss.PORT_CLOSED: translate(
            "Online", "No invitation is open at that address. Check that your friend still sees the code."
        ),
        Loss.NO_ROUTE: translate(
            "Online",
            "This computer cannot reach your friend's. Check that you are on the same network. "
            "On a Mac, allow Sea Battle in System Settings, under Privacy & Security, Local Network.",
        ),
        Loss.NO_PORT: translate("Online", "This computer does not let Sea Battle open a port."),
        Loss.NO_RELAY: translate("Online", "The relay cannot be reached. Check your connection."),
        Loss.REFUSED: translate("Online", "The relay refuses: “{words}”").format(words=breakable(refusal)),
        Loss.WRONG_CODE: translate("Online", "The code was wrong, and is now used up. Try with a new one."),
        Loss.NOBODY: nobody,
        Loss.SPOILT_CODE: nobody,
        Loss.FORGOTTEN: nobody,
        Loss.SILENCE: lost if name else translate("Online", "The connection to your friend was lost."),
        Loss.HUNG_UP: friend_has_left(name),
        Loss.LEFT_FOR_GOOD: translate("Online", "{name} has left this game for good.").format(
            name=friend(name)
        ),
        Loss.NONSENSE: translate("Online", "The other side sent nonsense, and was cut off."),
        Loss.THEY_MUST_UPDATE: translate(
            "Online", "{name}'s Sea Battle is older than yours: they must update."
        ).format(name=friend(name)),
        Loss.WE_MUST_UPDATE: translate(
            "Online", "{name}'s Sea Battle is newer than yours: you must update."
        ).format(name=friend(name)),
    }[loss]
