"""What a stranger can do at the port of a host nearby."""

import gc
import json
import socket
import struct
from contextlib import ExitStack, suppress

import pytest
from twisted.internet.tcp import Connection

from seabattle_qt.net.nearby import own_relay
from seabattle_qt.net.protocol import APPLICATION_ID
from tests.driver import NO_RELAY
from tests.net.steps import code_of, text_under, titled
from tests.real_input import wait_until

HANDSHAKE = (
    b"GET /v1 HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n%b\r\n"
)


def header(length):
    """Of a text frame, with a mask that changes nothing."""
    size = struct.pack("!B", 0x80 | length) if length < 126 else struct.pack("!BH", 0xFE, length)
    return b"\x81" + size + bytes(4)


def frame(**command):
    payload = json.dumps(command).encode()
    return header(len(payload)) + payload


BIND = frame(type="bind", appid=APPLICATION_ID, side="stranger")


def read_until(connection, wanted=None):
    """With nothing wanted, until the host hangs up."""
    data = b""
    with suppress(ConnectionError):
        while not (wanted and wanted in data) and (more := connection.recv(65536)):
            data += more
    return data


@pytest.fixture
def host(start, port):
    return titled(start("host", relay=NO_RELAY, invite=True, nearby=True), "Invite code")


@pytest.fixture
def call(host, port):
    def call(*greeting):
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=20))
        for data, reply in greeting:
            connection.sendall(data)
            assert reply in read_until(connection, reply)
        return connection

    with ExitStack() as stack:
        yield call


def test_whoever_does_not_name_the_number_is_dropped_and_changes_nothing(start, host, call):
    for data in b"\xff" * 5000, b"GET / HTTP/1.1\r\n\r\n", HANDSHAKE % b"Origin: http://example.org\r\n":
        (connection := call()).sendall(data)
        assert b"welcome" not in read_until(connection)
    for data in (
        header(60_000),
        header(3) + b"[[[",
        frame(type="bind", appid="another", side="stranger"),
        BIND * 100,
        *(BIND + frame(type=kind) for kind in ("list", "allocate", "release")),
        BIND + frame(type="open", mailbox="any"),
        BIND + frame(type="claim", nameplate="7"),
    ):
        (connection := call((HANDSHAKE % b"", b"welcome"))).sendall(data)
        assert not any(word in read_until(connection) for word in (b"claimed", b"nameplates", b"allocated"))
    idle = [call((HANDSHAKE % b"", b"welcome")) for _ in range(own_relay.MOST_CALLERS + 1)]
    read_until(idle[0])
    guest = start("guest", relay=NO_RELAY, nearby=True, join=code_of(host), address="127.0.0.1")
    titled(guest, "Place your fleet")
    read_until(idle[-1])
    with pytest.raises(ConnectionRefusedError):
        call()


@pytest.mark.parametrize(
    ("limits", "data"),
    [
        ({}, header(own_relay.LARGEST_MESSAGE + 1)),
        ({}, frame(type="add", phase="pake", body="not hexadecimal")),
        ({"MOST_MESSAGES": 20}, frame(type="release") * 20),
        ({"MOST_BYTES": 5000}, frame(type="release", padding="x" * 5000)),
    ],
    ids=["too large", "malformed", "too many", "too much"],
)
def test_whoever_names_it_is_held_to_the_limits_and_only_uses_the_invitation_up(
    host, call, monkeypatch, limits, data
):
    for name, limit in {"LINGER": 0, **limits}.items():
        monkeypatch.setattr(own_relay, name, limit)
    claim = frame(type="claim", nameplate=code_of(host).partition("-")[0])
    (connection := call((HANDSHAKE % b"", b"welcome"), (BIND + claim, b"claimed"))).sendall(data)
    read_until(connection)
    assert "used up" in text_under(host, "Not connected")


def test_small_packets_leave_at_once_from_both_ends(host, port):
    def connections():
        opened = [each for each in gc.get_objects() if issubclass(type(each), Connection) and each.connected]
        return [each for each in opened if port in (each.getHost().port, each.getPeer().port)]

    wait_until(lambda: len(connections()) == 2)
    wait_until(lambda: all(each.getTcpNoDelay() for each in connections()), 5)
