"""Every file in wiring/ that is made rather than written, by its path there."""

from collections.abc import Iterator
from pathlib import Path

from firmware_host.config.load import load_config
from firmware_host.config.pins import pin_uses
from firmware_host.games import CATALOGUE
from firmware_host.tools.pinout.picture import header_picture
from firmware_host.tools.pinout.table import pin_table
from wiring.make.board import board_picture
from wiring.make.circuit import WITH_JACKS
from wiring.make.labels import label_sheet
from wiring.make.layout import lay_out
from wiring.make.pad import pad_schematic
from wiring.make.panels import PANELS, template
from wiring.make.paper import PAPERS
from wiring.make.parts import parts_picture
from wiring.make.plugged import handsets_picture, phones_picture
from wiring.make.schematic import schematic
from wiring.make.usb import usb_schematic

FOLDER = Path(__file__).parent.parent
_OFF_THE_HEADER = {"usb": usb_schematic, "buzz": handsets_picture, "phones": phones_picture}


def diagrams() -> Iterator[tuple[str, str]]:
    yield "parts.svg", parts_picture()
    yield "pads/pad.svg", pad_schematic()
    for path in sorted(FOLDER.glob("*/buzzbox.toml")):
        build, config = path.parent.name, load_config(path, CATALOGUE)
        if config.button_map:
            yield f"{build}/pins.txt", pin_table(config)
        if pin_uses(config):
            jacks = build in WITH_JACKS
            yield f"{build}/header.svg", header_picture(config)
            yield f"{build}/schematic.svg", schematic(config, jacks=jacks)
            yield f"{build}/board.svg", board_picture(lay_out(config, jacks=jacks))
        else:
            yield f"{build}/schematic.svg", _OFF_THE_HEADER[build](config)


def printables() -> Iterator[tuple[str, bytes]]:
    for paper in PAPERS:
        yield f"print/labels-{paper}.pdf", label_sheet(paper)
        for name, panels in PANELS.items():
            yield f"print/{name}-{paper}.pdf", template(panels, paper)
