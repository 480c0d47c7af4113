"""Sound effects. Whatever can be slow or fail happens on the speaker's own thread."""

import atexit
import logging
import math
import sys
import threading
import wave
from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import StrEnum
from functools import cache
from itertools import zip_longest
from queue import Empty, SimpleQueue
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from seabattle_qt.paths import RESOURCES

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

_log = logging.getLogger(__name__)

# Left to itself, miniaudio would fall back on its null backend and play to nobody.
_REAL_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "AUDIO4", "OSS", "PULSEAUDIO", "ALSA")
_RATE = 44_100
_FULL_SCALE = 32_767
_BLOCK_MILLISECONDS = 25
_STALE_SECONDS = 0.4
# Long enough for the device to drain, and to stay open between the shots of a volley.
_LINGER_SECONDS = 1.0
_CLOSE_SECONDS = 0.3


class Sound(StrEnum):
    PLACE = "place"
    TURN = "turn"
    REFUSE = "refuse"
    FIRE = "fire"
    MISS = "miss"
    HIT = "hit"
    SUNK = "sunk"
    WIN = "win"
    LOSE = "lose"
    AWARD = "award"
    AIR_STRIKE = "air_strike"
    BROADSIDE = "broadside"
    DEPTH_CHARGES = "depth_charges"
    TORPEDO = "torpedo"
    SONAR = "sonar"


class _Request(NamedTuple):
    sound: Sound
    made_at: float


class Speaker:
    """Plays sounds if it can and is silent if it cannot. `volume` runs from 0 to 1 and applies at once.

    `backends` are names from `miniaudio.Backend`, in order of preference.
    """

    def __init__(self, *, backends: Sequence[str] = _REAL_BACKENDS) -> None:
        self.volume = 1.0
        self._backends = backends
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._closed = False

    def play(self, sound: Sound) -> None:
        """Start the sound over any that are playing, without waiting for anything."""
        if self._closed or self.volume <= 0:
            return
        self._requests.put(_Request(sound, monotonic()))
        if self._thread is None:
            # A daemon, so that a driver that hangs cannot keep the process alive.
            self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
            self._thread.start()
            # A running device must not call into an interpreter that is shutting down.
            atexit.register(self.close)

    def close(self) -> None:
        """Fall silent for good."""
        self._closed = True
        if self._thread is not None:
            atexit.unregister(self.close)
            self._requests.put(None)
            self._thread.join(_CLOSE_SECONDS)

    def _run(self) -> None:
        has_failed = False
        request = None
        while not self._closed:
            request = request or self._requests.get()
            try:
                request = self._play_until_quiet(request) if request and self._is_due(request) else None
            except Exception as error:  # No failure of sound is worth troubling the player.
                if not has_failed:
                    _log.info("Playing without sound: %r", error)
                has_failed, request = True, None

    def _is_due(self, request: _Request) -> bool:
        return not self._closed and self.volume > 0 and not _is_stale(request.made_at)

    def _play_until_quiet(self, first: _Request) -> _Request | None:
        """Open the device for one run of sounds. If it is lost, return the request that found it so."""
        with _open_device(self._backends) as device:
            if self._closed:
                return None
            mixer = _Mixer(lambda: self.volume)
            blocks = mixer.blocks()
            next(blocks)
            device.start(blocks)
            request: _Request | None = first
            quiet_at = monotonic()
            while request:
                if self._is_due(request):
                    samples = _samples(request.sound)
                    mixer.add(samples, request.made_at)
                    quiet_at = max(quiet_at, monotonic() + len(samples) / _RATE)
                try:
                    request = self._requests.get(timeout=max(0, quiet_at + _LINGER_SECONDS - monotonic()))
                except Empty:
                    break
                # Not every backend reports an unplugged device: some merely stop asking for samples.
                if not device.running or mixer.is_stalled:
                    return request
        return None


class _Mixer:
    """Adds up the sounds that are playing, on the device's thread.

    It avoids numpy, which would give up the interpreter lock at every step and have to queue for it again.
    """

    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self._arrivals: deque[tuple[memoryview, float]] = deque()
        # A device that is slow to wake has not stalled.
        self._last_block_at = math.inf

    @property
    def is_stalled(self) -> bool:
        return _is_stale(self._last_block_at)

    def add(self, samples: memoryview, asked_at: float) -> None:
        self._arrivals.append((samples, asked_at))

    def blocks(self) -> Generator[bytes, int, None]:
        """Answer each number of frames that is sent with as many samples, or fewer if silence follows."""
        voices: list[memoryview] = []
        frames = yield b""
        while True:
            if self.is_stalled:
                voices.clear()
            self._last_block_at = monotonic()
            while self._arrivals:
                samples, asked_at = self._arrivals.popleft()
                if not _is_stale(asked_at):
                    voices.append(samples)
            block = self._mix([voice[:frames] for voice in voices])
            voices = [voice[frames:] for voice in voices if len(voice) > frames]
            frames = yield block

    def _mix(self, voices: list[memoryview]) -> bytes:
        volume = self._volume()
        levels = [int(volume * sum(moment)) for moment in zip_longest(*voices, fillvalue=0)]
        if max(map(abs, levels), default=0) > _FULL_SCALE:
            levels = [max(-_FULL_SCALE, min(level, _FULL_SCALE)) for level in levels]
        return array("h", levels).tobytes()


def _is_stale(moment: float) -> bool:
    return monotonic() - moment > _STALE_SECONDS


@cache
def _samples(sound: Sound) -> memoryview:
    with wave.open(str(RESOURCES / "sounds" / f"{sound}.wav")) as file:
        return memoryview(file.readframes(file.getnframes())).cast("h")


@contextmanager
def _open_device(backends: Sequence[str]) -> Iterator["PlaybackDevice"]:
    import miniaudio

    if sys.platform == "linux":
        _silence_alsa_errors()
    # Built in two steps so that a device that fails to open is closed here too. Otherwise the garbage
    # collector would close it later, perhaps on the window's thread.
    device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
    try:
        device.__init__(
            nchannels=1,
            sample_rate=_RATE,
            buffersize_msec=_BLOCK_MILLISECONDS,
            backends=[miniaudio.Backend[name] for name in backends],
            app_name="Sea Battle",
        )
        yield device
    finally:
        device.close()


@cache
def _silence_alsa_errors() -> None:
    """Keep ALSA from listing on stderr every sound card that it fails to find."""
    import ctypes

    with suppress(OSError):
        # Any harmless C function will do as the handler. One in Python could be called after Python ends.
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
