"""The log file, and the hooks that catch unexpected exceptions."""

import logging
import sys
import threading
import time
import traceback
from collections.abc import Hashable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QtMsgType, Signal, qInstallMessageHandler, qVersion

from seabattle_qt import __version__

log = logging.getLogger("seabattle_qt")

_QUIET_SECONDS = 60


class _LogFile(logging.Handler):
    """A rotating file that is loaded with its first line: the home screen need not wait for that."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    @cached_property
    def _file(self) -> logging.Handler:
        from logging.handlers import RotatingFileHandler

        file = RotatingFileHandler(self._path, maxBytes=500_000, backupCount=2, encoding="utf-8", delay=True)
        file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        return file

    def emit(self, record: logging.LogRecord) -> None:
        self._file.emit(record)


class ErrorLog(QObject):
    """The log file. ``crashed`` gives its path after an exception that nothing caught, on any thread.

    It comes from inside the failed call, so whatever touches a widget must be connected through a queue.
    The same failure counts once a minute: a paint can fail in every frame.
    """

    crashed = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._path = folder / "seabattle.log"
        self._recent: dict[Hashable, float] = {}
        logging.raiseExceptions = False  # A full disk must not turn every line of the log into a traceback.
        logging.basicConfig(handlers=[_LogFile(self._path)])
        log.setLevel(logging.INFO)
        sys.excepthook = self._catch
        threading.excepthook = lambda caught: self._catch(
            caught.exc_type, caught.exc_value, caught.exc_traceback
        )
        qInstallMessageHandler(self._note_from_qt)

    def note_versions(self) -> None:
        python = sys.version.split()[0]
        log.info("Sea Battle %s, Python %s, Qt %s, %s", __version__, python, qVersion(), sys.platform)

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        with suppress(Exception):  # There is nobody left to tell.
            if self._is_new((kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace)))):
                log.critical("Unexpected %s", kind.__name__, exc_info=error)
                self.crashed.emit(str(self._path))

    def _note_from_qt(self, kind: QtMsgType, _: object, message: str) -> None:
        if self._is_new(message):
            log.log(logging.DEBUG if kind == QtMsgType.QtDebugMsg else logging.WARNING, "Qt: %s", message)

    def _is_new(self, failure: Hashable) -> bool:
        now = time.monotonic()
        # Copied first, since another thread may be adding to it.
        recent = {each: when for each, when in self._recent.copy().items() if now - when < _QUIET_SECONDS}
        self._recent = {failure: now} | recent
        return failure not in recent
