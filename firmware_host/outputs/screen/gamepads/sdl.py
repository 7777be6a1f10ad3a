"""The few calls of SDL's that pygame does not offer. Gamepads still work if these fail."""

import ctypes
import sys
from contextlib import suppress
from functools import cache

import pygame

from firmware_host.outputs.screen.gamepads.layouts import BUZZ_DONGLE

# No report number, then seven bytes that put every lamp out.
_LAMPS_OFF = bytes(8)
_NOT_FOUND = (OSError, AttributeError)


@cache
def pygames_sdl() -> ctypes.CDLL:
    """The SDL that pygame loaded. Windows finds it by name, and others through a module."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def read_at_every_poll(*, wanted: bool) -> None:
    """Sets whether each poll reads gamepads. If not, only `look_for_devices` finds new ones."""
    with suppress(*_NOT_FOUND):
        pygames_sdl().SDL_SetHint(b"SDL_AUTO_UPDATE_JOYSTICKS", b"1" if wanted else b"0")


def look_for_devices() -> None:
    with suppress(*_NOT_FOUND):
        pygames_sdl().SDL_JoystickUpdate()


def wake_dongle() -> None:
    """Sets a wireless Buzz dongle's lamps, as Linux does. It is said to be silent until then."""
    with suppress(*_NOT_FOUND):
        sdl = pygames_sdl()
        sdl.SDL_hid_open.restype = ctypes.c_void_p
        if device := ctypes.c_void_p(sdl.SDL_hid_open(*BUZZ_DONGLE, None)):
            sdl.SDL_hid_write(device, _LAMPS_OFF, ctypes.c_size_t(len(_LAMPS_OFF)))
            sdl.SDL_hid_close(device)
