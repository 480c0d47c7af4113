"""The real program and a wss:// relay. With ``--program``, it is the frozen one."""

import socket
import ssl
import subprocess
import sys
import time

import certifi
import pytest
import trustme
from twisted.internet.endpoints import quoteStringArgument

from tests.processes import PROJECT, script
from tests.relay import Relay

PATIENCE = 60
LOOPBACK = "127.0.0.1"
TRUSTED = trustme.CA()


class TlsRelay(Relay):
    def __init__(self, folder, name=LOOPBACK):
        self._key = folder / "relay.pem"
        TRUSTED.issue_cert(name).private_key_and_cert_chain_pem.write_to_path(self._key)
        super().__init__(folder)

    def start(self):
        key = quoteStringArgument(str(self._key))
        self._options[0] = f"--port=ssl:{self.port}:interface={LOOPBACK}:privateKey={key}"
        super().start()


@pytest.fixture
def invite(request, tmp_path, monkeypatch):
    """Starts the program, which invites a friend at the given port."""
    TRUSTED.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    frozen = request.config.getoption("program")
    command = [frozen] if frozen else [sys.executable, "-m", "seabattle_qt"]
    programs = []

    def start(port):
        options = ["--data-dir", tmp_path / "data", "--relay", f"wss://{LOOPBACK}:{port}/v1", "--invite"]
        programs.append(subprocess.Popen([*command, *options], cwd=PROJECT))

    yield start
    for program in programs:
        with program:
            program.kill()


def test_a_relay_with_a_trusted_certificate_takes_the_invitation(invite, tmp_path):
    relay = TlsRelay(tmp_path)
    try:
        invite(relay.port)
        deadline = time.monotonic() + PATIENCE
        while not relay.count("nameplates"):
            assert time.monotonic() < deadline, "the invitation never came"
            time.sleep(0.05)
    finally:
        relay.stop()


def test_the_default_relay_is_called_on_port_443_and_must_prove_its_name(tmp_path):
    code = """
        import sys
        from PySide6.QtCore import QCoreApplication
        from twisted.internet.endpoints import TCP4ClientEndpoint
        from seabattle_qt.net import tls
        from seabattle_qt.net.line import Dialler, Line
        from seabattle_qt.net.tunnel import Tunnel

        def on_loopback(reactor, host, port):
            print(host, port)
            return TCP4ClientEndpoint(reactor, "127.0.0.1", int(sys.argv[1]))

        assert tls.HostnameEndpoint
        tls.HostnameEndpoint = on_loopback
        app = QCoreApplication()
        line = Line("", None, None, Dialler(Tunnel, app))
        line.coded.connect(lambda _: app.exit(0))
        line.lost.connect(lambda _: app.exit(1))
        print(app.exec())
    """
    TRUSTED.cert_pem.write_to_path(tmp_path / "authority.pem")
    with TlsRelay(tmp_path, "relay.magic-wormhole.io") as relay:
        said = script(code, str(relay.port), SSL_CERT_FILE=str(tmp_path / "authority.pem"))
    assert said.split() == ["relay.magic-wormhole.io", "443", "0"]


@pytest.mark.parametrize(
    ("authority", "name"),
    [(trustme.CA(), LOOPBACK), (TRUSTED, "relay.example")],
    ids=["from an unknown authority", "for another host"],
)
def test_a_relay_with_a_wrong_certificate_is_told_nothing(invite, authority, name):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name).configure_cert(context)
    with socket.create_server((LOOPBACK, 0)) as listener:
        listener.settimeout(PATIENCE)
        invite(listener.getsockname()[1])
        caller, _ = listener.accept()
    caller.settimeout(PATIENCE)
    with context.wrap_socket(caller, server_side=True, do_handshake_on_connect=False) as line:
        line.suppress_ragged_eofs = False
        with pytest.raises((ssl.SSLError, ConnectionError)):
            line.do_handshake()
            line.recv(1)


def test_the_public_authorities_are_trusted_on_a_system_that_has_none(tmp_path):
    code = """
        import ssl
        from seabattle_qt.net.tls import trusted_authorities

        print(*map(ssl.DER_cert_to_PEM_cert, trusted_authorities()))
    """
    trusted = script(code, SSL_CERT_FILE=str(tmp_path / "none"), SSL_CERT_DIR=str(tmp_path))
    one_of_mozillas = certifi.contents().partition("-----BEGIN")[2].partition("-----END")[0]
    assert len(one_of_mozillas) > 500
    assert one_of_mozillas in trusted
