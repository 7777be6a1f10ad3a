"""Writes that outlast a power cut."""

import os
import sys
from pathlib import Path


def write_whole(path: Path, data: bytes, *, via: Path, mode: int = 0o666) -> None:
    """Writes `via`, on the same disk, and renames it. So a cut leaves the old file, or the new."""
    try:
        with open(via, "wb", opener=lambda name, how: os.open(name, how, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        via.replace(path)
    finally:
        via.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """Waits until the folder is on the disk. Only then is a rename or a deletion safe."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
