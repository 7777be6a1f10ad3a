"""How much of the processor the phones' server and its jobs may take from a wired race."""

import os
import sys
import time
from contextlib import suppress

from firmware_host.engine.view.text import phrase
from firmware_host.support.faults import Faults
from firmware_host.support.worker import Worker

_LOOK_S = 0.5
# Of one core. The teams' links, waiting for a word, take less.
_BUSY_SHARE = 0.01


class Priority:
    """Sets the main thread's priority from a thread of its own, which never gives way.

    Where phones play, the server carries presses and has ordinary priority. At an all-wired table
    it never interrupts other work, and while it is busy it gets only the time that nobody wants.
    On a full machine that is none: it then counts as calm again, and so cannot starve for long.
    """

    def __init__(self) -> None:
        self._all_wired = False
        self._looked_s, self._used_s = time.monotonic(), time.process_time()
        self._worker = Worker(phrase("the phones’ server"), Faults(), self._step)
        if sys.platform == "linux":
            self._may_idle = _settle_below_daemon()
            self._worker.start()

    def follow(self, *, all_wired: bool) -> None:
        if all_wired != self._all_wired:
            self._all_wired = all_wired
            self._worker.wake()

    def _step(self) -> float | None:
        all_wired, now_s, used_s = self._all_wired, time.monotonic(), time.process_time()
        busy = used_s - self._used_s > _BUSY_SHARE * (now_s - self._looked_s)
        self._looked_s, self._used_s = now_s, used_s
        if sys.platform == "linux":
            # With SCHED_BATCH alone, it could still finish its time slice while a slap waits.
            lowered = os.SCHED_IDLE if busy and self._may_idle else os.SCHED_BATCH
            policy = lowered if all_wired else os.SCHED_OTHER
            with suppress(PermissionError):
                # To Linux, a process's id names its main thread.
                os.sched_setscheduler(os.getpid(), policy, os.sched_param(0))
        return _LOOK_S if all_wired and self._may_idle else None


def give_way() -> None:
    """Lowers a short job's priority. Not to SCHED_IDLE, or a busy machine would not finish it."""
    with suppress(PermissionError):
        if sys.platform != "win32":
            os.nice(10)
        if sys.platform == "linux":
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _settle_below_daemon() -> bool:
    """Drops the service's raised priority. Returns whether it could come back from SCHED_IDLE.

    That takes the same right as lowering `nice`: RLIMIT_NICE, which the service has, or root's.
    """
    if sys.platform == "linux":
        with suppress(PermissionError):
            nice = max(0, os.getpriority(os.PRIO_PROCESS, 0))
            for each in (nice, nice - 1, nice):
                os.setpriority(os.PRIO_PROCESS, 0, each)
            return True
    return False
