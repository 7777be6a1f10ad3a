"""`buzzbox run`."""

from pathlib import Path

import click

from firmware_host.games import CATALOGUE
from firmware_host.tools.flags import (
    PATH,
    config_option,
    no_save_option,
    refuse_state_with_no_save,
    state_option,
)


@click.command("run")
@config_option(required=True)
@state_option()
@no_save_option
@click.option("--record", type=PATH, metavar="FILE", help="Write the raw edges, for `rank`.")
@click.option("--headless", is_flag=True, help="Use no screen, and print events as JSON.")
def command(
    config_path: Path, state_dir: Path | None, no_save: bool, record: Path | None, headless: bool
) -> None:
    """Run the box on real buttons, until SIGTERM or Ctrl-C."""
    from firmware_host.daemon.run import run_box

    refuse_state_with_no_save(state_dir, no_save)
    run_box(
        config_path,
        CATALOGUE,
        state_dir=state_dir,
        save=not no_save,
        record=record,
        headless=headless,
    )
