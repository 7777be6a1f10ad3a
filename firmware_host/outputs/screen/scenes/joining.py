"""The lobby: the seats that have joined a game, those that still may, and what each pot sets."""

from collections.abc import Iterator
from dataclasses import replace

from firmware_host.engine.presses import Control
from firmware_host.engine.view.names import STRENGTHS
from firmware_host.engine.view.palette import WHITE
from firmware_host.engine.view.scenes import JoinScene
from firmware_host.engine.view.view import Signal, View
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.theme import GOLD, GOOD, MIST, PANEL, TALL_STAGE, WELL
from firmware_host.outputs.screen.parts.crowd import LEGIBLE, others, shortlist
from firmware_host.outputs.screen.parts.drawing import DRAWING_PART
from firmware_host.outputs.screen.parts.invitation import INVITATION_W, invitation, wifi_to_join
from firmware_host.outputs.screen.parts.pot_labels import pot_cards, stars
from firmware_host.outputs.screen.parts.seats import ROOMY, chip
from firmware_host.outputs.screen.parts.surround import surround_lobby
from firmware_host.outputs.screen.parts.tokens import (
    keycap,
    out_of_reach,
    pawn,
    seat_key,
    seat_name,
    sticker,
)


def draw(canvas: Canvas, scene: JoinScene) -> None:
    surround_lobby(canvas, scene.title)
    canvas.expect(_likely(canvas, scene))
    room = TALL_STAGE.moved(0, -6)
    if scene.settings:
        line, room = room.cut_bottom(48)
        canvas.text("  ·  ".join(map(canvas.say, scene.settings)), line.moved(0, 8), 23, MIST)
    if scene.pots:
        row, room = room.cut_bottom(196 if scene.settings else 220)
        pot_cards(canvas, scene.pots, row)
    if canvas.view.join_url and scene.page == "lobby":
        code, room = room.cut_right(420 if wifi_to_join(canvas) else INVITATION_W, 16)
        invitation(canvas, canvas.view.join_url, code)
    call, room = room.cut_top(56, 8)
    canvas.text(scene.call, call, 46, GOLD)
    note, room = room.cut_bottom(38, 4)
    canvas.text(scene.note, note, 29, WHITE)
    if len(scene.joined) > LEGIBLE:
        _latest_to_join(canvas, scene, room)
    else:
        _tiles(canvas, scene, room.middle(room.w, min(room.h, 300)))


@steady
def _latest_to_join(canvas: Canvas, scene: JoinScene, room: Area) -> None:
    """Draws a crowd as small chips, the newest first, so that each guest sees their name arrive."""
    rows = room.rows(max(1, int(room.h / 50)), 6)
    cells = [cell for row in rows for cell in row.columns(max(1, int(room.w / (ROOMY + 6))), 6)]
    seats, rest = shortlist(scene.joined[::-1], len(cells), lambda seat: seat == scene.turn)
    for number, cell in zip(seats, cells, strict=False):
        signal: Signal = "turn" if number == scene.turn else "joined"
        chip(canvas, replace(canvas.view.seat(number), signal=signal), cell)
    others(canvas, rest, cells[-1])


def _tiles(canvas: Canvas, scene: JoinScene, room: Area) -> None:
    seats = sorted([*dict.fromkeys((*scene.joined, *scene.vacant))][:LEGIBLE])
    if not seats:
        phone, arrow = room.middle(300, 160).columns(2, 20)
        canvas.art("phone", phone, GOLD, degrees=-8)
        canvas.art("arrow", arrow.middle(90), GOLD)
    for seat, tile in zip(seats, room.columns(len(seats), 10, 280), strict=True):
        _frame(canvas, scene, seat, tile)
        with canvas.faded(1 if scene.turn in (None, seat) else 0.55):
            _tile(canvas, scene, seat, tile)


def _likely(canvas: Canvas, scene: JoinScene) -> Iterator[View]:
    if (drawing := canvas.catalogue.parts(DRAWING_PART).get(scene.game)) and drawing.opening:
        yield replace(canvas.view, scene=drawing.opening)


def _frame(canvas: Canvas, scene: JoinScene, seat: int, tile: Area) -> None:
    if seat == scene.turn:
        canvas.panel(tile.inset(-5), WHITE, 28)
    lit = seat in scene.joined and scene.turn in (None, seat)
    if lit:
        canvas.panel(tile, canvas.view.colour_of(seat), 24)
    canvas.panel(tile.inset(5), PANEL if lit else WELL, 20)


def _tile(canvas: Canvas, scene: JoinScene, seat: int, tile: Area) -> None:
    colour, joined = canvas.view.colour_of(seat), seat in scene.joined
    room = tile.inset(9, 8)
    bot, phone = canvas.view.seat(seat).bot, canvas.view.seat(seat).phone
    if tags := [canvas.say(tag) for number, tag in scene.tags if number == seat]:
        line, room = room.cut_bottom(48 if len(tags[0]) > 10 else 26)
        canvas.text(", ".join(tags), line, 24, GOLD)
    name, figure = room.cut_bottom(max(48, tile.h * 0.2))
    canvas.text(seat_name(canvas, seat), name, min(38, tile.w * 0.21), WHITE if joined else MIST)
    if bot:
        row, figure = figure.cut_bottom(24)
        stars(canvas, list(STRENGTHS).index(bot) + 1, row)
    if joined:
        pawn(canvas, seat, figure.part(0, 0.1, 1, 0.9))
    else:
        canvas.art("phone" if phone else "buzzer", figure.part(0.2, 0.25, 0.6, 0.7), colour)
    if seat == scene.turn:
        canvas.art("arrow", around(tile.right - 28, tile.y + 30, 36), GOLD, degrees=135)
    elif joined and not bot:
        sticker(canvas, "tick", around(tile.right - 26, tile.y + 26, 36), GOOD)
    if phone == "away":
        out_of_reach(canvas, Area(tile.x + 8, tile.y + 8, 36, 36))
    elif not (bot or phone):
        if key := seat_key(canvas, seat):
            keycap(canvas, key, Area(tile.x + 10, tile.y + 10, 38, 42))
        canvas.button(tile, Control(seat, "buzzer"))
