"""Draws who has buzzed first, the question for the judge, and the photo finish."""

from firmware_host.engine.race import Race
from firmware_host.engine.view.text import Text
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.motion import hop
from firmware_host.outputs.screen.paint.theme import WELL
from firmware_host.outputs.screen.parts.photo_finish import photo_finish
from firmware_host.outputs.screen.parts.tokens import pawn, seat_name


@steady
def claim(canvas: Canvas, seat: int, question: Text, race: Race, area: Area) -> None:
    lanes, top = area.cut_bottom(min(area.h - 140, 70 + 58 * len(race.finishes)), 10)
    canvas.panel(top, canvas.view.colour_of(seat), 26)
    canvas.panel(top.inset(6), WELL, 21)
    room = top.inset(24, 14)
    figure, words = room.cut_left(min(room.h, 240) * 0.8, 20)
    pawn(canvas, seat, figure.middle(figure.w * 1.25).moved(0, -24 * hop(canvas.progress(400))))
    name, below = words.middle(words.w, min(words.h, 200)).cut_top(min(words.h, 200) * 0.62)
    canvas.text(seat_name(canvas, seat), name, 100, canvas.view.colour_of(seat))
    canvas.text(question, below, 46)
    photo_finish(canvas, race, lanes)
