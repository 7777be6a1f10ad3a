"""A kiosk asks for its owner's code, or shows the one that it has drawn."""

from firmware_host.engine.view.palette import INK, WHITE
from firmware_host.engine.view.scenes import LONGEST_CODE, CodeScene, NewCodeScene
from firmware_host.engine.view.text import phrase
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import GOLD, MIST, WELL
from firmware_host.outputs.screen.parts.emblems import emblem
from firmware_host.outputs.screen.parts.header import header

_SLOT = Area(240, 400, 800, 90)


def draw(canvas: Canvas, scene: CodeScene) -> None:
    header(canvas, phrase("For the owner"))
    emblem(canvas, "unlock", around(640, 235, 260))
    canvas.disc(_SLOT, WELL)
    for place in _SLOT.inset(30, 0).columns(min(scene.taps, LONGEST_CODE), 0, most=56):
        canvas.disc(place.middle(30), WHITE)
    line = Area(140, 520, 1000, 80)
    if scene.resting:
        canvas.text(phrase("That is not the code. Wait before you try again."), line, 42, GOLD)
    elif scene.refused:
        canvas.text(phrase("That is not the code"), line, 42, GOLD)
    else:
        canvas.text(phrase("You need no code to play"), line, 36, MIST)


def draw_new(canvas: Canvas, scene: NewCodeScene) -> None:
    header(canvas, phrase("For the owner"))
    canvas.text(phrase("This box’s own code. Write it down!"), Area(90, 130, 1100, 80), 52)
    taps = Area(40, 270, 1200, 110).columns(len(scene.code), 8, most=104)
    for seat, place in zip(scene.code, taps, strict=True):
        canvas.disc(place.middle(place.w), canvas.view.colour_of(seat))
        canvas.text(str(seat), place.middle(place.w), 60, INK)
    how = phrase("To open the owner’s menu, press these seats’ buzzers in this order.")
    canvas.text(how, Area(90, 430, 1100, 80), 38, MIST)
    canvas.text(phrase("It will not be shown again."), Area(90, 520, 1100, 60), 38, GOLD)
