"""The daemon with a ring of 96 LEDs, on stand-in ports that drain at the real line's rate."""

import os
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.benchmarks._contestants import BUZZERS, NO, YES
from tests.benchmarks._kernel import contestant, now_ns
from tests.outputs.lights.devices import Controller, decode_adalight, decode_ws2812

PIXELS = 96
SPI_HZ = 6_250_000
SPI_FRAME_BYTES = 228 + 24 * PIXELS
BAUD = 115_200
# What a contestant's call is about, in place of a pin.
WRITE, RAN_OUT = 0, 1


def write_spi(link, fd, data):
    """Like spidev, it sleeps until the last bit is out."""
    link.call(WRITE, 0, now_ns())
    os.write(fd, data)
    time.sleep(8 * len(data) / SPI_HZ)


def _daemon(link, driver, port, mode, seconds):
    import periphery.spi

    from firmware_host.daemon.assembly import Daemon
    from firmware_host.daemon.loop import open_loop
    from firmware_host.engine.events import SandRanOut
    from firmware_host.outputs.lights import open_lights, serial_line, spi
    from firmware_host.support.clock import RealClock
    from tests.catalogue import Config

    def write_serial(fd, data):
        link.call(WRITE, 0, now_ns())
        return os.write(fd, data)

    def note_the_end(update):
        for event in update.events:
            if isinstance(event, SandRanOut):
                link.call(RAN_OUT, event.at_us * 1000, now_ns())

    periphery.spi.fcntl = SimpleNamespace(ioctl=lambda *_: 0)
    spi.os = SimpleNamespace(write=lambda fd, data: write_spi(link, fd, data))
    serial_line.os = SimpleNamespace(write=write_serial)
    config = Config(
        box={"mode": mode},
        seats=[{"buzzer": pin} for pin in BUZZERS],
        host={"yes": YES, "no": NO},
        inputs={"chip": link.install_chip()},
        controls={"second_yes_ms": 0},
        timer={"length_ms": 1000 * seconds},
        rings=[{"driver": driver, "port": port, "pixels": PIXELS}],
        lights={"brightness": 100, "budget_ma": 6000},
    )
    with open_loop(RealClock()) as loop, Daemon(config, loop) as daemon:
        daemon.add_buttons()
        daemon.add_output(open_lights(config, loop.clock, loop.faults))
        daemon.add_output(SimpleNamespace(show=note_the_end, close=lambda: None))
        loop.post(link.ready.set)
        daemon.run()


@contextmanager
def _spi_port(path):
    def frame(index):
        with path.open("rb") as stream:
            stream.seek(index * SPI_FRAME_BYTES)
            return decode_ws2812(stream.read(SPI_FRAME_BYTES), SPI_HZ, "GRB")

    path.touch()
    yield frame


@contextmanager
def _adalight_port(path):
    board, received, done = Controller(path), bytearray(), threading.Event()
    size = 6 + 3 * PIXELS

    def drain():
        """A frame's worth at a time, each taking as long as its bits would."""
        free_s = 0
        while data := os.read(board.master, size):
            if done.is_set():
                return
            received.extend(data)
            free_s = max(free_s, time.monotonic() - 0.002) + 10 * len(data) / BAUD
            time.sleep(max(0, free_s - time.monotonic()))

    thread = threading.Thread(target=drain, daemon=True)
    thread.start()
    yield lambda index: decode_adalight(received[index * size : (index + 1) * size])[0][0]
    done.set()
    os.write(board.slave, b"\0")
    thread.join()
    board.unplug()


@contextmanager
def lit_box(driver, mode, seconds=60):
    """Yields the stand-in kernel, and a function that decodes the Nth frame that was written."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "port"
        with (
            (_spi_port if driver == "spi" else _adalight_port)(path) as frame,
            contestant(_daemon, driver, str(path), mode, seconds) as kernel,
        ):
            yield kernel, frame
