"""`buzzbox setup`."""

from pathlib import Path

import click

from firmware_host.games import CATALOGUE
from firmware_host.tools.flags import config_option


@click.command("setup")
@config_option(required=False)
def command(config_path: Path | None) -> None:
    """Write a config, by pressing each button in turn.

    It goes to buzzbox.toml, unless --config names another file.
    """
    from firmware_host.support.clock import RealClock
    from firmware_host.tools.doctor.machine import Machine
    from firmware_host.tools.setup.session import set_up

    set_up(config_path or Path("buzzbox.toml"), Machine(), RealClock(), CATALOGUE)
