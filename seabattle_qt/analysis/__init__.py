"""The coach: hints, and the review of a finished game. `findings` and `helping` need no numpy."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from seabattle_qt.analysis.review import shots_lost

__all__ = ["shots_lost"]


def __getattr__(name: str) -> object:
    """Import `shots_lost` when it is first wanted, since the window starts without numpy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from seabattle_qt.analysis.review import shots_lost

    return shots_lost
