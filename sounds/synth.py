"""The instruments: sums of sine waves, so that nothing aliases."""

import random
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 22_050

Wave = NDArray[np.float64]
# Takes a frequency in hertz and a length in seconds.
Instrument = Callable[[float, float], Wave]
# A multiple of the note's frequency, its strength, and how many times faster it dies away.
Partial = tuple[float, float, float]

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hertz(note: str) -> float:
    """A note's frequency: `A4` is 440. A `#` after the letter sharpens it."""
    semitones = _SEMITONES[note[0]] + note.count("#") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _faded(wave: Wave, attack: float, release: float) -> Wave:
    """Rises from silence and returns to it along a curve with no corners, which would click."""
    elapsed = np.arange(len(wave)) / RATE
    rise = np.sin(np.minimum(elapsed / attack, 1) * np.pi / 2) ** 2
    fall = np.sin(np.minimum(elapsed[::-1] / release, 1) * np.pi / 2) ** 2
    faded: Wave = wave * rise * fall
    return faded


def _instrument(
    partials: Sequence[Partial], *, decay: float, attack: float = 0.004, vibrato: float = 0
) -> Instrument:
    """Makes an instrument. Its first partial falls to 1/e of its strength `decay` times a note."""

    def play(frequency: float, seconds: float) -> Wave:
        t = _times(seconds)
        cycles = frequency * (t + vibrato * np.sin(2 * np.pi * 6 * t) / (2 * np.pi * 6))
        wave = np.zeros_like(t)
        for multiple, strength, faster in partials:
            if frequency * multiple < 0.4 * RATE:
                dying = np.exp(-decay * faster * t / seconds)
                wave += strength * dying * np.sin(2 * np.pi * multiple * cycles)
        return _faded(wave, attack, 0.35 * seconds)

    return play


marimba = _instrument([(1, 1, 1), (2, 0.12, 1.5), (4, 0.3, 3), (9.2, 0.05, 6)], decay=3)
bell = _instrument([(1, 1, 1), (2, 0.35, 1.4), (3, 0.14, 2), (4.2, 0.1, 3)], decay=3)
celesta = _instrument([(1, 1, 1), (2, 0.1, 2), (5.4, 0.1, 4)], decay=3)
harp = _instrument([(n, 1 / n**1.4, n**0.7) for n in range(1, 9)], decay=2)
steel = _instrument([(1, 1, 1), (2.005, 0.7, 1), (3.01, 0.35, 1.6), (4, 0.15, 2)], decay=2.5)
flute = _instrument([(1, 1, 1), (2, 0.2, 1), (3, 0.07, 1)], decay=0.6, attack=0.015, vibrato=0.006)
reed = _instrument([(n, 1 / n**1.2, n**0.4) for n in (1, 3, 5, 7, 9)], decay=0.7, attack=0.01)
horn = _instrument(
    [(n, 1 / n**1.2, n**0.5) for n in range(1, 10)], decay=0.8, attack=0.018, vibrato=0.004
)
wood = _instrument([(1, 1, 1), (1.58, 0.35, 1.6), (2.7, 0.2, 2.4)], decay=4, attack=0.002)


def glide(start: str, end: str, seconds: float) -> Wave:
    """A slide whistle."""
    t = _times(seconds)
    frequency = hertz(start) * (hertz(end) / hertz(start)) ** (t / seconds)
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    return _faded(np.sin(phase) + 0.2 * np.sin(2 * phase), 0.01, 0.5 * seconds)


def swish(seconds: float, low: float, high: float) -> Wave:
    """Paper: noise between two frequencies, the same on every run."""
    t = _times(seconds)
    draw = random.Random(0).random
    voices = [np.sin(2 * np.pi * (low * (high / low) ** draw() * t + draw())) for _ in range(200)]
    return _faded(np.sum(voices, axis=0) / 16, 0.2 * seconds, 0.8 * seconds)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Mixes the parts. Each is a start in seconds, and a wave."""
    starts = [round(start * RATE) for start, _ in parts]
    whole = np.zeros(max(start + len(wave) for start, (_, wave) in zip(starts, parts, strict=True)))
    for start, (_, wave) in zip(starts, parts, strict=True):
        whole[start : start + len(wave)] += wave
    return whole


def tune(
    instrument: Instrument, notes: str, step: float, ring: float, last: float | None = None
) -> Wave:
    """Plays `notes` `step` seconds apart. Each rings for `ring`, and the final one for `last`.

    `C5+E5` is a chord, and `-` is a rest.
    """
    beats = notes.split()
    parts = []
    for count, beat in enumerate(beats):
        seconds = last if last and count == len(beats) - 1 else ring
        chord = [] if beat == "-" else beat.split("+")
        parts += [
            (count * step, instrument(hertz(note), seconds) / len(chord) ** 0.5) for note in chord
        ]
    return mix(*parts)
