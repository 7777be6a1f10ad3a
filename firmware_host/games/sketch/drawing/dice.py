"""Sketch's two dice."""

from firmware_host.engine.view.palette import INK, PAINT
from firmware_host.games.sketch.cards import Face
from firmware_host.games.sketch.events import Rolled
from firmware_host.games.sketch.names import FACE_NAMES, TWISTS
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.motion import ease_out, hop
from firmware_host.outputs.screen.paint.theme import GOLD, PAPER
from firmware_host.outputs.screen.parts.die import die

TUMBLE_MS = 700


def rolled_die(canvas: Canvas, roll: Rolled, area: Area) -> None:
    """Draws the die, which tumbles from the moment of the roll."""
    progress = canvas.progress(TUMBLE_MS, since_us=roll.at_us)
    value = roll.value if progress > 0.5 else roll.value % 6 + 1
    degrees = 10 * round(36 * ease_out(progress)) % 360
    airborne = area.moved(0, -area.h * 0.3 * hop(progress))
    die(canvas, value, airborne, canvas.view.colour_of(roll.seat), degrees)


def challenge_die(canvas: Canvas, face: Face, area: Area) -> None:
    die(canvas, 0, area, GOLD)
    if face != "blank":
        colour = PAINT["red"] if face in ("one_stroke", "two_pictures") else PAPER
        canvas.art(face, area.inset(area.w * 0.13), colour)


def twist(canvas: Canvas, face: Face | None, room: Area, height: float) -> Area:
    """Announces a twist, if there is one, at the top of `room`. Returns the area that is left."""
    if face is None or face not in TWISTS:
        return room
    banner, room = room.cut_top(height, 10)
    canvas.panel(banner, GOLD)
    inside = banner.inset(12, 8)
    place, words = inside.middle(min(inside.w, 760), inside.h).cut_left(inside.h, 18)
    canvas.panel(place, INK, place.w * 0.22)
    challenge_die(canvas, face, place.inset(4))
    name, how = words.cut_top(words.h * 0.62)
    canvas.text(FACE_NAMES[face], name, 84, INK, "left")
    canvas.text(TWISTS[face], how, 36, INK, "left")
    return room
