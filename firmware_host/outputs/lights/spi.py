"""WS2812 and SK6812 LEDs on the SPI data pin, where each byte shapes the pulse for one bit."""

import errno
import os
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from firmware_host.config.lights import RingConfig, chains
from firmware_host.config.pins import SPI_OVERLAY
from firmware_host.engine.colours import Rgb
from firmware_host.support.errors import BadInputError

if TYPE_CHECKING:
    from periphery import SPI

# Each Pi divides its own clock to reach this or a little less: 6.25 MHz at the slowest.
CLOCK_HZ = 6_500_000
BUFSIZ_FILE = Path("/sys/module/spidev/parameters/bufsiz")
_DEFAULT_BUFSIZ = 4096

# 280 µs low. It goes first, because the pin may idle high and be taken for a green bit.
_LATCH_BYTES = 228
# Each value of a channel as eight pulses, the highest bit first.
_PULSES = tuple(
    bytes(0xF8 if value >> bit & 1 else 0xC0 for bit in range(7, -1, -1)) for value in range(256)
)


def overflow(
    chain: Sequence[RingConfig], bufsiz_file: Path = BUFSIZ_FILE
) -> tuple[str, str] | None:
    """Checks that a frame fits in one SPI transfer. If not, returns the problem and its cure."""
    try:
        bufsiz = int(bufsiz_file.read_text(encoding="ascii"))
    except OSError:
        bufsiz = _DEFAULT_BUFSIZ
    pixels = sum(ring.pixels for ring in chain)
    bytes_each = 8 * len(chain[0].order)
    needed = _LATCH_BYTES + pixels * bytes_each
    # The LEDs would take a gap between two transfers for the end of the frame.
    if needed <= bufsiz:
        return None
    # Whole pages, as the installer writes it.
    enough = -(-needed // _DEFAULT_BUFSIZ) * _DEFAULT_BUFSIZ
    return (
        f"{pixels} LEDs need {needed} bytes in one SPI transfer, and spidev allows {bufsiz}",
        f"The installer sets spidev.bufsiz={enough} in /boot/firmware/cmdline.txt: run it and "
        f"restart, or use at most {(bufsiz - _LATCH_BYTES) // bytes_each} LEDs",
    )


def require_chains_fit(rings: Sequence[RingConfig], config_path: Path) -> None:
    for chain in chains(rings):
        if chain[0].driver == "spi" and (trouble := overflow(chain)):
            raise BadInputError(config_path, *trouble, place="rings.pixels")


class SpiPort:
    def __init__(self, chain: Sequence[RingConfig]) -> None:
        self._chain = chain
        self._spi: SPI | None = None
        # Kept at hand, since `send` runs sixty times a second.
        self._fd = -1
        self._in_order = itemgetter(*map("RGBW".index, chain[0].order))
        self._has_white = "W" in chain[0].order

    def preamble(self, pixels: int) -> bytes:
        del pixels
        return bytes(_LATCH_BYTES)

    def encode(self, duty: Rgb) -> bytes:
        red, green, blue = duty
        # A white LED takes over what the three colours have in common.
        white = min(duty) if self._has_white else 0
        pulses = _PULSES[red - white], _PULSES[green - white], _PULSES[blue - white], _PULSES[white]
        return b"".join(self._in_order(pulses))

    def free_at_us(self, now_us: int) -> int:
        if self._spi is None:
            self._open()
        return now_us

    def send(self, frame: bytes) -> bool:
        # A plain write is one transfer, and reads nothing back. It returns when the frame is out.
        os.write(self._fd, frame)
        return True

    def finish(self, frame: bytes) -> None:
        if self._spi:
            self.send(frame)

    def close(self) -> None:
        if self._spi:
            self._spi.close()
        self._spi, self._fd = None, -1

    def explain(self, error: OSError) -> str:
        if trouble := overflow(self._chain):
            return ". ".join(trouble)
        if error.errno == errno.ENOENT:
            return (
                "there is no such SPI device. On a Pi, run the installer again, or add "
                f"{SPI_OVERLAY} to /boot/firmware/config.txt; then restart"
            )
        if error.errno == errno.EACCES:
            return "permission denied. Add this user to the group spi, and log in again"
        return f"{error.strerror}. Check that the ring's port is a spidev device"

    def _open(self) -> None:
        device = self._chain[0].device
        # Check that the device exists before importing spidev, which works only on Linux.
        Path(device).stat()
        from periphery import SPI

        self._spi = SPI(device, 0, CLOCK_HZ)
        self._fd = self._spi.fd
