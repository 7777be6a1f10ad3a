"""What each line is used for, and which of them may be used."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from firmware_host.config.buttons import PAD_BUTTONS
from firmware_host.config.keys import Key, Mistake
from firmware_host.config.lines import kinds, line_label
from firmware_host.config.model import Config
from firmware_host.engine.presses import Line, is_pin

# GPIO 0 and 1 are on the header too, but belong to a HAT's identity chip.
PINS = range(2, 28)
SPI_PINS = {10: "LED data (SPI MOSI)", 11: "SPI clock (leave unconnected)"}
SPI_OVERLAY = "dtoverlay=spi0-0cs,no_miso"
# `dtparam=spi=on` takes these pins as well.
SPI_EXTRA_PINS = (7, 8, 9)
SERIAL_PINS = (14, 15)
I2C_PINS = (2, 3)

# "line" is one of a pad's five.
Kind = Literal["button", "line", "lamp", "spi"]


class LineUse(NamedTuple):
    line: Line
    key: Key
    purpose: str
    kind: Kind


def pin_uses(config: Config) -> dict[int, LineUse]:
    """Every GPIO pin that the config takes: the SPI ring's, then the buttons' and the lamps'."""
    return {use.line: use for use in line_uses(config) if is_pin(use.line)}


def line_mistakes(config: Config) -> Iterator[Mistake]:
    keys: dict[Line, Key] = {}
    for use in line_uses(config):
        keys.setdefault(use.line, use.key)
    for kind in kinds():
        yield from kind.mistakes({line: key for line, key in keys.items() if kind.owns(line)})
    taken: dict[tuple[Line, bool], LineUse] = {}
    for use in line_uses(config):
        # Off the header, lamps are numbered apart from buttons, so the two cannot clash.
        first = taken.setdefault((use.line, use.kind == "lamp" and not is_pin(use.line)), use)
        if first is not use:
            yield _clash(config, first, use)


def _clash(config: Config, first: LineUse, second: LineUse) -> Mistake:
    twice = f"used twice: for {second.purpose}, and for {first.purpose}"
    problem = "taken by the SPI ring" if first.kind == "spi" else twice
    cure = _free_pin_cure(config) if is_pin(second.line) else "Use another"
    return Mistake(second.key, f"{line_label(second.line)} is {problem}", cure, first.key)


def _free_pin_cure(config: Config) -> str:
    used = {*pin_uses(config), *SPI_PINS}
    awkward = SPI_EXTRA_PINS + SERIAL_PINS + I2C_PINS
    free = min(set(PINS) - used, key=lambda pin: (pin in awkward, pin), default=None)
    return f"Move it to a free pin, such as {free}" if free else "Move some buttons to USB"


def line_uses(config: Config) -> Iterator[LineUse]:
    spi = [index for index, ring in enumerate(config.rings) if ring.driver == "spi"]
    if spi:
        for pin, purpose in SPI_PINS.items():
            yield LineUse(pin, ("rings", spi[0], "driver"), purpose, "spi")
    for index, (seat, name) in enumerate(zip(config.seats, config.seat_names, strict=True)):
        key: Key = ("seats", index)
        if seat.buzzer is not None:
            yield LineUse(seat.buzzer, (*key, "buzzer"), f"{name}'s buzzer", "button")
        yield from _eight(seat.buttons, key, f"{name}'s")
        for place, pin in enumerate(seat.lines or ()):
            yield LineUse(pin, (*key, "lines", place), f"{name}'s line {'abcde'[place]}", "line")
        if seat.lamp is not None:
            yield LineUse(seat.lamp, (*key, "lamp"), f"{name}'s lamp", "lamp")
    yield from _eight(config.shared.buttons, ("shared",), "shared")
    for name, line in (("yes", config.host.yes), ("no", config.host.no)):
        if line is not None:
            yield LineUse(line, ("host", name), name.title(), "button")


def _eight(lines: tuple[Line, ...] | None, section: Key, whose: str) -> Iterator[LineUse]:
    for place, (button, line) in enumerate(zip(PAD_BUTTONS, lines or (), strict=False)):
        what = button if button == "centre" else f"pot {button}"
        yield LineUse(line, (*section, "buttons", place), f"{whose} {what}", "button")
