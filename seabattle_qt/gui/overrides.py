"""Keeps exceptions from leaving the Python methods that Qt calls, such as `paintEvent` or `rowCount`.

PySide hands an exception in a slot to `sys.excepthook`. One in an override it keeps, whenever Python is
further up the stack, to raise it in some later call. On the way it edits the message, and before Python 3.12
an error from C code, such as ``ord("SS")``, is not yet an object that has one: that is a segfault.
"""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from types import FunctionType
from typing import Any

from shiboken6 import Shiboken


def guard_all_overrides() -> None:
    """Guard the overrides of every class that is derived from one of Qt's from now on."""
    Shiboken.Object.__init_subclass__ = classmethod(_guard_class)  # type: ignore[assignment, method-assign]


def _guard_class(cls: type[Shiboken.Object], /, **options: Any) -> None:
    super(Shiboken.Object, cls).__init_subclass__(**options)
    of_qt = [vars(base) for base in cls.__mro__ if base.__module__.startswith("PySide6.")]
    mixins = [base for base in cls.__mro__[:-1] if not issubclass(base, Shiboken.Object)]
    for name in [name for owner in (cls, *mixins) for name in vars(owner) if not name.startswith("_")]:
        if any(name in names for names in of_qt) and isinstance(method := getattr(cls, name), FunctionType):
            setattr(cls, name, _guarded(method))


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception as error:
            # Ends a QPainter that the method left open, however long the exception is kept.
            traceback.clear_frames(error.__traceback__)
            sys.excepthook(type(error), error, error.__traceback__)
            return _empty_result(method)

    return call


def _empty_result(method: Callable[..., Any]) -> Any:
    """False, 0, an empty rectangle and so on, by the method's annotation."""
    with suppress(KeyError, TypeError):
        return method.__annotations__["return"]()
    return None
