"""What the Pi's boot settings do to its pins and its SPI clock."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from firmware_host.config.pins import I2C_PINS, SERIAL_PINS, SPI_OVERLAY, SPI_PINS
from firmware_host.tools.doctor.machine import Machine

CONFIG_TXT = "/boot/firmware/config.txt"
_INSTALL = "Run `sudo python3 systemd/install.py` again, and restart"

# A board's name, and the filters of config.txt that it answers to.
_FILTERS = {
    "Pi Zero 2": ("pi0", "pi0w", "pi02"),
    "Pi 3": ("pi3",),
    "Pi 3 Model . Plus": ("pi3+",),
    "Module 3": ("pi3", "cm3"),
    "Pi 4": ("pi4",),
    "Pi 400": ("pi400",),
    "Module 4": ("pi4", "cm4"),
    "Pi 5": ("pi5",),
    "Pi 500": ("pi500",),
    "Module 5": ("pi5", "cm5"),
}
_OLDER_UART = ("enable_uart", "enable_uart=0")
# The core's top and idle clocks in MHz unless config.txt sets them, and what holds it still.
_CORE_CLOCKS = {
    "pi02": ("400", "250", "core_freq=250"),
    "pi3": ("400", "250", "core_freq=250"),
    "pi4": ("500", "200", "core_freq=500 and core_freq_min=500"),
}


class Claim(NamedTuple):
    holder: str
    cure: str


def edit(change: str) -> str:
    return f"{_INSTALL}. Or, in {CONFIG_TXT}, {change}"


def claimed_pins(machine: Machine) -> dict[int, Claim]:
    """The pins of SPI, I2C and the serial port. The kernel does not always mark these as busy."""
    settings = _settings(machine)
    claims: dict[int, Claim] = {}
    if settings.get("i2c_arm") == "on":
        claims |= dict.fromkeys(I2C_PINS, Claim("I2C", edit("set dtparam=i2c_arm=off")))
    # A Pi 5's console has a socket of its own, ttyAMA10, and enable_uart means that one.
    on, off = ("uart0", "dtparam=uart0=off") if "pi5" in _filters(machine) else _OLDER_UART
    if re.search(r"\bconsole=(ttyS0|ttyAMA0)\b", machine.read("/proc/cmdline")) and machine.model:
        cure = f"{_INSTALL}. Or switch off the serial login and port with `sudo raspi-config`"
        claims |= dict.fromkeys(SERIAL_PINS, Claim("the serial console", cure))
    elif settings.get(on) in ("1", "on"):
        claims |= dict.fromkeys(SERIAL_PINS, Claim("the serial port", edit(f"set {off}")))
    lean = "spi0-0cs" in settings
    if lean or settings.get("spi") == "on":
        spare = [] if "no_miso" in settings else [9]
        spare += [] if lean else [7, 8]
        cure = edit(f"use {SPI_OVERLAY} in place of dtparam=spi=on")
        claims |= dict.fromkeys(spare, Claim("SPI", cure))
        claims |= dict.fromkeys(SPI_PINS, Claim("SPI", edit("switch SPI off")))
    return claims


def core_clock_cure(machine: Machine) -> str | None:
    """How to steady the SPI clock, or None if it is. Before the Pi 5, it follows the core's."""
    settings = _settings(machine)
    for board in _filters(machine) & _CORE_CLOCKS.keys():
        top, idle, steady = _CORE_CLOCKS[board]
        moves = settings.get("core_freq", top) != settings.get("core_freq_min", idle)
        if moves and settings.get("force_turbo") != "1":
            return edit(f"add {steady}")
    return None


def _filters(machine: Machine) -> set[str]:
    model = machine.model
    return {each for name, ours in _FILTERS.items() if re.search(name, model) for each in ours}


def _settings(machine: Machine) -> dict[str, str]:
    """Keys, overlays and their parameters alike. A later one overrides an earlier one."""
    settings: dict[str, str] = {}
    for line in _lines_in_force(machine):
        for setting in re.sub(r"^dt(param|overlay)=", "", line).split(","):
            key, _, value = setting.partition("=")
            settings[key.strip()] = value.strip() or "on"
    return settings


def _lines_in_force(machine: Machine) -> Iterator[str]:
    ours = _filters(machine) | {"all"}
    in_force = True
    for raw in machine.read(CONFIG_TXT).splitlines():
        line = raw.partition("#")[0].strip()
        if board := re.fullmatch(r"\[(all|none|pi.*|cm.*)\]", line):
            in_force = board[1] in ours
        elif in_force:
            yield line
