"""DDP, the Distributed Display Protocol, which WLED takes on UDP port 4048."""

import errno
import os
import socket
import struct
import time
from collections.abc import Iterator
from itertools import cycle

from firmware_host.engine.colours import Rgb
from firmware_host.support.clock import Clock

# Flags, sequence number, data type, destination, offset and length.
_HEADER = struct.Struct(">BBBBIH")
_VERSION_1, _PUSH = 0x40, 0x01
_RGB_8_BITS = 0x0B
_DISPLAY = 1
# 480 pixels, so that a packet fits in one Ethernet frame.
_MOST_BYTES = 1440
# A refusal comes only after a packet. Waiting for it keeps a fault from clearing at each retry.
REFUSAL_US = 100_000
_LAST_FRAME_REPEATS = 3
_LAST_FRAME_GAP_S = 0.02


def packets(rgb: bytes, sequence: Iterator[int]) -> Iterator[bytes]:
    """Splits a frame into packets. The last one tells the controller to show it."""
    for offset in range(0, len(rgb), _MOST_BYTES):
        part = rgb[offset : offset + _MOST_BYTES]
        flags = _VERSION_1 | (_PUSH if offset + len(part) == len(rgb) else 0)
        yield _HEADER.pack(flags, next(sequence), _RGB_8_BITS, _DISPLAY, offset, len(part)) + part


def connect(address: tuple[str, int]) -> socket.socket:
    """Opens a socket to the controller, and sends nothing. Looking a name up may take seconds."""
    found = socket.getaddrinfo(*address, type=socket.SOCK_DGRAM)
    # WLED listens on IPv4 only, though its name may have an IPv6 address too.
    family, kind, protocol, _, peer = min(found, key=lambda each: each[0] != socket.AF_INET)
    link = socket.socket(family, kind, protocol)
    try:
        link.connect(peer)
    except OSError:
        link.close()
        raise
    link.setblocking(False)
    return link


def explain(error: OSError) -> str:
    if isinstance(error, socket.gaierror):
        return (
            "no controller has that name. WLED's own is like wled-a1b2c3.local. "
            "Switch it on, or set port to its IP address"
        )
    if isinstance(error, ConnectionError):
        return "nothing there takes DDP. Set port to the controller's address, with no :number"
    if error.errno in (errno.ENETUNREACH, errno.EHOSTUNREACH, errno.EAGAIN):
        return "it cannot be reached. Put the box and the controller on the same network"
    return f"{error.strerror}. Check that port is the controller's address"


class DdpPort:
    def __init__(self, address: tuple[str, int], clock: Clock) -> None:
        self._address = address
        self._clock = clock
        self._link: socket.socket | None = None
        self._ready_us = 0
        # Sequence number 0 would mean "not numbered".
        self._sequence = cycle(range(1, 16))

    def preamble(self, pixels: int) -> bytes:
        """Nothing. `send` adds the numbered headers, so that two like frames compare equal."""
        del pixels
        return b""

    def encode(self, duty: Rgb) -> bytes:
        return bytes(duty)

    def free_at_us(self, now_us: int) -> int:
        if code := self._opened().getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            raise OSError(code, os.strerror(code))
        return max(now_us, self._ready_us)

    def send(self, frame: bytes) -> bool:
        for packet in packets(frame, self._sequence):
            self._opened().send(packet)
        return True

    def finish(self, frame: bytes) -> None:
        # Wi-Fi may lose one, and no later frame will follow.
        for _ in range(_LAST_FRAME_REPEATS if self._link else 0):
            self.send(frame)
            time.sleep(_LAST_FRAME_GAP_S)

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._link = None

    def explain(self, error: OSError) -> str:
        return explain(error)

    def _opened(self) -> socket.socket:
        if self._link is None:
            self._link = connect(self._address)
            # A write of no pixels, only to see whether it is refused.
            self._link.send(_HEADER.pack(_VERSION_1, 0, _RGB_8_BITS, _DISPLAY, 0, 0))
            self._ready_us = self._clock.now_us() + REFUSAL_US
        return self._link
