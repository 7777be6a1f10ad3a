"""The kind of line that is a key of a USB encoder or a Buzz handset, written "usb:PORT:CODE".

"usb:PORT/N:CODE" is that key of only the port's Nth device, which is one half of a twin encoder.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import permutations
from pathlib import Path

from firmware_host.config.inputs import InputsConfig
from firmware_host.config.keys import Key, Mistake
from firmware_host.config.lines import LineKind, LineRole
from firmware_host.engine.presses import Edge
from firmware_host.inputs.usb_keys import UsbKeys, require_evdev
from firmware_host.inputs.usb_ports import (
    BUZZ_PORT,
    SYSFS,
    are_twins,
    devices_at,
    require_one_socket,
    usb_devices,
)
from firmware_host.support.errors import BuzzboxError
from firmware_host.support.faults import Faults
from firmware_host.support.source import NEVER, NS_PER_MS, READ_ORDER_NS, OnLost, Source

RESCAN_NS = 500 * NS_PER_MS
# KEY_MAX of <linux/input-event-codes.h>.
MAX_KEY_CODE = 0x2FF
BUZZ_HANDSETS = 4
# The key code of each handset's big red button. Yellow, green, orange and blue follow it.
BUZZ_RED_KEYS = tuple(0x2C0 + 5 * index for index in range(BUZZ_HANDSETS))

# A Pi 4's ports have colons in their names, such as 0000:01:00.0-1.2.
_LINE = re.compile(r"usb:[\w.:-]{1,64}(/[1-9])?:(0x[0-9a-fA-F]{1,8}|[0-9]{1,8})", re.ASCII)


def split_usb(line: str) -> tuple[str, int]:
    """The port and the number of a valid "usb:PORT:NUMBER"."""
    place, _, number = line.removeprefix("usb:").rpartition(":")
    return place.partition("/")[0], int(number, 16 if number.startswith("0x") else 10)


def half_of(line: str) -> int:
    """The N of a valid line, or 0 if it is on any device of its port."""
    return int(line.rpartition(":")[0].partition("/")[2] or 0)


def every_key(port: str, sysfs: Path) -> list[str]:
    """The lines of all the keys that the devices in this USB port could have."""
    found = devices_at(port, sysfs)
    places = [f"{port}/{n}" for n, _ in enumerate(found, 1)] if are_twins(found) else [port]
    return [f"usb:{place}:{code}" for place in places for code in range(1, MAX_KEY_CODE + 1)]


class _Usb(LineKind[str]):
    name = "USB"
    forms: Mapping[LineRole, tuple[str, str]] = {
        "button": ("a USB key", 'a key as "usb:1.2:288"'),
        "lamp": ("a USB lamp", 'a lamp as "usb:1.2:1"'),
    }

    def parse(self, value: object, role: LineRole) -> str | None:
        if not isinstance(value, str) or not _LINE.fullmatch(value):
            return None
        number = split_usb(value)[1]
        what, highest = ("key", MAX_KEY_CODE) if role == "button" else ("lamp", BUZZ_HANDSETS)
        if not 1 <= number <= highest:
            raise ValueError(f"there is no USB {what} {number}. Use a number from 1 to {highest}")
        return f"usb:{self.device(value)}:{number}"

    def device(self, line: str) -> str:
        # A twin's halves report in turn, so their order is no truer than two encoders'.
        return line.removeprefix("usb:").rpartition(":")[0]

    def resolution_us(self, settings: InputsConfig) -> int:
        return settings.usb_dead_heat_us

    def mistakes(self, keys: Mapping[str, Key]) -> Iterator[Mistake]:
        """Finds keys that could be used twice unseen, as when a port is written in two ways."""
        ports: dict[str, Key] = {}
        for line, key in keys.items():
            port, code = split_usb(line)
            ports.setdefault(port, key)
            if half_of(line) and (both := f"usb:{port}:{code}") in keys:
                problem = f"{both} is on both halves of the encoder, so it takes in {line}"
                yield Mistake(keys[both], problem, f'Name its half, as "usb:{port}/1:{code}"', key)
        for short, full in permutations(ports, 2):
            if full.endswith(f"-{short}"):
                problem = f"USB port {short} is also written {full}"
                yield Mistake(ports[short], problem, "Write it one way throughout", ports[full])

    def require(self) -> None:
        require_evdev()

    def open(
        self, lines: Sequence[str], _: InputsConfig, on_lost: OnLost, faults: Faults, now_ns: int
    ) -> Source:
        return UsbSource(lines, on_lost, faults, now_ns)


USB = _Usb()


class UsbSource:
    """Edges from USB devices, which may be unplugged and plugged in at any time."""

    lag_ns = READ_ORDER_NS

    def __init__(self, lines: Iterable[str], on_lost: OnLost, faults: Faults, now_ns: int) -> None:
        require_evdev()
        self._on_lost = on_lost
        self._faults = faults
        # By port, half and key code.
        self._lines: dict[str, dict[int, dict[int, str]]] = {}
        for line in lines:
            port, code = split_usb(line)
            self._lines.setdefault(port, {}).setdefault(half_of(line), {})[code] = line
        self._plugged: dict[str, list[UsbKeys]] = {}
        try:
            for port in self._lines:
                self._plug(port)
        except BuzzboxError:
            self.close()
            raise
        # The first read tells of the keys that are down already.
        self._due_ns = now_ns

    def filenos(self) -> Sequence[int]:
        return [keys.fileno() for devices in self._plugged.values() for keys in devices]

    def next_read_ns(self) -> int:
        return self._due_ns

    def read(self, now_ns: int) -> list[Edge]:
        if now_ns >= self._due_ns:
            self._rescan(now_ns)
        edges: list[Edge] = []
        for port, devices in list(self._plugged.items()):
            for keys in devices:
                edges += keys.read(now_ns)
            if any(keys.unplugged for keys in devices):
                for keys in self._plugged.pop(port):
                    edges += keys.let_go(now_ns)
                    keys.close()
                self._report_missing(port)
                self._due_ns = now_ns + RESCAN_NS
        return edges

    def close(self) -> None:
        for devices in self._plugged.values():
            for keys in devices:
                keys.close()

    def _rescan(self, now_ns: int) -> None:
        for port in self._missing():
            try:
                self._plug(port)
            except BuzzboxError as error:
                # udev takes a moment to grant access to a new device, so keep trying.
                self._faults.report("usb", port, str(error))
        self._due_ns = now_ns + RESCAN_NS if self._missing() else NEVER

    def _missing(self) -> list[str]:
        return [port for port in self._lines if port not in self._plugged]

    def _plug(self, port: str) -> None:
        found = devices_at(port, SYSFS)
        require_one_socket(port, found)
        halves = self._lines[port]
        if len(found) < max(halves):
            # A twin's halves appear one after the other, so look again soon.
            found = []
        opened = []
        with ExitStack() as on_failure:
            for half, device in enumerate(found, 1):
                if lines := halves.get(0, {}) | halves.get(half, {}):
                    opened.append(UsbKeys(device.node, lines, self._on_lost))
                    on_failure.callback(opened[-1].close)
            on_failure.pop_all()
        if opened:
            self._plugged[port] = opened
            self._faults.clear("usb", port)
        else:
            self._report_missing(port)

    def _report_missing(self, port: str) -> None:
        if port == BUZZ_PORT:
            self._faults.report("usb", port, "No Buzz handsets found. Plug them into any USB port.")
            return
        others = sorted({device.port for device in usb_devices(SYSFS)})
        cure = f"Plug them in there. Ports with an input device now: {', '.join(others) or 'none'}"
        self._faults.report("usb", port, f"No buttons are in USB port {port}. {cure}.")
