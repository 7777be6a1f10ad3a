"""`buzzbox wiring`: where each wire of a config goes."""

from pathlib import Path

import click

from firmware_host.games import CATALOGUE
from firmware_host.support.errors import BadInputError
from firmware_host.tools.flags import PATH, config_option


@click.command()
@config_option(required=True)
@click.option(
    "--svg", "svg_path", type=PATH, metavar="FILE", help="Also write a picture of the header."
)
def command(config_path: Path, svg_path: Path | None) -> None:
    """Print the pin table, with BCM and header numbers."""
    from firmware_host.config.load import load_config
    from firmware_host.tools.pinout.picture import header_picture
    from firmware_host.tools.pinout.table import pin_table

    config = load_config(config_path, CATALOGUE)
    if svg_path is not None:
        _write(svg_path, header_picture(config))
    click.echo(pin_table(config), nl=False)


def _write(path: Path, picture: str) -> None:
    # Tab completion can easily name the config here, and the picture would overwrite it.
    if path.suffix.lower() != ".svg":
        raise BadInputError(
            path, "is not an SVG file's name", "Give --svg a name that ends in .svg"
        )
    try:
        path.write_text(picture, encoding="utf-8", newline="\n")
    except OSError as error:
        problem = f"cannot be written ({error.strerror})"
        raise BadInputError(path, problem, "Check the folder and its permissions") from error
