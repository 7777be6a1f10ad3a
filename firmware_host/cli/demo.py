"""`buzzbox demo`."""

from pathlib import Path
from typing import Literal

import click

from firmware_host.engine.settings import Language
from firmware_host.games import CATALOGUE
from firmware_host.tools.flags import config_option, language_option, state_option


@click.command("demo")
@click.argument(
    "game",
    type=click.Choice([key for key in CATALOGUE.games if CATALOGUE.games[key].demo is not None]),
)
@click.option("--seed", type=int, help="The same seed plays the same game.")
@click.option("--headless", is_flag=True, help="Print events and the closing state as JSON.")
@click.option("--fast", is_flag=True, help="Use virtual time, and so no window.")
@language_option
@config_option(required=False)
@state_option(otherwise="none, so nothing is saved")
def command(
    game: str,
    seed: int | None,
    headless: bool,
    fast: bool,
    language: Language | None,
    config_path: Path | None,
    state_dir: Path | None,
) -> None:
    """Watch bots play one whole game on mocked pins."""
    from firmware_host.config.load import load_config
    from firmware_host.daemon.laptop import USUAL_SEATS, demo, laptop_config
    from firmware_host.outputs.screen import has_display

    own = load_config(config_path, CATALOGUE)
    if not config_path and (changes := CATALOGUE.games[game].demo):
        own = own.changed(game, changes)
    telling: Literal["window", "words", "json"] = "json"
    if not headless:
        telling = "window" if not fast and has_display() else "words"
    config = laptop_config(own, language, USUAL_SEATS)
    demo(config, game, seed, telling, fast=fast, state_dir=state_dir)
