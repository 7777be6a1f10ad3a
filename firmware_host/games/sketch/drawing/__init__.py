"""Sketch on the screen."""

from firmware_host.engine.view.palette import PAINT
from firmware_host.games.sketch.drawing import foul, table
from firmware_host.games.sketch.drawing.pages import PAGES
from firmware_host.games.sketch.scene import FoulScene, SketchScene
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import GOLD, MIST
from firmware_host.outputs.screen.parts.die import die
from firmware_host.outputs.screen.parts.drawing import Drawing, icon


def _emblem(canvas: Canvas, area: Area) -> None:
    canvas.art("doodle", area.part(0.04, 0.06, 0.84, 0.8))
    canvas.art("pencil", area.part(0.56, 0.42, 0.44, 0.44), GOLD)
    die(canvas, 5, area.part(0.04, 0.72, 0.22, 0.22), PAINT["blue"], degrees=-14)


DRAWING = Drawing(
    {SketchScene: table.draw, FoulScene: foul.draw},
    {
        "sketch": _emblem,
        "another_word": icon("again", GOLD),
        "foul": icon("whistle", GOLD),
        "set_board": icon("flag", MIST),
        "set_challenge_die": icon("other_hand", GOLD),
        "set_draw_on": icon("pencil", GOLD),
        "set_reveal": icon("eyes_closed", GOLD),
    },
    PAGES,
)
