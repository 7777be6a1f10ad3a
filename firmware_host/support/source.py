"""What every source of raw edges offers."""

from collections.abc import Callable, Sequence
from typing import Protocol

from firmware_host.engine.presses import Edge, Line

NS_PER_MS = 1_000_000
# Later than any real time. Using it in place of None saves a test at each edge.
NEVER = 1 << 63
# The kernel stamps an edge at once but queues it later, so two lines can swap places by this much.
READ_ORDER_NS = 1 * NS_PER_MS

OnLost = Callable[[Line], None]


class FoundClosed(Edge):
    """The line was closed already when it was first seen, so nobody can say since when."""

    __slots__ = ()


class Source(Protocol):
    @property
    def lag_ns(self) -> int:
        """How long after its timestamp an edge may still turn up."""

    def filenos(self) -> Sequence[int]:
        """Files that become readable when there are edges. They change as devices come and go."""

    def next_read_ns(self) -> int:
        """When to read even if no file is readable, or NEVER."""

    def read(self, now_ns: int) -> list[Edge]:
        """Every edge that is waiting, each line's in time order. It blocks for `lag_ns` at most."""

    def close(self) -> None: ...
