"""Printing that never waits, so that a full pipe or a frozen terminal cannot stop the box."""

import io
import logging
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING, TextIO

from firmware_host.engine.view.text import phrase
from firmware_host.support.faults import Faults
from firmware_host.support.worker import Worker

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

# Room for several games' events. Past this, new lines are dropped until the reader catches up.
MAX_WAITING_BYTES = 1024 * 1024
PATIENCE_S = 1.0
_RETRY_S = 0.05


class Spool(io.RawIOBase):
    """Takes bytes at once, and writes them to `file` on a thread of its own."""

    name = "spool"

    def __init__(
        self, file: io.RawIOBase, faults: Faults, on_gone: Callable[[], None] | None = None
    ) -> None:
        self._file = file
        self._faults = faults
        self._on_gone = on_gone
        self._lock = threading.Lock()
        self._waiting: deque[bytes] = deque()
        self._size = 0
        self._mid_line = self._dropping = self._gone = False
        self._empty = threading.Event()
        self._empty.set()
        self._worker = Worker(phrase("the printing"), faults, self._step)
        self._worker.start()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._file.fileno()

    def isatty(self) -> bool:
        return self._file.isatty()

    def write(self, buffer: "ReadableBuffer", /) -> int:
        data = bytes(buffer)
        with self._lock:
            # Decided only between lines, so that the reader never gets half of one.
            if not self._mid_line:
                self._dropping = self._gone or self._size >= MAX_WAITING_BYTES
            self._mid_line = not data.endswith(b"\n")
            if not self._dropping:
                self._waiting.append(data)
                self._size += len(data)
                self._empty.clear()
        if self._dropping and not self._gone:
            detail = "Events are being dropped, because the pipe is full. Read it, or redirect it."
            self._faults.report("unread", "full", detail)
        self._worker.wake()
        return len(data)

    def finish(self, patience_s: float | None) -> None:
        """Stops, after giving the reader this long to take what is left."""
        self._empty.wait(patience_s)
        self._worker.stop()

    def _step(self) -> float | None:
        while self._waiting:
            data = self._waiting[0]
            written = len(data) if self._gone else self._send(data)
            if not written:
                return _RETRY_S
            with self._lock:
                self._size -= written
                if written < len(data):
                    self._waiting[0] = data[written:]
                else:
                    self._waiting.popleft()
                if not self._waiting:
                    self._empty.set()
        self._faults.clear("unread", "full")
        return None

    def _send(self, data: bytes) -> int | None:
        try:
            return self._file.write(data)
        except OSError as error:
            self._gone = True
            if self._on_gone:
                self._on_gone()
            else:
                detail = f"Events cannot be printed ({error.strerror}). Play goes on."
                self._faults.report("unread", "gone", detail)
            return len(data)


@contextmanager
def spooled_printing(
    faults: Faults,
    *,
    on_gone: Callable[[], None] | None = None,
    patience_s: Callable[[], float | None] = lambda: PATIENCE_S,
) -> Iterator[None]:
    """Spools `print` and the log. If stdout's reader goes, that is a fault, or calls `on_gone`."""
    with ExitStack() as undo:
        if file := _file_of(sys.stderr):
            # Trouble with the log cannot be logged, so it is no fault.
            spool = Spool(file, _Unlogged())
            undo.callback(spool.finish, PATIENCE_S)
            text = _like(sys.stderr, spool)
            for handler in logging.getLogger().handlers:
                if type(handler) is logging.StreamHandler and handler.stream is sys.stderr:
                    undo.callback(handler.setStream, sys.stderr)
                    handler.setStream(text)
            undo.enter_context(redirect_stderr(text))
        if file := _file_of(sys.stdout):
            out = Spool(file, faults, on_gone)
            undo.callback(lambda: out.finish(patience_s()))
            text = _like(sys.stdout, out)
            undo.callback(text.flush)
            undo.enter_context(redirect_stdout(text))
        yield


class _Unlogged(Faults):
    def report(self, *_: object, **__: object) -> None:
        pass


def _file_of(stream: TextIO | None) -> io.RawIOBase | None:
    """The stream's raw file. A write blocked in Python's buffer would hang the exit."""
    buffer = getattr(stream, "buffer", None)
    file = getattr(buffer, "raw", buffer)
    return file if isinstance(file, io.RawIOBase) else None


def _like(stream: TextIO, spool: Spool) -> TextIO:
    stream.flush()
    return io.TextIOWrapper(spool, stream.encoding, stream.errors, line_buffering=True)
