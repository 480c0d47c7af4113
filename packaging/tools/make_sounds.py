"""Synthesise the game's sounds into resources/sounds. Every run writes the same files."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"
RATE = 44_100

# Overtones as (multiple of the pitch, strength).
WOOD = ((1.0, 1.0), (2.32, 0.45), (4.1, 0.18), (6.3, 0.06))
FELT = ((1.0, 1.0), (2.0, 0.4), (3.0, 0.14), (4.0, 0.04))
BELL = ((1.0, 1.0), (2.0, 0.25), (4.0, 0.08))
HULL = ((1.0, 1.0), (1.51, 0.7), (2.27, 0.5), (3.13, 0.3))


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def ease(progress: Signal) -> Signal:
    return np.sin(np.pi / 2 * np.clip(progress, 0, 1)) ** 2


def envelope(seconds: float, attack: float, decay: float) -> Signal:
    """Rise, die away, and end at exactly zero, since a step is heard as a click."""
    time = clock(seconds)
    return ease(time / attack) * np.exp(-time / decay) * ease((time[-1] - time) / (seconds / 4))


def sine(hertz: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def glide(seconds: float, start_hertz: float, end_hertz: float, lag: float) -> Signal:
    return end_hertz + (start_hertz - end_hertz) * np.exp(-clock(seconds) / lag)


def band(signal: Signal, low_hertz: float, high_hertz: float) -> Signal:
    hertz = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low_hertz / hertz) ** 4) * (1 + (hertz / high_hertz) ** 6))
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def noise(seconds: float, low_hertz: float, high_hertz: float, seed: int) -> Signal:
    # RandomState, unlike Generator, gives the same numbers in every version of numpy.
    signal = band(np.random.RandomState(seed).standard_normal(len(clock(seconds))), low_hertz, high_hertz)
    return signal / float(signal.std())


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add signals, each from its own starting second."""
    delayed = [np.pad(signal, (round(start * RATE), 0)) for start, signal in parts]
    total = np.zeros(max(map(len, delayed)))
    for signal in delayed:
        total[: len(signal)] += signal
    return total


def with_echo(signal: Signal, seconds: float, strength: float) -> Signal:
    space = noise(seconds, 200, 2500, seed=1) * envelope(seconds, 0.03, seconds / 4)
    space *= strength / np.linalg.norm(space)
    length = len(signal) + len(space)
    return mix(
        (0, signal), (0, np.fft.irfft(np.fft.rfft(signal, length) * np.fft.rfft(space, length), length))
    )


def struck(
    hertz: float, overtones: tuple[tuple[float, float], ...], decay: float, attack: float = 0.006
) -> Signal:
    """A note whose higher overtones die sooner, as those of a real object do."""
    seconds = 5 * decay
    phase = 2 * np.pi * hertz * clock(seconds)
    partials = [
        strength * np.sin(multiple * phase) * envelope(seconds, attack, decay / multiple**0.6)
        for multiple, strength in overtones
    ]
    return mix(*((0, partial) for partial in partials))


def horn(hertz: float, seconds: float) -> Signal:
    """A mellow brass note: the louder it is, the brighter."""
    time = clock(seconds)
    pitch = hertz * (1 + 0.004 * ease(time / 0.4) * np.sin(2 * np.pi * 5.5 * time))
    breath = envelope(seconds, 0.025, seconds)
    return mix(*((0, sine(n * pitch) * breath ** (0.7 + 0.3 * n) / n**1.5) for n in range(1, 8)))


def bubbles(count: int, seconds: float, low_hertz: float, high_hertz: float, seed: int) -> Signal:
    """Ever fainter blips, each rising in pitch as a bubble does when it nears the surface."""
    random = np.random.RandomState(seed)
    blips = []
    for index in range(count):
        hertz = low_hertz * (high_hertz / low_hertz) ** random.uniform()
        life = 50 / hertz
        blip = sine(glide(life, hertz, 2 * hertz, life)) * envelope(life, 0.003, life / 3)
        blips.append((seconds * (index + random.uniform(0, 0.7)) / count, blip * (1 - 0.8 * index / count)))
    return mix(*blips)


def blast(seconds: float, brightest_hertz: float, seed: int) -> Signal:
    """A falling thump under noise that darkens as it fades."""
    layers = [0.9 * sine(glide(seconds, 190, 58, 0.05)) * envelope(seconds, 0.004, seconds / 6)]
    for octave in range(4):
        top = brightest_hertz / 2**octave
        fading = envelope(seconds, 0.004 + 0.003 * octave, seconds * (0.07 + 0.06 * octave))
        layers.append((0.3 + 0.07 * octave) * noise(seconds, top / 3, top, seed + octave) * fading)
    # Saturation tames the peaks, and gives the bass overtones that a laptop's speakers can play.
    return band(np.tanh(mix(*((0, layer) for layer in layers))), 35, 1.5 * brightest_hertz)


def place() -> Signal:
    """A wooden tock."""
    contact = noise(0.03, 900, 3000, seed=10) * envelope(0.03, 0.001, 0.004)
    return mix(
        (0, struck(520, WOOD, 0.024, attack=0.0015)),
        (0, 0.45 * struck(205, WOOD, 0.03, attack=0.003)),
        (0, 0.16 * contact),
    )


def turn() -> Signal:
    """A rising swish."""
    swell = envelope(0.11, 0.06, 0.06)
    gusts = [
        (0.022 * step, noise(0.11, 0.8 * hertz, 1.1 * hertz, seed=20 + step) * swell * 0.85**step)
        for step, hertz in enumerate((550, 800, 1150, 1600, 2200))
    ]
    return mix(*gusts)


def refuse() -> Signal:
    """Two gentle low notes, the second lower."""
    return mix((0, struck(261.63, FELT, 0.04, attack=0.01)), (0.12, struck(220.0, FELT, 0.055, attack=0.01)))


def fire() -> Signal:
    """A muffled cannon."""
    return with_echo(blast(0.3, 1100, seed=30), 0.2, 0.25)


def miss() -> Signal:
    """A plop, spray and bubbles."""
    plop = sine(glide(0.12, 190, 620, 0.06)) * envelope(0.12, 0.005, 0.035)
    wash = noise(0.4, 450, 1800, seed=40) * envelope(0.4, 0.025, 0.075)
    spray = noise(0.5, 1800, 5000, seed=41) * envelope(0.5, 0.06, 0.11)
    return mix(
        (0, plop), (0.01, 0.3 * wash), (0.02, 0.16 * spray), (0.14, 0.4 * bubbles(8, 0.36, 520, 1300, 42))
    )


def hit() -> Signal:
    """An explosion against a steel hull."""
    debris = noise(0.5, 1200, 3200, seed=50) * noise(0.5, 10, 60, seed=51) * envelope(0.5, 0.06, 0.12)
    burst = mix((0, blast(0.6, 3400, seed=52)), (0, 0.22 * struck(330, HULL, 0.09)), (0.04, 0.07 * debris))
    return with_echo(burst, 0.2, 0.25)


def sunk() -> Signal:
    """Blasts along the hull, then a rumble, groaning steel and the last air."""
    rumble = noise(1.5, 50, 260, seed=60) * envelope(1.5, 0.3, 0.55)
    sagging = glide(1.1, 250, 95, 0.7) * (1 + 0.012 * noise(1.1, 5, 16, seed=61))
    groan = mix(*((0, strength * sine(multiple * sagging)) for multiple, strength in HULL))
    wreck = mix(
        (0, blast(0.6, 3000, seed=62)),
        (0.17, 0.7 * blast(0.55, 2000, seed=66)),
        (0.36, 0.85 * blast(0.9, 1400, seed=70)),
        (0.1, 0.3 * rumble),
        (0.45, 0.2 * groan * envelope(1.1, 0.25, 0.5)),
        (0.8, 0.16 * bubbles(12, 0.7, 280, 750, seed=74)),
    )
    return with_echo(wreck, 0.2, 0.25)


def win() -> Signal:
    """A bugle call that climbs to a major chord."""
    g4, c5, e5, g5, c6 = 392.0, 523.25, 659.26, 783.99, 1046.5
    call = [(0, g4, 0.13), (0.13, c5, 0.13), (0.26, e5, 0.13), (0.39, g5, 0.24), (0.65, e5, 0.13)]
    chord = [(c5 / 2, 0.35), (c5, 0.4), (e5, 0.4), (g5, 0.85)]
    fanfare = mix(
        *((start, horn(hertz, seconds)) for start, hertz, seconds in call),
        *((0.78, strength * horn(hertz, 0.8)) for hertz, strength in chord),
        (0.78, 0.3 * struck(c6, BELL, 0.18)),
    )
    return with_echo(fanfare, 0.35, 0.15)


def lose() -> Signal:
    """A soft phrase that falls to a minor chord."""
    a3, c4, e4, a4, b4, c5, e5 = 220.0, 261.63, 329.63, 440.0, 493.88, 523.25, 659.26
    steps = [(0, e5, 0.7), (0.23, c5, 0.8), (0.46, b4, 0.8)]
    chord = [(a3, 0.5), (c4, 0.3), (e4, 0.3), (a4, 0.75)]
    phrase = mix(
        *((start, strength * struck(hertz, FELT, 0.14, attack=0.02)) for start, hertz, strength in steps),
        *((0.75, strength * struck(hertz, FELT, 0.23, attack=0.03)) for hertz, strength in chord),
    )
    return with_echo(phrase, 0.2, 0.12)


def award() -> Signal:
    """Small bells that run up a major chord."""
    notes = (783.99, 987.77, 1174.66, 1567.98, 1975.53)
    run = mix(*((0.075 * number, struck(hertz, BELL, 0.16)) for number, hertz in enumerate(notes)))
    return with_echo(run, 0.3, 0.2)


def air_strike() -> Signal:
    """Propellers that pass overhead, dropping in pitch."""
    time = clock(1.1)
    pitch = 150 - 45 * ease((time - 0.35) / 0.4)
    drone = mix(*((0, sine(n * pitch) / n) for n in range(1, 9))) * (1 + 0.35 * np.sin(2 * np.pi * 31 * time))
    return (drone + 0.2 * noise(1.1, 400, 1800, seed=80)) * envelope(1.1, 0.5, 1.2)


def broadside() -> Signal:
    """A rolling run of cannons."""
    return with_echo(mix(*((0.1 * gun, blast(0.35, 1300, seed=90 + 4 * gun)) for gun in range(5))), 0.25, 0.3)


def depth_charges() -> Signal:
    """Three heavy plops, each lower, and their bubbles."""
    plops = [
        (0.15 * number, sine(glide(0.2, hertz, 2.2 * hertz, 0.1)) * envelope(0.2, 0.006, 0.06))
        for number, hertz in enumerate((190, 160, 135))
    ]
    return mix(*plops, (0.2, 0.35 * bubbles(10, 0.5, 260, 700, seed=110)))


def torpedo() -> Signal:
    """A puff of air, and a screw that whirrs away."""
    whirr = sine(glide(1.0, 260, 620, 0.5)) * (1 + 0.5 * np.sin(2 * np.pi * 24 * clock(1.0)))
    puff = noise(0.3, 500, 3000, seed=120) * envelope(0.3, 0.01, 0.08)
    return mix(
        (0, puff),
        (0.1, 0.5 * whirr * envelope(1.0, 0.15, 0.5)),
        (0.1, 0.3 * bubbles(14, 0.9, 500, 1200, 121)),
    )


def sonar() -> Signal:
    """A ping, and its echo."""
    ping = struck(1244.5, BELL, 0.13)
    return with_echo(mix((0, ping), (0.42, 0.35 * ping)), 0.35, 0.3)


# Decibels below full scale. What is heard most often is quietest, and there is room for sounds to overlap.
LOUDNESS: dict[Callable[[], Signal], float] = {
    place: -25,
    turn: -28,
    refuse: -25,
    fire: -25,
    miss: -23,
    hit: -20,
    sunk: -19,
    win: -19,
    lose: -21,
    award: -21,
    air_strike: -23,
    broadside: -21,
    depth_charges: -23,
    torpedo: -23,
    sonar: -24,
}


def at_loudness(signal: Signal, decibels: float) -> Signal:
    """Scale by the loudest 150 ms, leaving out the bass, which the ear and small speakers hardly notice."""
    window = round(0.15 * RATE)
    energy = np.cumsum(band(np.pad(signal, window), 200, 12_000) ** 2)
    loudest = np.sqrt(np.max(energy[window:] - energy[:-window]) / window)
    return signal * float(10 ** (decibels / 20) / loudest)


def write(path: Path, signal: Signal) -> None:
    time = clock(len(signal) / RATE)
    # Filtering smears a little of the sound into both ends.
    faded = signal * ease(time / 0.001) * ease((time[-1] - time) / 0.01)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.trim_zeros(np.round(faded * 32_767).astype(np.int16), "b").tobytes())


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for synthesise, decibels in LOUDNESS.items():
        write(FOLDER / f"{synthesise.__name__}.wav", at_loudness(synthesise(), decibels))


if __name__ == "__main__":
    main()
