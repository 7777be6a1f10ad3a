"""`buzzbox timer`."""

import re
from pathlib import Path

import click

from firmware_host.games import CATALOGUE
from firmware_host.games.timer.commands.length import parse_length_ms
from firmware_host.tools.flags import config_option


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Without this, click would report a negative length as an unknown flag.
        for negative in filter(re.compile(r"-[\d.]").match, args):
            parse_length_ms(negative)
        return super().parse_args(ctx, args)


@click.command(cls=_Command)
@click.argument("seconds")
@config_option(required=False)
@click.option("--headless", is_flag=True, help="Open no window.")
def command(seconds: str, config_path: Path | None, headless: bool) -> None:
    """Run the sandglass once, at once.

    SECONDS is a length such as 90, 2.5 or 1:30, of up to a day. The sand shows in the
    terminal, in a window, and on the config's rings. No buttons are needed.
    """
    from firmware_host.config.load import load_config
    from firmware_host.config.model import config_model
    from firmware_host.config.outputs import ScreenConfig
    from firmware_host.games.timer.commands.run import run_timer
    from firmware_host.outputs.lights.spi import require_chains_fit

    length_ms = parse_length_ms(seconds)
    config = config_model(CATALOGUE)(screen=ScreenConfig(fullscreen=False))
    if config_path:
        config = load_config(config_path, CATALOGUE)
        require_chains_fit(config.rings, config_path)
    run_timer(length_ms, config, headless=headless)
