"""`buzzbox rank`: the verdicts that a capture of raw edges gives."""

import json
from pathlib import Path

import click

from firmware_host.games import CATALOGUE
from firmware_host.tools.flags import PATH, config_option


@click.command()
@click.argument("capture", type=PATH, metavar="EDGES")
@config_option(required=True)
def command(capture: Path, config_path: Path) -> None:
    """Rank the presses in a capture of raw edges.

    EDGES is a CSV file with the columns time_ns, pin and level, such as `buzzbox run --record`
    writes. Each press is printed as a line of JSON, earliest first.
    """
    from firmware_host.config.load import load_config
    from firmware_host.inputs.capture import read_capture
    from firmware_host.inputs.ranker import rank_all

    config = load_config(config_path, CATALOGUE)
    edges = read_capture(capture, config.button_lines)
    for press in rank_all(config, edges):
        verdict = {
            "seat": press.seat,
            "button": press.button,
            "at_us": press.at_us,
            "dead_heat": press.dead_heat,
        }
        print(json.dumps(verdict))
