"""Refuses a config that the box would not start with. The installer runs this as a program."""

import sys
from pathlib import Path

from firmware_host.config.load import load_config, require_playable
from firmware_host.daemon.hotspot import with_phones
from firmware_host.support.errors import BuzzboxError


def check_playable(path: Path, *, own_wifi: bool) -> None:
    config = load_config(path)
    require_playable(with_phones(config) if own_wifi else config, path)


if __name__ == "__main__":
    try:
        check_playable(Path(sys.argv[1]), own_wifi="--own-wifi" in sys.argv)
    except BuzzboxError as error:
        sys.exit(f"buzzbox: {error}")
