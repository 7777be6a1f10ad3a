"""Holds lights to three flashes a second, however fast the views change.

No pattern comes near the limit alone, but players can drum on the buttons. As in WCAG 2.3.1, a
flash is a pair of opposite swings of a tenth or more in relative luminance.
"""

import math
from itertools import compress
from operator import is_not

from firmware_host.engine.colours import Rgb
from firmware_host.engine.sand import SECOND_US
from firmware_host.outputs.lights.colour_table import ColourTable
from firmware_host.outputs.lights.paint import DARK, Pattern

_SWING = 0.1
_MOST_SWINGS = 6
# A little over a second, since a frame may reach its LEDs sooner than the one before it did.
_WINDOW_US = SECOND_US * 21 // 20
# The ring's mean luminance and mean red are tracked after the pixels, at these indices.
_MEAN, _MEAN_RED = -2, -1
_LINEAR = tuple(math.pow(value / 255, 2.2) for value in range(256))


def _luminance_and_redness(colour: Rgb) -> tuple[float, float]:
    red, green, blue = _LINEAR[colour[0]], _LINEAR[colour[1]], _LINEAR[colour[2]]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue, max(0.0, red - green - blue)


_LIGHT = ColourTable(_luminance_and_redness)

# A swing: its way (1 for up, -1 for down), how far it got, when, and the earlier peaks' times.
# It is dated by its peak, so the count also holds for the same light when dimmed. This is a plain
# tuple because a NamedTuple takes several times as long to make.
_Swing = tuple[int, float, int, tuple[int, ...]]
_AT_REST: _Swing = (-1, 0.0, -_WINDOW_US, (-_WINDOW_US,) * (_MOST_SWINGS - 1))


class FlashGuard:
    """Watches each pixel, the ring as a whole, and its red, which is a risk at any luminance."""

    def __init__(self, count: int) -> None:
        # Which pixels the last `admit` changed. Most frames change few.
        self.changed: list[int] = []
        self._shown = [DARK] * count
        self._mean = self._mean_red = 0.0
        self._swings = [_AT_REST] * (count + 2)
        # From this time on, everything that is watched has a swing to spare.
        self._safe_us = 0
        self._uncounted: tuple[list[Rgb], int] | None = None

    @property
    def shown(self) -> list[Rgb]:
        self.catch_up()
        return self._shown

    def copy(self) -> "FlashGuard":
        self.catch_up()
        # `_count` replaces the lists instead of changing them, so a copy can share them.
        twin = FlashGuard.__new__(FlashGuard)
        twin.changed, twin._shown, twin._swings = self.changed, self._shown, self._swings
        twin._mean, twin._mean_red = self._mean, self._mean_red
        twin._safe_us, twin._uncounted = self._safe_us, None
        return twin

    def admit(self, picture: Pattern, now_us: int) -> tuple[list[Rgb], int | None]:
        """Returns the pixels to show, and when to ask again. A picture that would flash waits."""
        self.catch_up()
        pixels = picture.pixels
        self.changed = list(compress(range(len(pixels)), map(is_not, pixels, self._shown)))
        if now_us >= self._safe_us:
            # No picture could be refused, so a press's frame need not wait to be counted.
            self._uncounted = pixels, now_us
        elif (free_us := self._count(pixels, now_us)) > now_us:
            self.changed = []
            return self._shown, free_us
        return pixels, picture.next_change_us(now_us)

    def catch_up(self) -> None:
        """Counts the picture that `admit` put off. Call it when nothing is waiting."""
        if self._uncounted:
            self._count(*self._uncounted)
            self._uncounted = None

    def _count(self, pixels: list[Rgb], now_us: int) -> int:
        """Says when the pixels may be shown, and takes them as shown if that is now.

        They must be the last that `admit` was given, since `changed` is theirs.
        """
        shown = self._shown
        levels = []
        lighter = redder = 0.0
        for index in self.changed:
            level, red = _LIGHT[pixels[index]]
            old_level, old_red = _LIGHT[shown[index]]
            levels.append((index, level))
            lighter += level - old_level
            redder += red - old_red
        mean, mean_red = self._mean + lighter / len(pixels), self._mean_red + redder / len(pixels)
        levels += (_MEAN, mean), (_MEAN_RED, mean_red)
        swings = self._swings.copy()
        free_us, safe_us = now_us, self._safe_us
        for index, level in levels:
            way, peak, peak_us, earlier_us = swings[index]
            onward = (level - peak) * way
            if onward > 0.0:
                swings[index] = (way, level, now_us, earlier_us)
            elif onward <= -_SWING:
                swings[index] = (-way, level, now_us, (*earlier_us[1:], peak_us))
                free_us = max(free_us, earlier_us[0] + _WINDOW_US)
                safe_us = max(safe_us, earlier_us[1] + _WINDOW_US)
        if free_us <= now_us:
            self._shown, self._swings, self._safe_us = pixels, swings, safe_us
            self._mean, self._mean_red = mean, mean_red
        return free_us
