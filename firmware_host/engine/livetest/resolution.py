"""Measures how far apart the box stamps two edges that are truly simultaneous."""

from collections.abc import Iterable
from math import ceil

from firmware_host.engine.livetest.bursts import Burst
from firmware_host.engine.presses import Line, is_pin

# Two hands can press this close together by luck, but not five times in a row.
TOGETHER_US = 1_000
PRESSES_NEEDED = 5
_STEP_US = 10


class Resolution:
    """Looks for two pins that are always pressed together, as when one button closes both."""

    def __init__(self, buttons: Iterable[tuple[Line, ...]]) -> None:
        # A pad's two lines close together by design, but through diodes that may differ.
        self._by_design = {frozenset(lines) for lines in buttons}
        # The number and the time of each pin's latest press.
        self._latest: dict[Line, tuple[int, int]] = {}
        self._runs: dict[frozenset[Line], tuple[int, int, int]] = {}
        self.worst_gap_us: int | None = None

    @property
    def proposed_dead_heat_us(self) -> int | None:
        """Twice the worst gap, since a few presses are unlikely to have met the very worst."""
        if self.worst_gap_us is None:
            return None
        return max(1, ceil(2 * self.worst_gap_us / _STEP_US)) * _STEP_US

    def pressed(self, press: Burst) -> None:
        if not is_pin(press.line):
            # The result is for `dead_heat_us`, which applies only to pins.
            return
        count = self._latest.pop(press.line, (0, 0))[0] + 1
        for other, (other_count, other_us) in self._latest.items():
            pair = frozenset((press.line, other))
            gap_us = abs(press.first_us - other_us)
            if gap_us <= TOGETHER_US and pair not in self._by_design:
                self._extend(pair, count + other_count, gap_us)
        self._latest[press.line] = (count, press.first_us)

    def _extend(self, pair: frozenset[Line], presses: int, gap_us: int) -> None:
        """`presses` counts those of both pins, so it rises by two unless one was pressed alone."""
        presses_before, length, worst_us = self._runs.get(pair, (0, 0, 0))
        if presses != presses_before + 2:
            length = worst_us = 0
        length, worst_us = length + 1, max(worst_us, gap_us)
        self._runs[pair] = (presses, length, worst_us)
        if length >= PRESSES_NEEDED:
            self.worst_gap_us = max(self.worst_gap_us or 0, worst_us)
