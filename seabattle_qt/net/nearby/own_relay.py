"""magic-wormhole's mailbox server, run by the host for one line. Only Twisted's thread uses this."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

import msgspec
from autobahn.websocket.types import ConnectionDeny
from msgspec import Meta, Struct
from twisted.internet.error import CannotListenError
from wormhole_mailbox_server.database import create_channel_db
from wormhole_mailbox_server.server import make_server
from wormhole_mailbox_server.server_websocket import WebSocketServer, WebSocketServerFactory

from seabattle_qt.net.nearby import discovery, network
from seabattle_qt.net.nearby.announcements import Hosting
from seabattle_qt.net.protocol import APPLICATION_ID, MAX_BYTES

log = logging.getLogger(__name__)

# For connections that have not named the code's number.
MOST_CALLERS, CALLER_BYTES = 8, 2048
# For the two that have. A message of the game comes encrypted, in hexadecimal.
LARGEST_MESSAGE, MOST_MESSAGES, MOST_BYTES = 2 * MAX_BYTES + 1024, 4000, 8_000_000
# How long last words have to get through once a line has ended, in seconds.
LINGER = 1


class _Command(Struct, tag=str.lower):
    """What a wormhole says to a relay, as far as a game needs it."""


class Bind(_Command):
    appid: str
    side: str


class Claim(_Command):
    nameplate: str


class Release(_Command):
    pass


class Open(_Command):
    mailbox: str


class Add(_Command):
    phase: Annotated[str, Meta(pattern=r"\A(pake|version|[0-9]{1,4})\Z")]
    body: Annotated[str, Meta(pattern=r"\A([0-9a-f]{2})*\Z")]


class Close(_Command):
    pass


class _Connection(WebSocketServer):  # type: ignore[misc]
    """A connection to the relay. Whatever is out of place or beyond a limit ends it."""

    def __init__(self, relay: "OwnRelay") -> None:
        super().__init__()
        self._relay = relay
        self._bytes = self._messages = 0

    def connectionMade(self) -> None:
        super().connectionMade()
        self._relay.admit(self)

    def connectionLost(self, reason: object) -> None:
        super().connectionLost(reason)
        self._relay.forget(self)

    def dataReceived(self, data: bytes) -> None:
        self._bytes += len(data)
        if self._bytes > (MOST_BYTES if self in self._relay.seated else CALLER_BYTES):
            self.drop()
            return
        try:
            super().dataReceived(data)
        except Exception as error:  # The libraries raise all kinds for what a stranger may send.
            log.info("A connection was dropped: %.200r", error)
            self.drop()

    def onConnect(self, request: Any) -> None:
        if request.origin:
            raise ConnectionDeny(ConnectionDeny.FORBIDDEN, "not for web pages")

    def get_your_address(self) -> dict[str, object]:
        return {}

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        self._messages += 1
        command = msgspec.json.decode(payload, type=Bind | Claim | Release | Open | Add | Close)
        if self._messages <= MOST_MESSAGES and self._relay.allows(self, command):
            super().onMessage(payload, isBinary)
        else:
            self.drop()

    def drop(self) -> None:
        self.dropConnection(abort=True)


class OwnRelay:
    """Seats the first two connections that name the code's number, and then closes its port.

    It is announced while only the host is seated, calls ``paired`` for the second, and ends with either.
    """

    def __init__(self, reactor: Any, hosting: Hosting, number: str, paired: Callable[[], None]) -> None:
        self.seated: list[_Connection] = []
        self._callers: list[_Connection] = []
        self._reactor, self._number, self._paired = reactor, number, paired
        self._fields = partial(hosting.fields, number)
        self._withdrawn = threading.Event()
        self._ending = False
        self._database = create_channel_db(":memory:")
        # With blurred usage it logs no code's number.
        factory = WebSocketServerFactory(None, make_server(self._database, allow_list=False, blur_usage=3600))
        factory.protocol = partial(_Connection, self)
        factory.setProtocolOptions(maxMessagePayloadSize=LARGEST_MESSAGE, webStatus=False)
        listen = partial(
            reactor.listenTCP, factory=factory, interface=network.LOOPBACK if network.loopback_only() else ""
        )
        try:
            self._listener = listen(network.USUAL_PORT)
        except CannotListenError:
            self._listener = listen(0)
        self.port: int = self._listener.getHost().port

    def admit(self, connection: _Connection) -> None:
        self._callers.append(connection)
        if len(self._callers) > MOST_CALLERS:
            self._callers.pop(0).drop()

    def allows(self, connection: _Connection, command: _Command) -> bool:
        if isinstance(command, Bind):
            return command.appid == APPLICATION_ID
        if isinstance(command, Claim) and command.nameplate == self._number and connection in self._callers:
            self._seat(connection)
        return connection in self.seated

    def forget(self, connection: _Connection) -> None:
        if connection in self._callers:
            self._callers.remove(connection)
        elif connection in self.seated:
            self.end()

    def end(self) -> None:
        if not self._ending:
            self._ending = True
            self._close_port()
            self._reactor.callLater(LINGER, self._drop_seated)

    def _seat(self, connection: _Connection) -> None:
        self._callers.remove(connection)
        self.seated.append(connection)
        if len(self.seated) == 1:
            self._withdrawn = discovery.announce(self.port, self._fields)
        else:
            self._close_port()
            self._paired()

    def _close_port(self) -> None:
        self._withdrawn.set()
        if listener := self._listener:
            self._listener = None
            listener.stopListening()
        while self._callers:
            self._callers.pop().drop()

    def _drop_seated(self) -> None:
        for connection in self.seated:
            connection.drop()
        self._database.close()
