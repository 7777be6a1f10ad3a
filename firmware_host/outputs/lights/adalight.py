"""Adalight, which WLED and Arduino sketches speak over a serial port.

WLED takes stray bytes for commands, so a frame that has begun is always finished. An AVR board
hears nothing while it drives its LEDs, and then flushes its input, so a gap follows each frame.
"""

import errno
import time
from collections.abc import Callable
from pathlib import Path

from firmware_host.engine.colours import Rgb
from firmware_host.engine.sand import SECOND_US
from firmware_host.outputs.lights.serial_line import SerialLine, lasting_name
from firmware_host.support.clock import Clock

BY_ID = Path("/dev/serial/by-id")
# How long a board that was reset may take to start, unless it says "Ada" sooner.
BOOT_US = 2 * SECOND_US
_BOOT_POLL_US = 20_000
_BITS_PER_BYTE = 10
_HEADER_BYTES = 6
# The gap: a WS2812 takes 24 bits at 800 kHz, and USB may start a frame a millisecond late.
_DEAF_US_PER_LED = 30
_SPARE_US = 1000
# Waking and checking the line take about this long, so they are done during the gap.
_LEAD_US = 250
_FINISH_S = 0.5
_DRAIN_POLL_S = 0.005


def _period_us(frame: bytes, baud: int) -> int:
    """A frame's time on the line, and the gap after it."""
    line_us = -(-len(frame) * _BITS_PER_BYTE * SECOND_US // baud)
    return line_us + (len(frame) - _HEADER_BYTES) // 3 * _DEAF_US_PER_LED + _SPARE_US


class AdalightPort:
    def __init__(
        self, device: str, baud: int, clock: Clock, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        self._device = device
        self._baud = baud
        self._clock = clock
        self._sleep = sleep
        self._alias: Path | None = None
        self._line: SerialLine | None = None
        self._booted_us = 0
        self._free_us = 0
        # 0 until a frame has been sent.
        self._period_us = 0
        self._unsent = b""
        self._late = False

    def preamble(self, pixels: int) -> bytes:
        high, low = divmod(pixels - 1, 256)
        return b"Ada" + bytes((high, low, high ^ low ^ 0x55))

    def encode(self, duty: Rgb) -> bytes:
        return bytes(duty)

    def free_at_us(self, now_us: int) -> int:
        line = self._opened()
        if now_us < self._booted_us:
            if not line.has_said(b"Ada"):
                return now_us + _BOOT_POLL_US
            self._booted_us = now_us
        return self._free_us - _LEAD_US

    def send(self, frame: bytes) -> bool:
        line = self._opened()
        if self._clock.now_us() < self._free_us - _LEAD_US or self._backed_up(line):
            return False
        if (early_us := self._free_us - self._clock.now_us()) > 0:
            self._sleep(early_us / SECOND_US)
        self._write(line, frame)
        return True

    def finish(self, frame: bytes) -> None:
        if not self._period_us:
            return
        deadline_s = time.monotonic() + _FINISH_S + 3 * self._period_us / SECOND_US
        # Send it twice: the board may miss one, and no later frame will follow.
        for _ in range(2):
            if not self._drain(deadline_s):
                return
            self._write(self._opened(), frame)
        self._drain(deadline_s)

    def close(self) -> None:
        # Close at once: while a dead port is held open, a replugged board gets a different name.
        if self._line:
            self._line.close()
        self._line, self._unsent, self._period_us, self._late = None, b"", 0, False

    def explain(self, error: OSError) -> str:
        match error.errno:
            case errno.ENOENT:
                return (
                    "there is no such port. Plug the controller in, "
                    f"or set port to its name in {BY_ID}"
                )
            case errno.EACCES:
                return "permission denied. Add this user to the group dialout, and log in again"
            case errno.EBUSY | errno.EAGAIN:
                return "another program is using the port. Stop it"
            case errno.EIO | errno.ENXIO | errno.ENODEV:
                return "the controller was unplugged. Plug it in again"
        return (
            f"{error}. Check that port names the controller, and that it can do {self._baud} baud"
        )

    def _opened(self) -> SerialLine:
        if self._line is None:
            # ttyUSB0 may come back as ttyUSB1, but keeps the name that udev gave it.
            renamed = self._alias is not None and self._alias.exists()
            device = str(self._alias) if renamed else self._device
            self._line = SerialLine(device, self._baud)
            self._alias = lasting_name(device, BY_ID)
            self._booted_us = self._clock.now_us() + BOOT_US if self._line.reset_the_board else 0
        return self._line

    def _write(self, line: SerialLine, frame: bytes) -> None:
        self._period_us = _period_us(frame, self._baud)
        self._unsent = frame[line.write(frame) :]
        # Timed from after the write, so that a thread that was held up cannot eat into the gap.
        self._free_us = self._clock.now_us() + self._period_us

    def _backed_up(self, line: SerialLine) -> bool:
        """True while earlier frames, which should have left by now, have not."""
        if self._unsent:
            self._unsent = self._unsent[line.write(self._unsent) :]
            self._late = True
        if self._unsent or line.queued:
            self._late = True
            return True
        if self._late:
            # The frame has only just left the kernel, so its gap is still to come.
            self._late = False
            self._free_us = self._clock.now_us() + self._period_us
            return True
        return False

    def _drain(self, deadline_s: float) -> bool:
        """Sleeps until the last frame and its gap are over. False if the line has stalled."""
        while time.monotonic() < deadline_s:
            self._sleep(max(_DRAIN_POLL_S, (self._free_us - self._clock.now_us()) / SECOND_US))
            if not self._backed_up(self._opened()):
                return True
        return False
