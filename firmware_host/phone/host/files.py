"""The files that the host's page keeps. Each change is on the disk when its function returns."""

from pathlib import Path

from firmware_host.support.disk import sync_folder, write_whole


def write_private(path: Path, data: bytes) -> None:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    write_whole(path, data, via=path.with_name(".unfinished"), mode=0o600)
    sync_folder(path.parent)
    # The folder itself may be new.
    sync_folder(path.parent.parent)


def delete(path: Path) -> None:
    path.unlink(missing_ok=True)
    sync_folder(path.parent)
