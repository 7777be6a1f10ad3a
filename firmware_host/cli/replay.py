"""`buzzbox replay`."""

from pathlib import Path

import click

from firmware_host.games import CATALOGUE
from firmware_host.tools.flags import PATH


@click.command("replay")
@click.argument("scenario", type=PATH, metavar="SCENARIO")
def command(scenario: Path) -> None:
    """Play a scenario through the engine, and print its events and closing state."""
    from firmware_host.outputs.terminal.events import print_events, print_state
    from firmware_host.tools.replay.scenario import replay

    print_state(replay(scenario, print_events, CATALOGUE))
