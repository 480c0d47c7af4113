"""Long jobs of which only the latest matters."""

from collections.abc import Callable
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject

from seabattle_qt.core.solver import Watch
from seabattle_qt.play.worker import Worker

T = TypeVar("T")


class _CancelledError(Exception):
    pass


class LatestJob(QObject):
    """A job must call its `Watch` often. That ends it once it is cancelled, so nothing waits for it."""

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(name, self)
        self._ticket, self._cancelled = -1, Event()

    def run(self, job: Callable[[Watch], T], reply: Callable[[T], object]) -> None:
        self.cancel()
        self._cancelled = cancelled = Event()

        def watch() -> None:
            if cancelled.is_set():
                raise _CancelledError

        self._worker.start()
        self._ticket = self._worker.submit(lambda: job(watch), reply)

    def cancel(self) -> None:
        self._worker.forget(self._ticket)
        self._cancelled.set()

    def close(self) -> None:
        self.cancel()
        self._worker.close()
