"""Gives the system back the memory that the computer and the coach have finished with.

The GNU C library keeps what is freed for later use, which after one review can be over 100 MB.
"""

import ctypes
import sys

from PySide6.QtCore import QObject, QTimer

from seabattle_qt.play.worker import Worker

# Milliseconds without work. Sooner, the same memory would be asked for again at the next shot.
IDLE_TIME = 3000
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before any thread starts. Only the first heap can be given back whole."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def give_back_when_idle(owner: QObject) -> None:
    if sys.platform == "linux":
        timer = QTimer(owner, singleShot=True, interval=IDLE_TIME)
        timer.timeout.connect(lambda: ctypes.CDLL(None).malloc_trim(0))
        for worker in owner.findChildren(Worker):
            worker.finished_all.connect(timer.start)
