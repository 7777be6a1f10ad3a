"""The pin table, as plain text."""

from collections import defaultdict
from collections.abc import Sequence

from firmware_host.config.keys import spell
from firmware_host.config.lines import kind_of
from firmware_host.config.model import Config
from firmware_host.config.pins import line_uses
from firmware_host.engine.presses import is_pin
from firmware_host.tools.pinout.header import pin_name, wires

_Row = Sequence[str]


def pin_table(config: Config) -> str:
    """What goes to the header, then a table for each other kind of line."""
    header = [
        (str(wire.place), pin_name(wire.place), wire.key, wire.purpose) for wire in wires(config)
    ]
    others: defaultdict[str, list[_Row]] = defaultdict(list)
    for use in line_uses(config):
        if not is_pin(use.line):
            others[kind_of(use.line).name].append((str(use.line), spell(use.key), use.purpose))
    for index, ring in enumerate(config.rings):
        if ring.driver != "spi":
            key, link = spell(("rings", index, "port")), "Wi-Fi" if ring.driver == "ddp" else "USB"
            others[link].append((ring.port, key, f"LED controller, for {ring.pixels} LEDs"))
    tables = [_align(("Header", "Pin (BCM)", "Config key", "Goes to"), header)] if header else []
    tables += [_align((name, "Config key", "Goes to"), rows) for name, rows in others.items()]
    return "\n".join(tables) or "This config has no buttons, lamps or rings to wire.\n"


def _align(titles: _Row, rows: Sequence[_Row]) -> str:
    """Lays rows out in columns. Names go last, where wide letters cannot push others about."""
    widths = [max(map(len, column)) for column in zip(titles, *rows, strict=True)]
    widths[-1] = len(titles[-1])
    rule = ["-" * width for width in widths]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in (titles, rule, *rows))
    return "".join(f"{line}\n" for line in lines)
