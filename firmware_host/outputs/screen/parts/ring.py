"""Draws an LED ring, and the sandglass with its time."""

from math import ceil, cos, pi, sin, tau

from firmware_host.engine.colours import Rgb
from firmware_host.engine.sand import SECOND_US, Sand
from firmware_host.engine.view.names import on_a_clock
from firmware_host.engine.view.palette import WHITE
from firmware_host.outputs.screen.messages import Ring
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.theme import GOLD, WELL

_UNLIT = 44


@steady
def ring(canvas: Canvas, which: Ring, area: Area) -> None:
    pixels, next_us = canvas.rings.light(which, canvas.view, canvas.now_us)
    canvas.wake(next_us)
    canvas.disc(area, WELL)
    radius = area.w * 0.435
    size = min(area.w * 0.1, max(6, radius * 2 * pi / len(pixels) * 0.94))
    x, y = area.cx, area.cy
    for index, (red, green, blue) in enumerate(pixels):
        angle = tau * index / len(pixels)
        colour = (red, green, blue) if max(red, green, blue) > _UNLIT else (30, 42, 62)
        canvas.disc(around(x + radius * sin(angle), y - radius * cos(angle), size), colour)


def seconds_left(canvas: Canvas, sand: Sand) -> int:
    left_us = sand.left_us(canvas.now_us)
    if sand.running and left_us:
        canvas.wake(canvas.now_us + (left_us - 1) % SECOND_US + 1)
    return ceil(left_us / SECOND_US)


def sandglass(canvas: Canvas, area: Area) -> None:
    glass = canvas.view.glass
    if glass is None:
        return
    area = area.middle(min(area.w, area.h))
    ring(canvas, canvas.rings.sandglass, area)
    late = glass.sand.left_us(canvas.now_us) < glass.warning_us
    time = on_a_clock(seconds_left(canvas, glass.sand))
    canvas.art("sandglass", area.part(0.4, 0.17, 0.2, 0.2), GOLD)
    canvas.text(time, area.part(0.15, 0.38, 0.7, 0.34), area.h * 0.28, GOLD if late else WHITE)


def time_bar(canvas: Canvas, sand: Sand, area: Area, colour: Rgb = GOLD) -> None:
    left_us = sand.left_us(canvas.now_us)
    canvas.disc(area, WELL)
    if left_us:
        canvas.disc(area._replace(w=area.w * left_us / sand.length_us), colour)
        if sand.running:
            canvas.wake(canvas.now_us + int(sand.length_us / area.w / canvas.scale))
