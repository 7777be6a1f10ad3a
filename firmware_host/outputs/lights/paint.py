"""The helpers that every pattern is built from. Pixels are sRGB, clockwise from the top."""

import math
from typing import NamedTuple

from firmware_host.engine.colours import Rgb
from firmware_host.engine.sand import SECOND_US
from firmware_host.engine.view.view import View

FRAME_US = SECOND_US // 60

DARK: Rgb = (0, 0, 0)
RED: Rgb = (255, 24, 8)
_FOR_BLACK: Rgb = (150, 150, 150)
_BLACK_LEVEL = 48
_LEAST_LEVEL = 190


class Pattern(NamedTuple):
    pixels: list[Rgb]
    # How often it must be drawn again. None if it stands still.
    step_us: int | None = None
    # When another pattern takes over, if that must not wait for the next step.
    ends_us: int | None = None

    def next_change_us(self, now_us: int) -> int | None:
        if self.step_us is None:
            return None
        # Steps lie on a fixed grid, so a late frame does not make the next one late.
        next_us = (now_us // self.step_us + 1) * self.step_us
        return min(next_us, self.ends_us or next_us)


def seat_colour(view: View, seat: int) -> Rgb:
    """A seat's colour on an LED. A dark one is brightened, and black becomes dim white."""
    colour = view.paint_of(seat)
    if (level := max(colour)) < _BLACK_LEVEL:
        return _FOR_BLACK
    return scaled(colour, max(1, _LEAST_LEVEL / level))


def scaled(colour: Rgb, level: float) -> Rgb:
    red, green, blue = colour
    return (round(red * level), round(green * level), round(blue * level))


def partly(colour: Rgb, share: float) -> Rgb:
    """A pixel that is only partly covered. Light goes as about the square of an sRGB value."""
    return scaled(colour, math.sqrt(share))


def swell(time_us: int, period_us: int) -> float:
    """Rises smoothly from 0 to 1, and falls back, once in each period."""
    return 0.5 - 0.5 * math.cos(math.tau * (time_us % period_us) / period_us)


def add_spark(pixels: list[Rgb], position: float, colour: Rgb) -> None:
    """Draws a point of light that glides from one pixel to the next."""
    behind, past = divmod(position, 1)
    for index, share in ((int(behind), 1 - past), (int(behind) + 1, past)):
        pixels[index % len(pixels)] = max(
            pixels[index % len(pixels)], partly(colour, share), key=sum
        )


def add_marks(pixels: list[Rgb], marks: int, colour: Rgb, turn: float = 0) -> list[Rgb]:
    """Spaces short dashes evenly, the first of them `turn` of the way round."""
    count = len(pixels)
    width = max(1, count // max(12, 2 * marks))
    for mark in range(marks):
        first = math.floor((mark / marks + turn) * count - width / 2 + 1)
        for index in range(first, first + width):
            pixels[index % count] = colour
    return pixels


def tiled(tile: list[Rgb], count: int) -> list[Rgb]:
    return (tile * (count // len(tile) + 1))[:count]


def beads(count: int, view: View, seat: int) -> list[Rgb]:
    """A seat's colour, in groups of as many pixels as its number: colour is never the only clue."""
    colour = seat_colour(view, seat)
    return tiled([colour] * seat + [scaled(colour, 0.35)], count)
