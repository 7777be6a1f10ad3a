"""A die."""

from functools import cache

from firmware_host.engine.colours import Rgb
from firmware_host.engine.view.palette import INK
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.sprites import css, svg
from firmware_host.outputs.screen.paint.theme import PAPER

# Each face's pips, as cells of a 3 by 3 grid, numbered row by row.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


@cache
def _die(value: int, colour: Rgb) -> str:
    side = f'x="3" y="3" width="94" height="94" rx="22" stroke="{css(INK)}" stroke-width="5"'
    pips = "".join(
        f'<circle cx="{27 + 23 * (pip % 3)}" cy="{27 + 23 * (pip // 3)}" r="9" fill="{css(INK)}"/>'
        for pip in _PIPS[value]
    )
    return svg(100, 100, f'<rect {side} fill="{css(colour)}"/>{pips}')


def die(canvas: Canvas, value: int, area: Area, colour: Rgb = PAPER, degrees: float = 0) -> None:
    """Draws a die. A value of 0 gives a blank face."""
    canvas.drawing(_die(value, colour), area, degrees)
