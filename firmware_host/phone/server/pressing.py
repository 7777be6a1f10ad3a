"""The pads' presses, and the pings that time them. Only the results go to the daemon."""

import asyncio
from collections import defaultdict
from functools import partial

from firmware_host.engine.presses import Button
from firmware_host.engine.touches import CaughtUp, HungUp
from firmware_host.phone.messages import PingWanted, ServerState
from firmware_host.phone.server.gate import Allowance
from firmware_host.phone.server.json_socket import JsonObject
from firmware_host.phone.server.pad_clock import PadClock
from firmware_host.phone.server.site import PadSocket, Site
from firmware_host.support.clock import RealClock

# Faster than two thumbs can drum. Each press is work for the judging thread.
PRESSES_PER_S = 20

# The box decides whose Yes and No count.
_BUTTONS: tuple[Button, ...] = ("buzzer", "centre", "yes", "no", *range(1, 8))


def install(site: Site) -> None:
    pressing = _Pressing(site)
    site.on_seated.append(pressing.start)
    site.on_unseated.append(pressing.stop)
    site.on_state.append(pressing.follow)
    site.on_message |= {"press": pressing.press, "pong": pressing.pong}


class _Pressing:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._now_us = RealClock().now_us
        self._pads: dict[int, PadSocket] = {}
        self._clocks: dict[int, PadClock] = {}
        self._timers: dict[int, asyncio.TimerHandle] = {}
        # By seat, so that a pad cannot earn more by reconnecting.
        self._allowances = defaultdict[int, Allowance](
            partial(Allowance, PRESSES_PER_S, PRESSES_PER_S)
        )

    def start(self, seat: int, pad: PadSocket) -> None:
        if pad.link_to:
            return
        self._pads[seat], self._clocks[seat] = pad, PadClock(seat)
        # It is waited for from now on, and so is named even if it never answers.
        self._site.report(CaughtUp(seat, 0))
        self._ping(seat)

    def stop(self, seat: int, pad: PadSocket) -> None:
        if pad.link_to:
            return
        del self._pads[seat], self._clocks[seat]
        self._timers.pop(seat).cancel()
        self._site.report(HungUp(seat))

    def follow(self, state: ServerState) -> None:
        wanted = (each for each in state.notices if isinstance(each, PingWanted))
        for seat in {seat for each in wanted for seat in each.seats} & self._clocks.keys():
            self._ping(seat, asked=True)

    def pong(self, seat: int, pad: PadSocket, message: JsonObject) -> None:
        if pad.link_to:
            return
        if news := self._clocks[seat].pong(message["pong"], message.get("at_ms"), pad.arrived_us):
            self._site.report(news)

    def press(self, seat: int, pad: PadSocket, message: JsonObject) -> None:
        button = message["press"]
        if pad.link_to:
            pad.send({"error": "A team's link has no buttons."})
        # True and 1.0 are equal to 1.
        elif type(button) not in (int, str) or button not in _BUTTONS:
            pad.send({"error": '"press" must be "buzzer", "centre", "yes", "no" or 1 to 7.'})
        elif not self._allowances[seat].spend():
            pad.send({"error": f"More than {PRESSES_PER_S} presses a second."})
        else:
            touch = self._clocks[seat].press(button, message.get("at_ms"), pad.arrived_us)
            self._site.report(touch)

    def _ping(self, seat: int, *, asked: bool = False) -> None:
        clock, now_us = self._clocks[seat], self._now_us()
        if timer := self._timers.get(seat):
            timer.cancel()
        self._pads[seat].send({"ping": clock.ping(now_us, asked=asked)})
        wait_s = (clock.due_us - now_us) / 1e6
        self._timers[seat] = asyncio.get_running_loop().call_later(wait_s, self._ping, seat)
