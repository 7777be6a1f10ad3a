"""The strip of players: name, score, and what each is doing."""

from firmware_host.engine.presses import Control
from firmware_host.engine.view.palette import INK, WHITE
from firmware_host.engine.view.view import Seat
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.theme import BAD, GOLD, GOOD, PANEL, SEAT_STRIP, SLATE
from firmware_host.outputs.screen.parts.crowd import leading_seats, others
from firmware_host.outputs.screen.parts.ring import ring
from firmware_host.outputs.screen.parts.tokens import (
    keycap,
    numbered,
    out_of_reach,
    seat_badge,
    seat_key,
    seats_in_play,
    sticker,
)

# A narrower chip has no room for the name beside the score.
ROOMY = 230


@steady
def seat_strip(canvas: Canvas) -> dict[int, Area]:
    """Draws a chip for each seat that plays, or for a crowd's leaders. Returns their areas."""
    playing, rest = leading_seats(seats_in_play(canvas.view))
    areas = SEAT_STRIP.columns(len(playing) + bool(rest), 10, most=340)
    # Narrow chips have two rows, and borrow some height for them.
    areas = [area.inset(0, -7 * (area.w < ROOMY)) for area in areas]
    if rest:
        others(canvas, rest, areas.pop())
    for seat, area in zip(playing, areas, strict=True):
        chip(canvas, seat, area)
    return {seat.number: area for seat, area in zip(playing, areas, strict=True)}


def chip(canvas: Canvas, seat: Seat, area: Area) -> None:
    """Draws a seat's badge, name and score, with a mark for how it stands."""
    _body(canvas, seat, area)
    # Marks sit on the top corners, and stay below the stage, which is drawn over them.
    y, size = (area.y + 5, 30) if area.w < ROOMY else (area.y, 36)
    _signal(canvas, seat, around(area.right - 12, y, size))
    if _leads(seat, seats_in_play(canvas.view)):
        canvas.art("crown", around(area.x + 12, y - 2, size + 8), GOLD, degrees=-18)
    canvas.button(area, Control(seat.number, "buzzer"))


def _body(canvas: Canvas, seat: Seat, area: Area) -> None:
    lit = seat.signal in ("first", "winner")
    if lit or seat.signal == "turn":
        canvas.panel(area.inset(-4), WHITE if lit else canvas.view.colour_of(seat.number), 20)
    canvas.panel(area, canvas.view.colour_of(seat.number) if lit else PANEL, 16)
    ink, room = INK if lit else WHITE, area.inset(8, 2)
    if area.w < ROOMY:
        name, room = area.inset(5, 2).cut_top(area.h * 0.4)
        canvas.text(seat.name, name, 25, ink)
    badge, room = room.cut_left(min(50, room.h), 6)
    _badge(canvas, seat.number, badge.middle(badge.w))
    if key := seat_key(canvas, seat.number):
        cap, room = room.cut_left(min(36, room.h - 8), 6)
        keycap(canvas, key, cap.middle(cap.w, cap.w + 2))
    if seat.score is not None:
        score, room = room.cut_right(min(room.w, max(44, 24 * len(str(seat.score)))), 2)
        canvas.text(str(seat.score), score.inset(0, -2), 42, INK if lit else GOLD)
    if area.w >= ROOMY:
        canvas.text(seat.name, room, 30, ink, "left")


def _leads(seat: Seat, seats: list[Seat]) -> bool:
    """Whether no seat has a better score. Nobody leads while all are level."""
    scores = {each.score for each in seats if each.score is not None}
    return len(scores) > 1 and seat.score == max(scores)


def _badge(canvas: Canvas, number: int, area: Area) -> None:
    own = next((each for each in canvas.rings.mirrored if each.seat == number), None)
    if own:
        ring(canvas, own, area.inset(-4))
    seat_badge(canvas, number, area.inset(4 if own else 0))


def _signal(canvas: Canvas, seat: Seat, area: Area) -> None:
    match seat.signal:
        case "error":
            sticker(canvas, "cross", area, BAD)
        case "locked":
            sticker(canvas, "lock", area, SLATE)
        case "winner":
            sticker(canvas, "tick", area, GOOD)
        case "first" | "ranked" if seat.rank:
            numbered(canvas, seat.rank, area, GOLD)
        case _ if seat.phone == "away":
            out_of_reach(canvas, area)
