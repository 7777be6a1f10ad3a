"""Reads the database without creating or changing a file, whether or not a daemon has it open."""

import shutil
import sqlite3
import struct
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from firmware_host.store.schema import DamageError, migrate, pending_repairs, pending_steps

_Found = TypeVar("_Found")

_TRIES = 3
# From "The WAL File Format", in SQLite's manual.
_LOG_HEADER = struct.Struct(">I4xI20x")
_LOG_MAGICS = (0x377F0682, 0x377F0683)
_PAGE_SIZES = [2**power for power in range(9, 17)]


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
    """A URI that opens the database without creating or repairing its log and index."""
    log, journal = beside(path, "-wal"), beside(path, "-journal")
    if not _size(path):
        if _size(log):
            raise DamageError("only its log is left")
        return ":memory:"
    if not _size(journal):
        if not _holds_pages(log):
            return f"{path.absolute().as_uri()}?immutable=1"
        if beside(path, "-shm").exists():
            return f"{path.absolute().as_uri()}?mode=ro&readonly_shm=1"
    # SQLite must index the log, or undo the journal of its first write, so it gets a copy.
    scratch = Path(stack.enter_context(TemporaryDirectory()))
    for file in filter(_size, (path, log, journal)):
        shutil.copyfile(file, scratch / file.name)
    return (scratch / path.name).as_uri()


def _holds_pages(log: Path) -> bool:
    """Whether the log has a header that SQLite accepts, and something after it.

    A writer ignores any other log. A read-only connection tries it for ten seconds, and then fails.
    """
    if _size(log) <= _LOG_HEADER.size:
        return False
    with log.open("rb") as file:
        magic, page_size = _LOG_HEADER.unpack(file.read(_LOG_HEADER.size).ljust(_LOG_HEADER.size))
    return magic in _LOG_MAGICS and page_size in _PAGE_SIZES


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _stamp(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None
