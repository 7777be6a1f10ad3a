"""Debounces one line, and times each closure at its first edge.

    state       line closed for             line open for
    ----------  --------------------------  ------------------------------------------------
    BURST       1 ms: a closure, HELD       over 2 ms: TOUCHED if it held 100 µs, else IDLE
    TOUCHED                                 (10 ms after the touch began) IDLE
    HELD        (10 s after it began) STUCK 25 ms: released, IDLE
    STUCK                                   25 ms: IDLE
    CHATTERING                              50 ms: IDLE

The 100 µs, 10 ms and 25 ms are settings. Any edge on an IDLE or TOUCHED line starts a BURST,
whatever its label, because fast bounce is mislabelled. Only timestamps are consulted, so it makes
no difference when the edges are read.
"""

from dataclasses import dataclass
from typing import Literal

from firmware_host.engine.presses import Debounce, Edge, Line
from firmware_host.support.source import NEVER, NS_PER_MS, FoundClosed

CONFIRM_NS = 1 * NS_PER_MS
MAX_GAP_NS = 2 * NS_PER_MS
STUCK_NS = 10_000 * NS_PER_MS
# No finger keeps edges this close together for 2 s, but mains hum does.
HURRIED_NS = 25 * NS_PER_MS
CHATTER_NS = 2_000 * NS_PER_MS
CALM_NS = 50 * NS_PER_MS

State = Literal["idle", "burst", "touched", "held", "stuck", "chattering"]


@dataclass(slots=True)
class Closure:
    """One debounced closing of a line. It ends when the line is released, or given up as stuck."""

    line: Line
    start_ns: int
    end_ns: int = NEVER


class Contact:
    def __init__(self, line: Line, closures: list[Closure], debounce: Debounce) -> None:
        """Each closure is appended to `closures` as soon as it is certain."""
        self.state: State = "idle"
        self.closed = False
        # When the state changes, unless an edge comes first.
        self.due_ns = NEVER
        self._line = line
        self._closures = closures
        self._closure = Closure(line, 0)
        self._touch_ns = debounce.touch_us * 1000
        self._bounce_ns = debounce.bounce_ms * NS_PER_MS
        self._idle_after_open_ns: dict[State, int] = {
            "burst": MAX_GAP_NS + 1,
            "held": debounce.release_ms * NS_PER_MS,
            "stuck": debounce.release_ms * NS_PER_MS,
            "chattering": CALM_NS,
        }
        self.last_edge_ns = self._burst_ns = self._restless_ns = -NEVER
        # Whether this burst has stayed closed for longer than crosstalk does.
        self._touched = False
        # When earlier bursts of that kind began, kept while a closure could still date from them.
        self._touches: list[int] = []

    @property
    def undecided_ns(self) -> int:
        """In BURST or TOUCHED, the earliest time that a coming closure could get, or NEVER."""
        if self._touches:
            return self._touches[0]
        if self.last_edge_ns - self._burst_ns <= self._bounce_ns:
            return self._burst_ns
        # This has gone on too long to be bounce. The press loses the time of its first edge, so
        # that presses on other lines need not wait for it.
        return self.last_edge_ns if self.closed else NEVER

    def add(self, edge: Edge) -> None:
        time_ns = edge.time_ns
        if time_ns >= self.due_ns:
            self.advance(time_ns)
        since_last_ns = time_ns - self.last_edge_ns
        if self.state == "burst":
            self._touched = self._touched or (self.closed and since_last_ns >= self._touch_ns)
        elif self.state in ("idle", "touched"):
            self.state = "stuck" if isinstance(edge, FoundClosed) else "burst"
            self._burst_ns, self._touched = time_ns, False
        if since_last_ns >= HURRIED_NS:
            self._restless_ns = time_ns
        elif time_ns - self._restless_ns > CHATTER_NS and self.state != "stuck":
            self._leave_for("chattering", time_ns)
        if self._touches:
            self._forget_touches(time_ns)
        self.closed = edge.closed
        self.last_edge_ns = time_ns
        self._schedule()

    def advance(self, time_ns: int) -> None:
        """Moves the state on, given that no further edge came before this time."""
        while (due_ns := self.due_ns) <= time_ns:
            if self.state not in ("burst", "touched"):
                self._leave_for("stuck" if self.closed else "idle", due_ns)
            elif self.closed:
                self._closure = Closure(self._line, self.undecided_ns)
                self._closures.append(self._closure)
                self._leave_for("held", due_ns)
            else:
                if self.state == "burst" and self._touched:
                    self._touches.append(self._burst_ns)
                self._forget_touches(due_ns)
                self.state = "touched" if self._touches else "idle"
            self._schedule()

    def _leave_for(self, state: State, time_ns: int) -> None:
        if self.state == "held":
            self._closure.end_ns = time_ns
        self.state = state
        self._touches.clear()

    def _forget_touches(self, time_ns: int) -> None:
        self._touches = [each for each in self._touches if time_ns - each <= self._bounce_ns]

    def _schedule(self) -> None:
        state = self.state
        if state == "idle":
            self.due_ns = NEVER
        elif state == "touched":
            self.due_ns = self._touches[0] + self._bounce_ns + 1
        elif not self.closed:
            self.due_ns = self.last_edge_ns + self._idle_after_open_ns[state]
        elif state == "burst":
            self.due_ns = self.last_edge_ns + CONFIRM_NS
        elif state == "held":
            self.due_ns = max(self.last_edge_ns, self._closure.start_ns + STUCK_NS + 1)
        else:
            self.due_ns = NEVER
