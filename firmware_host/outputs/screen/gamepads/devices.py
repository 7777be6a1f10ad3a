"""Opens each device as it is plugged in, and gives each player a seat at their first press.

It waits for a press, since half of a twin encoder may be unwired, and some mice pose as joysticks.
"""

import logging
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from firmware_host.engine.messages import GamepadsChanged
from firmware_host.engine.presses import Control
from firmware_host.engine.view.view import View
from firmware_host.outputs.screen.gamepads import sdl
from firmware_host.outputs.screen.gamepads.layouts import (
    BUZZ_DONGLE,
    GAMEPAD,
    ButtonPlan,
    Greeting,
    plan_for,
    usb_id,
)

_log = logging.getLogger(__name__)


@dataclass
class _Device:
    # SDL reports on it only while this is kept.
    opened: "pygame.joystick.JoystickType | controller.Controller"
    guid: str
    plan: ButtonPlan
    # Each hand's seat.
    seats: dict[int, int] = field(default_factory=dict)


class _PlayerId(NamedTuple):
    """Identifies a player when their device comes back. Two of one model look alike."""

    guid: str
    hand: int


class Gamepads:
    """Turns gamepads' events into presses, and gives their players the `seats`."""

    def __init__(
        self,
        seats: tuple[int, ...],
        tell: Callable[[GamepadsChanged], None],
        greet: Callable[[Greeting], None],
    ) -> None:
        self._seats = seats
        self._tell = tell
        self._greet = greet
        self._devices: dict[int, _Device] = {}
        self._last_holders: dict[int, _PlayerId] = {}

    def start(self) -> None:
        """Starts listening. SDL announces the devices that are there as if just plugged in."""
        # A gamepad is not the keyboard: it still plays when another window is in front.
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        # Otherwise Nintendo's buttons go by their letters, which are the other way round.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error as error:
            _log.warning("Gamepads cannot be used: %s", error)
        sdl.read_at_every_poll(wanted=bool(self._devices))
        # A screen that was here before may have left some seated.
        self._tell_seats()

    def look(self) -> None:
        """Looks for a first device. Doing so only now and then keeps the polls between free."""
        if self._seats and not self._devices:
            sdl.look_for_devices()

    def handle(self, event: pygame.Event, view: View | None) -> Control | None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED if device := self._devices.pop(event.instance_id, None):
                device.opened.quit()
                sdl.read_at_every_poll(wanted=bool(self._devices))
                for seat in device.seats.values():
                    self._greet(Greeting("unplugged", seat))
                self._tell_seats()
            case pygame.JOYBUTTONDOWN | pygame.CONTROLLERBUTTONDOWN if view:
                device = self._devices.get(event.instance_id)
                # SDL reports a gamepad's press twice: by its raw number, and by its position.
                if device and (device.plan is GAMEPAD) == (event.type != pygame.JOYBUTTONDOWN):
                    return self._press(device, event.button, view)
        return None

    def _open(self, index: int) -> None:
        try:
            stick = pygame.joystick.Joystick(index)
            number, guid = stick.get_instance_id(), stick.get_guid()
            if number in self._devices or not stick.get_numbuttons():
                return
            plan = plan_for(guid, known_gamepad=controller.is_controller(index))
            opened = controller.Controller(index) if plan is GAMEPAD else stick
        except pygame.error as error:
            _log.warning("A gamepad cannot be opened: %s", error)
            return
        self._devices[number] = _Device(opened, guid, plan)
        sdl.read_at_every_poll(wanted=True)
        if usb_id(guid) == BUZZ_DONGLE and sys.platform != "linux":
            sdl.wake_dongle()
        self._greet(Greeting("plugged"))

    def _press(self, device: _Device, number: int, view: View) -> Control | None:
        hand, number = device.plan.split(number)
        button, _ = device.plan.buttons.get(number, (None, None))
        if new := hand not in device.seats:
            holder = _PlayerId(device.guid, hand)
            if (free := self._free_seat(holder, view)) is None:
                self._greet(Greeting("full"))
                return None
            device.seats[hand], self._last_holders[free] = free, holder
            self._tell_seats()
        seat = device.seats[hand]
        if new or button is None:
            self._greet(Greeting("seated", seat, device.plan))
        # Whoever tries a first button does not know yet what it does, so only a buzz counts.
        if button is None or (new and button not in ("buzzer", "centre")):
            return None
        return Control(None if button in ("yes", "no") else seat, button)

    def _free_seat(self, holder: _PlayerId, view: View) -> int | None:
        """The best free seat: its own old one, or else one that no bot, device or game is using."""
        held = self._pots_by_seat()
        free = (
            seat
            for seat in view.seats
            if seat.number in self._seats and seat.number not in held and not seat.phone
        )
        last = self._last_holders.get
        ranked = sorted(
            free,
            key=lambda seat: (
                last(seat.number) != holder,
                seat.bot is not None,
                last(seat.number) is not None,
                seat.signal != "absent",
            ),
        )
        return ranked[0].number if ranked else None

    def _pots_by_seat(self) -> dict[int, int]:
        devices = self._devices.values()
        return {seat: device.plan.pots for device in devices for seat in device.seats.values()}

    def _tell_seats(self) -> None:
        self._tell(GamepadsChanged(self._pots_by_seat()))
