"""Finds USB input devices by the socket they are plugged into, without opening any.

Identical encoders have no serial number and swap event numbers between boots. The kernel's
`phys`, such as "usb-xhci-hcd.0-1.2/input0", names the controller and the chain of ports.
A twin encoder is two devices in one socket, with the same key codes.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from firmware_host.support.errors import BuzzboxError

SYSFS = Path("/sys")
INPUT_DEVICES = Path("/dev/input")
# Written in place of a port, it means whichever one has Buzz handsets in it.
BUZZ_PORT = "buzz"

# Vendor and product: the wired set, and the wireless set's dongle.
_BUZZ_IDS = (["054c", "0002"], ["054c", "1000"])
_PHYS = re.compile(r"usb-(.+)/input(\d+)")
# Key codes 1 to 31, Escape to S: udev's own test for a keyboard.
_TYPING_KEYS = 0xFFFF_FFFE


class UsbDevice(NamedTuple):
    port: str
    name: str
    node: Path
    # The input device's folder in sysfs.
    folder: Path
    interface: int = 0

    @property
    def keys(self) -> int:
        """One bit for each key that it has."""
        try:
            words = (self.folder / "capabilities" / "key").read_text().split()
        except OSError:
            return 0
        return int("0" + "".join(word.zfill(16) for word in words), 16)

    @property
    def is_keyboard(self) -> bool:
        return self.keys & _TYPING_KEYS == _TYPING_KEYS

    def is_at(self, port: str) -> bool:
        if port != BUZZ_PORT:
            return f"-{self.port}".endswith(f"-{port}")
        try:
            ids = [(self.folder / "id" / part).read_text() for part in ("vendor", "product")]
        except OSError:
            return False
        return [number.strip() for number in ids] in _BUZZ_IDS


def usb_devices(sysfs: Path = SYSFS) -> list[UsbDevice]:
    return sorted(_scan(sysfs))


def devices_at(port: str, sysfs: Path = SYSFS) -> list[UsbDevice]:
    """The devices in a port: "xhci-hcd.0-1.2", just "1.2" on any controller, or BUZZ_PORT.

    They come in the same order at every boot, so a line can name one by its place.
    """
    found = (device for device in usb_devices(sysfs) if device.is_at(port))
    return sorted(found, key=_order_made)


def are_twins(devices: Iterable[UsbDevice]) -> bool:
    """Whether a key's code alone fails to tell which of these devices it is on."""
    return any(one.keys & other.keys for one, other in combinations(devices, 2))


def require_one_socket(port: str, devices: Iterable[UsbDevice]) -> None:
    if len(ports := sorted({device.port for device in devices})) > 1:
        if port == BUZZ_PORT:
            cure = "Unplug one, or run `buzzbox setup` and choose buzzers to use them all"
            raise BuzzboxError(f"{len(ports)} sets of Buzz handsets are plugged in. {cure}.")
        cure = f"Write it in full in the config: {' or '.join(ports)}"
        raise BuzzboxError(f"USB port {port} is on more than one controller. {cure}.")


def buzz_lamp(port: str, handset: int, sysfs: Path = SYSFS) -> Path | None:
    """The folder of this Buzz handset's LED, or None while it is unplugged."""
    for device in devices_at(port, sysfs):
        # The LEDs belong to the HID device, which is the input device's parent.
        for lamp in (device.folder / "device" / "leds").glob(f"*::buzz{handset}"):
            return lamp
    return None


def _order_made(device: UsbDevice) -> tuple[int, int]:
    # The folder's real name is "inputN". Event numbers are used again, but N only ever rises.
    return device.interface, int(re.sub(r"\D", "", device.folder.resolve().name) or 0)


def _scan(sysfs: Path) -> Iterator[UsbDevice]:
    for event in (sysfs / "class" / "input").glob("event*"):
        folder = event / "device"
        try:
            phys = _PHYS.fullmatch((folder / "phys").read_text(errors="replace").strip())
            name = (folder / "name").read_text(errors="replace").strip()
        except OSError:
            # It was unplugged just now.
            continue
        if phys:
            yield UsbDevice(phys[1], name, INPUT_DEVICES / event.name, folder, int(phys[2]))
