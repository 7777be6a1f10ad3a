"""The daemon, and the other ways to say who was first. Each runs in a process of its own."""

import os
import select
import signal
import time

from firmware_host.inputs.kernel import EVENT, FALLING
from tests.benchmarks._kernel import MS, now_ns

BUZZERS = (4, 5, 6, 12, 13, 16, 17, 18)
YES, NO = 24, 25
SETTLE_NS = 5 * MS


def buzzbox(link):
    """The real daemon, refereeing a quiz. A call is a buzz that the engine gave to the outputs."""
    from firmware_host.daemon.assembly import Daemon
    from firmware_host.daemon.loop import open_loop
    from firmware_host.engine.events import Buzzed
    from firmware_host.support.clock import RealClock
    from tests.catalogue import Config

    class Listener:
        def show(self, update):
            heard_ns = now_ns()
            for event in update.events:
                if isinstance(event, Buzzed):
                    link.call(BUZZERS[event.seat - 1], event.at_us * 1000, heard_ns)

        def close(self):
            pass

    config = Config(
        box={"mode": "quiz"},
        seats=[{"buzzer": pin} for pin in BUZZERS],
        host={"yes": YES, "no": NO},
        # The script presses each button every 22 ms, to fit 10,000 races into a minute.
        inputs={"chip": link.install_chip(), "release_ms": 5},
        controls={"second_yes_ms": 0, "repeat_ms": 0},
    )
    signal.signal(signal.SIGUSR1, link.count_blocks)
    with open_loop(RealClock()) as loop, Daemon(config, loop) as daemon:
        daemon.add_buttons()
        daemon.add_output(Listener())
        loop.post(link.ready.set)
        daemon.run()


def gpiozero(link, pins=BUZZERS):
    """`Button.when_pressed`, with a clock read in the callback.

    The loop at the end does the job of lgpio's thread, which also reads records from a pipe.
    """
    from gpiozero import Button
    from gpiozero.pins.mock import MockFactory

    def pressed(button):
        time_ns = now_ns()
        link.call(numbers[button], time_ns, time_ns)

    factory = MockFactory()
    numbers = {Button(pin, pin_factory=factory): pin for pin in pins}
    mocks = {pin: button.pin for button, pin in numbers.items()}
    for button in numbers:
        button.when_pressed = pressed
    link.ready.set()
    while True:
        for _, pin, closed in _read(link):
            if mock := mocks.get(pin):
                (mock.drive_low if closed else mock.drive_high)()


def settle_first(link):
    """The kernel's and lgpio's debounce: a level counts once it has lasted, from then."""
    moving, settled = {}, dict.fromkeys(BUZZERS, False)

    def settle(time_ns):
        for pin, (due_ns, closed) in list(moving.items()):
            if due_ns <= time_ns:
                del moving[pin]
                if closed and not settled[pin]:
                    link.call(pin, due_ns, now_ns())
                settled[pin] = closed

    link.ready.set()
    while True:
        timeout = max(0, min(moving.values())[0] - now_ns()) / 1e9 if moving else None
        if select.select([link.fd], [], [], timeout)[0]:
            for time_ns, pin, closed in _read(link):
                settle(time_ns)
                if pin in settled:
                    moving[pin] = (time_ns + SETTLE_NS, closed)
        else:
            settle(now_ns())


def polling(link):
    """Reads every level each millisecond, lowest pin first."""
    was_closed = dict.fromkeys(BUZZERS, False)
    link.ready.set()
    while True:
        time.sleep((MS - now_ns() % MS) / 1e9)
        time_ns, levels = now_ns(), link.closed[:]
        for pin in BUZZERS:
            if levels[pin] and not was_closed[pin]:
                link.call(pin, time_ns, time_ns)
            was_closed[pin] = levels[pin]
        if select.select([link.fd], [], [], 0)[0]:
            _read(link)


def bare_loop(link):
    """Does nothing but wait out the 2 ms that the debounce needs for a clean press."""
    link.ready.set()
    while True:
        select.select([link.fd], [], [])
        for time_ns, pin, closed in _read(link):
            if closed and pin in BUZZERS:
                select.select([], [], [], max(0, time_ns + 2 * MS - now_ns()) / 1e9)
                link.call(pin, time_ns, now_ns())


def _read(link):
    events = EVENT.iter_unpack(os.read(link.fd, 1024 * EVENT.size))
    return [(time_ns, pin, kind == FALLING) for time_ns, kind, pin, _ in events]
