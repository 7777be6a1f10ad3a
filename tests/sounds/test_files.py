from importlib.resources import files
from itertools import combinations

import numpy as np
import pytest

from firmware_host.engine.cues import seat_voice
from firmware_host.outputs.audio.player import LINGER_S
from sounds.loudness import loudness, true_peak
from sounds.make import LOUDNESS_LUFS, QUIET_LUFS, make
from sounds.score import QUIET
from sounds.synth import RATE
from tests.catalogue import CUES
from tests.outputs.audio.helpers import read_wav, shipped

SECOND = np.arange(RATE) / RATE


def splatter(samples):
    """The largest sample above 10 kHz. No cue has a partial there, but any click has."""
    spectrum = np.fft.rfft(np.pad(samples, 1000))
    spectrum[np.fft.rfftfreq(len(samples) + 2000, 1 / RATE) < 10_000] = 0
    return np.max(np.abs(np.fft.irfft(spectrum)))


def pitch(samples):
    return np.argmax(np.abs(np.fft.rfft(samples, RATE)))


def test_each_cue_has_a_file_and_each_file_a_cue():
    names = {file.name for file in files("firmware_host.sounds").iterdir()}
    assert {name for name in names if name.endswith(".wav")} == {f"{cue}.wav" for cue in CUES}


def test_the_files_are_what_the_maker_makes(tmp_path):
    make(tmp_path)
    assert {path.stem for path in tmp_path.iterdir()} == set(CUES)
    for cue in CUES:
        # Another processor's sine may round one step the other way.
        made = read_wav(tmp_path / f"{cue}.wav")
        np.testing.assert_allclose(made, shipped(cue), rtol=0, atol=1 / 32768, err_msg=cue)


def test_the_meter_reads_the_standards_reference_tone():
    assert loudness(np.sin(2 * np.pi * 997 * SECOND)) == pytest.approx(-3.01, abs=0.05)


def test_the_meter_finds_a_peak_between_samples():
    quarter_rate = np.sin(np.pi / 2 * np.arange(400) + np.pi / 4)
    assert np.max(quarter_rate) < 0.71
    assert true_peak(quarter_rate) == pytest.approx(0, abs=0.05)


def test_the_click_detector_hears_a_tone_cut_off():
    assert splatter(0.02 * np.cos(2 * np.pi * 440 * SECOND)) > 1e-4


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_is_level_clean_and_prompt(cue):
    samples = shipped(cue)
    target = QUIET_LUFS if cue in QUIET else LOUDNESS_LUFS
    assert loudness(samples) == pytest.approx(target, abs=0.1)
    assert true_peak(samples) < -8
    assert samples[0] == samples[-1] == 0
    assert abs(np.mean(samples)) < 1e-3
    assert splatter(samples) < 1e-4
    assert np.argmax(np.abs(samples) > 0.01) < 0.005 * RATE
    assert len(samples) < LINGER_S * RATE


def test_no_two_cues_are_alike():
    for one, other in combinations(map(shipped, CUES), 2):
        shared = min(len(one), len(other))
        assert abs(np.corrcoef(one[:shared], other[:shared])[0, 1]) < 0.99


def test_the_seats_voices_rise_by_a_whole_tone_or_more():
    pitches = np.array([pitch(shipped(voice)) for voice in map(seat_voice, range(1, 9))])
    assert all(pitches[1:] / pitches[:-1] > 1.11)


def test_the_first_chime_falls_and_the_second_rises():
    def ends(cue):
        samples = shipped(cue)
        return pitch(samples[: RATE // 20]), pitch(samples[len(samples) // 2 :])

    first, last = ends("reveal_start")
    assert first > last
    first, last = ends("reveal_end")
    assert first < last
