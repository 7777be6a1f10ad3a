"""Edges from gpiozero's pins, real or mocked, with the ticks that the pin gave them."""

import socket
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from firmware_host.engine.presses import Edge, Line
from firmware_host.inputs.levels import Levels
from firmware_host.support.source import NEVER


class Pin(Protocol):
    """The part of `gpiozero.Pin` that is used. `Button.when_pressed` would drop the ticks."""

    function: str
    pull: str
    bounce: float | None
    edges: str
    state: float
    when_changed: Callable[[float, int], None] | None


class PinReader:
    """Collects the edges that gpiozero's callbacks bring, on whichever thread they run."""

    def __init__(
        self,
        pins: Mapping[Line, Pin],
        lag_ns: int,
        now_ns: int,
        on_edge: Callable[[], None] = lambda: None,
    ) -> None:
        self._pins = pins
        self._on_edge = on_edge
        self._edges: deque[Edge] = deque()
        # gpiozero holds a callback weakly, so someone else must keep it.
        self._callbacks = [partial(self._changed, line) for line in pins]
        for pin, callback in zip(pins.values(), self._callbacks, strict=True):
            pin.function = "input"
            pin.pull = "up"
            # gpiozero's debounce stamps the last edge, which favours the cleaner switch.
            pin.bounce = None
            pin.edges = "both"
            pin.when_changed = callback
        self.levels = Levels(list(pins), self._drain, self._read_levels, lag_ns, now_ns)

    def close(self) -> None:
        for pin in self._pins.values():
            pin.when_changed = None

    def _changed(self, line: Line, ticks: float, state: int) -> None:
        self._edges.append(Edge(round(ticks * 1_000_000_000), line, not state))
        self._on_edge()

    def _drain(self) -> list[Edge]:
        return [self._edges.popleft() for _ in range(len(self._edges))]

    def _read_levels(self, lines: Sequence[Line]) -> list[bool]:
        return [not self._pins[line].state for line in lines]


class ZeroSource:
    """Pins whose callbacks come from a thread of their library's own."""

    # The callback's thread may wait twice for the interpreter, 5 ms each time.
    lag_ns = 12_000_000

    def __init__(self, pins: Mapping[Line, Pin], release: Callable[[], None], now_ns: int) -> None:
        self._release = release
        self._bell, self._ringer = socket.socketpair()
        self._bell.setblocking(False)
        self._ringer.setblocking(False)
        self._reader = PinReader(pins, self.lag_ns, now_ns, self._ring)

    def filenos(self) -> Sequence[int]:
        return (self._bell.fileno(),)

    def next_read_ns(self) -> int:
        return 0 if self._reader.levels.has_unsent else NEVER

    def read(self, now_ns: int) -> list[Edge]:
        with suppress(BlockingIOError):
            self._bell.recv(4096)
        return self._reader.levels.read(now_ns)

    def close(self) -> None:
        self._reader.close()
        self._release()
        self._bell.close()
        self._ringer.close()

    def _ring(self) -> None:
        # Errors are harmless: a full socket wakes the reader anyway, and a closed one has none.
        with suppress(OSError):
            self._ringer.send(b"!")
