"""What a transport offers, where it is to go, and what it reports to the game's thread."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from seabattle_qt.net.nearby.announcements import Hosting
from seabattle_qt.net.nearby.network import Address

# A relay's URL (empty for the public one), this computer's own relay, or that of a host nearby.
Route = str | Hosting | Address


class Note(NamedTuple):
    """A note at a relay that one of the two who share the secret has left for good. It is written or read."""

    relay: str
    secret: str
    write: bool


class Event(Enum):
    LISTENING = auto()  # This computer's own relay, on that port.
    RELAY_REACHED = auto()
    DIALLING = auto()  # The relay is called, for the first time or after the connection has dropped.
    MAIL = auto()  # The relay has passed on a message of either side, the first since it was reached.
    CODE = auto()
    PAIRED = auto()  # Someone has used the code, though perhaps a program that is dead by now.
    OPENED = auto()
    MESSAGE = auto()
    NOTE = auto()  # It is in the mailbox.
    FAILED = auto()  # With the Loss.
    REFUSED = auto()  # By the relay, in words of its own.
    CLOSED = auto()


Listener = Callable[[Event, object], None]


class Transport(Protocol):
    """What carries the bytes of one line or one note. `tunnel.Tunnel` is the real one."""

    def __init__(self, to: Route | Note, code: str | None, versions: object, listener: Listener) -> None: ...
    @staticmethod
    def warm_up() -> object: ...
    def send(self, data: bytes) -> None: ...
    def close(self) -> None: ...


class Loss(Enum):
    NO_RELAY = auto()
    NO_HOST = auto()  # A call nearby got no answer at all, which is how a firewall refuses.
    PORT_CLOSED = auto()
    NO_ROUTE = auto()  # macOS says so too, for a program that may not use the local network.
    NO_PORT = auto()
    REFUSED = auto()
    WRONG_CODE = auto()
    NOBODY = auto()
    SPOILT_CODE = auto()  # A program that died while waiting still holds it.
    FORGOTTEN = auto()  # By the relay, while this side was cut off from it.
    SILENCE = auto()
    HUNG_UP = auto()
    LEFT_FOR_GOOD = auto()
    NONSENSE = auto()
    THEY_MUST_UPDATE = auto()
    WE_MUST_UPDATE = auto()


# The ways in which a call to a host nearby fails.
UNANSWERED = (Loss.NO_HOST, Loss.PORT_CLOSED, Loss.NO_ROUTE)
