"""`buzzbox card`."""

from pathlib import Path

import click

from firmware_host.games import CATALOGUE
from firmware_host.tools.flags import PATH


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("bootfs", type=PATH)
@click.option("--build", metavar="NAME", help="The ready config to start from, if it has none.")
@click.argument("installer_options", nargs=-1, type=click.UNPROCESSED)
def command(bootfs: Path, build: str | None, installer_options: tuple[str, ...]) -> None:
    """Make a card from Raspberry Pi Imager install the box by itself.

    BOOTFS is the card's boot partition, such as E: or /Volumes/bootfs.
    """
    from firmware_host.tools.card.write import prepare_card

    if str(bootfs).startswith("--"):
        raise click.UsageError("Name the card first, and then the installer's options.")
    for line in prepare_card(bootfs.resolve(), build, installer_options, CATALOGUE):
        click.echo(line)
