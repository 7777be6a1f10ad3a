"""Edges from the GPIO character device, stamped by the kernel in its interrupt handler."""

import os
import struct
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from firmware_host.engine.presses import Edge, Line
from firmware_host.inputs.chip import open_chip, request_lines
from firmware_host.inputs.levels import Levels
from firmware_host.support.errors import BuzzboxError
from firmware_host.support.source import NEVER, READ_ORDER_NS, OnLost

if TYPE_CHECKING:
    import gpiod

# The most that the kernel allows. By default it keeps 16 for each line.
BUFFER_EVENTS = 1024
# `struct gpio_v2_line_event` of <linux/gpio.h>: time, id, offset, (seqno), line_seqno. It is
# unpacked here because making gpiod's EdgeEvent takes longer than all our work on an edge.
EVENT = struct.Struct("=QII4xI24x")
FALLING = 2

_READ_BYTES = BUFFER_EVENTS * EVENT.size
# `Edge(...)` without its constructor, which is written in Python and takes twice as long.
_new_edge: Callable[[tuple[int, Line, bool]], Edge] = partial(tuple.__new__, Edge)


class KernelSource:
    lag_ns = READ_ORDER_NS

    def __init__(self, pins: Sequence[int], chip: str, on_lost: OnLost, now_ns: int) -> None:
        self._request = _request_edges(pins, chip)
        from gpiod.line import Value

        self._low = Value.INACTIVE
        self._fileno = self._request.fd
        os.set_blocking(self._fileno, False)
        self._on_lost = on_lost
        self._seqnos = dict.fromkeys(pins, 0)
        self._levels = Levels(pins, self._drain, self._read_levels, self.lag_ns, now_ns)

    def filenos(self) -> Sequence[int]:
        return (self._fileno,)

    def next_read_ns(self) -> int:
        return 0 if self._levels.has_unsent else NEVER

    def read(self, now_ns: int) -> list[Edge]:
        return self._levels.read(now_ns)

    def close(self) -> None:
        self._request.release()

    def _drain(self) -> list[Edge]:
        edges = []
        seqnos = self._seqnos
        while data := self._read_events():
            for time_ns, kind, pin, seqno in EVENT.iter_unpack(data):
                # A gap in the line's own count means lost edges. The count across all lines is no
                # use for this, because it also skips on plain bounce.
                if (seqno - seqnos[pin]) & 0xFFFF_FFFF != 1:
                    self._on_lost(pin)
                    self._levels.doubt_all(time_ns, self._on_lost)
                seqnos[pin] = seqno
                edges.append(_new_edge((time_ns, pin, kind == FALLING)))
            if len(data) < _READ_BYTES:
                break
        return edges

    def _read_events(self) -> bytes:
        try:
            return os.read(self._fileno, _READ_BYTES)
        except BlockingIOError:
            return b""
        except OSError as error:
            problem = f"The GPIO chip has stopped answering ({error.strerror})"
            raise BuzzboxError(f"{problem}. Start buzzbox again.") from error

    def _read_levels(self, pins: Sequence[Line]) -> list[bool]:
        return [value is self._low for value in self._request.get_values(pins)]


def _request_edges(pins: Sequence[int], wanted_chip: str) -> "gpiod.LineRequest":
    with open_chip(wanted_chip) as chip:
        from gpiod import LineSettings, line

        # No debounce_period: the kernel's stamps the last edge, which favours the cleaner switch.
        settings = LineSettings(
            direction=line.Direction.INPUT,
            edge_detection=line.Edge.BOTH,
            bias=line.Bias.PULL_UP,
            event_clock=line.Clock.MONOTONIC,
        )
        return request_lines(chip, pins, settings, BUFFER_EVENTS)
