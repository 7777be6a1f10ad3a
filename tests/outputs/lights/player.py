"""Plays views on a chain in virtual time, as its thread would."""

from firmware_host.config.lights import LightsConfig
from firmware_host.outputs.lights.dimmer import Dimmer
from firmware_host.support.clock import VirtualClock
from firmware_host.support.faults import Faults
from tests.catalogue import Chain
from tests.outputs.lights.views import S, ring

UNLIMITED = LightsConfig(budget_ma=60_000)


class Player:
    """It is also the chain's port, and keeps each frame that is sent."""

    def __init__(self, rings=None, lights=UNLIMITED, line_us=0, runs=True):
        rings = rings or [ring()]
        self.clock, self.faults = VirtualClock(), Faults()
        self.times_us, self.frames = [], []
        self.steps = self.refused = 0
        # Given the time: an error for the port to raise, "busy", or None.
        self.trouble = lambda now_us: None
        # A waking between these two times is put off until the second.
        self.held_up_us = None
        # How long a write blocks.
        self.write_us = 0
        self._to_ring = False
        self._line_us, self._free_us, self._end_us, self._runs = line_us, 0, 0, runs
        dimmer = Dimmer(lights, sum(each.pixels for each in rings))
        self._chain = Chain(rings, self, dimmer, self.faults)

    def play(self, view, length_us):
        """The next view comes after `length_us`."""
        self._end_us += length_us
        self._to_ring = True
        while self.clock.now_us() < self._end_us:
            self.steps += 1
            due_us = self._chain.step(view, self.clock.now_us())
            if not (self._runs and self._chain.play_ahead(view, self.clock, self._woken_within)):
                self._woken_within((due_us - self.clock.now_us()) / S)
        return self

    def spend(self, length_us):
        self.clock.wait((), self.clock.now_us() + length_us)

    def _woken_within(self, seconds):
        """As with a worker's bell, each new view ends one sleep only."""
        until_us = self.clock.now_us() + round(seconds * S)
        if self.held_up_us and self.held_up_us[0] <= until_us < self.held_up_us[1]:
            until_us = self.held_up_us[1]
        woken = self._to_ring and until_us >= self._end_us
        self.clock.wait((), self._end_us if woken else until_us)
        self._to_ring &= not woken
        return woken

    def preamble(self, pixels):
        return b""

    def encode(self, duty):
        return bytes(duty)

    def free_at_us(self, now_us):
        return max(now_us, self._free_us)

    def send(self, frame):
        now_us = self.clock.now_us()
        if (trouble := self.trouble(now_us)) or now_us < self._free_us:
            self.refused += 1
            if isinstance(trouble, OSError):
                raise trouble
            return False
        self.times_us.append(now_us)
        self.frames.append(frame)
        self._free_us = now_us + self._line_us
        self.spend(self.write_us)
        return True

    def close(self):
        pass

    def explain(self, error):
        return error.strerror
