"""Draws the sandglass on a ring.

The picture depends only on how much sand is left, so it freezes at a buzz and resumes smoothly.
"""

import math
from functools import cache, lru_cache
from operator import itemgetter
from typing import Literal

from firmware_host.engine.colours import Hue, Rgb
from firmware_host.engine.sand import SECOND_US
from firmware_host.engine.view.palette import PAINT, mixed
from firmware_host.engine.view.view import Glass, View
from firmware_host.outputs.lights.paint import (
    DARK,
    FRAME_US,
    RED,
    Pattern,
    add_spark,
    beads,
    partly,
    scaled,
    seat_colour,
    swell,
    tiled,
)

Bulb = Literal["sandglass", "glass_top", "glass_bottom"]

SAND: Rgb = (255, 196, 104)
FLOURISH_US = 900_000
# The steps from plain sand to the red of the warning.
_HEATS = 32

# The grain is a strip of lighter and darker shades that slides towards the neck of the glass.
_SHADES = tuple(0.82 + 0.18 * shade / 11 for shade in range(12))
_STEPS_PER_PIXEL = 32
_SLIDE_STEP_US = 20_000
_GRAIN_STEPS = 31 * _STEPS_PER_PIXEL
_GRAIN = tuple(
    round(5.5 + 2.75 * sum(math.sin(math.tau * waves * step / _GRAIN_STEPS) for waves in (5, 12)))
    for step in range(_GRAIN_STEPS)
)
_SHADE_EACH_STEP = itemgetter(*_GRAIN)


def sandglass(bulb: Bulb, count: int, view: View, glass: Glass, now_us: int) -> Pattern:
    """Shows the sand that is left and, once it has run out, a closing flourish."""
    sand = glass.sand
    left_us = sand.left_us(now_us)
    share = left_us / sand.length_us
    step_us = FRAME_US if sand.running and left_us else None
    if bulb == "glass_bottom":
        pixels = _heaped(_grains(count, view, glass, left_us, slide=0), 1 - share)
        if 0 < share < 1 and glass.claimant is None:
            _add_trickle(pixels, 1 - share, sand.length_us - left_us, _colour(glass, left_us))
        return Pattern(pixels, step_us, sand.empty_at_us)
    if not left_us:
        return flourish(count, now_us - (sand.empty_at_us or view.since_us))
    grains = _grains(
        count, view, glass, left_us, slide=(sand.length_us - left_us) // _SLIDE_STEP_US
    )
    pixels = _drained(grains, share) if bulb == "sandglass" else _heaped(grains, share)
    if glass.claimant is not None and share * count < 2:
        # Too little sand is left to show the claimant's colour, so the whole ring glows in it.
        glow = scaled(seat_colour(view, glass.claimant), 0.3)
        pixels = [max(pixel, glow, key=sum) for pixel in pixels]
    return Pattern(pixels, step_us, sand.empty_at_us)


def flourish(count: int, age_us: int) -> Pattern:
    """The last grain rolls once round the empty glass, and goes out."""
    pixels = [DARK] * count
    if age_us >= FLOURISH_US:
        return Pattern(pixels)
    to_go = 1 - max(0, age_us) / FLOURISH_US
    add_spark(pixels, count * to_go**2, scaled(RED, min(1, 3 * to_go)))
    return Pattern(pixels, FRAME_US)


def _colour(glass: Glass, left_us: int) -> Rgb:
    into_warning_us = glass.warning_us - left_us
    if into_warning_us <= 0:
        return _heated(glass.colour, 0)
    # A heartbeat, in time with the ticks.
    heat = min(1, 4 * into_warning_us / SECOND_US) * (1 - 0.65 * swell(left_us, SECOND_US))
    return _heated(glass.colour, round(heat * _HEATS))


@cache
def _heated(hue: Hue | None, heat: int) -> Rgb:
    """The sand's colour. It dims as it reddens, so that the warning shows on red sand too."""
    colour = SAND if hue is None else PAINT[hue]
    return mixed(scaled(colour, 255 / max(colour)), scaled(RED, 0.7), heat / _HEATS)


@lru_cache(maxsize=2 * _HEATS)
def _strip(colour: Rgb) -> list[Rgb]:
    """The grain in this colour, twice over, so that a slice may start anywhere."""
    shades = [scaled(colour, level) for level in _SHADES]
    return list(_SHADE_EACH_STEP(shades)) * 2


def _grains(count: int, view: View, glass: Glass, left_us: int, slide: int) -> list[Rgb]:
    """Every pixel as it would be in a full glass."""
    if glass.claimant is not None:
        return beads(count, view, glass.claimant)
    first = slide % _GRAIN_STEPS
    strip = _strip(_colour(glass, left_us))
    return tiled(strip[first : first + _GRAIN_STEPS : _STEPS_PER_PIXEL], count)


def _drained(grains: list[Rgb], share: float) -> list[Rgb]:
    """Sand from the top, clockwise, ending in one pixel that fades."""
    whole, part = divmod(share * len(grains), 1)
    kept = grains[: int(whole)]
    if part:
        kept.append(partly(grains[len(kept)], part))
    return kept + [DARK] * (len(grains) - len(kept))


def _heaped(grains: list[Rgb], share: float) -> list[Rgb]:
    """Sand that lies at the foot of the ring, as high on one side as on the other."""
    foot = len(grains) / 2
    reach = share * foot
    pixels = []
    for index, grain in enumerate(grains):
        depth = reach - abs(index - foot)
        # The pixels at the very top and foot are reached from both sides at once.
        covered = 2 * depth + 1 if index == 0 else 2 * depth if index == foot else depth + 0.5
        pixels.append(grain if covered >= 1 else partly(grain, covered) if covered > 0 else DARK)
    return pixels


def _add_trickle(pixels: list[Rgb], share: float, run_us: int, colour: Rgb) -> None:
    """Faint grains fall from the neck to the heap, down each side in turn."""
    fall = (1 - share) * len(pixels) / 2
    for side, delay_us in ((1, 0), (-1, SECOND_US // 2)):
        if run_us > delay_us:
            fallen = ((run_us - delay_us) % SECOND_US / SECOND_US) ** 2
            add_spark(pixels, side * fall * fallen, scaled(colour, 0.45))
