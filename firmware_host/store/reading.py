"""Reads the database without creating or changing a file, whether or not a daemon has it open."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from firmware_host.store.schema import DamageError, migrate, pending_repairs, pending_steps

_Found = TypeVar("_Found")

_TRIES = 3


def read(path: Path, query: Callable[[sqlite3.Connection], _Found]) -> _Found:
    """Runs `query` on one consistent state, in today's format. No file reads as an empty one.

    Text comes as bytes, so that a damaged letter spoils its own row and not the whole query.
    """
    # A daemon that starts or stops meanwhile changes how the files must be opened.
    for _ in range(_TRIES - 1):
        before = _stamp(path)
        with suppress(sqlite3.Error, OSError, DamageError):
            found = _read_once(path, query)
            if _stamp(path) == before:
                return found
    return _read_once(path, query)


def beside(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps with a database, such as its "-wal"."""
    return path.with_name(path.name + suffix)


def _read_once(path: Path, query: Callable[[sqlite3.Connection], _Found]) -> _Found:
    with ExitStack() as stack:
        database = stack.enter_context(closing(sqlite3.connect(_address(path, stack), uri=True)))
        try:
            database.execute("BEGIN")
            if (steps := pending_steps(database, path)) or pending_repairs(database):
                older = database
                database = stack.enter_context(closing(sqlite3.connect(":memory:")))
                older.backup(database)
                migrate(database, steps)
            database.text_factory = bytes
            return query(database)
        except UnicodeDecodeError as error:
            # SQLite quotes a damaged schema in its message, which sqlite3 then fails to decode.
            raise DamageError("its schema is malformed") from error


def _address(path: Path, stack: ExitStack) -> str:
    """A plain read-only connection would create the log and its index, or repair them."""
    log = beside(path, "-wal")
    if not _size(path):
        if _size(log):
            raise DamageError("only its log is left")
        return ":memory:"
    if not _size(log):
        return f"{path.absolute().as_uri()}?immutable=1"
    if beside(path, "-shm").exists():
        return f"{path.absolute().as_uri()}?mode=ro&readonly_shm=1"
    # SQLite must make an index to read the log, so it gets a copy to work on.
    scratch = Path(stack.enter_context(TemporaryDirectory()))
    for file in (path, log):
        shutil.copyfile(file, scratch / file.name)
    return (scratch / path.name).as_uri()


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _stamp(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None
