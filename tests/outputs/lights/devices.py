"""What listens at the far end of each wire. These decoders share no code with the drivers."""

import fcntl
import os
import re
import select
import sys
import termios
import threading
import time
import tty

import pytest

from tests.waiting import wait_for


def lit(pixels):
    return sum(any(pixel) for pixel in pixels)


def decode_adalight(stream):
    """The whole frames, and the unfinished one. A stray byte fails, as WLED would obey it."""
    frames, start = [], 0
    while len(stream) - start >= 6:
        assert stream[start : start + 3] == b"Ada", f"stray byte at {start}"
        high, low, check = stream[start + 3 : start + 6]
        assert check == high ^ low ^ 0x55
        end = start + 6 + 3 * (256 * high + low + 1)
        if end > len(stream):
            break
        frames.append([tuple(stream[at : at + 3]) for at in range(start + 6, end, 3)])
        start = end
    return frames, stream[start:]


def frame_for(port, colours):
    return port.preamble(len(colours)) + b"".join(map(port.encode, colours))


def decode_ws2812(transfer, clock_hz, order):
    """Reads pulse widths as the LED does, against the WS2812B's tolerances of ±150 ns."""
    bit_ns = 1e9 / clock_hz
    levels = "".join(f"{byte:08b}" for byte in transfer)
    assert levels.index("1") * bit_ns >= 280_000, "the LEDs must see a latch first"
    bits = ""
    for highs, lows in re.findall("(1+)(0*)", levels):
        high_ns, low_ns = len(highs) * bit_ns, len(lows) * bit_ns
        is_one = high_ns > 600
        assert abs(high_ns - (800 if is_one else 400)) <= 150
        assert abs(low_ns - (450 if is_one else 850)) <= 150
        bits += "01"[is_one]
    assert len(bits) % (8 * len(order)) == 0
    values = [int(bits[at : at + 8], 2) for at in range(0, len(bits), 8)]
    leds = [values[at : at + len(order)] for at in range(0, len(values), len(order))]
    return [tuple(led[order.index(name)] for name in "RGBW"[: len(order)]) for led in leds]


class Controller:
    """An Adalight board on a pty, plugged in under the name `link`."""

    def __init__(self, link):
        self.link = link
        self.frames = []
        self.times_s = []
        self.rest = b""
        self.master, self.slave = os.openpty()
        tty.setraw(self.slave)
        link.symlink_to(os.ttyname(self.slave))
        self._listener = None
        self._listening = False

    @property
    def unread(self):
        return int.from_bytes(fcntl.ioctl(self.master, termios.FIONREAD, bytes(4)), sys.byteorder)

    def read(self, timeout_s=0):
        while select.select([self.master], [], [], timeout_s)[0]:
            frames, self.rest = decode_adalight(self.rest + os.read(self.master, 65_536))
            self.times_s += [time.monotonic()] * len(frames)
            self.frames += frames
            timeout_s = 0
        return self.frames

    def read_until(self, count):
        wait_for(lambda: len(self.read()) >= count)
        return self.frames

    def listen(self):
        def run():
            while self._listening:
                self.read(0.01)

        self._listening = True
        self._listener = threading.Thread(target=run, daemon=True)
        self._listener.start()

    def stall(self):
        self._listening = False
        if self._listener:
            self._listener.join()

    def unplug(self):
        if self.master is not None:
            self.stall()
            self.link.unlink()
            os.close(self.master)
            os.close(self.slave)
            self.master = None


class Avr(Controller):
    """An Arduino that hunts for a header, shows a frame, and loses what comes meanwhile.

    A pty has no baud rate, so this works out when each byte would have crossed the line.
    """

    def __init__(self, link, baud=115_200):
        super().__init__(link)
        self.now_s = time.monotonic
        self.lost = 0
        self._byte_s = 10 / baud
        self._line_s = self._deaf_until_s = 0

    def read(self, timeout_s=0):
        while select.select([self.master], [], [], timeout_s)[0]:
            self._line_s = max(self._line_s, self.now_s())
            for byte in os.read(self.master, 65_536):
                self._line_s += self._byte_s
                self._hear(byte)
            timeout_s = 0
        return self.frames

    def _hear(self, byte):
        if self._line_s < self._deaf_until_s:
            self.lost += 1
            return
        heard = self.rest = self.rest + bytes([byte])
        bad_check = len(heard) == 6 and heard[3] ^ heard[4] ^ 0x55 != heard[5]
        if bad_check or not b"Ada".startswith(heard[:3]):
            self.rest = b""
        elif len(heard) > 6 and len(heard) == 6 + 3 * (256 * heard[3] + heard[4] + 1):
            (frame,), self.rest = decode_adalight(heard)
            self.frames.append(frame)
            # The sketch drives its LEDs with interrupts off, and then flushes its input.
            self._deaf_until_s = self._line_s + 30e-6 * len(frame) + 0.0005


@pytest.fixture
def plug_in(tmp_path):
    controllers = []

    def plug(name="ttyUSB0", kind=Controller, **keys):
        controllers.append(kind(tmp_path / name, **keys))
        return controllers[-1]

    yield plug
    for controller in controllers:
        controller.unplug()
