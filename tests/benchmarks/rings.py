"""The rings: frame rate, processor time, the wait for a buzz's frame, and drift.

The sand runs for 30 real seconds. `python -m tests.benchmarks.rings` runs it for ten minutes.
"""

import os
import sys
import time
from statistics import median, quantiles
from tempfile import TemporaryFile

from tests.benchmarks._contestants import BUZZERS, YES, bare_loop
from tests.benchmarks._kernel import MS, contestant, now_ns
from tests.benchmarks._ports import (
    BAUD,
    PIXELS,
    RAN_OUT,
    SPI_FRAME_BYTES,
    WRITE,
    lit_box,
    write_spi,
)
from tests.benchmarks.photo_finish import tap_yes
from tests.benchmarks.report import Row, report

SECOND = 1000 * MS
# A frame's bits on the line, then the gap in which an AVR board is deaf.
LINE_LIMIT = 1 / (10 * (6 + 3 * PIXELS) / BAUD + 30e-6 * PIXELS + 0.001)
RATES = {"spi": 60, "adalight": LINE_LIMIT}
NAMES = {"spi": "SPI", "adalight": "Adalight"}


def main(quick, sand_s=30):
    rows = [*sand_rows(8 if quick else sand_s), *latency_rows(10 if quick else 80)]
    return report(f"A ring of {PIXELS} LEDs", rows)


def plain_loop(link, seconds):
    """The usual countdown: draw, encode bit by bit, write, sleep, and count the frames."""
    fd = os.open(os.devnull, os.O_WRONLY)
    link.ready.set()
    os.read(link.fd, 4096)
    for frames_left in range(60 * seconds, 0, -1):
        started_s = time.monotonic()
        data = bytearray(228)
        for index in range(PIXELS):
            level = min(1, max(0, PIXELS * frames_left / 60 / seconds - index))
            for value in (196, 255, 104):
                duty = round(255 * (level * value / 255) ** 2.2)
                data.extend(0xF8 if duty >> bit & 1 else 0xC0 for bit in range(7, -1, -1))
        write_spi(link, fd, data)
        time.sleep(max(0, started_s + 1 / 60 - time.monotonic()))
    link.call(RAN_OUT, now_ns(), now_ns())
    time.sleep(3600)


def bare_writer(link):
    """Draws nothing, so it costs only what the stand-in port and the waking cost."""
    frame = bytes(SPI_FRAME_BYTES)
    with TemporaryFile() as file:
        link.ready.set()
        while True:
            time.sleep(1 / 60 - time.monotonic() % (1 / 60))
            write_spi(link, file.fileno(), frame)


def bare_load(seconds):
    with contestant(bare_writer) as kernel:
        used_ns = kernel.cpu_ns()
        time.sleep(seconds)
        return (kernel.cpu_ns() - used_ns) / SECOND / seconds


def sand_rows(seconds):
    # Alone, so that it does not change what the others are measured beside.
    least_load = bare_load(min(10, seconds / 3))
    with (
        lit_box("spi", "timer", seconds) as spi,
        lit_box("adalight", "timer", seconds) as adalight,
        contestant(plain_loop, seconds) as plain,
    ):
        kernels = (spi[0], adalight[0], plain)
        time.sleep(0.2)
        start_ns = plain.move(YES, True)
        tap_yes(spi[0])
        tap_yes(adalight[0])
        before = [kernel.cpu_ns() for kernel in kernels]
        time.sleep(seconds)
        *loads, plain_load = (
            (kernel.cpu_ns() - used_ns) / SECOND / seconds
            for kernel, used_ns in zip(kernels, before, strict=True)
        )
        time.sleep(1.5 + seconds / 20)
        writes, end_ns = writes_and_end(plain)
        plain_rate = rate(writes, start_ns, end_ns)
        drift_ms = (end_ns - start_ns) / MS - 1000 * seconds
        for driver, (kernel, frame), load in zip(RATES, (spi, adalight), loads, strict=True):
            name, target = NAMES[driver], RATES[driver]
            writes, end_ns = writes_and_end(kernel)
            ours = rate(writes, end_ns - seconds * SECOND, end_ns)
            peer = f"plain loop {plain_rate:.1f}" if driver == "spi" else ""
            met = ours >= 0.99 * target
            yield Row(f"Frames a second, {name}", f"{ours:.1f}", peer, f"{target:.1f}, to 1%", met)
            peers = f"plain loop {plain_load:.1%}; writing alone {least_load:.1%}"
            peer = peers if driver == "spi" else ""
            yield Row(f"Share of one core, {name}", f"{load:.2%}", peer, "under 2%", load < 0.02)
            late_ms = (flourish_ns(writes, frame) - end_ns) / MS
            peer = f"plain loop {drift_ms:.0f} ms" if driver == "spi" else ""
            measure = f"Ring behind the engine after {seconds} s, {name}"
            met = abs(late_ms) <= 1000 / target
            yield Row(measure, f"{late_ms:.1f} ms", peer, f"one frame, {1000 / target:.1f} ms", met)


def writes_and_end(kernel):
    calls = kernel.take_calls()
    (end_ns,) = (call.stamp_ns for call in calls if call.pin == RAN_OUT)
    return [call.heard_ns for call in calls if call.pin == WRITE], end_ns


def rate(writes, start_ns, end_ns):
    return sum(start_ns <= at_ns < end_ns for at_ns in writes) * SECOND / (end_ns - start_ns)


def flourish_ns(writes, frame):
    """When the ring said that time was up: the last grain had faded, and the red one lit."""

    def reddest(index):
        return max(red for red, _, _ in frame(index))

    latest_first = range(len(writes) - 2, 0, -1)
    return next(writes[i] for i in latest_first if reddest(i) > 100 and reddest(i - 1) < 60)


def latency_rows(presses):
    """A quiz: the armed ring stands still, so the next write is the claimant's frame."""
    with (
        lit_box("spi", "quiz") as (spi, _),
        lit_box("adalight", "quiz") as (adalight, _),
        contestant(bare_loop) as bare,
    ):
        stamps = {spi: [], adalight: [], bare: []}
        for press in range(presses):
            pin = BUZZERS[press % len(BUZZERS)]
            for kernel in stamps:
                tap_yes(kernel)
            # Slowly enough for the flash limit, and so that the line is idle.
            time.sleep(0.3)
            for kernel, times in stamps.items():
                times.append(kernel.move(pin, True))
                time.sleep(0.05)
                kernel.move(pin, False)
                time.sleep(0.02)
            for kernel in stamps:
                tap_yes(kernel)
            # A second Yes within 200 ms would be taken for a bounce.
            time.sleep(0.25)
        waits_ms = []
        for kernel, times in stamps.items():
            heard = [call.heard_ns for call in kernel.take_calls()]
            waits_ms.append([min(ns - at for ns in heard if ns > at) / MS for at in times])
    *ours, bare_ms = waits_ms
    for name, waits in zip(NAMES.values(), ours, strict=True):
        times = median(waits) / median(bare_ms)
        yield Row(
            f"Clean press to its frame's write, {name}",
            f"{spread(waits)}: {times:.2f}×",
            f"bare loop {spread(bare_ms)}",
            "1.5× at the median",
            times <= 1.5,
        )


def spread(waits_ms):
    return f"{median(waits_ms):.2f} ms (p90 {quantiles(waits_ms, n=10)[-1]:.2f})"


if __name__ == "__main__":
    sys.exit(not main(quick=False, sand_s=600))
