"""Puts the new config in place, whole or not at all, and never at the cost of another file."""

import os
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

import click

from firmware_host.support.disk import sync_folder, write_whole
from firmware_host.support.errors import BadInputError, BuzzboxError


def confirm_path(path: Path) -> bool:
    """Checks that `path` can be written, and asks before replacing it. True if it exists."""
    try:
        exists = path.exists()
        if exists and not path.is_file():
            raise BadInputError(path, "is not a file", "Name a file, such as buzzbox.toml")
        TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        cure = "Check that its folder exists; on the boot partition, use sudo"
        raise BadInputError(path, f"cannot be written ({error.strerror})", cure) from error
    if exists:
        click.confirm(f"{path} exists. Replace it, and keep a copy beside it?", abort=True)
    return exists


def save(path: Path, text: str, *, may_replace: bool) -> Path:
    """Saves the config, and returns where: beside `path` if a file has appeared there meanwhile."""
    try:
        if path.exists() and not may_replace:
            path = _unused(path, "new")
        elif path.exists():
            copy = _unused(path, "old")
            _write(copy, path.read_bytes())
            click.echo(f"The old config is now {copy}.")
        _write(path.resolve(), text.encode())
    except OSError as error:
        click.echo(text)
        problem = f"{path} cannot be written ({error.strerror})"
        raise BuzzboxError(f"{problem}. The config is printed above: save it by hand.") from error
    return path


def _unused(path: Path, tag: str) -> Path:
    names = (path.with_name(f"{path.stem}.{tag}{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def _write(path: Path, content: bytes) -> None:
    write_whole(path, content, via=path.with_name(f".buzzbox-{os.getpid()}"))
    sync_folder(path.parent)
