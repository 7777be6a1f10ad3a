"""Tells the owner what a valid config describes, and what it will need from the Pi."""

import os
from collections.abc import Iterator

from firmware_host.config.checks import lacks
from firmware_host.config.lights import chains
from firmware_host.config.lines import kinds
from firmware_host.config.model import Config
from firmware_host.config.pins import (
    I2C_PINS,
    SERIAL_PINS,
    SPI_EXTRA_PINS,
    SPI_OVERLAY,
    line_uses,
    pin_uses,
)
from firmware_host.engine.roster.people import MOST_GUESTS
from firmware_host.outputs.lights.spi import overflow
from firmware_host.support.i18n import say


def summarise(config: Config) -> str:
    notes = (f"Note: {note}" for note in (*_wiring_notes(config), *_missing_files(config)))
    return "\n".join([*_describe(config), *notes])


def _describe(config: Config) -> Iterator[str]:
    if config.seats:
        yield f"Seats: {', '.join(config.seat_names)} ({config.layout})."
    if config.button_map:
        firsts = [lines[0] for lines in config.button_map.values()]
        counts = {kind.name: sum(map(kind.owns, firsts)) for kind in kinds()}
        yield f"Buttons: {', '.join(f'{n} on {where}' for where, n in counts.items() if n)}."
    if config.phone.enabled:
        yield f"Phones: up to {MOST_GUESTS}, on port {config.phone.port}."
        if not config.has_host:
            yield "With no Yes and No buttons, the first phone to join has them."
    if lamps := sum(use.kind == "lamp" for use in line_uses(config)):
        yield f"Lamps: {lamps}."
    for ring in config.rings:
        yield f"Ring: {ring.role}, {ring.pixels} pixels, on {ring.device}."
    if lacking := list(lacks(config)):
        yield "Good for `buzzbox play` and `buzzbox timer`. Not yet for `buzzbox run`:"
        yield from (f"  {lack.problem}. {lack.cure}." for lack in lacking)
    elif config.box.mode:
        yield f"Good for `buzzbox run`, as a {config.box.mode} with no screen."
    else:
        games = config.catalogue.games.values()
        left_out = [g for g in games if "pots" in g.needs and not config.has_pots]
        *others, last = (say(game.title) for game in games if game not in left_out)
        yield f"Good for `buzzbox run`, with a screen: {', '.join(others)} and {last}."
        for game in left_out:
            fate = "is for phones only: a buzzer" if config.phone.enabled else "is left out: it"
            yield f"{say(game.title)} {fate} needs the eight buttons under [shared]."


def _wiring_notes(config: Config) -> Iterator[str]:
    uses = pin_uses(config)

    def among(pins: tuple[int, ...]) -> str:
        return ", ".join(map(str, sorted(uses.keys() & pins)))

    if pins := among(SPI_EXTRA_PINS):
        spi = any(use.kind == "spi" for use in uses.values())
        cure = f"use {SPI_OVERLAY} in its place" if spi else "leave it out"
        yield f"GPIO {pins}: dtparam=spi=on takes 7 to 11, so in config.txt {cure}."
    if pins := among(SERIAL_PINS):
        yield f"GPIO {pins}: the serial port takes 14 and 15, so switch it and its console off."
    if pins := among(I2C_PINS):
        yield f"GPIO {pins}: leave I2C off. Fixed pull-ups on 2 and 3 light a lamp during boot."
    # Only a note: the installer checks a config before it raises this limit.
    for chain in chains(config.rings):
        if chain[0].driver == "spi" and (trouble := overflow(chain)):
            yield f"{'. '.join(trouble)}."


def _missing_files(config: Config) -> Iterator[str]:
    # os.path answers False where Path would raise, as for a name too long.
    for name, path in config.sound.cues.items():
        if not os.path.isfile(path):  # noqa: PTH113
            yield f"sound.cues.{name}: there is no file {path}, so the box's own cue will play."
    for name, section in {**config.game_sections, "plugins": config.plugins}.items():
        if (folder := getattr(section, "folder", None)) and not os.path.isdir(folder):  # noqa: PTH112
            yield f"{name}.folder: there is no folder {folder}."
