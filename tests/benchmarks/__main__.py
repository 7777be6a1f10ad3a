"""`python -m tests.benchmarks [NAME...] [--quick]`: exits with 1 if a target is missed."""

import os
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.home import environment_for

MODULES = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
NAMES = [name for name in MODULES if not name.startswith("_") and name != "report"]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--quick", is_flag=True, help="Fewer samples: a smoke test, not a figure.")
def main(names, quick):
    results = []
    with TemporaryDirectory() as homes:
        for name in names or NAMES:
            (home := Path(homes, name)).mkdir(exist_ok=True)
            os.environ.update(environment_for(home))
            results.append(import_module(f"{__package__}.{name}").main(quick))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
