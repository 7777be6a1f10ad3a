"""The state folder: its lock, and the one connection that writes to its database."""

import logging
import sqlite3
from collections.abc import Iterable
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from firmware_host.engine.memory import ClockNoted, Fact, GameWithdrawn, Memory, Note, SavedGame
from firmware_host.store import rows
from firmware_host.store.privacy import make_private
from firmware_host.store.reading import beside
from firmware_host.store.schema import FILE_NAME, DamageError, migrate, pending_steps
from firmware_host.support.disk import sync_folder
from firmware_host.support.errors import BadInputError

_log = logging.getLogger(__name__)

# A commit appends its few small pages to the log, and waits until the disk has them. Old pages
# are never read again, so the cache is small.
_PRAGMAS = """
    PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA cache_size = 128
"""
# Start-up takes the last row for the latest game, so no game may seem to come after it.
_READ_BACK = """
    SELECT CAST(moment AS BLOB) FROM games WHERE id = ? AND id <= (SELECT max(id) FROM games)
"""


class InUseError(BadInputError):
    """Another box has the folder."""


class Folder:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.path = directory / FILE_NAME
        self._lock = FileLock(directory / "lock", mode=0o600, blocking=False, thread_local=False)
        self._database: sqlite3.Connection | None = None
        self._first_new_id: int | None = None

    def lock(self) -> None:
        """Locks the folder. The system releases the lock even if the daemon is killed."""
        if self._lock.is_locked:
            return
        try:
            self.directory.mkdir(0o700, parents=True, exist_ok=True)
            self._lock.acquire()
        except (FileExistsError, NotADirectoryError) as error:
            raise BadInputError(
                self.directory, "is not a folder", "Give --state a folder"
            ) from error
        except Timeout as error:
            cure = "Stop that one first, or give --state another folder"
            raise InUseError(self.directory, "is in use by another buzzbox", cure) from error
        make_private(self.directory)

    def unlock(self) -> None:
        self._lock.release()

    def write(self, notes: Iterable[Note], recalled: Memory) -> None:
        """Writes all of the notes or none. They are on the disk when this returns."""
        database = self._database or self._connect()
        self._first_new_id = self._first_new_id or max(
            rows.next_game_id(database), recalled.next_game_id
        )
        with database:
            rows.write_secret(database, recalled.phone_secret)
            for note in notes:
                try:
                    _write(database, _renumbered(note, recalled, self._first_new_id))
                except (ValueError, TypeError, OverflowError) as error:
                    # Such as a pack whose file name is not Unicode. It would fail on every try,
                    # and hold up the rest.
                    _log.warning("Cannot save a %s: %s", type(note).__name__, error)

    def disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def set_aside(self) -> Path:
        """Moves the database into a new folder, and returns that."""
        self.lock()
        self.disconnect()
        names = (self.directory / f"damaged-{number}" for number in count(1))
        aside = next(name for name in names if not name.exists() or not any(name.iterdir()))
        aside.mkdir(0o700, exist_ok=True)
        # The database goes last: SQLite deletes a log that it finds without one.
        for suffix in ("-wal", "-shm", "-journal", ""):
            if (file := beside(self.path, suffix)).exists():
                file.rename(aside / file.name)
        return aside

    def _connect(self) -> sqlite3.Connection:
        self.lock()
        if not self.path.exists():
            # SQLite gives the log and its index this mode too.
            self.path.touch(0o600)
        with ExitStack() as on_failure:
            database = on_failure.enter_context(closing(sqlite3.connect(self.path)))
            steps = pending_steps(database, self.path)
            if steps and steps.start:
                _copy(database, self.path.with_suffix(f".format-{steps.start}.sqlite3"))
            database.executescript(_PRAGMAS)
            for table in migrate(database, steps):
                _log.warning("%s: remaking its damaged table of %s.", self.path, table)
            on_failure.pop_all()
        self._database = database
        return database


def _write(database: sqlite3.Connection, note: Note) -> None:
    """Writes a note. A game is read back, because a damaged page can take a write with no error."""
    rows.write_note(database, note)
    if isinstance(note, SavedGame) and not database.execute(_READ_BACK, (note.id,)).fetchall():
        raise DamageError("a game that was just written cannot be found")


def _copy(database: sqlite3.Connection, path: Path) -> None:
    """Writes all of the database as one file. A cut leaves the whole copy there, or none of it."""
    unfinished = beside(path, ".unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)
        with closing(sqlite3.connect(unfinished)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL")
            database.backup(copy)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
    sync_folder(path.parent)


def _renumbered(note: Note, recalled: Memory, first_new_id: int) -> Note:
    """Renumbers a new game, in case a disk that was unreadable at start-up already has its id."""
    shift = first_new_id - recalled.next_game_id
    if isinstance(note, SavedGame) and note.id >= recalled.next_game_id:
        return replace(note, id=note.id + shift)
    if (
        isinstance(note, ClockNoted | Fact | GameWithdrawn)
        and note.game_id >= recalled.next_game_id
    ):
        return replace(note, game_id=note.game_id + shift)
    return note
