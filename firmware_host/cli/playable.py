"""A program for the installer: it refuses a config that the box would not start with."""

import sys
from pathlib import Path

from firmware_host.games import CATALOGUE
from firmware_host.support.errors import BuzzboxError
from firmware_host.tools.card.write import check_playable

if __name__ == "__main__":
    try:
        check_playable(Path(sys.argv[1]), CATALOGUE, own_wifi="--own-wifi" in sys.argv)
    except BuzzboxError as error:
        sys.exit(f"buzzbox: {error}")
