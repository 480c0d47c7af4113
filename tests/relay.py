"""A real mailbox relay on loopback."""

import socket
import subprocess
import sys
import time


class Relay:
    def __init__(self, folder):
        self._folder = folder
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}/v1"
        self.start()

    def start(self):
        twist = "from twisted.application.twist._twist import Twist; Twist.main()"
        arguments = ["wormhole-mailbox", f"--port=tcp:{self.port}:interface=127.0.0.1"]
        self._process = subprocess.Popen(
            [sys.executable, "-c", twist, *arguments],
            cwd=self._folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
        )
        while self._process.poll() is None:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return
            except ConnectionRefusedError:
                time.sleep(0.05)
        raise RuntimeError("the relay did not start")

    def stop(self):
        self._process.kill()
        self._process.wait()
