"""Where a box that people play on saves."""

import logging
from contextlib import suppress
from pathlib import Path

from firmware_host.daemon.assembly import Daemon

_log = logging.getLogger(__name__)


def start_saving(daemon: Daemon, state_dir: Path | None) -> None:
    """Saves in `state_dir`, or else in one of the user's own folders that no other box has."""
    from firmware_host.store import InUseError
    from firmware_host.store.own_folder import folders_to_try, inherit_uploads, own_folder

    if state_dir:
        daemon.add_store(state_dir)
        return
    for folder in folders_to_try():
        with suppress(InUseError):
            daemon.add_store(folder)
            break
    inherit_uploads(folder)
    if folder != own_folder():
        _log.info("This box saves in %s.", folder)
