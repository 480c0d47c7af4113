"""Why the rules refuse something, in the player's language."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from seabattle_qt.core.causes import Cause, capitalised, translated
from seabattle_qt.gui.text import words


def explain(message: str) -> str:
    """Takes the ``message`` of a `RuleError`."""
    return translated(message, partial(QCoreApplication.translate, Cause.__name__))


def as_sentence(message: str) -> str:
    return words.with_stop(capitalised(explain(message)))
