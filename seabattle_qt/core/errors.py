"""One exception for each way to break a rule."""


class RuleError(ValueError):
    """Something that the rules do not allow. The message names the cause."""


class NotationError(RuleError):
    """Text that is not a square, a ship or a shot."""


class OffTheSeaError(RuleError):
    """A square beyond the edge of the sea."""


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


def quoted(text: str) -> str:
    """Someone's text, made short and harmless enough for a one-line message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
