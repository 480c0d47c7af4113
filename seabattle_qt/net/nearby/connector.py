"""A wormhole's connection to a host's own relay. Only Twisted's thread uses this."""

from collections.abc import Callable
from typing import Any

from twisted.internet.defer import Deferred
from twisted.internet.endpoints import TCP4ClientEndpoint
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory
from wormhole._interfaces import ITorManager
from zope.interface import directlyProvides

from seabattle_qt.net.nearby import network
from seabattle_qt.net.nearby.own_relay import LINGER, MOST_BYTES

# In seconds. A computer on the same network answers at once, or is not there.
_PATIENCE = 4


class _Counted(ProtocolWrapper):
    """Anyone can announce a relay, so what it sends is limited too. It echoes each side's messages."""

    received = 0

    def dataReceived(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > 3 * MOST_BYTES:
            self.abortConnection()
        else:
            super().dataReceived(data)  # type: ignore[no-untyped-call]


class SingleConnection(WrappingFactory):
    """Passed to magic-wormhole as ``tor``, like `tls.Connector`. It connects once, and calls ``lost``.

    The library would go on calling a relay that has gone, but a host's relay lasts for only one line.
    """

    protocol = _Counted

    def __init__(self, reactor: Any, lost: Callable[[], None]) -> None:
        super().__init__(None)  # type: ignore[no-untyped-call]
        directlyProvides(self, ITorManager)
        self._reactor, self._lost = reactor, lost

    def stream_via(self, host: str, port: int, *, tls: bool) -> "SingleConnection":
        if network.loopback_only() and host != network.LOOPBACK:
            raise ConnectionRefusedError(f"{host} is not this computer")
        self._endpoint: Any = TCP4ClientEndpoint(self._reactor, host, port, timeout=_PATIENCE)
        return self

    def connect(self, factory: Any) -> Any:
        if self.wrappedFactory:
            return Deferred()
        self.wrappedFactory = factory
        return self._endpoint.connect(self).addCallback(lambda wrapper: wrapper.wrappedProtocol)

    def unregisterProtocol(self, p: Any) -> None:
        self.protocols.clear()
        self._reactor.callLater(0.05, self._lost)  # The library goes first, if it knows a better reason.

    def end(self) -> None:
        for connection in self.protocols:
            self._reactor.callLater(LINGER, connection.abortConnection)
