"""Puts hits in order, and draws lots among those that the inputs cannot tell apart."""

from bisect import insort
from collections.abc import Mapping
from operator import attrgetter
from random import Random

from firmware_host.config.inputs import InputsConfig
from firmware_host.config.lines import kind_of
from firmware_host.engine.presses import Control, Line, Press
from firmware_host.inputs.pads import Hit
from firmware_host.support.source import NEVER

_TIME = attrgetter("time_ns")


class Heats:
    def __init__(
        self, button_map: Mapping[Control, tuple[Line, ...]], settings: InputsConfig
    ) -> None:
        kinds = {
            line: kind_of(line)
            for control, lines in button_map.items()
            if control.seat
            for line in lines
        }
        self._devices = {
            line: (kind, device) for line, kind in kinds.items() if (device := kind.device(line))
        }
        self._resolution_ns = {
            line: 1000 * kind.resolution_us(settings) for line, kind in kinds.items()
        }
        self._coarsest_ns = max(self._resolution_ns.values(), default=0)
        self._waiting: list[Hit] = []
        # How far the inputs must settle before the first waiting hit can go, or NEVER.
        self.due_ns = NEVER

    @property
    def undecided_ns(self) -> int:
        return self._waiting[0].time_ns if self._waiting else NEVER

    def rank(self, hits: list[Hit], settled_ns: int) -> list[Press]:
        """The presses that no hit from `settled_ns` onwards could overtake or tie with."""
        for hit in hits:
            insort(self._waiting, hit, key=_TIME)
        presses: list[Press] = []
        while self._waiting:
            heat = self._first_heat()
            self.due_ns = heat[-1].time_ns + (self._coarsest_ns if heat[0].control.seat else 1)
            if self.due_ns > settled_ns:
                return presses
            for hit in heat:
                self._waiting.remove(hit)
            presses += _draw(heat)
        self.due_ns = NEVER
        return presses

    def _first_heat(self) -> list[Hit]:
        """The earliest hit, and all that a chain of ties links to it."""
        first = self._waiting[0]
        if first.control.seat is None or len(self._waiting) == 1:
            return [first]
        heat = [first]
        between: list[Hit] = []
        for index in range(1, len(self._waiting)):
            hit = self._waiting[index]
            if hit.time_ns - heat[-1].time_ns >= self._coarsest_ns:
                break
            if hit.control.seat:
                between.append(hit)
                if any(self._tied(earlier, hit) for earlier in heat):
                    heat += between
                    between = []
        return heat

    def _tied(self, earlier: Hit, later: Hit) -> bool:
        if earlier.control.seat == later.control.seat:
            return False
        gap_ns = later.time_ns - earlier.time_ns
        device = self._devices.get(earlier.line)
        if device and device == self._devices.get(later.line):
            # One device samples all its keys together, so two of its reports are in true order.
            return gap_ns == 0
        return gap_ns < max(self._resolution_ns[earlier.line], self._resolution_ns[later.line])


def _draw(heat: list[Hit]) -> list[Press]:
    first = heat[0]
    if len(heat) == 1:
        return [Press(first.control.seat, first.control.button, first.time_ns // 1000)]
    # The time in nanoseconds is a fair seed, since no player can control it. It also makes a
    # replayed capture draw the same lots.
    lots = Random(first.time_ns)
    lot_of = {seat: lots.random() for seat in sorted({hit.control.seat or 0 for hit in heat})}
    drawn = sorted(heat, key=lambda hit: lot_of[hit.control.seat or 0])
    return [Press(*hit.control, hit.time_ns // 1000, first.time_ns // 1000) for hit in drawn]
