"""`buzzbox booklet`: a pack's numbered cards, ready to print."""

from pathlib import Path
from typing import get_args

import click

from firmware_host.engine.settings import Language
from firmware_host.games.sketch.commands.words import open_and_warn
from firmware_host.games.sketch.packs.booklet import make_booklet
from firmware_host.support.errors import BadInputError
from firmware_host.tools.flags import PATH


@click.command()
@click.argument("source", metavar="PACK")
@click.option(
    "--output", type=PATH, metavar="FILE", help="Where to write it.  [default: NAME-booklet.html]"
)
@click.option(
    "--language",
    type=click.Choice(get_args(Language)),
    help="The headings' language.  [default: fr for the French packs, else en]",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(source: str, output: Path | None, language: Language | None, force: bool) -> None:
    """Write a word pack's numbered booklet, to print from a browser.

    PACK is en, en-children, fr, fr-children, or a file of your own.
    """
    pack = open_and_warn(source).pack
    output = output or Path(f"{Path(pack.name).stem}-booklet.html")
    # A web page under any other name would not open, and might replace the pack itself.
    if output.suffix.lower() not in (".html", ".htm"):
        raise BadInputError(output, "the booklet is a web page", "End its name with .html")
    french = source in ("fr", "fr-children")
    booklet = make_booklet(pack, language or ("fr" if french else "en"))
    try:
        with output.open("w" if force else "x", encoding="utf-8") as file:
            file.write(booklet)
    except FileExistsError as error:
        cure = "Add --force to replace it, or name another with --output"
        raise BadInputError(output, "exists already", cure) from error
    except OSError as error:
        problem = f"cannot be written ({error.strerror})"
        raise BadInputError(output, problem, "Name another file with --output") from error
    click.echo(f"Wrote {output}. Open it in a browser, and print it on A4 or Letter.")
