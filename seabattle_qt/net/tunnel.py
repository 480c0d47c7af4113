"""A wormhole as the game's thread sees it, and Twisted's thread behind it."""

import atexit
import logging
import threading
from collections.abc import Callable
from functools import cache
from queue import SimpleQueue
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from seabattle_qt.net.events import Event, Listener, Note, Route
from seabattle_qt.net.protocol import MAX_BYTES

if TYPE_CHECKING:
    from seabattle_qt.net.wormholes import Wormhole

log = logging.getLogger(__name__)

# More messages than this, received and not yet looked at, are a flood.
_BACKLOG = 64
# How long the program waits at its exit for the relay to hear that it has left, in seconds.
_EXIT_PATIENCE = 0.4


class _Thread(QObject):
    """Twisted can run only once in a process. Its slow import happens here, and jobs wait for it.

    ``reported`` carries events to the game's thread. This object is never deleted under the other thread.
    """

    reported = Signal(object, object, object)

    def __init__(self) -> None:
        super().__init__()
        self.reported.connect(self._deliver)
        self.open: set[Tunnel] = set()
        self.all_closed = threading.Condition()
        self.exiting = False
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._wake: Callable[[], None] = lambda: None
        threading.Thread(target=self._run, name="relay", daemon=True).start()
        atexit.register(self._wait_for_tunnels)

    def call(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)
        self._wake()

    def _deliver(self, tunnel: "Tunnel", event: Event, value: object) -> None:
        tunnel.deliver(event, value)

    def _run(self) -> None:
        from seabattle_qt.net import wormholes

        self._wake = lambda: wormholes.REACTOR.callFromThread(self._run_jobs)
        wormholes.REACTOR.callWhenRunning(self._run_jobs)
        wormholes.run()

    def _run_jobs(self) -> None:
        while not self._jobs.empty():
            try:
                self._jobs.get()()
            except Exception:
                log.exception("The relay's thread failed at a job")

    def _wait_for_tunnels(self) -> None:
        with self.all_closed:
            self.all_closed.wait_for(lambda: not self.open, _EXIT_PATIENCE)
            self.exiting = True


class Tunnel:
    """One wormhole. With no code, the relay makes one up. ``listener`` is called on the game's thread.

    With a ``Note`` for its route, it is one visit to that note's mailbox.
    """

    def __init__(self, route: Route | Note, code: str | None, versions: object, listener: Listener) -> None:
        self._listener: Listener | None = listener
        self._thread = self.warm_up()
        self._backlog = threading.Semaphore(_BACKLOG)
        self._wormhole: Wormhole | None = None
        self._thread.open.add(self)
        self._thread.call(lambda: self._open(route, code, versions))

    @staticmethod
    @cache
    def warm_up() -> _Thread:
        """Load the library. It connects to nothing."""
        return _Thread()

    def send(self, data: bytes) -> None:
        self._thread.call(lambda: self._wormhole.send(data) if self._wormhole else None)

    def close(self) -> None:
        self._listener = None
        self._thread.call(self._close)

    def deliver(self, event: Event, value: object) -> None:
        if event is Event.MESSAGE:
            self._backlog.release()
        if self._listener:
            self._listener(event, value)

    def _open(self, route: Route | Note, code: str | None, versions: object) -> None:
        from seabattle_qt.net import mailbox, wormholes

        try:
            if isinstance(route, Note):
                mailbox.visit(route, self._report)
            else:
                self._wormhole = wormholes.Wormhole(route, code, versions, self._report)
        except Exception as error:  # The library raises a bare Exception for an address that it cannot use.
            self._report(Event.CLOSED, error)

    def _close(self) -> None:
        if self._wormhole:
            self._wormhole.close()

    def _report(self, event: Event, value: object) -> None:
        if isinstance(value, bytes):
            if not self._backlog.acquire(blocking=False):
                self._close()
                return
            value = value[: MAX_BYTES + 1]
        # Under the lock, since Qt is taken apart as soon as the program has stopped waiting for this thread.
        with self._thread.all_closed:
            if not self._thread.exiting:
                self._thread.reported.emit(self, event, value)
            if event in (Event.FAILED, Event.REFUSED, Event.CLOSED):
                self._thread.open.discard(self)
                self._thread.all_closed.notify_all()
