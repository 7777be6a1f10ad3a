"""Finds where buttons could be: the free pins, and the USB devices."""

from typing import NamedTuple

import click

from firmware_host.config.pins import PINS
from firmware_host.inputs.chip import CONSUMER, open_chip, require_free
from firmware_host.inputs.usb_ports import usb_devices
from firmware_host.support.errors import BuzzboxError
from firmware_host.tools.doctor.boot import claimed_pins
from firmware_host.tools.doctor.buttons import busy_pins, held_by
from firmware_host.tools.doctor.machine import Machine


class Survey(NamedTuple):
    pins: tuple[int, ...]
    # By port.
    usb_names: dict[str, str]
    keyboards: set[str]


def survey(machine: Machine) -> Survey:
    devices = usb_devices(machine.path("/sys"))
    names = dict(sorted({device.port: device.name for device in reversed(devices)}.items()))
    keyboards = {device.port for device in devices if device.is_keyboard}
    try:
        chip = open_chip()
    except BuzzboxError as error:
        if not devices:
            raise
        click.echo(f"Only USB buttons can be set up. {error}")
        return Survey((), names, keyboards)
    with chip:
        busy = busy_pins(chip, PINS)
        require_free(chip, [pin for pin, claim in busy.items() if claim.holder == CONSUMER])
    # Skip pins that are in use. One may carry the serial console that setup is running on.
    claims = busy | claimed_pins(machine)
    if claims:
        click.echo(f"These are in use, and left alone: {held_by(claims)}.")
    free = tuple(pin for pin in PINS if pin not in claims)
    return Survey(free, names, keyboards)
