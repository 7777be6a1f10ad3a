"""The one way to run work beside the daemon's loop."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from firmware_host.engine.view.text import Text
from firmware_host.support.faults import Faults

_log = logging.getLogger(__name__)

RESTART_S = 1.0
# The fault stays up this long after the last exception, so that the table can read it.
FAULT_SHOWN_S = 10.0


class Worker:
    """Calls `step` on a thread of its own: at the start, when woken, and when `step` asks.

    `step` returns the seconds until it is next due, or None to sleep until it is woken. If it
    raises, the table is told, `reset` drops whatever was half done, and the steps begin again
    after a pause. `finish` runs last, on the same thread. `name` is what the table calls the part.
    """

    def __init__(
        self,
        name: Text,
        faults: Faults,
        step: Callable[[], float | None],
        *,
        reset: Callable[[], None] = lambda: None,
        finish: Callable[[], None] = lambda: None,
    ) -> None:
        self._name = name
        self._faults = faults
        self._step, self._reset, self._finish = step, reset, finish
        self._stop = threading.Event()
        # Unlocked means rung. A bare lock is several times quicker than an Event.
        self._bell = threading.Lock()
        self._bell.acquire()
        # For a step that sleeps by itself. After a True, it must return and ask for another step.
        self.woken_within: Callable[[float], bool] = partial(self._bell.acquire, True)
        self._failed_s: float | None = None
        self._thread = threading.Thread(target=self._run, name=name.template, daemon=True)

    @property
    def stopping(self) -> bool:
        return self._stop.is_set()

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        """Asks for a step that begins after this call. Never blocks."""
        if self._bell.locked():
            # Another thread may have rung it since.
            with suppress(RuntimeError):
                self._bell.release()

    def stop(self) -> None:
        """Asks for `finish`, without waiting for it."""
        self._stop.set()
        self.wake()

    def close(self, patience_s: float) -> bool:
        """Stops, and says whether the thread ended in time. A hung one is left behind."""
        self.stop()
        self._thread.join(patience_s)
        return not self._thread.is_alive()

    def _run(self) -> None:
        while not self._stop.is_set():
            try:
                wait_s = self._step()
            except Exception as error:  # noqa: BLE001
                self._report(error)
                self._attempt(self._reset)
                self._stop.wait(RESTART_S)
            else:
                if self._failed_s is not None:
                    wait_s = self._age_fault(self._failed_s, wait_s)
                self._bell.acquire(True, -1 if wait_s is None else max(0, wait_s))
        self._attempt(self._finish)

    def _age_fault(self, failed_s: float, wait_s: float | None) -> float | None:
        """Clears the fault once it has been shown. Until then, the wait ends in time for that."""
        shown_s = failed_s + FAULT_SHOWN_S - time.monotonic()
        if shown_s > 0:
            return shown_s if wait_s is None else min(wait_s, shown_s)
        self._failed_s = None
        self._faults.clear("restarted", self._name)
        return wait_s

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:  # noqa: BLE001
            self._report(error)

    def _report(self, error: Exception) -> None:
        # One traceback is enough for a step that fails every second.
        if self._failed_s is None:
            _log.error("Unexpected error in %s.", self._name.template, exc_info=error)
        self._failed_s = time.monotonic()
        detail = f"Restarting {self._name.template} after {error!r}. Please report this as a bug."
        self._faults.report("restarted", self._name, detail)
