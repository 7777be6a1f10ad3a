"""The one monotonic clock, and its virtual twin."""

import select
import time
from collections.abc import Sequence
from typing import Protocol


class Clock(Protocol):
    def now_ns(self) -> int: ...

    def now_us(self) -> int: ...

    def wait(self, filenos: Sequence[int], until_us: int | None) -> Sequence[int]:
        """Sleeps until a file can be read or `until_us` comes. Returns the readable files."""


class RealClock:
    """The real time. On Linux it is CLOCK_MONOTONIC, which the kernel stamps edges with.

    `time.monotonic` would do there, but ticks every 15.6 ms on Windows before Python 3.13.
    Every process of the box reads the same time from it.
    """

    # With no wrapper, since the rings' tightest loop calls it.
    now_ns = staticmethod(time.perf_counter_ns)

    def now_us(self) -> int:
        return time.perf_counter_ns() // 1000

    def wait(self, filenos: Sequence[int], until_us: int | None) -> Sequence[int]:
        timeout = None if until_us is None else max(0, until_us - self.now_us()) / 1e6
        # poll and epoll round a timeout up to a whole millisecond; select does not.
        return select.select(filenos, (), (), timeout)[0]


class VirtualClock:
    """Jumps to the time waited for, so that a whole game takes a moment."""

    def __init__(self, start_us: int = 0) -> None:
        self._now_us = start_us

    def now_ns(self) -> int:
        return self._now_us * 1000

    def now_us(self) -> int:
        return self._now_us

    def wait(self, filenos: Sequence[int], until_us: int | None) -> Sequence[int]:
        del filenos
        if until_us is not None:
            self._now_us = max(self._now_us, until_us)
        return ()
