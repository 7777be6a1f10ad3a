"""The keys of one open evdev device."""

import struct
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

from firmware_host.engine.presses import Edge
from firmware_host.support.errors import BuzzboxError
from firmware_host.support.source import FoundClosed, OnLost

# From <linux/input.h>.
EV_SYN, EV_KEY = 0, 1
SYN_REPORT, SYN_DROPPED = 0, 3
EVIOCSCLOCKID = 0x400445A0
_AUTOREPEAT = 2


def require_evdev() -> None:
    """Imports evdev now, because importing it when a device is plugged in would delay presses."""
    try:
        import_module("evdev")
    except ImportError as error:
        cure = "On Linux, install it with `pip install evdev`"
        raise BuzzboxError(f"USB buttons need the evdev package. {cure}.") from error


class UsbKeys:
    def __init__(self, node: Path, lines: Mapping[int, str], on_lost: OnLost) -> None:
        """`lines` names each key code that matters."""
        import fcntl

        import evdev

        self._lines = lines
        self._on_lost = on_lost
        self._report: dict[int, bool] = {}
        self._dropping = False
        self.unplugged = False
        try:
            with ExitStack() as on_failure:
                self._device = evdev.InputDevice(str(node))
                on_failure.callback(self.close)
                # By default evdev stamps wall time, which jumps when the network comes up.
                fcntl.ioctl(self.fileno(), EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
                # An encoder that poses as a keyboard must not type into the console too.
                self._device.grab()
                self._down = self._keys_down()
                on_failure.pop_all()
        except PermissionError as error:
            cure = "Run `sudo usermod -aG input $USER`, then log in again"
            raise BuzzboxError(f"No permission to open {node}. {cure}.") from error
        except OSError as error:
            cure = "Stop any other program that has grabbed it, or plug it in again"
            raise BuzzboxError(f"Cannot use {node} ({error.strerror}). {cure}.") from error
        self._found_closed = sorted(self._down)

    def fileno(self) -> int:
        return int(self._device.fd)

    def read(self, now_ns: int) -> list[Edge]:
        edges: list[Edge] = []
        try:
            while True:
                for event in self._device.read():
                    time_ns = event.sec * 1_000_000_000 + event.usec * 1000
                    edges += self._take(event.type, event.code, event.value, time_ns)
        except BlockingIOError:
            pass
        except OSError:
            self.unplugged = True
        since_ns = edges[0].time_ns if edges else now_ns
        while self._found_closed:
            edges.insert(0, FoundClosed(since_ns, self._lines[self._found_closed.pop()], True))
        return edges

    def let_go(self, now_ns: int) -> list[Edge]:
        """Edges that open the keys that are down, so that an unplugged one is not called stuck."""
        return [Edge(now_ns, self._lines[key], False) for key in sorted(self._down)]

    def close(self) -> None:
        self._device.close()

    def _take(self, kind: int, code: int, value: int, time_ns: int) -> Iterator[Edge]:
        if kind == EV_KEY and code in self._lines and value != _AUTOREPEAT:
            self._report[code] = bool(value)
        elif (kind, code) == (EV_SYN, SYN_DROPPED):
            self._dropping = True
        elif (kind, code) == (EV_SYN, SYN_REPORT):
            if self._dropping:
                self._read_state_again()
            # The keys of one report share its time, whichever the driver listed first.
            for key, closed in self._report.items():
                if closed != (key in self._down):
                    self._down ^= {key}
                    yield Edge(time_ns, self._lines[key], closed)
            self._report = {}

    def _read_state_again(self) -> None:
        self._dropping = False
        down = self._keys_down()
        self._report = {key: key in down for key in self._lines}
        # A whole press may have been dropped and left no trace, so some key is always named.
        for key in sorted(down ^ self._down) or [min(self._lines)]:
            self._on_lost(self._lines[key])

    def _keys_down(self) -> set[int]:
        return set(self._device.active_keys()) & self._lines.keys()
