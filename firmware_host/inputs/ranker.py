"""Edges go in, ranked presses come out. No I/O, and no clock.

Three stages follow each other: contacts, pads and dead heats. Each passes on only what began
before the earliest thing that it has yet to decide. What remains of that time after the last
stage is the watermark.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from firmware_host.config.model import Config
from firmware_host.engine.presses import Edge, Line, Press
from firmware_host.inputs.contact import CONFIRM_NS, Closure, Contact, State
from firmware_host.inputs.heats import Heats
from firmware_host.inputs.pads import CHORD_NS, Decoder
from firmware_host.support.source import NEVER

_START = attrgetter("start_ns")
# The stages keep short lists, so a long capture is fed to them in pieces.
_BATCH = 256


class Ranker:
    def __init__(self, config: Config) -> None:
        button_map = config.button_map
        self._closures: list[Closure] = []
        self._contacts = {
            line: Contact(line, self._closures, config.inputs.debounce)
            for line in config.button_lines
        }
        self._order = {line: index for index, line in enumerate(self._contacts)}
        self._busy: dict[Line, Contact] = {}
        self._decoder = Decoder(button_map, config.inputs.dead_heat_us * 1000)
        self._heats = Heats(button_map, config.inputs)
        # Whether a pad or a dead heat is undecided.
        self._pending = False
        # Every press before this time has been given out.
        self.watermark_ns = 0
        # The horizon at which there will be more to decide, even with no new edge; or NEVER.
        self.due_ns = NEVER
        # The latest edge of the contact that holds the watermark back.
        self.undecided_edge_ns = -1
        self.stuck: dict[Line, State] = {}

    def feed(self, edges: Iterable[Edge], horizon_ns: int) -> list[Press]:
        """Returns the presses now decided. Give it all edges to `horizon_ns`, in order by line."""
        contacts, busy = self._contacts, self._busy
        for edge in edges:
            line = edge.line
            contact = busy[line] = contacts[line]
            contact.add(edge)
        self.watermark_ns = self._advance_contacts(horizon_ns)
        if self._closures or self._pending:
            return self._rank(horizon_ns)
        return []

    def _advance_contacts(self, horizon_ns: int) -> int:
        """Returns the time before which every closure is known."""
        due_ns, edge_ns, idle = NEVER, -1, []
        # Presses come out in order, so only the earliest undecided contact is worth waking for.
        first_ns, first_due_ns = NEVER, NEVER
        stuck: dict[Line, State] = {}
        for line, contact in self._busy.items():
            if contact.due_ns <= horizon_ns:
                contact.advance(horizon_ns)
            state = contact.state
            if state == "held":
                # Nobody waits for a release, so it can be noticed at the next edge.
                if contact.closed and contact.due_ns < due_ns:
                    due_ns = contact.due_ns
            elif state == "idle":
                idle.append(line)
            elif state in ("burst", "touched"):
                if (undecided_ns := contact.undecided_ns) <= first_ns:
                    first_ns, first_due_ns = undecided_ns, contact.due_ns
                    edge_ns = contact.last_edge_ns
            else:
                stuck[line] = state
                due_ns = min(due_ns, contact.due_ns)
        for line in idle:
            del self._busy[line]
        self.due_ns = min(first_due_ns, due_ns)
        self.undecided_edge_ns, self.stuck = edge_ns, stuck
        return min(first_ns, horizon_ns)

    def _rank(self, horizon_ns: int) -> list[Press]:
        closures = self._closures
        if len(closures) > 1:
            closures.sort(key=lambda closure: (closure.start_ns, self._order[closure.line]))
        ready = bisect_left(closures, self.watermark_ns, key=_START)
        hits = self._decoder.decode(closures[:ready], self.watermark_ns)
        del closures[:ready]
        chord_ns = self._decoder.undecided_ns
        presses = self._heats.rank(hits, min(self.watermark_ns, chord_ns))
        waiting_ns = min(chord_ns, self._heats.undecided_ns)
        self.watermark_ns = min(self.watermark_ns, waiting_ns)
        self._pending = waiting_ns < NEVER
        closure_ns = closures[0].start_ns + CONFIRM_NS if closures else NEVER
        for due_ns in (closure_ns, chord_ns + CHORD_NS + 1, self._heats.due_ns):
            # A stage that is overdue waits for an earlier one, which has its own time.
            if horizon_ns < due_ns < self.due_ns:
                self.due_ns = due_ns
        return presses


def rank_all(config: Config, edges: Sequence[Edge]) -> Iterator[Press]:
    """The presses in a whole capture, whose lines stay as its last edges leave them."""
    ranker = Ranker(config)
    for start in range(0, len(edges), _BATCH):
        end = start + _BATCH
        yield from ranker.feed(
            edges[start:end], edges[end].time_ns if end < len(edges) else NEVER - 1
        )
