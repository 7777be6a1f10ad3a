"""What each button does, on each kind of device."""

import struct
from typing import Literal, NamedTuple

import pygame

from firmware_host.engine.colours import Rgb
from firmware_host.engine.presses import Button
from firmware_host.engine.view.palette import PAINT

# A device's vendor and product.
UsbId = tuple[int, int]

BUZZ_DONGLE: UsbId = (0x054C, 0x1000)
# Some wired sets have the dongle's number too.
BUZZ_SETS = ((0x054C, 0x0002), BUZZ_DONGLE)
# DragonRise's "zero delay" board, and Xin-Mo's twin. SDL takes the first for a gamepad, which
# would scatter the terminals' numbers.
ENCODERS = ((0x0079, 0x0006), (0x16C0, 0x05E1))


class Marking(NamedTuple):
    """How the screen pictures a button: by its name, by a drawing, or by its colour."""

    name: str = ""
    art: str = ""
    # Clockwise. Each drawing points to the right.
    degrees: int = 0
    colour: Rgb | None = None


class ButtonPlan(NamedTuple):
    # By SDL's number for each button, in the order that the screen lists them.
    buttons: dict[int, tuple[Button, Marking]]
    # How many players share the device. Each has the next run of numbers.
    hands: int = 1

    @property
    def pots(self) -> int:
        return sum(isinstance(button, int) for button, _ in self.buttons.values())

    def split(self, number: int) -> tuple[int, int]:
        """Splits SDL's button number into the player's index and their own button's number."""
        return divmod(number, len(self.buttons)) if self.hands > 1 else (0, number)


# By position, since each maker prints other letters.
GAMEPAD = ButtonPlan(
    {
        pygame.CONTROLLER_BUTTON_A: ("centre", Marking(art="four_buttons", degrees=90)),
        pygame.CONTROLLER_BUTTON_DPAD_LEFT: (1, Marking(art="arrow", degrees=180)),
        pygame.CONTROLLER_BUTTON_DPAD_UP: (2, Marking(art="arrow", degrees=-90)),
        pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (3, Marking(art="arrow")),
        pygame.CONTROLLER_BUTTON_DPAD_DOWN: (4, Marking(art="arrow", degrees=90)),
        pygame.CONTROLLER_BUTTON_X: (5, Marking(art="four_buttons", degrees=180)),
        pygame.CONTROLLER_BUTTON_Y: (6, Marking(art="four_buttons", degrees=-90)),
        pygame.CONTROLLER_BUTTON_B: (7, Marking(art="four_buttons")),
        pygame.CONTROLLER_BUTTON_BACK: ("no", Marking("Select")),
        pygame.CONTROLLER_BUTTON_START: ("yes", Marking("Start")),
    }
)

# A lone buzzer goes on the first terminal. Plain gamepads have Select and Start on 9 and 10.
_TERMINALS: tuple[Button, ...] = ("centre", 1, 2, 3, 4, 5, 6, 7, "no", "yes")
ENCODER = ButtonPlan(
    {number: (button, Marking(f"K{number + 1}")) for number, button in enumerate(_TERMINALS)}
)

# As in Linux's hid-sony.c: red, then the colours from the bottom up. Red is a buzzer and not a
# centre, because a handset has only four pots, and must buzz to use the keyboard's 5 to 7.
BUZZ = ButtonPlan(
    {
        0: ("buzzer", Marking(art="buzzer", colour=PAINT["red"])),
        4: (1, Marking(colour=PAINT["blue"])),
        3: (2, Marking(colour=PAINT["orange"])),
        2: (3, Marking(colour=PAINT["green"])),
        1: (4, Marking(colour=PAINT["yellow"])),
    },
    hands=4,
)


def usb_id(guid: str) -> UsbId:
    vendor, product = struct.unpack_from("<HxxH", bytes.fromhex(guid), 4)
    return vendor, product


def plan_for(guid: str, *, known_gamepad: bool) -> ButtonPlan:
    if usb_id(guid) in BUZZ_SETS:
        return BUZZ
    return GAMEPAD if known_gamepad and usb_id(guid) not in ENCODERS else ENCODER


class Greeting(NamedTuple):
    kind: Literal["plugged", "seated", "unplugged", "full"]
    seat: int | None = None
    plan: ButtonPlan | None = None
    since_us: int = 0
