"""One connection to the other game, from dialling a code until it is lost."""

import logging

from PySide6.QtCore import QObject, QTimer, Signal

from seabattle_qt.net import protocol
from seabattle_qt.net.events import Event, Loss, Route, Transport
from seabattle_qt.net.nearby.announcements import Hosting
from seabattle_qt.net.nearby.network import Address
from seabattle_qt.net.protocol import Bye, Message, Ping, RefusedError

log = logging.getLogger(__name__)

# In milliseconds. The relay says nothing when the other side dies, so a timeout detects it.
RELAY_TIME = 12_000
DEAD_PEER_TIME = 4000
REPLAY_TIME = 4000
PING_TIME = 2500
SILENCE_TIME = 8000

_MOST_REFUSALS = 20
_LONGEST_REFUSAL = 300
# The library remembers a little of every message. A new line starts afresh, and the players notice nothing.
_MOST_MESSAGES = 3000


class Dialler(QObject):
    """Holds the transport, and is the parent of all that use it."""

    def __init__(self, transport: type[Transport], parent: QObject) -> None:
        super().__init__(parent)
        self.transport = transport


class Line(QObject):
    """A connection that carries messages, and notices when it is dead.

    With no code it asks the relay for one. With no ``patience`` it waits for the other side for ever.
    ``refusal`` is what a refusing relay said.
    ``port`` is where this computer listens, if it is the host nearby.
    ``cut_off``: the relay has given a code, and is out of reach for now.
    """

    coded = Signal(str)
    reached = Signal()
    cut_off_changed = Signal()
    opened = Signal()
    received = Signal(object)
    pinged = Signal()
    lost = Signal(object)

    def __init__(self, route: Route, code: str | None, patience: int | None, dialler: Dialler) -> None:
        super().__init__(dialler)
        self.route, self.port = route, 0
        self.is_open = self.cut_off = False
        self.refusal = ""
        self._patience = patience
        self._asks_for_code = code is None and isinstance(route, str)
        self._paired = self._invites = False
        self._messages = self._refusals = 0
        self._unreached = {Hosting: Loss.NO_PORT, Address: Loss.NO_HOST}.get(type(route), Loss.NO_RELAY)
        # An own relay holds nothing of a dead program, so whoever pairs and stops has guessed wrong.
        self._unopened = Loss.WRONG_CODE if isinstance(route, Hosting) else Loss.SPOILT_CODE
        self._on_timeout = self._unreached
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(lambda: self._lose(self._on_timeout))
        self._idle = QTimer(self, interval=PING_TIME)
        self._idle.timeout.connect(lambda: self.send(Ping()))
        versions = {"protocol": protocol.VERSION}
        self._tunnel: Transport | None = dialler.transport(route, code, versions, self._hear)
        self._expect(self._unreached, RELAY_TIME)

    def send(self, message: Message) -> None:
        if self.is_open and self._tunnel:
            self._tunnel.send(protocol.encode(message))
            self._idle.start()

    def refuse(self, error: RefusedError) -> None:
        log.warning("A message was refused: %.200s", error)
        self._refusals += 1
        if self._refusals >= _MOST_REFUSALS:
            self._lose(Loss.NONSENSE)

    def hang_up(self, *, for_good: bool = False) -> None:
        if self._tunnel:
            self.send(Bye(for_good))
            self.is_open = False
            self._deadline.stop()
            self._idle.stop()
            self._tunnel.close()
            self._tunnel = None
            self.deleteLater()

    def _hear(self, event: Event, value: object) -> None:
        if event is Event.DIALLING and self._invites:
            self._set_cut_off(True)
        elif event is Event.RELAY_REACHED and self._invites:
            # A relay that still knows the code repeats our first message. The library does not check that.
            self._expect(Loss.FORGOTTEN, REPLAY_TIME)
        elif event is Event.MAIL and self._on_timeout is Loss.FORGOTTEN:
            self._expect(Loss.NOBODY, self._patience)
            self._set_cut_off(False)
        elif event is Event.RELAY_REACHED and not self._paired:
            self._expect(Loss.NOBODY, self._patience)
            self.reached.emit()
        elif event is Event.LISTENING and isinstance(value, int):
            self.port = value
        elif event is Event.CODE:
            self._invites = self._asks_for_code
            self.coded.emit(value)
        elif event is Event.PAIRED:
            self._paired, self._invites = True, False
            self._expect(self._unopened, DEAD_PEER_TIME)
        elif event is Event.OPENED:
            self._open(value)
        elif isinstance(value, bytes):
            self._read(value)
        elif isinstance(value, Loss):
            self._lose(value)
        elif event is Event.REFUSED:
            self.refusal = " ".join(str(value).split())[:_LONGEST_REFUSAL]
            self._lose(Loss.REFUSED)
        elif event is Event.CLOSED:
            if self._on_timeout is not Loss.NO_HOST:  # A guest calls an absent host every second.
                log.info("The wormhole closed: %.200r", value)
            # An own relay ends with its line, and hangs up on a number that is not its own.
            relay_failed = isinstance(self.route, str) and not self.is_open
            self._lose(Loss.NO_RELAY if relay_failed else self._on_timeout)

    def _open(self, versions: object) -> None:
        version = versions.get("protocol") if isinstance(versions, dict) else None
        if version != protocol.VERSION:
            newer = isinstance(version, int) and version > protocol.VERSION
            self._lose(Loss.WE_MUST_UPDATE if newer else Loss.THEY_MUST_UPDATE)
            return
        self.is_open = True
        self._expect(Loss.SILENCE, SILENCE_TIME)
        self._idle.start()
        self.opened.emit()

    def _read(self, data: bytes) -> None:
        if not self.is_open:
            return
        self._expect(Loss.SILENCE, SILENCE_TIME)
        self._messages += 1
        try:
            message = protocol.decode(data)
        except RefusedError as error:
            self.refuse(error)
            return
        if isinstance(message, Bye):
            self._lose(Loss.LEFT_FOR_GOOD if message.for_good else Loss.HUNG_UP)
        elif self._messages > _MOST_MESSAGES:
            self._lose(Loss.SILENCE)
        elif isinstance(message, Ping):
            self.pinged.emit()
        else:
            self.received.emit(message)

    def _set_cut_off(self, cut_off: bool) -> None:
        if cut_off != self.cut_off:
            self.cut_off = cut_off
            self.cut_off_changed.emit()

    def _expect(self, loss: Loss, within: int | None) -> None:
        self._on_timeout = loss
        if within is None:
            self._deadline.stop()
        else:
            self._deadline.start(within)

    def _lose(self, loss: Loss) -> None:
        if self._tunnel:
            self.hang_up()
            self.lost.emit(loss)
