"""One exception for each way to break a rule."""

from collections.abc import Iterable

from seabattle_qt.core.causes import Cause, Message


class RuleError(ValueError):
    """Something that the rules do not allow. The message names the cause.

    One that a player may see is made with `Cause.message`, so that it can be translated.
    """

    @property
    def message(self) -> str:
        """The error's text, which is still a translatable `Message` if it was given as one."""
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], Message) else str(self)


class NotationError(RuleError):
    """Text, or a script's value, that is not a square, a ship or a shot."""


class OffTheSeaError(RuleError):
    """A square beyond the edge of the sea, or on land."""


class BentShipError(RuleError):
    """A ship whose ends share neither a row nor a column."""


class WrongShipsError(RuleError):
    """A fleet with other ships than the rules list."""


class OverlapError(RuleError):
    """Two ships on one square."""


class TouchingError(RuleError):
    """Two ships that touch, under rules that keep them apart."""


class AlreadyFiredError(RuleError):
    """A second shot at a square."""


class MarkedClearError(RuleError):
    """A shot at the water round a wreck, under rules that keep ships apart."""


class BattleOverError(RuleError):
    """A move after the end."""


class ImpossibleAnswerError(RuleError):
    """An answer that contradicts the earlier ones, or the fleet that gave it."""


class UnplayableError(RuleError):
    """Rules beyond the limits, or whose fleet has too little room."""


class SalvoError(RuleError):
    """A salvo of the wrong size, or a shot out of its order."""


class WeaponError(RuleError):
    """A weapon that cannot be paid for, is gone, or is aimed where it cannot be fired."""


class PuzzleError(RuleError):
    """A puzzle whose counts or givens are at odds, that has no one solution, or that cannot be made."""


def not_one_of(value: object, choices: Iterable[str]) -> NotationError:
    return NotationError(Cause.NOT_ONE_OF.message(text=quoted(str(value)), choices=", ".join(choices)))


def quoted(text: str) -> str:
    """Someone's text, made short and harmless enough for a one-line message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
