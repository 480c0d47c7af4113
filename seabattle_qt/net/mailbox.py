"""One visit to a relay's mailbox, to leave a note or to look for it. Only Twisted's thread uses this.

A wormhole cannot do that: it sends nothing until both sides are there.
"""

import base64
import hmac
from contextlib import suppress
from typing import Any

import msgspec
from autobahn.twisted.websocket import WebSocketClientFactory, WebSocketClientProtocol
from msgspec import Struct

from seabattle_qt.net.events import Event, Listener, Note
from seabattle_qt.net.protocol import APPLICATION_ID
from seabattle_qt.net.tls import PUBLIC_RELAY, Connector

_PATIENCE = 12  # In seconds.
_LARGEST_REPLY = 4096


class _Reply(Struct):
    type: str
    body: str = ""


class _Visit(WebSocketClientProtocol):
    def __init__(self, note: Note, report: Listener) -> None:
        super().__init__()
        self._note, self._report = note, report

    def onOpen(self) -> None:
        self.factory.reactor.callLater(_PATIENCE, self.dropConnection, abort=True)
        # A mailbox admits two names, so all who write share one and all who read the other.
        side = self._derive("writer" if self._note.write else "reader")[:5].hex()
        self._send(type="bind", appid=APPLICATION_ID, side=side)
        self._send(type="open", mailbox=base64.b32encode(self._derive("mailbox"))[:13].decode().lower())
        if self._note.write:
            self._send(type="add", phase="left", body=self._derive("note").hex())
        else:  # The relay keeps a mailbox until all have closed it, so the writer never does.
            self._send(type="close", mood="happy")

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        with suppress(msgspec.DecodeError, UnicodeError):
            reply = msgspec.json.decode(payload, type=_Reply)
            if found := reply.body == self._derive("note").hex():
                self._report(Event.NOTE, None)
            if found or reply.type in ("closed", "error"):
                self.sendClose()

    def onClose(self, wasClean: bool, code: int | None, reason: str | None) -> None:
        self._report(Event.CLOSED, reason)

    def _derive(self, purpose: str) -> bytes:
        return hmac.digest(bytes.fromhex(self._note.secret), f"left {purpose}".encode(), "sha256")

    def _send(self, **command: object) -> None:
        self.sendMessage(msgspec.json.encode(command))  # type: ignore[no-untyped-call]


def visit(note: Note, report: Listener) -> None:
    factory: Any = WebSocketClientFactory(note.relay or PUBLIC_RELAY)
    factory.protocol = lambda: _Visit(note, report)
    factory.setProtocolOptions(maxMessagePayloadSize=_LARGEST_REPLY)
    endpoint = Connector().stream_via(factory.host, factory.port, tls=factory.isSecure)
    endpoint.connect(factory).addErrback(lambda failure: report(Event.CLOSED, failure.value))
