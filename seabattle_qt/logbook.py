"""The log file, and the net that catches unexpected exceptions."""

import logging
import sys
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QtMsgType, Signal, qInstallMessageHandler, qVersion

from seabattle_qt import __version__

log = logging.getLogger("seabattle_qt")


class Logbook(QObject):
    """``crashed`` gives the log's path after an exception that nothing caught, on whatever thread."""

    crashed = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._path = folder / "seabattle.log"
        logging.raiseExceptions = False  # A full disk must not turn every line of the log into a traceback.
        file = RotatingFileHandler(self._path, maxBytes=500_000, backupCount=2, encoding="utf-8", delay=True)
        logging.basicConfig(handlers=[file], format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        log.setLevel(logging.INFO)
        log.info(
            "Sea Battle %s, Python %s, Qt %s, %s",
            __version__,
            sys.version.split()[0],
            qVersion(),
            sys.platform,
        )
        sys.excepthook = self._catch
        threading.excepthook = lambda caught: self._catch(
            caught.exc_type, caught.exc_value, caught.exc_traceback
        )
        qInstallMessageHandler(_note_from_qt)

    def _catch(self, kind: type[BaseException], error: BaseException | None, _: TracebackType | None) -> None:
        log.critical("Unexpected %s", kind.__name__, exc_info=error)
        self.crashed.emit(str(self._path))


def _note_from_qt(kind: QtMsgType, _: object, message: str) -> None:
    log.log(logging.DEBUG if kind == QtMsgType.QtDebugMsg else logging.WARNING, "Qt: %s", message)
