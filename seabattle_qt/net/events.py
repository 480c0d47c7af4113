"""What a wormhole reports to the game's thread."""

from enum import Enum, auto


class Event(Enum):
    RELAY_REACHED = auto()
    CODE = auto()
    PAIRED = auto()  # Someone has used the code, though perhaps a program that is dead by now.
    OPENED = auto()
    MESSAGE = auto()
    WRONG_CODE = auto()
    CROWDED = auto()
    REFUSED = auto()  # By the relay, in words of its own.
    CLOSED = auto()
