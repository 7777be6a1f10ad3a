"""Reads the sources into the ranker, and says when to read them next."""

from bisect import bisect_left
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from firmware_host.engine.presses import Edge, Press
from firmware_host.inputs.alerts import Alerts
from firmware_host.inputs.contact import CONFIRM_NS
from firmware_host.inputs.ranker import Ranker
from firmware_host.inputs.recorder import Recorder
from firmware_host.support.clock import Clock
from firmware_host.support.source import NEVER, Source

_TIME = itemgetter(0)


class Reading(NamedTuple):
    presses: Sequence[Press]
    # No press before this time is still to come. It never decreases.
    watermark_us: int
    # As the sources gave them, before any debounce.
    edges: Sequence[Edge]


class Inputs:
    def __init__(
        self,
        sources: Sequence[Source],
        ranker: Ranker,
        alerts: Alerts,
        clock: Clock,
        recorder: Recorder | None = None,
    ) -> None:
        self._sources = sources
        self._ranker = ranker
        self._alerts = alerts
        self._clock = clock
        self._recorder = recorder
        self._lag_ns = max((source.lag_ns for source in sources), default=0)
        # Every edge before the horizon has been read. Later ones may still be on their way.
        self._horizon_ns = 0
        self._latest_ns = -1
        self._unrecorded: list[Edge] = []

    def filenos(self) -> list[int]:
        """The files to sleep on until the next read. Ask again after each."""
        if self._latest_ns >= self._horizon_ns:
            # A read is due before any new edge could be decided. So bounce, or a storm, costs one
            # wake-up every 2 ms and not one for each edge.
            return []
        return [fileno for source in self._sources for fileno in source.filenos()]

    def next_read_us(self, wanted_us: int | None) -> int | None:
        """When to read, to decide what is undecided and to bring the watermark to `wanted_us`."""
        ranker, horizon_ns = self._ranker, self._ranker.due_ns
        if self._latest_ns >= self._horizon_ns:
            # The source checks the last edge's label once its line is quiet. Only a press hurries.
            read_ns, edge_ns = self._horizon_ns + self._lag_ns, ranker.undecided_edge_ns
            from_ns = edge_ns if self._horizon_ns <= edge_ns < read_ns else read_ns
            horizon_ns = min(horizon_ns, from_ns + CONFIRM_NS)
        if wanted_us is not None:
            held_back = ranker.watermark_ns < wanted_us * 1000 <= self._horizon_ns
            if not held_back:
                horizon_ns = min(horizon_ns, wanted_us * 1000)
        due_ns = min(horizon_ns + self._lag_ns, self._alerts.due_ns)
        for source in self._sources:
            if (next_ns := source.next_read_ns()) < due_ns:
                due_ns = next_ns
        return None if due_ns >= NEVER else -(-due_ns // 1000)

    def read(self) -> Reading:
        # The clock comes first: what is drained after it includes all that is older.
        now_ns = self._clock.now_ns()
        edges: list[Edge] = []
        for source in self._sources:
            edges += source.read(now_ns)
        timely = edges and self._in_time(edges)
        self._horizon_ns = max(self._horizon_ns, now_ns - self._lag_ns)
        presses = self._ranker.feed(timely, self._horizon_ns)
        if self._recorder:
            self._record(self._recorder, timely)
        self._alerts.update(self._ranker.stuck, now_ns)
        return Reading(presses, self._ranker.watermark_ns // 1000, edges)

    def close(self) -> None:
        for source in self._sources:
            source.close()
        if self._recorder:
            self._recorder.close()

    def _in_time(self, edges: list[Edge]) -> list[Edge]:
        """Moves late edges up to the horizon, since earlier presses are already ranked."""
        times, horizon_ns = list(map(_TIME, edges)), self._horizon_ns
        self._latest_ns = max(self._latest_ns, horizon_ns, *times)
        if min(times) >= horizon_ns:
            return edges
        for line in {edge.line for edge in edges if edge.closed and edge.time_ns < horizon_ns}:
            self._alerts.late(line)
        return [type(edge)(max(edge.time_ns, horizon_ns), *edge[1:]) for edge in edges]

    def _record(self, recorder: Recorder, edges: list[Edge]) -> None:
        """Records the edges that the horizon has passed, so that the capture is in time order."""
        waiting = self._unrecorded
        waiting += edges
        waiting.sort(key=_TIME)
        if count := bisect_left(waiting, self._horizon_ns, key=_TIME):
            recorder.add(waiting[:count])
            del waiting[:count]
