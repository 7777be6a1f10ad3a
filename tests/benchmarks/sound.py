"""From a press to its cue's first sample, at the mixer.

SDL's dummy driver takes a buffer at about a sound card's pace, and a hook after the mixer notes
each buffer that breaks a silence. The peer is the usual recipe: gpiozero's `when_pressed` plays
a pygame `Sound`. It has no debounce, so it does not wait the 2 ms that prove a press is clean.
"""

import ctypes
import os
import random
import time
from importlib.resources import files
from statistics import median, quantiles

from tests.benchmarks._contestants import BUZZERS, NO, YES, _read
from tests.benchmarks._kernel import MS, contestant, now_ns
from tests.benchmarks.report import Row, report

RATE, BUFFER = 44_100, 512
TARGET_MS = 1000 * BUFFER / RATE + 5
_HOOK = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)


def main(quick):
    with contestant(buzzbox) as ours, contestant(usual_recipe) as peer:
        ours_ms, peer_ms = _waits_ms((ours, peer), 10 if quick else 100)
    row = Row(
        "Press to its cue's first sample, at the mixer",
        _spread(ours_ms),
        f"gpiozero and pygame {_spread(peer_ms)}",
        f"one buffer and 5 ms: {TARGET_MS:.1f} at p95",
        _p95(ours_ms) <= TARGET_MS,
    )
    return report(f"Sound, with a buffer of {BUFFER}", [row])


def _waits_ms(kernels, presses):
    """Each press comes in silence, and at a random point of the mixer's cycle."""
    chance = random.Random(1)
    waits = [[] for _ in kernels]
    for press in range(presses):
        pin = BUZZERS[press % len(BUZZERS)]
        _tap_yes(kernels)
        for kernel, times in zip(kernels, waits, strict=True):
            kernel.take_calls()
            time.sleep(chance.uniform(0, BUFFER / RATE))
            pressed_ns = kernel.move(pin, True)
            time.sleep(0.05)
            kernel.move(pin, False)
            while not (onsets := kernel.take_calls()):
                assert now_ns() < pressed_ns + 5000 * MS, "a press made no sound"
            times.append((onsets[0].heard_ns - pressed_ns) / MS)
        _tap_yes(kernels)
    return waits


def _tap_yes(kernels):
    """Arms the quiz or accepts the answer, and waits out that cue and the guard on Yes."""
    for closed, wait_s in ((True, 0.03), (False, 0.25)):
        for kernel in kernels:
            kernel.move(YES, closed)
        time.sleep(wait_s)


def _listen(link):
    """Notes each onset, and cuts its cue short so that the next press finds silence."""
    from pygame import mixer

    library = ctypes.CDLL(mixer.__file__)

    @_HOOK
    def mixed(_, samples, size):
        heard_ns = now_ns()
        if ctypes.string_at(samples, size).strip(b"\0"):
            link.call(0, heard_ns, heard_ns)
            library.Mix_ExpireChannel(-1, 1)

    library.Mix_SetPostMix(mixed, None)
    return mixed


def buzzbox(link):
    from pygame import mixer

    from firmware_host.daemon.assembly import Daemon
    from firmware_host.daemon.loop import open_loop
    from firmware_host.outputs.audio import open_audio
    from firmware_host.support.clock import RealClock
    from tests.catalogue import Config

    os.environ["SDL_AUDIODRIVER"] = "dummy"
    config = Config(
        box={"mode": "quiz"},
        seats=[{"buzzer": pin} for pin in BUZZERS],
        host={"yes": YES, "no": NO},
        inputs={"chip": link.install_chip()},
        controls={"second_yes_ms": 0},
        quiz={"points_to_win": 0},
        sound={"buffer": BUFFER},
    )
    with open_loop(RealClock()) as loop, Daemon(config, loop) as daemon:
        daemon.add_buttons()
        daemon.add_output(open_audio(config, loop.clock, loop.faults))
        while not mixer.get_init():
            time.sleep(0.01)
        time.sleep(1)
        _kept_alive = _listen(link)
        loop.post(link.ready.set)
        daemon.run()


def usual_recipe(link):
    from gpiozero import Button
    from gpiozero.pins.mock import MockFactory
    from pygame import mixer

    os.environ.update(SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    mixer.init(RATE, -16, 1, BUFFER)
    factory = MockFactory()
    buttons = {pin: Button(pin, pin_factory=factory) for pin in BUZZERS}
    for seat, button in enumerate(buttons.values(), 1):
        sound = mixer.Sound(files("firmware_host.sounds") / f"seat_{seat}.wav")
        button.when_pressed = lambda sound=sound: sound.play()
    _kept_alive = _listen(link)
    link.ready.set()
    while True:
        for _, pin, closed in _read(link):
            if button := buttons.get(pin):
                (button.pin.drive_low if closed else button.pin.drive_high)()


def _p95(waits_ms):
    return quantiles(waits_ms, n=20, method="inclusive")[-1]


def _spread(waits_ms):
    return f"{median(waits_ms):.1f} ms (p95 {_p95(waits_ms):.1f}, most {max(waits_ms):.1f})"
