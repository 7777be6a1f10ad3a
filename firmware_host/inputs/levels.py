"""Reads a pin's level again once it is quiet, because the label of its last edge may be wrong."""

import time
from collections.abc import Callable, Sequence

from firmware_host.engine.presses import Edge, Line
from firmware_host.support.source import FoundClosed, OnLost

Drain = Callable[[], list[Edge]]
# Whether each of these pins is closed now.
ReadLevels = Callable[[Sequence[Line]], Sequence[bool]]


class Levels:
    def __init__(
        self, pins: Sequence[Line], drain: Drain, read_levels: ReadLevels, lag_ns: int, now_ns: int
    ) -> None:
        self._drain = drain
        self._read_levels = read_levels
        self._lag_ns = lag_ns
        self._believed = dict(zip(pins, read_levels(pins), strict=True))
        self._unsent: list[Edge] = [
            FoundClosed(now_ns, pin, True) for pin, closed in self._believed.items() if closed
        ]
        # The latest edge of each pin whose level has not been read since.
        self._unchecked: dict[Line, Edge] = {edge.line: edge for edge in self._unsent}
        self._doubted: dict[Line, OnLost] = {}

    @property
    def has_unsent(self) -> bool:
        return bool(self._unsent)

    def read(self, now_ns: int) -> list[Edge]:
        """The new edges. One whose label proves wrong is followed by a right one at its time."""
        edges = self._take()
        if self._unsent:
            edges, self._unsent = self._unsent + edges, []
        quiet_ns = now_ns - self._lag_ns
        if quiet := [pin for pin, last in self._unchecked.items() if last.time_ns <= quiet_ns]:
            edges += self._check(quiet)
        return edges

    def doubt_all(self, time_ns: int, on_lost: OnLost) -> None:
        """Checks every pin again, since any pin's only edge may have been dropped at this time."""
        for pin, closed in self._believed.items():
            if pin not in self._unchecked:
                self._unchecked[pin] = Edge(time_ns, pin, closed)
                self._doubted[pin] = on_lost

    def _take(self) -> list[Edge]:
        edges = self._drain()
        for edge in edges:
            self._unchecked[edge.line] = edge
        return edges

    def _check(self, quiet: list[Line]) -> list[Edge]:
        wrong = []
        for pin, closed in zip(quiet, self._read_levels(quiet), strict=True):
            last = self._unchecked.pop(pin)
            self._believed[pin] = last.closed
            on_lost = self._doubted.pop(pin, None)
            if closed != last.closed:
                wrong.append((Edge(last.time_ns, pin, closed), on_lost))
        return self._correct(wrong) if wrong else []

    def _correct(self, wrong: list[tuple[Edge, OnLost | None]]) -> list[Edge]:
        # A level also differs when the pin has just moved again, but then a new edge is waiting.
        edges = self._take()
        if wrong := [each for each in wrong if each[0].line not in self._unchecked]:
            # Or it is on its way: a level changes before its edge is queued.
            time.sleep(self._lag_ns / 1e9)
            edges += self._take()
        corrections = []
        for edge, on_lost in wrong:
            following = next((each for each in edges if each.line == edge.line), None)
            if following is None or following.closed != edge.closed:
                self._believed[edge.line] = edge.closed
                corrections.append(edge)
                if on_lost:
                    on_lost(edge.line)
        return corrections + edges
