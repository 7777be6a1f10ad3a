"""Rainbow's pots, their backs, and the centre."""

from math import cos, radians, sin, tau

from firmware_host.engine.colours import HUES
from firmware_host.engine.view.names import COLOURS
from firmware_host.engine.view.palette import INK, ON_PAINT, PAINT, WHITE
from firmware_host.games.rainbow.cards import Pot, Side
from firmware_host.games.rainbow.names import SIDES
from firmware_host.games.rainbow.settings import Back
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import GOLD, PAPER, SLATE
from firmware_host.outputs.screen.parts.tokens import inked_symbol, symbol

# As shares of the circle's width.
POT_SIZE = 0.285
CENTRE_SIZE = 0.35
_NUMBER_DEGREES = (-52, 48, 140, 118, -118, -140, -48)


def pot_place(circle: Area, position: float) -> Area:
    """Where a pot stands. Position 1 is at the top, and they go clockwise."""
    angle, orbit = tau * (position - 1) / len(HUES), circle.w * (1 - POT_SIZE) / 2
    x, y = circle.cx + orbit * sin(angle), circle.cy - orbit * cos(angle)
    return around(x, y, circle.w * POT_SIZE)


def number_place(pot: Area, position: int) -> Area:
    """Where a pot's number goes: on its rim, clear of its neighbours."""
    angle = radians(_NUMBER_DEGREES[position - 1])
    return around(pot.cx + pot.w * 0.5 * sin(angle), pot.cy - pot.w * 0.5 * cos(angle), 46)


def pot_back(canvas: Canvas, pot: Pot, area: Area) -> None:
    """Draws a pot for level 4: its word, with the background's symbol above and the ink's below."""
    canvas.art("pot", area, PAINT[pot.background])
    symbol(canvas, pot.background, area.part(0.36, 0.1, 0.28, 0.28))
    word = canvas.say(COLOURS[pot.word])
    place = area.part(0.07, 0.33, 0.86, 0.32)
    canvas.text(word, place, area.h * 0.25, PAINT[pot.ink], rim=ON_PAINT[pot.ink])
    inked_symbol(canvas, pot.ink, area.part(0.37, 0.65, 0.26, 0.26))


def back_sign(canvas: Canvas, back: Back, area: Area) -> None:
    """Draws a pot's back in grey, with the part that counts in gold."""
    canvas.art("pot", area, GOLD if back == "background" else SLATE)
    if back == "ink":
        canvas.art("splash", area.inset(area.w * 0.14), GOLD)
    elif back == "word":
        canvas.text("abc", area.inset(area.w * 0.1), area.h * 0.42, GOLD)


def side_sign(canvas: Canvas, side: Side, area: Area, middle: float = 0.5) -> None:
    """Draws the sign for a side. Zero is light, with an empty place; Duo is dark, with twins."""
    if side == "zero":
        canvas.art("pot", area, PAPER)
        canvas.art("gap", area.part(0.3, middle - 0.2, 0.4, 0.4), INK)
    else:
        canvas.art("pot", area, INK)
        for x in (0.2, 0.51):
            canvas.disc(area.part(x, middle - 0.13, 0.29, 0.29), WHITE)


def centre(canvas: Canvas, side: Side, area: Area) -> None:
    side_sign(canvas, side, area, middle=0.37)
    ink = INK if side == "zero" else WHITE
    canvas.text(SIDES[side], area.part(0.17, 0.56, 0.66, 0.28), area.h * 0.24, ink)
