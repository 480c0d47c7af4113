import logging
import subprocess
import sys
import threading
import time
import wave
from types import SimpleNamespace

import miniaudio
import numpy as np
import pytest

from seabattle_qt.gui import sound as sound_module
from seabattle_qt.gui.sound import Sound, Speaker
from seabattle_qt.paths import RESOURCES


def recording(sound):
    with wave.open(str(RESOURCES / "sounds" / f"{sound}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def run_python(code):
    return subprocess.run(
        [sys.executable, "-c", f"from seabattle_qt.gui.sound import Sound, Speaker\n{code}"],
        capture_output=True,
        text=True,
        timeout=60,
    )


class Card:
    """Listens to miniaudio's null device, and can make it absent, slow to open or slow to play."""

    def __init__(self):
        self.plugged_in = True
        self.may_open = threading.Event()
        self.may_open.set()
        self.may_play = threading.Event()
        self.may_play.set()
        self.devices = []
        self.closed = set()
        self.output = bytearray()

    def device_class(card):
        class Device(miniaudio.PlaybackDevice):
            def __init__(self, **options):
                if not card.plugged_in:
                    options["backends"] = [miniaudio.Backend.WEBAUDIO]
                card.devices.append(self)
                card.may_open.wait()
                super().__init__(**options)

            def start(self, blocks):
                def overheard():
                    frames = yield b""
                    while True:
                        card.may_play.wait()
                        block = blocks.send(frames)
                        card.output += block
                        frames = yield block

                tapped = overheard()
                next(tapped)
                super().start(tapped)

            def close(self):
                super().close()
                card.closed.add(self)

        return Device

    def wait_for_sound(self):
        wait_until(lambda: self.output)

    def heard(self):
        """All that was played, once the speaker has closed every device."""
        wait_until(lambda: self.devices and self.closed >= set(self.devices))
        return np.frombuffer(bytes(self.output), np.int16)


@pytest.fixture
def card(monkeypatch):
    card = Card()
    monkeypatch.setattr(miniaudio, "PlaybackDevice", card.device_class())
    return card


@pytest.fixture
def clock(monkeypatch):
    """Sounds age only when a test says so, however slow the machine is."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(sound_module, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def speaker(card, clock):
    speaker = Speaker(backends=["NULL"])
    yield speaker
    card.may_open.set()
    card.may_play.set()
    speaker.close()


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_leaves_headroom_and_has_no_click_at_its_ends(sound):
    samples = recording(sound)
    assert len(samples) < 2.5 * 44_100
    assert 2_000 < np.abs(samples).max() < 16_384
    assert np.abs(samples[[0, -1]]).max() < 10


def test_a_sound_reaches_the_device_at_the_volume_and_the_device_is_then_closed(speaker, card):
    speaker.volume = 0.5
    speaker.play(Sound.PLACE)
    assert np.array_equal(card.heard(), np.trunc(recording(Sound.PLACE) / 2))


def test_sounds_overlap_and_a_loud_pile_does_not_wrap_round(speaker, card, monkeypatch):
    added = []
    add = sound_module._Mixer.add
    monkeypatch.setattr(sound_module._Mixer, "add", lambda *arguments: added.append(add(*arguments)))
    card.may_play.clear()
    for sound in [Sound.TURN, *[Sound.PLACE] * 8]:
        speaker.play(sound)
    wait_until(lambda: len(added) == 9)
    card.may_play.set()
    total, place = recording(Sound.TURN), recording(Sound.PLACE)
    total[: len(place)] += 8 * place
    assert total.max() > 32_767
    assert np.array_equal(card.heard(), total.clip(-32_767, 32_767))


def test_muting_silences_a_sound_that_is_playing(speaker, card):
    speaker.play(Sound.WIN)
    card.wait_for_sound()
    speaker.volume = 0
    wait_until(lambda: card.output.endswith(bytes(20_000)))


def test_nothing_starts_at_volume_zero(speaker):
    before = set(threading.enumerate())
    speaker.volume = 0
    speaker.play(Sound.HIT)
    assert set(threading.enumerate()) <= before


def test_sounds_that_waited_for_a_slow_device_are_dropped(speaker, card, clock):
    card.may_open.clear()
    speaker.play(Sound.HIT)
    wait_until(lambda: card.devices)
    speaker.play(Sound.MISS)
    clock.now += 1
    speaker.play(Sound.PLACE)
    card.may_open.set()
    assert np.array_equal(card.heard(), recording(Sound.PLACE))


def test_a_missing_device_is_logged_once_and_used_when_it_comes(speaker, card, caplog):
    caplog.set_level(logging.INFO)
    card.plugged_in = False
    speaker.play(Sound.HIT)
    speaker.play(Sound.MISS)
    wait_until(lambda: len(card.closed) == 2)
    card.plugged_in = True
    speaker.play(Sound.PLACE)
    card.wait_for_sound()
    assert np.array_equal(card.heard(), recording(Sound.PLACE))
    assert [record.levelname for record in caplog.records] == ["INFO"]


@pytest.mark.parametrize("reported", [True, False])
def test_a_device_lost_mid_sound_is_opened_anew(speaker, card, clock, reported):
    speaker.play(Sound.SUNK)
    card.wait_for_sound()
    card.devices[0].stop()
    card.output.clear()
    if not reported:
        card.devices[0].running = True
        clock.now += 1
    speaker.play(Sound.PLACE)
    card.wait_for_sound()
    assert np.array_equal(card.heard(), recording(Sound.PLACE))


def test_closing_mid_sound_closes_the_device(speaker, card):
    speaker.play(Sound.WIN)
    card.wait_for_sound()
    speaker.close()
    assert len(card.heard()) < len(recording(Sound.WIN))


def test_a_new_speaker_loads_nothing_heavy_and_starts_no_thread():
    result = run_python(
        "import sys, threading\n"
        "speaker = Speaker()\n"
        "print({'numpy', 'miniaudio'} & set(sys.modules), threading.active_count())"
    )
    assert result.stdout.split() == ["set()", "1"]


@pytest.mark.parametrize(
    "start",
    [
        pytest.param("lambda *arguments: (start(*arguments), reached.set())", id="mid-sound"),
        pytest.param("lambda *arguments: (reached.set(), threading.Event().wait())", id="device hangs"),
    ],
)
def test_the_process_exits_cleanly_without_close(start):
    result = run_python(
        "import threading, miniaudio\n"
        "reached, start = threading.Event(), miniaudio.PlaybackDevice.start\n"
        f"miniaudio.PlaybackDevice.start = {start}\n"
        "speaker = Speaker(backends=['NULL'])\n"
        "while not reached.wait(0.05):\n"
        "    speaker.play(Sound.SUNK)"
    )
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_alsa_without_a_card_prints_nothing(tmp_path, monkeypatch):
    # An empty configuration hides every real card.
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    result = run_python(
        "import logging, threading\n"
        "failed = threading.Event()\n"
        "log = logging.getLogger('seabattle_qt.gui.sound')\n"
        "log.setLevel(logging.INFO)\n"
        "log.addFilter(lambda record: failed.set())\n"
        "speaker = Speaker(backends=['ALSA'])\n"
        "speaker.volume = 1e-9\n"
        "while not failed.wait(0.05):\n"
        "    speaker.play(Sound.PLACE)"
    )
    assert (result.returncode, result.stderr) == (0, "")
