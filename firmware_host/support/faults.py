"""How a part tells the table that it is in trouble."""

import logging
import threading
from collections.abc import Callable

from firmware_host.engine.view.faults import Fault, FaultKind
from firmware_host.engine.view.text import Text

_log = logging.getLogger(__name__)


class Faults:
    """The current faults. Each is logged once. Safe to use from any thread."""

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self._on_change = on_change
        self._lock = threading.Lock()
        self._standing: dict[tuple[FaultKind, Text | str], Fault] = {}
        # It is replaced, never changed, so reading it needs no lock.
        self.standing: tuple[Fault, ...] = ()

    def report(self, kind: FaultKind, subject: Text | str, detail: str) -> None:
        """Raises a fault. `subject` names it to the table; `detail` gives the owner the cure."""
        with self._lock:
            if (kind, subject) in self._standing:
                return
            self._standing[kind, subject] = Fault(kind, subject, detail)
            self.standing = tuple(self._standing.values())
        _log.warning("%s", detail)
        self._on_change()

    def clear(self, kind: FaultKind, subject: Text | str) -> None:
        with self._lock:
            fault = self._standing.pop((kind, subject), None)
            self.standing = tuple(self._standing.values())
        if fault:
            _log.info("Over now: %s", fault.detail)
            self._on_change()
