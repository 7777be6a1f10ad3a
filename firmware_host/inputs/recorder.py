"""Writes a capture from a thread of its own, so that a slow disk never delays a slap."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from firmware_host.engine.presses import Edge
from firmware_host.engine.view.text import phrase
from firmware_host.inputs.capture import CSV_HEADER, MAX_CAPTURE_BYTES, format_rows
from firmware_host.support.errors import BadInputError
from firmware_host.support.faults import Faults
from firmware_host.support.worker import Worker

# How many reads may queue for the disk: two seconds of a noisy line, or many minutes of play.
_BACKLOG = 2000
_CLOSE_TIMEOUT_S = 2


class Recorder:
    """Writes edges to a new file. It stops at the first error, since a gap would rank wrongly."""

    def __init__(self, path: Path, faults: Faults, max_bytes: int = MAX_CAPTURE_BYTES) -> None:
        try:
            self._file = path.open("xb", buffering=0)
        except FileExistsError as error:
            raise BadInputError(path, "exists already", "Record to a new file") from error
        except OSError as error:
            problem = f"cannot be created ({error.strerror})"
            raise BadInputError(path, problem, "Record to a folder that you can write") from error
        self._path = path
        self._faults = faults
        self._max_bytes = max_bytes
        self._size = 0
        self._stopped = False
        self._rows_lost = False
        self._batches: deque[Sequence[Edge]] = deque()
        self._worker = Worker(
            phrase("the recording"), faults, self._flush, reset=self._give_up, finish=self._finish
        )
        self._worker.start()

    def add(self, edges: Sequence[Edge]) -> None:
        if self._stopped:
            return
        if len(self._batches) < _BACKLOG:
            self._batches.append(edges)
            self._worker.wake()
        else:
            self._stop("the disk cannot keep up. Record to a faster one")

    def close(self) -> None:
        self._worker.close(_CLOSE_TIMEOUT_S)

    def _flush(self) -> None:
        if not (self._size or self._rows_lost):
            self._rows_lost = not self._write(CSV_HEADER + "\n")
        while self._batches and not self._rows_lost:
            self._rows_lost = not self._write(format_rows(self._batches.popleft()))

    def _give_up(self) -> None:
        self._rows_lost = True
        self._stop("some edges could not be written. Record to a new file")

    def _finish(self) -> None:
        with self._file:
            self._flush()

    def _write(self, rows: str) -> bool:
        data = rows.encode()
        if self._size + len(data) > self._max_bytes:
            self._stop(f"it has reached {self._max_bytes // 1024:,} KiB. Record to a new file")
            return False
        try:
            written = 0
            while written < len(data):
                written += self._file.write(data[written:])
        except OSError as error:
            # Half a row would make the whole capture unreadable.
            with suppress(OSError):
                self._file.truncate(self._size)
            self._stop(f"{error.strerror}. Free some space, or record to another disk")
            return False
        self._size += written
        return True

    def _stop(self, why: str) -> None:
        self._stopped = True
        self._faults.report(
            "capture", str(self._path), f"Recording to {self._path} stopped: {why}."
        )
