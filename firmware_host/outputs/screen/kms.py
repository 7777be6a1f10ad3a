"""What SDL needs to be told when it drives the display itself, with no desktop."""

import ctypes
import os
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from firmware_host.outputs.screen.gamepads.sdl import pygames_sdl

# NTSC's 59.94 Hz may be rounded either way.
SMOOTH_HZ = 59
_EXCLUSIVE_FULLSCREEN = 1


class VideoMode(NamedTuple):
    size: tuple[int, int]
    hertz: int


class _SdlMode(ctypes.Structure):
    """SDL 2's SDL_DisplayMode."""

    _fields_ = (
        ("format", ctypes.c_uint32),
        ("w", ctypes.c_int),
        ("h", ctypes.c_int),
        ("refresh_rate", ctypes.c_int),
        ("driverdata", ctypes.c_void_p),
    )


def ask_for_vsync() -> None:
    """Asks for vsync in the next window, unless the owner's environment says otherwise."""
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")
    # An update then returns once its frame is on the display, and not a frame sooner.
    os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")


def raise_refresh_rate(size: tuple[int, int]) -> None:
    """Moves the open window to 60 Hz, if it is slower and the display offers that.

    SDL keeps the old rate when it changes the size, so 4K at 30 Hz becomes 1080p at 30 Hz.
    pygame cannot choose a rate, so this calls SDL itself.
    """
    if pygame.display.get_current_refresh_rate() >= SMOOTH_HZ:
        return
    sdl = pygames_sdl()
    sdl.SDL_GetKeyboardFocus.restype = ctypes.c_void_p
    hertz = smooth_rate(offered_modes(), size)
    # KMSDRM gives the focus to the window that it made last.
    window = ctypes.c_void_p(sdl.SDL_GetKeyboardFocus())
    if hertz and window:
        sdl.SDL_SetWindowDisplayMode(window, ctypes.byref(_SdlMode(0, *size, hertz)))
        # A window of the display's own size ignores its mode until it is exclusive.
        sdl.SDL_SetWindowFullscreen(window, _EXCLUSIVE_FULLSCREEN)


def smooth_rate(modes: Iterable[VideoMode], size: tuple[int, int]) -> int | None:
    smooth = (mode.hertz for mode in modes if mode.size == size and mode.hertz >= SMOOTH_HZ)
    return min(smooth, key=lambda hertz: abs(hertz - 60), default=None)


def offered_modes() -> list[VideoMode]:
    sdl, mode = pygames_sdl(), _SdlMode()
    return [
        VideoMode((mode.w, mode.h), mode.refresh_rate)
        for index in range(sdl.SDL_GetNumDisplayModes(0))
        if sdl.SDL_GetDisplayMode(0, index, ctypes.byref(mode)) == 0
    ]
