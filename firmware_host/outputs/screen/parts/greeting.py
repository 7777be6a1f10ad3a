"""A banner that tells a gamepad's player their seat, and what their buttons do."""

from firmware_host.engine.presses import Button
from firmware_host.engine.view.palette import INK, WHITE
from firmware_host.engine.view.text import phrase
from firmware_host.outputs.screen.gamepads.layouts import ButtonPlan, Greeting, Marking
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import GOLD, MIST, WELL
from firmware_host.outputs.screen.parts.tokens import keycap, numbered, seat_badge, seat_name

# Up here it covers no card, question or word.
_BANNER = Area(16, 2, 1248, 78)
_LEGEND_US, _NEWS_US = 10_000_000, 4_000_000
_POT_W, _WORD_W = 62, 164

_NEWS = {
    "plugged": phrase("Press a button on your controller to take a seat"),
    "unplugged": phrase("Controller unplugged. Plug it in again to get this seat back."),
    "full": phrase("No seat is free. For more, start with --seats 8."),
}
# The prompts name the keyboard's keys, so these do too.
_WORDS = {"yes": phrase("Enter"), "no": phrase("Backspace")}


def greet(canvas: Canvas, greeting: Greeting) -> None:
    until_us = greeting.since_us + (_LEGEND_US if greeting.plan else _NEWS_US)
    if canvas.now_us >= until_us:
        return
    canvas.wake(until_us)
    canvas.panel(_BANNER, GOLD, 20)
    canvas.panel(_BANNER.inset(3), WELL, 17)
    room = _BANNER.inset(14, 6)
    if seat := greeting.seat:
        who, room = room.cut_left(280, 10)
        badge, name = who.cut_left(58, 10)
        seat_badge(canvas, seat, badge.middle(58))
        canvas.text(seat_name(canvas, seat), name, 40, WHITE, "left")
    if greeting.plan:
        _legend(canvas, greeting.plan, room)
    else:
        canvas.text(_NEWS[greeting.kind], room, 36)


def _legend(canvas: Canvas, plan: ButtonPlan, room: Area) -> None:
    for button, marking in plan.buttons.values():
        cell, room = room.cut_left(_POT_W if isinstance(button, int) else _WORD_W)
        picture, meaning = cell.cut_top(34, 1)
        _marking(canvas, marking, picture)
        _meaning(canvas, button, meaning)
    if plan.hands > 1:
        canvas.text(phrase("The rest is on the keyboard"), room.inset(20, 0), 30, MIST, "right")


def _marking(canvas: Canvas, marking: Marking, area: Area) -> None:
    if marking.name:
        keycap(canvas, marking.name, area.middle(canvas.width(marking.name, 24) + 16, area.h), 24)
    elif marking.art:
        canvas.art(marking.art, area.middle(area.h), marking.colour or GOLD, marking.degrees)
    else:
        canvas.panel(area.middle(52, 22), marking.colour or INK, 7)


def _meaning(canvas: Canvas, button: Button, area: Area) -> None:
    if isinstance(button, int):
        numbered(canvas, button, area.middle(area.h))
    else:
        canvas.text(_WORDS.get(button, phrase("Buzz!")), area, 25)
