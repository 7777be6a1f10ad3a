"""One process's album, with its mirror and its saver if it has them."""

import socket
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from firmware_host.support.clock import RealClock
from firmware_host.support.ink.album import Album
from firmware_host.support.ink.mirror import Mirror
from firmware_host.support.ink.saver import AlbumSaver, InkTrouble


class InkSpec(NamedTuple):
    """What the daemon gives a process that has an album."""

    # It leads to the other such process.
    end: socket.socket | None = None
    # Only one of the two is given the state folder.
    state_dir: Path | None = None


class AlbumKeeper:
    """An album that is mirrored and saved. Only making it and closing it wait for the disk."""

    def __init__(self, spec: InkSpec | None) -> None:
        end, state_dir = spec or InkSpec()
        self.album = Album()
        self.mirror = Mirror(self.album, end) if end else None
        self._saver = (
            AlbumSaver(self.album, state_dir / "drawings", RealClock()) if state_dir else None
        )

    def tend(self, report: Callable[[InkTrouble], None]) -> None:
        """Saves what is due. Call it after `album.follow`, and at least every second."""
        if self._saver:
            self._saver.tend(report)

    def close(self) -> None:
        if self._saver:
            self._saver.close()
