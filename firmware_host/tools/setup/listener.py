"""Waits for a button, on any line, to be pressed and let go."""

from collections.abc import Callable, Iterable, Sequence

from firmware_host.config.lines import line_label
from firmware_host.engine.livetest.bursts import QUIET_US, Burst, Bursts
from firmware_host.engine.presses import Edge, Line, is_pin
from firmware_host.support.clock import Clock
from firmware_host.support.source import FoundClosed, Source

HELD_US = 5_000_000
# A source corrects a wrongly labelled edge only when it is next read.
_POLL_US = QUIET_US // 2


def spell_lines(lines: Iterable[Line]) -> str:
    ordered = sorted(lines, key=lambda line: (not is_pin(line), line))
    return " and ".join(map(line_label, ordered))


class Listener:
    def __init__(
        self, sources: Sequence[Source], clock: Clock, tell: Callable[[str], None]
    ) -> None:
        self._sources = sources
        self._clock = clock
        self._tell = tell
        self._bursts = Bursts()
        self._stuck: set[Line] = set()
        # The lines of the press under way, those of them still closed, and when to give up.
        self._touched: set[Line] = set()
        self._held: set[Line] = set()
        self._give_up_us = 0
        self._presses: list[frozenset[Line]] = []

    def next_press(self) -> frozenset[Line]:
        """All the lines that closed, from the first of them until the last has opened."""
        while not self._presses:
            now_ns = self._clock.now_ns()
            edges = [edge for source in self._sources for edge in source.read(now_ns)]
            self._hear(sorted(edges, key=lambda edge: edge.time_ns), now_ns // 1000)
            if not self._presses:
                filenos = [fileno for source in self._sources for fileno in source.filenos()]
                self._clock.wait(filenos, self._next_read_us())
        return self._presses.pop(0)

    def _next_read_us(self) -> int:
        now_us = self._clock.now_us()
        if self._bursts.deadline_us is not None:
            return now_us + _POLL_US
        due_us = [source.next_read_ns() // 1000 + 1 for source in self._sources]
        return min(self._give_up_us if self._held else now_us + HELD_US, *due_us)

    def _hear(self, edges: Sequence[Edge], now_us: int) -> None:
        self._ignore({edge.line for edge in edges if isinstance(edge, FoundClosed)})
        for burst in (*self._bursts.feed(edges), *self._bursts.advance(now_us)):
            self._take(burst)
        if self._held and now_us >= self._give_up_us:
            self._ignore(self._held)
            self._touched, self._held = set(), set()

    def _take(self, burst: Burst) -> None:
        if not burst.closed:
            self._stuck.discard(burst.line)
            self._held.discard(burst.line)
            if self._touched and not self._held:
                self._presses.append(frozenset(self._touched))
                self._touched = set()
        elif burst.is_press and burst.line not in self._stuck:
            self._touched.add(burst.line)
            self._held.add(burst.line)
            self._give_up_us = burst.first_us + HELD_US

    def _ignore(self, lines: set[Line]) -> None:
        if lines:
            self._stuck |= lines
            self._tell(
                f"Stuck closed, and ignored: {spell_lines(lines)}. "
                "If that is a button, wire it to COM and NO, not NC."
            )
