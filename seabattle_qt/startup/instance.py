"""One running game for each data folder. QtNetwork is imported late: the home screen does not need it."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, QThread, Signal

from seabattle_qt.play.pace import Pace
from seabattle_qt.startup.options import Options

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

# How long a second start waits for a first that is itself still starting, in milliseconds.
_PATIENCE = 5000
_LONGEST_REQUEST = 16 * 1024
# The options that a running game can still act on.
_PASSED_ON = ("rules", "player", "invite", "join", "nearby", "address", "relay", "file", "seed", "pace")
# Wayland lets a window come forward only with the token that the desktop gave to the program just started.
_TOKEN = "XDG_ACTIVATION_TOKEN"


class Instance(QObject):
    """A lock file and a local socket. ``asked`` gives the options of a second start."""

    asked = Signal(Options)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._lock = QLockFile(str(folder / "seabattle.lock"))
        self._lock.setStaleLockTime(0)
        self._name = f"seabattle-{crc32(bytes(folder.resolve())):08x}"

    def hand_over(self, options: Options) -> bool:
        """Pass the options to the game that has the lock. False if there is none."""
        deadline = QDeadlineTimer(_PATIENCE)
        while not (self._claim() or deadline.hasExpired()):
            if self._ask_running_game(options):
                return True
            if self._cannot_be_locked():
                return False
            QThread.msleep(50)
        return not self._lock.isLocked()

    def listen(self, options: Options) -> bool:
        """Answer later starts. False if a game is running with no lock, since it began on a full disk."""
        from PySide6.QtNetwork import QLocalServer

        if self._ask_running_game(options):
            return False
        QLocalServer.removeServer(self._name)
        server = QLocalServer(self)
        server.newConnection.connect(lambda: self._answer(server))
        server.listen(self._name)
        return True

    def release(self) -> None:
        self._lock.unlock()

    def _claim(self) -> bool:
        lock = self._lock
        # The system lets a lock be removed only if its holder is gone, even one copied from another computer.
        return lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))

    def _cannot_be_locked(self) -> bool:
        """A full disk takes no new lock, and a read-only one keeps a stale one."""
        held = self._lock.error() == QLockFile.LockError.LockFailedError
        return not (held and os.access(self._folder, os.W_OK))

    def _ask_running_game(self, options: Options) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        if sys.platform == "win32":  # Only the program that was just started may give the foreground away.
            from ctypes import windll

            any_process = -1
            windll.user32.AllowSetForegroundWindow(any_process)
        request = {name: getattr(options, name) for name in _PASSED_ON} | {_TOKEN: os.environ.get(_TOKEN)}
        socket.write(json.dumps(request).encode() + b"\n")
        socket.waitForBytesWritten(_PATIENCE)
        return True

    def _answer(self, server: "QLocalServer") -> None:
        while server.hasPendingConnections():
            socket = server.nextPendingConnection()
            socket.setReadBufferSize(_LONGEST_REQUEST)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            socket.disconnected.connect(socket.deleteLater)
            self._read(socket)

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            request = json.loads(bytes(socket.readLine().data()))
            if token := request.get(_TOKEN):
                os.environ[_TOKEN] = token  # Qt takes it from there when the window is activated.
            options = Options(**{name: request[name] for name in _PASSED_ON if name in request})
            options.pace = options.pace and Pace(options.pace)
            self.asked.emit(options)
