"""Groups each line's raw edges into bursts, for the tools that measure a switch's bounce."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from firmware_host.engine.presses import Edge, Line

# Longer than any gap in a switch's bounce, and shorter than any finger's press.
QUIET_US = 5_000


@dataclass(slots=True)
class Burst:
    line: Line
    first_us: int
    last_us: int
    was_closed: bool
    closed: bool

    @property
    def is_press(self) -> bool:
        return self.closed and not self.was_closed

    @property
    def is_spike(self) -> bool:
        return not self.closed and not self.was_closed

    @property
    def length_us(self) -> int:
        return self.last_us - self.first_us


class Bursts:
    """A burst is given out once its line has gone quiet, so an endless chatter gives none."""

    def __init__(self) -> None:
        # The lines that were closed at the end of their last burst.
        self.closed: set[Line] = set()
        self._running: dict[Line, Burst] = {}

    @property
    def deadline_us(self) -> int | None:
        return min((burst.last_us + QUIET_US for burst in self._running.values()), default=None)

    def feed(self, edges: Iterable[Edge]) -> Iterator[Burst]:
        for time_ns, line, closed in edges:
            at_us = time_ns // 1000
            yield from self.advance(at_us)
            if burst := self._running.get(line):
                burst.last_us, burst.closed = at_us, closed
            else:
                self._running[line] = Burst(line, at_us, at_us, line in self.closed, closed)

    def advance(self, now_us: int) -> Iterator[Burst]:
        over = [burst for burst in self._running.values() if burst.last_us + QUIET_US <= now_us]
        for burst in sorted(over, key=lambda burst: burst.last_us):
            del self._running[burst.line]
            if burst.closed:
                self.closed.add(burst.line)
            else:
                self.closed.discard(burst.line)
            yield burst
