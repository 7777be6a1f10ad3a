"""The whole of setup, from the first question to the file."""

from contextlib import ExitStack
from pathlib import Path

import click

from firmware_host.config.inputs import InputsConfig
from firmware_host.config.load import parse_config
from firmware_host.engine.presses import Control, Line
from firmware_host.inputs.opening import open_sources
from firmware_host.inputs.usb import BUZZ_RED_KEYS, USB, every_key, split_usb
from firmware_host.inputs.usb_ports import BUZZ_PORT, buzz_lamp
from firmware_host.support.catalogue import Catalogue
from firmware_host.support.clock import Clock
from firmware_host.support.faults import Faults
from firmware_host.tools.doctor.machine import Machine
from firmware_host.tools.doctor.summary import summarise
from firmware_host.tools.setup.document import FOLDERS, write_config
from firmware_host.tools.setup.learning import Found, learn
from firmware_host.tools.setup.listener import Listener
from firmware_host.tools.setup.plan import Plan
from firmware_host.tools.setup.questions import ask_plan
from firmware_host.tools.setup.saving import confirm_path, save
from firmware_host.tools.setup.survey import survey


def set_up(path: Path, machine: Machine, clock: Clock, catalogue: Catalogue) -> None:
    may_replace = confirm_path(path)
    plan = ask_plan(machine, survey(machine))
    if plan.build == "buzz":
        found, lamps = _handsets(len(plan.names))
    else:
        found = {} if plan.build == "phones" else _listen(plan, machine, clock)
        lamps = _buzz_lamps(found, machine) | dict(enumerate(plan.lamps, 1))
    folders = [name for name in FOLDERS if (path.parent / name).is_dir()]
    text = write_config(plan, found, lamps, folders)
    path = save(path, text, may_replace=may_replace)
    config = parse_config(text, path, catalogue)
    click.echo(f"\nWrote {path}.")
    click.echo(summarise(config))
    click.echo(f"Now test it: buzzbox doctor --live --config {path}")


def _handsets(count: int) -> tuple[Found, dict[int, Line]]:
    """The keys and lamps of a Buzz set. All sets are alike, so nothing need be pressed."""
    seats = range(1, count + 1)
    keys = {Control(seat, "buzzer"): BUZZ_RED_KEYS[seat - 1] for seat in seats}
    keys[Control(None, "yes")] = BUZZ_RED_KEYS[0] + 2
    keys[Control(None, "no")] = BUZZ_RED_KEYS[0] + 3
    click.echo("On the first handset, the green button is Yes, and the orange one above it is No.")
    found: Found = {each: frozenset({f"usb:{BUZZ_PORT}:{key}"}) for each, key in keys.items()}
    return found, {seat: f"usb:{BUZZ_PORT}:{seat}" for seat in seats}


def _listen(plan: Plan, machine: Machine, clock: Clock) -> Found:
    keys = [key for port in plan.usb_ports for key in every_key(port, machine.path("/sys"))]
    with ExitStack() as stack:
        sources = open_sources(stack, [*plan.pins, *keys], InputsConfig(), clock, Faults())
        click.echo("\nPress each button once, and let it go. Ctrl-C stops, and writes nothing.")
        return learn(plan, Listener(sources, clock, click.echo).next_press, click.echo)


def _buzz_lamps(found: Found, machine: Machine) -> dict[int, Line]:
    lamps: dict[int, Line] = {}
    for (seat, button), (line, *_) in found.items():
        if seat and button == "buzzer" and USB.owns(line):
            port, code = split_usb(line)
            handset = BUZZ_RED_KEYS.index(code) + 1 if code in BUZZ_RED_KEYS else None
            if handset and buzz_lamp(port, handset, machine.path("/sys")):
                lamps[seat] = f"usb:{port}:{handset}"
    return lamps
