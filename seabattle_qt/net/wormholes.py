"""magic-wormhole, which does all the cryptography and talks to the relay. Only Twisted's thread uses this."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

import wormhole
from autobahn.websocket.protocol import WebSocketProtocol
from twisted.internet import error, reactor
from twisted.logger import STDLibLogObserver, globalLogBeginner
from wormhole import errors
from wormhole._status import Connecting
from wormhole._wordlist import PGPWordList
from wormhole.timing import DebugTiming
from wormhole.timing import Event as TimedEvent

from seabattle_qt.net.events import Event, Listener, Loss, Route
from seabattle_qt.net.nearby.announcements import NUMBERS, Hosting
from seabattle_qt.net.nearby.connector import SingleConnection
from seabattle_qt.net.nearby.network import LOOPBACK, Address
from seabattle_qt.net.nearby.own_relay import OwnRelay
from seabattle_qt.net.protocol import APPLICATION_ID
from seabattle_qt.net.tls import PUBLIC_RELAY, Connector

# Twisted picks its reactor as it is imported, so no type describes it.
REACTOR: Any = reactor
# autobahn means to send small packets at once, but reads this option before it has set it. Each answer
# would wait up to 40 ms for the acknowledgement of the packet before.
WebSocketProtocol.tcpNoDelay = True  # type: ignore[attr-defined]
_TIMEOUTS = (error.TimeoutError, error.TCPTimedOutError)


def run() -> None:
    globalLogBeginner.beginLoggingTo([STDLibLogObserver()], discardBuffer=True, redirectStandardIO=False)  # type: ignore[list-item]
    REACTOR.run(installSignalHandlers=False)


class _MailWatch(DebugTiming):  # type: ignore[misc]
    """A timing log that keeps nothing, and calls ``on_mail`` for each message from the relay's mailbox.

    The library's own log keeps every message until the end, and nothing else shows a side its own messages.
    """

    def __init__(self, on_mail: Callable[[], None]) -> None:
        super().__init__()
        self._on_mail = on_mail

    def add(self, name: str, when: float | None = None, **details: Any) -> Any:
        if name == "ws_receive" and details["message"]["type"] == "message":
            self._on_mail()
        return TimedEvent(name, when)


class Wormhole:
    """One wormhole of the library. The ``wormhole_`` methods are its callbacks."""

    def __init__(self, route: Route, code: str | None, versions: object, report: Listener) -> None:
        self._report = report
        self._calls_host = isinstance(route, Address)
        self._closed = self._ended = self._mail_seen = False
        self._parts_to_end: list[OwnRelay | SingleConnection] = []
        if isinstance(route, Hosting):
            code = code or f"{secrets.choice(NUMBERS)}-{PGPWordList().choose_words(2)}"
            relay = OwnRelay(REACTOR, route, code.partition("-")[0], partial(report, Event.PAIRED, None))
            self._parts_to_end.append(relay)
            report(Event.LISTENING, relay.port)
            route = Address(LOOPBACK, relay.port)
        connector: Connector | SingleConnection = Connector()
        if isinstance(route, Address):
            connector = SingleConnection(REACTOR, partial(self.wormhole_closed, "the connection was lost"))
            self._parts_to_end.append(connector)
            route = f"ws://{route.host}:{route.port}/v1"
        self._wormhole = wormhole.create(
            APPLICATION_ID,
            route or PUBLIC_RELAY,
            REACTOR,
            versions=versions,
            delegate=self,
            tor=connector,
            timing=_MailWatch(self._on_mail),
            on_status_update=self._on_status,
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
            self._end_parts()

    def _end_parts(self) -> None:
        while self._parts_to_end:
            self._parts_to_end.pop().end()

    def _on_status(self, status: Any) -> None:
        if isinstance(status.mailbox_connection, Connecting):
            self._report(Event.DIALLING, None)

    def _on_mail(self) -> None:
        if not self._mail_seen:
            self._mail_seen = True
            self._report(Event.MAIL, None)

    def wormhole_got_welcome(self, _: object) -> None:
        self._mail_seen = False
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
        if self._ended:
            return
        self._closed = self._ended = True
        self._end_parts()
        cause = (
            result.reason if self._calls_host and isinstance(result, errors.ServerConnectionError) else None
        )
        if isinstance(cause, error.ConnectionRefusedError):
            self._report(Event.FAILED, Loss.PORT_CLOSED)
        elif isinstance(cause, error.ConnectError) and not isinstance(cause, _TIMEOUTS):
            self._report(Event.FAILED, Loss.NO_ROUTE)
        elif isinstance(result, errors.WrongPasswordError):
            self._report(Event.FAILED, Loss.WRONG_CODE)
        elif isinstance(result, errors.ServerError) and "crowded" in str(result):
            self._report(Event.FAILED, Loss.SPOILT_CODE)
        elif isinstance(result, errors.WelcomeError | errors.ServerError):
            self._report(Event.REFUSED, str(result))
        else:
            self._report(Event.CLOSED, result)
