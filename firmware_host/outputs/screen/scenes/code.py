"""A kiosk asks for its owner's code, or shows the one that it has drawn."""

from math import ceil

from firmware_host.engine.view.palette import WHITE
from firmware_host.engine.view.scenes import LONGEST_CODE, CodeScene, NewCodeScene
from firmware_host.engine.view.text import phrase
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import GOLD, MIST, WELL
from firmware_host.outputs.screen.parts.emblems import emblem
from firmware_host.outputs.screen.parts.header import header
from firmware_host.outputs.screen.parts.tokens import captioned, numbered, seat_name

_SLOT = Area(240, 400, 800, 90)
_CARD = Area(40, 170, 1200, 330)
_LONGEST_ROW = 8


def draw(canvas: Canvas, scene: CodeScene) -> None:
    header(canvas, phrase("For the owner"))
    emblem(canvas, "unlock", around(640, 235, 260))
    canvas.disc(_SLOT, WELL)
    for place in _SLOT.inset(30, 0).columns(min(scene.taps, LONGEST_CODE), 0, most=56):
        canvas.disc(place.middle(30), WHITE)
    if scene.resting:
        wait = phrase("Wait a moment")
        captioned(
            canvas, "sandglass", wait, _SLOT.middle(canvas.width(wait, 42) + 74, 60), 42, GOLD
        )
    line = Area(140, 520, 1000, 80)
    if scene.refused:
        canvas.text(phrase("That is not the code"), line, 42, GOLD)
    else:
        canvas.text(phrase("You need no code to play"), line, 36, MIST)


def draw_new(canvas: Canvas, scene: NewCodeScene) -> None:
    header(canvas, phrase("For the owner"))
    canvas.text(phrase("This box’s own code. Write it down!"), Area(90, 84, 1100, 76), 52)
    canvas.panel(_CARD, WELL, 30)
    rows = _CARD.inset(16).rows(ceil(len(scene.code) / _LONGEST_ROW), 10, most=190)
    across = ceil(len(scene.code) / len(rows))
    cells = [cell for row in rows for cell in row.columns(across, 10, most=180)]
    for seat, cell in zip(scene.code, cells, strict=False):
        name, figure = cell.cut_bottom(48, 2)
        numbered(canvas, seat, figure.middle(min(figure.h, 120)), canvas.view.colour_of(seat))
        canvas.text(seat_name(canvas, seat), name, 30)
    how = phrase("To open the owner’s menu, press these seats’ buzzers in this order.")
    canvas.text(how, Area(40, 514, 1200, 56), 34, MIST)
    canvas.text(phrase("It will not be shown again."), Area(90, 574, 1100, 56), 38, GOLD)
