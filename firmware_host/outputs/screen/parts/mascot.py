"""SAM, the box's mascot, and the rainbow that he paints."""

from functools import lru_cache
from math import cos, radians, sin

from firmware_host.engine.colours import Colour, Rgb
from firmware_host.engine.view.palette import INK, PAINT, WHITE
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.sprites import css, svg
from firmware_host.outputs.screen.parts.tokens import symbol

# A rainbow's own measures: it is 2 * OUTER wide, and a little over OUTER tall.
_OUTER, _BAND, _LEG, _EDGE = 320, 35, 40, 4
_WIDTH, _HEIGHT = 2 * (_OUTER + _EDGE), _OUTER + _LEG + 2 * _EDGE


@lru_cache(32)
def _arches(colours: tuple[Rgb, ...]) -> str:
    def arch(radius: float, width: float, colour: Rgb, foot: float) -> str:
        return (
            f'<path d="M{_WIDTH / 2 - radius} {_OUTER + _EDGE + foot}v{-foot}'
            f'a{radius} {radius} 0 0 1 {2 * radius} 0v{foot}" fill="none" '
            f'stroke="{css(colour)}" stroke-width="{width}"/>'
        )

    depth = _BAND * len(colours)
    body = arch(_OUTER - depth / 2, depth + _EDGE, INK, _LEG + _EDGE)
    for index, colour in enumerate(colours):
        body += arch(_OUTER - _BAND * (index + 0.5), _BAND - 3, colour, _LEG)
    return svg(_WIDTH, _HEIGHT, body)


@steady
def rainbow(canvas: Canvas, bands: tuple[Colour | None, ...], area: Area) -> Area:
    """Draws a rainbow as wide as the area, and returns its own area. None leaves a band white."""
    unit = area.w / _WIDTH
    area = area._replace(h=_HEIGHT * unit)
    canvas.drawing(_arches(tuple(PAINT[band] if band else WHITE for band in bands)), area)
    for index, band in enumerate(bands):
        if band is None:
            continue
        radius = (_OUTER - _BAND * (index + 0.5)) * unit
        for angle in map(radians, (-42, 0, 42)):
            x = area.cx + radius * sin(angle)
            y = area.y + (_OUTER + _EDGE) * unit - radius * cos(angle)
            symbol(canvas, band, around(x, y, _BAND * unit * 1.04))
    return area


def top_of_band(arch: Area, index: int, bands_wide: float) -> Area:
    """A square on the highest point of one band of the rainbow that fills `arch`."""
    unit = arch.w / _WIDTH
    y = arch.y + (_EDGE + _BAND * (index + 0.5)) * unit
    return around(arch.cx, y, _BAND * unit * bands_wide)


def clouds(canvas: Canvas, arch: Area) -> None:
    for x in (-0.02, 0.58):
        canvas.art("cloud", arch.part(x, 0.76, 0.44, 0.4))


def sam(canvas: Canvas, area: Area, colour: Rgb) -> None:
    """SAM standing idle, and blinking now and then."""
    canvas.art("sam", area, colour)
    last_blink_us = canvas.view.since_us + canvas.beat(4000) * 4_000_000
    open_again_us = last_blink_us + 160_000
    if canvas.view.since_us < last_blink_us and canvas.now_us < open_again_us:
        canvas.art("blink", area)
        canvas.wake(open_again_us)
