import wave
from importlib.resources import files

import numpy as np

from firmware_host.engine.settings import Options
from firmware_host.engine.update import Update
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.engine.view.view import View


def update(*events, volume=100, **view):
    return Update(View(IdleScene(), options=Options(volume=volume), **view), events)


def read_wav(path):
    """The samples, with full scale at 1."""
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def shipped(cue):
    return read_wav(files("firmware_host.sounds") / f"{cue}.wav")


def likeness(recording, cue):
    """1 if the recording is the whole cue and nothing else, at any volume."""
    ours = shipped(cue)
    ours = np.fft.irfft(np.fft.rfft(ours), 2 * len(ours))
    size = len(recording) + len(ours)
    matches = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(ours[::-1], size))
    return np.max(matches) / np.linalg.norm(recording) / np.linalg.norm(ours)
