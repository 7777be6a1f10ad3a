"""The Pi's 40-pin header, and the wires that a config puts on it."""

from typing import Literal, NamedTuple

from firmware_host.config.keys import spell
from firmware_host.config.model import Config
from firmware_host.config.pins import Kind, pin_uses

Supply = Literal["3.3 V", "5 V", "ground"]

# A row for each pair of places, from the SD card's end. A number is a BCM pin.
_ROWS: tuple[tuple[int | Supply, int | Supply], ...] = (
    ("3.3 V", "5 V"), (2, "5 V"), (3, "ground"), (4, 14), ("ground", 15),
    (17, 18), (27, "ground"), (22, 23), ("3.3 V", 24), (10, "ground"),
    (9, 25), (11, 8), ("ground", 7), (0, 1), (5, "ground"),
    (6, 12), (13, "ground"), (19, 16), (26, 20), ("ground", 21),
)  # fmt: skip
HEADER = dict(enumerate((pin for row in _ROWS for pin in row), 1))
PLACES = {pin: place for place, pin in HEADER.items() if isinstance(pin, int)}

LED_DATA_PLACE = PLACES[10]
SPI_CLOCK_PLACE = PLACES[11]
PULL_UP_PLACE = 1
GROUND_PLACE = 6
# The ground beside the LEDs' data pin, which gives that fast signal a short return path.
RING_GROUND_PLACE = 20


class Wire(NamedTuple):
    place: int
    purpose: str
    kind: Kind | Supply
    key: str = ""


def pin_name(place: int) -> str:
    pin = HEADER[place]
    return f"GPIO {pin}" if isinstance(pin, int) else pin


def wires(config: Config) -> list[Wire]:
    """All that the config puts on the header, in the header's order."""
    uses = pin_uses(config).items()
    found = [Wire(PLACES[pin], use.purpose, use.kind, spell(use.key)) for pin, use in uses]
    kinds = {wire.kind for wire in found}
    if kinds & {"button", "line"}:
        found.append(Wire(PULL_UP_PLACE, "pull-up resistors", "3.3 V"))
    if kinds - {"spi"}:
        found.append(Wire(GROUND_PLACE, "buttons' ground", "ground"))
    if "spi" in kinds:
        found.append(Wire(RING_GROUND_PLACE, "LEDs' ground", "ground"))
    return sorted(found)
