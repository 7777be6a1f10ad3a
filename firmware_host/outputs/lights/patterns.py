"""The rings' patterns, apart from the sandglass. None flashes more than once a second."""

import colorsys
from collections.abc import Sequence
from functools import cache

from firmware_host.engine.colours import HUES, Hue, Rgb
from firmware_host.engine.sand import SECOND_US
from firmware_host.engine.view.palette import PAINT, WHITE
from firmware_host.engine.view.view import Seat, View
from firmware_host.outputs.lights.paint import (
    DARK,
    FRAME_US,
    RED,
    Pattern,
    add_marks,
    beads,
    scaled,
    seat_colour,
    swell,
)

POTS = len(HUES)
_SLOW_STEP_US = SECOND_US // 20
_BREATH_US = 2 * SECOND_US
_IDLE_TURN_US = 24 * SECOND_US
_WALK_STEP_US = SECOND_US // 8
_WALK_COLOURS: tuple[Rgb, ...] = ((255, 0, 0), (0, 255, 0), (0, 0, 255), WHITE)
_WHEEL_STEPS = 480


@cache
def _wheel(step: int) -> Rgb:
    red, green, blue = colorsys.hsv_to_rgb(step / _WHEEL_STEPS, 0.85, 140)
    return (round(red), round(green), round(blue))


def dim_rainbow(count: int, now_us: int | None = None) -> Pattern:
    """A dim rainbow. Given the time, it turns slowly."""
    turned = (now_us or 0) * _WHEEL_STEPS // _IDLE_TURN_US
    pixels = [_wheel((i * _WHEEL_STEPS // count - turned) % _WHEEL_STEPS) for i in range(count)]
    return Pattern(pixels, None if now_us is None else _SLOW_STEP_US)


def with_fault(pixels: list[Rgb], now_us: int) -> Pattern:
    """Adds three red marks that pulse, to show that the box has a fault."""
    red = scaled(RED, 0.45 + 0.55 * swell(now_us, _BREATH_US))
    return Pattern(add_marks(pixels, 3, red), _SLOW_STEP_US)


def wiring_check(count: int, now_us: int) -> Pattern:
    """Fills clockwise from the top in red, green, blue, then white: a check of the wiring."""
    # A small ring is held full for a while, to keep its colours from flashing.
    lap, step = divmod(now_us // _WALK_STEP_US, max(count, 8))
    lit = min(count, step + 1)
    colour = _WALK_COLOURS[lap % len(_WALK_COLOURS)]
    return Pattern([colour] * lit + [DARK] * (count - lit), _WALK_STEP_US)


def seat_arcs(count: int, view: View, seats: Sequence[int]) -> list[Rgb]:
    """An equal arc for each seat."""
    return [seat_colour(view, seats[index * len(seats) // count]) for index in range(count)]


def victory(count: int, view: View, winners: Sequence[int], now_us: int) -> Pattern:
    """Three waves of light chase each other through the winners' colours."""
    period_us = SECOND_US * 5 // 4
    pixels = [
        scaled(colour, 0.3 + 0.7 * swell(now_us - 3 * period_us * index // count, period_us))
        for index, colour in enumerate(seat_arcs(count, view, winners))
    ]
    return Pattern(pixels, 2 * FRAME_US)


def seat_signal(count: int, view: View, seat: Seat, now_us: int) -> Pattern:
    colour = seat_colour(view, seat.number)
    match seat.signal:
        case "absent":
            return Pattern([DARK] * count)
        case "joined":
            return Pattern([scaled(colour, 0.4)] * count)
        case "turn":
            level = 0.4 + 0.4 * swell(now_us, _BREATH_US)
            return Pattern([scaled(colour, level)] * count, _SLOW_STEP_US)
        case "first":
            return Pattern([colour] * count)
        case "ranked":
            return Pattern(add_marks([DARK] * count, seat.rank or 1, scaled(colour, 0.8)))
        case "error":
            return Pattern(add_marks([DARK] * count, 4, RED, turn=1 / 8))
        case "locked":
            low = [count <= 4 * index + 2 <= 3 * count + 2 for index in range(count)]
            return Pattern([scaled(RED, 0.4) if is_low else DARK for is_low in low])
        case "winner":
            return victory(count, view, [seat.number], now_us)


def armed(count: int) -> Pattern:
    """Shows that the buzzers are open. It is dotted, to differ from the white seat's claim."""
    return Pattern([DARK if index % 2 else WHITE for index in range(count)])


def claim(count: int, view: View, seat: int) -> Pattern:
    return Pattern(beads(count, view, seat))


def pots(count: int, hues: Sequence[Hue | None], swapping: int | None, now_us: int) -> Pattern:
    """Shows the pots clockwise from the top. The one that may be swapped breathes."""
    colours = [PAINT[hue] if hue else DARK for hue in hues] + [DARK] * (POTS - len(hues))
    if swapping is not None:
        level = 1 - 0.6 * swell(now_us, _BREATH_US)
        colours[swapping - 1] = scaled(colours[swapping - 1], level)
    step_us = None if swapping is None else _SLOW_STEP_US
    if count < 2 * POTS:
        return Pattern(colours + [DARK] * (count - POTS), step_us)
    pixels = [DARK] * count
    width = count // POTS - (count >= 3 * POTS)
    for position, colour in enumerate(colours):
        first = round(position * count / POTS) - (width - 1) // 2
        for index in range(first, first + width):
            pixels[index] = colour
    return Pattern(pixels, step_us)
