"""Checks the GPIO chip, its pins, and the USB buttons. It claims none of them."""

from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING

from firmware_host.config.checks import unwired_seats
from firmware_host.config.lines import kind_of
from firmware_host.config.model import Config
from firmware_host.config.pins import PINS, LineUse, line_uses, pin_uses
from firmware_host.inputs.chip import BUSY_CURE, CONSUMER, busy_lines, open_chip
from firmware_host.inputs.usb import USB, half_of, split_usb
from firmware_host.inputs.usb_ports import (
    BUZZ_PORT,
    are_twins,
    buzz_lamp,
    devices_at,
    require_one_socket,
    usb_devices,
)
from firmware_host.support.errors import BuzzboxError
from firmware_host.tools.doctor.boot import Claim, claimed_pins
from firmware_host.tools.doctor.findings import Finding, failure, no_permission
from firmware_host.tools.doctor.machine import Machine

if TYPE_CHECKING:
    import gpiod


def check_seats(config: Config) -> Iterator[Finding]:
    """Notes each seat with no buttons. It is no failure: the config may be meant for `play`."""
    for lack in unwired_seats(config):
        yield Finding("note", "Seats", lack.problem, lack.cure)


def check_kinds(config: Config) -> Iterator[Finding]:
    """Whether this machine can read each kind of line that the config uses."""
    for kind in dict.fromkeys(map(kind_of, config.button_lines)):
        try:
            kind.require()
        except BuzzboxError as error:
            yield failure(f"{kind.name} buttons", error)


def check_gpio(machine: Machine, config: Config | None) -> Iterator[Finding]:
    taken = pin_uses(config) if config else {}
    uses = {pin: use for pin, use in taken.items() if use.kind != "spi"}
    if config and not uses:
        return
    try:
        with open_chip(config.inputs.chip if config else "") as chip:
            yield Finding("ok", "GPIO chip", f"{chip.get_info().label}, at {chip.path}")
            busy = busy_pins(chip, uses or PINS)
    except BuzzboxError as error:
        yield failure("GPIO chip", error)
        return
    if config and config.inputs.source == "gpiozero" and not find_spec("lgpio"):
        cure = 'Run the installer again, or set inputs.source to "kernel"'
        yield Finding("FAIL", "GPIO chip", "The gpiozero input needs the lgpio package", cure)
    yield from _check_pins(uses, busy | claimed_pins(machine))


def busy_pins(chip: "gpiod.Chip", pins: Iterable[int]) -> dict[int, Claim]:
    return {pin: Claim(holder, BUSY_CURE) for pin, holder in busy_lines(chip, pins).items()}


def held_by(claims: dict[int, Claim]) -> str:
    """Lists who holds which pins, such as "GPIO 14, 15 (the serial console); GPIO 4 (onewire)"."""
    pins: dict[str, list[str]] = {}
    for pin, claim in sorted(claims.items()):
        pins.setdefault(claim.holder, []).append(str(pin))
    return "; ".join(f"GPIO {', '.join(held)} ({holder})" for holder, held in pins.items())


def _check_pins(uses: dict[int, LineUse], claims: dict[int, Claim]) -> Iterator[Finding]:
    if not uses:
        if claims:
            yield Finding("note", "Pins", f"In use: {held_by(claims)}")
        else:
            yield Finding("ok", "Pins", "All are free")
        return
    blocked: dict[Claim, list[str]] = {}
    for pin, use in uses.items():
        if claim := claims.get(pin):
            blocked.setdefault(claim, []).append(f"GPIO {pin} ({use.purpose})")
    for claim, pins in blocked.items():
        if claim.holder == CONSUMER:
            text = "A running buzzbox holds them. Stop it before `setup` or `doctor --live`"
            yield Finding("note", "Pins", text)
        else:
            yield Finding("FAIL", "Pins", f"Held by {claim.holder}: {', '.join(pins)}", claim.cure)
    if not blocked:
        yield Finding("ok", "Pins", f"All {len(uses)} are free")


def check_usb(machine: Machine, config: Config) -> Iterator[Finding]:
    wanted = [(*split_usb(use.line), use) for use in line_uses(config) if USB.owns(use.line)]
    sysfs = machine.path("/sys")
    unused = {device.port: device.name for device in usb_devices(sysfs)}
    for port in dict.fromkeys(port for port, _, _ in wanted):
        yield _check_port(machine, port)
        keys = [str(use.line) for at, _, use in wanted if at == port and use.kind != "lamp"]
        yield from _check_halves(machine, port, set(map(half_of, keys)))
        for device in devices_at(port, sysfs):
            unused.pop(device.port, None)
    for port, handset, use in wanted:
        if use.kind == "lamp" and devices_at(port, sysfs):
            yield from _check_lamp(machine, port, handset, use.purpose)
    for port, name in unused.items():
        yield Finding("note", "USB buttons", f"Port {port} has {name}")


def _check_port(machine: Machine, port: str) -> Finding:
    devices = devices_at(port, machine.path("/sys"))
    if not devices and port == BUZZ_PORT:
        return Finding("FAIL", "USB buttons", "No Buzz handsets found", "Plug them into any port")
    if not devices:
        cure = "Plug the buttons into that socket, or run `buzzbox setup` to find them in another"
        return Finding("FAIL", "USB buttons", f"Nothing is in port {port}", cure)
    try:
        require_one_socket(port, devices)
    except BuzzboxError as error:
        return failure("USB buttons", error)
    for device in devices:
        if not machine.may_use(device.node):
            return no_permission("USB buttons", device.node, "input")
    return Finding("ok", "USB buttons", f"Port {port} has {devices[0].name}")


def _check_halves(machine: Machine, port: str, halves: set[int]) -> Iterator[Finding]:
    devices = devices_at(port, machine.path("/sys"))
    cure = "Run `buzzbox setup` to find each player's buttons"
    if 0 < len(devices) < max(halves, default=0):
        text = f"The config names device {max(halves)} of port {port}, which has {len(devices)}"
        yield Finding("FAIL", "USB buttons", text, cure)
    elif 0 in halves and are_twins(devices):
        text = f"Port {port} has a twin encoder, and both its halves press the same buttons"
        yield Finding("note", "USB buttons", f"{text}. {cure}")


def _check_lamp(machine: Machine, port: str, handset: int, purpose: str) -> Iterator[Finding]:
    lamp = buzz_lamp(port, handset, machine.path("/sys"))
    if lamp is None:
        cure = "Only Buzz handsets have USB lamps: delete the seat's lamp from the config"
        yield Finding("FAIL", "USB lamps", f"Port {port} has no LED for {purpose}", cure)
    elif not machine.may_use(f"/{lamp.relative_to(machine.root)}/brightness"):
        cure = "Run the installer, which adds a udev rule, and plug the handsets in again"
        yield Finding("FAIL", "USB lamps", f"No permission to light {purpose}", cure)
