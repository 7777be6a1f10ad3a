"""Asks which team broke the rules."""

from firmware_host.engine.presses import Control
from firmware_host.engine.view.text import phrase
from firmware_host.games.sketch.scene import FoulScene
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.paint.theme import GOLD, PANEL, TALL_STAGE
from firmware_host.outputs.screen.parts.header import header
from firmware_host.outputs.screen.parts.tokens import keycap, pawn, seat_key, seat_name


def draw(canvas: Canvas, scene: FoulScene) -> None:
    header(canvas, phrase("Foul"))
    top, room = TALL_STAGE.cut_top(150, 16)
    whistle, call = top.inset(140, 10).cut_left(170, 20)
    canvas.art("whistle", whistle, GOLD)
    canvas.text(phrase("Who broke the rules? Press their buzzer."), call, 50, GOLD, "left")
    tiles = room.middle(room.w, 380).columns(len(scene.teams), 16, most=294)
    for index, (seat, tile) in enumerate(zip(scene.teams, tiles, strict=True), 1):
        with canvas.arriving(40 * index):
            _tile(canvas, seat, tile)


def _tile(canvas: Canvas, seat: int, tile: Area) -> None:
    canvas.panel(tile, canvas.view.colour_of(seat), 28)
    canvas.panel(tile.inset(5), PANEL, 24)
    name, figure = tile.inset(16, 12).cut_bottom(max(50, tile.h * 0.2), 4)
    pawn(canvas, seat, figure.part(0, 0.1, 1, 0.86))
    canvas.text(seat_name(canvas, seat), name, 44)
    if key := seat_key(canvas, seat):
        keycap(canvas, key, Area(tile.x + 16, tile.y + 16, 56, 60))
    canvas.button(tile, Control(seat, "buzzer"))
