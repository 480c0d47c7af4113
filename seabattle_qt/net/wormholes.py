"""magic-wormhole, which does all the cryptography and talks to the relay. Only Twisted's thread uses this."""

from collections.abc import Callable
from typing import Any

import wormhole
from twisted.internet import reactor
from twisted.logger import STDLibLogObserver, globalLogBeginner
from wormhole import errors
from wormhole.cli.public_relay import RENDEZVOUS_RELAY
from wormhole.timing import DebugTiming
from wormhole.timing import Event as TimedEvent

from seabattle_qt.net.events import Event
from seabattle_qt.net.tls import Connector

APPLICATION_ID = "seabattle-qt/game"
# Twisted picks its reactor as it is imported, so no type describes it.
REACTOR: Any = reactor


def run() -> None:
    globalLogBeginner.beginLoggingTo([STDLibLogObserver()], discardBuffer=True, redirectStandardIO=False)  # type: ignore[list-item]
    REACTOR.run(installSignalHandlers=False)


class _NoHistory(DebugTiming):  # type: ignore[misc]
    """A timing log that keeps nothing. The library's own keeps every message until the end."""

    def add(self, name: str, when: float | None = None, **details: object) -> Any:
        return TimedEvent(name, when)


class Wormhole:
    """One wormhole of the library. The ``wormhole_`` methods are its callbacks."""

    def __init__(
        self, relay: str, code: str | None, versions: object, report: Callable[[Event, object], None]
    ) -> None:
        self._report = report
        self._closed = False
        self._wormhole = wormhole.create(
            APPLICATION_ID,
            relay or RENDEZVOUS_RELAY,
            REACTOR,
            versions=versions,
            delegate=self,
            tor=Connector(),
            timing=_NoHistory(),
        )
        if code:
            self._wormhole.set_code(code)
        else:
            self._wormhole.allocate_code()

    def send(self, data: bytes) -> None:
        if not self._closed:
            self._wormhole.send_message(data)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._wormhole.close()

    def wormhole_got_welcome(self, _: object) -> None:
        self._report(Event.RELAY_REACHED, None)

    def wormhole_got_code(self, code: str) -> None:
        self._report(Event.CODE, code)

    def wormhole_got_unverified_key(self, _: bytes) -> None:
        self._report(Event.PAIRED, None)

    def wormhole_got_verifier(self, _: bytes) -> None:
        pass

    def wormhole_got_versions(self, versions: object) -> None:
        self._report(Event.OPENED, versions)

    def wormhole_got_message(self, data: bytes) -> None:
        self._report(Event.MESSAGE, data)

    def wormhole_closed(self, result: object) -> None:
        self._closed = True
        if isinstance(result, errors.WrongPasswordError):
            self._report(Event.WRONG_CODE, None)
        elif isinstance(result, errors.ServerError) and "crowded" in str(result):
            self._report(Event.CROWDED, None)
        elif isinstance(result, errors.WelcomeError | errors.ServerError):
            self._report(Event.REFUSED, str(result))
        else:
            self._report(Event.CLOSED, result)
