"""The sections that say where the buttons are wired."""

from typing import Annotated, Literal

from annotated_types import Len
from pydantic import AfterValidator, PlainValidator

from firmware_host.config.colours import checked_colour
from firmware_host.config.lines import parse_line
from firmware_host.config.section import Section
from firmware_host.engine.presses import Button, Line

# The order of a pad's, or the console's, eight buttons.
PAD_BUTTONS: tuple[Button, ...] = (1, 2, 3, 4, 5, 6, 7, "centre")
# Which two of a pad's five lines each of those buttons pulls low.
PAD_CODES = ((0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3))

LONGEST_SEAT_NAME = 24

ButtonLine = Annotated[Line, PlainValidator(lambda value: parse_line(value, "button"))]
LampLine = Annotated[Line, PlainValidator(lambda value: parse_line(value, "lamp"))]
EightButtons = Annotated[tuple[ButtonLine, ...], Len(8, 8)]


class SeatConfig(Section):
    name: Annotated[str, Len(0, LONGEST_SEAT_NAME)] = ""
    buzzer: ButtonLine | None = None
    buttons: EightButtons | None = None
    lines: Annotated[tuple[int, ...], Len(5, 5)] | None = None
    # A pin, or "usb:PORT:N" for the lamp of Buzz handset N.
    lamp: LampLine | None = None
    colour: Annotated[str, AfterValidator(checked_colour)] | None = None
    # The edge of a flat screen's picture at which this seat sits.
    side: Literal["bottom", "left", "top", "right"] | None = None


class SharedConfig(Section):
    buttons: EightButtons | None = None


class HostConfig(Section):
    yes: ButtonLine | None = None
    no: ButtonLine | None = None
