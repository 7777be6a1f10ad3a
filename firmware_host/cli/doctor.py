"""`buzzbox doctor`."""

from pathlib import Path

import click

from firmware_host.games import CATALOGUE
from firmware_host.tools.flags import config_option


@click.command("doctor")
@config_option(required=False)
@click.option("--live", is_flag=True, help="Test the buttons, lights and sound. Needs --config.")
def command(config_path: Path | None, live: bool) -> None:
    """Check this machine, and say how to cure each failure."""
    from firmware_host.config.load import load_config
    from firmware_host.support.clock import RealClock
    from firmware_host.tools.doctor.checkup import examine
    from firmware_host.tools.doctor.findings import faults_unlogged, report
    from firmware_host.tools.doctor.live import run_live_test
    from firmware_host.tools.doctor.machine import Machine

    config = load_config(config_path, CATALOGUE) if config_path else None
    click.get_current_context().with_resource(faults_unlogged())
    if not live:
        healthy = report(examine(Machine(), config, CATALOGUE))
    elif config:
        healthy = report(run_live_test(config, RealClock()))
    else:
        raise click.UsageError("--live needs --config, to know where the buttons are.")
    raise SystemExit(0 if healthy else 1)
