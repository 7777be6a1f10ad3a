"""The rings on one port: sends their frames, and keeps the port alive."""

from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import islice

from firmware_host.config.lights import RingConfig
from firmware_host.engine.sand import SECOND_US
from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import View
from firmware_host.outputs.lights.dimmer import Dimmer
from firmware_host.outputs.lights.fixture import REFRESH_US, WokenWithin
from firmware_host.outputs.lights.frames import RingFrame, RingFrames
from firmware_host.outputs.lights.paint import FRAME_US
from firmware_host.outputs.lights.port import Port
from firmware_host.support.catalogue import Catalogue
from firmware_host.support.clock import Clock
from firmware_host.support.faults import Faults

REOPEN_PORT_US = SECOND_US // 2
STALL_US = SECOND_US
_PORT_POLL_US = 10_000
_LONGEST_RUN = 64
# Drawing a run lets go of the interpreter this often, in case a press is waiting for it.
_SLICE_US = 500
_PAUSE_S = 1e-5


class Chain:
    name = phrase("LED rings")

    def __init__(
        self,
        rings: Sequence[RingConfig],
        port: Port,
        dimmer: Dimmer,
        faults: Faults,
        catalogue: Catalogue,
    ) -> None:
        self._frames = RingFrames(rings, dimmer, port, catalogue)
        self._device = rings[0].device
        self._port = port
        self._faults = faults
        self._sent = b""
        self._refresh_us = 0
        self._retry_us = 0
        self._backed_up_since_us: int | None = None
        # How many frames to draw ahead next: none while the line is in trouble. It doubles while
        # nothing disturbs the runs, so a lively game wastes few frames.
        self._run_length = 0

    def step(self, view: View, now_us: int) -> int:
        if view is not self._frames.view:
            self._run_length = 0
        if now_us < self._retry_us:
            return self._retry_us
        try:
            return self._drive(view, now_us)
        except OSError as error:
            return self._give_up(error, now_us)

    def play_ahead(self, view: View, clock: Clock, woken_within: WokenWithin) -> bool:
        """Draws a run of frames at once, and then sends each at its time.

        A thread that has just woken finds the processor's caches cold, and does everything
        several times more slowly, so it should have nothing to do but send.
        """
        length, self._run_length = self._run_length, 0
        if not length:
            return False
        try:
            run = self._draw_run(view, length, clock, woken_within)
            if run is None:
                return True
            if run and self._send_run(run, clock, woken_within):
                self._run_length = min(2 * length, _LONGEST_RUN)
        except OSError as error:
            self._give_up(error, clock.now_us())
            return True
        return bool(run)

    def close(self) -> None:
        self._sent, self._run_length = b"", 0
        with closing(self._port), suppress(OSError):
            self._port.finish(self._frames.dark)

    def _drive(self, view: View, now_us: int) -> int:
        # A frame is chosen only once it can leave, so none waits in the port or is cut short.
        free_us = self._port.free_at_us(now_us)
        if free_us > now_us:
            return free_us
        frame = self._frames.present(view, now_us)
        if frame.data != self._sent or now_us >= self._refresh_us:
            if not self._port.send(frame.data):
                return self._wait_for_line(now_us)
            self._sent, self._refresh_us = frame.data, now_us + REFRESH_US
            self._faults.clear("lights", self._device)
        self._frames.adopt(view, frame)
        self._backed_up_since_us = None
        self._run_length = self._run_length or 1
        return min(frame.until_us, self._refresh_us)

    def _draw_run(
        self, view: View, length: int, clock: Clock, woken_within: WokenWithin
    ) -> list[RingFrame] | None:
        """Draws up to `length` frames ahead. Returns None if a new view came meanwhile."""
        run: list[RingFrame] = []
        now_us = clock.now_us()
        pause_us = now_us + _SLICE_US
        free_us = self._port.free_at_us(now_us)
        for frame in islice(self._frames.ahead(view, free_us), length):
            # A frame that changes nothing need not be woken for, unless it ends the run.
            if len(run) > 1 and run[-1].data == run[-2].data:
                run.pop()
            run.append(frame)
            if clock.now_us() > pause_us:
                if woken_within(_PAUSE_S):
                    return None
                pause_us = clock.now_us() + _SLICE_US
                # A slow processor must stop before the first frame is due.
                if pause_us + _SLICE_US > run[0].from_us:
                    break
        return run

    def _send_run(self, run: list[RingFrame], clock: Clock, woken_within: WokenWithin) -> bool:
        """Sends each frame on time. Returns False if it stopped early."""
        frames, now_ns, send = self._frames, clock.now_ns, self._port.send
        for frame in run:
            early_us = frame.from_us - now_ns() // 1000
            if woken_within(early_us / SECOND_US if early_us > 0 else 0):
                break
            # The flash guards took the frame to be shown on time.
            if now_ns() // 1000 >= frame.from_us + FRAME_US or not send(frame.data):
                break
            frames.shown = frame
        # Only a frame that was sent puts off the refresh.
        if frames.shown.from_us >= run[0].from_us:
            self._sent, self._refresh_us = frames.shown.data, frames.shown.from_us + REFRESH_US
        return frames.shown is run[-1]

    def _give_up(self, error: OSError, now_us: int) -> int:
        self._port.close()
        self._report(self._port.explain(error))
        self._sent, self._run_length, self._backed_up_since_us = b"", 0, None
        self._retry_us = now_us + REOPEN_PORT_US
        return self._retry_us

    def _wait_for_line(self, now_us: int) -> int:
        self._run_length = 0
        if self._backed_up_since_us is None:
            self._backed_up_since_us = now_us
        if now_us - self._backed_up_since_us < STALL_US:
            return now_us + _PORT_POLL_US
        self._report("the controller has stopped reading. Unplug it and plug it in again")
        return now_us + 10 * _PORT_POLL_US

    def _report(self, trouble: str) -> None:
        self._faults.report("lights", self._device, f"No lights on {self._device}: {trouble}.")
