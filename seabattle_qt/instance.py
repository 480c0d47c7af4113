"""One running game for each data folder."""

import os
from collections.abc import Callable
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, QThread

# How long a second start waits for a first that is itself still starting, in milliseconds.
_PATIENCE = 5000


class Instance:
    """QtNetwork is imported late: the first window does not need it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = QLockFile(str(folder / "seabattle.lock"))
        self._lock.setStaleLockTime(0)
        self._name = f"seabattle-{crc32(bytes(folder.resolve())):08x}"

    def claim(self) -> bool:
        """False if another game has the lock, or the disk allows none."""
        lock = self._lock
        # The system lets a lock be removed only if its holder is gone, even one copied from another computer.
        return lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))

    def knock(self) -> bool:
        """Ask the running game to come forward. False if there is none, and the folder is ours."""
        from PySide6.QtNetwork import QLocalSocket

        deadline = QDeadlineTimer(_PATIENCE)
        while not deadline.hasExpired():
            socket = QLocalSocket()
            socket.connectToServer(self._name)
            if socket.waitForConnected(500):
                break
            if self.claim() or self._cannot_be_locked():
                return False
            QThread.msleep(50)
        return True

    def answer_knocks(self, come_forward: Callable[[], None], parent: QObject) -> None:
        from PySide6.QtNetwork import QLocalServer

        def answer() -> None:
            while server.hasPendingConnections():
                server.nextPendingConnection().deleteLater()
            come_forward()

        QLocalServer.removeServer(self._name)
        server = QLocalServer(parent)
        server.newConnection.connect(answer)
        server.listen(self._name)

    def release(self) -> None:
        self._lock.unlock()

    def _cannot_be_locked(self) -> bool:
        """A full disk takes no new lock, and a read-only one keeps a stale one."""
        held = self._lock.error() == QLockFile.LockError.LockFailedError
        return not (held and os.access(self._folder, os.W_OK))
