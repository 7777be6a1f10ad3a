"""The engine's time, and what has happened since the daemon last asked."""

from dataclasses import dataclass, field

from firmware_host.engine.events import Event
from firmware_host.engine.memory import Note


@dataclass
class Timeline:
    now_us: int
    # For the outputs.
    events: list[Event] = field(default_factory=list)
    # For the store.
    notes: list[Note] = field(default_factory=list)
